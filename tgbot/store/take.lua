-- Takes the jobs that are due, each with its document and delivery records.
-- They come due again at `until`, in case whoever took them dies.
-- KEYS: due. ARGV: prefix, now, until, how many.
local jobs = {}
for i, job in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[2], 'LIMIT', 0, ARGV[4])) do
  redis.call('ZADD', KEYS[1], ARGV[3], job)
  -- MGET gives nothing for a key of the wrong type, where GET would fail every other job with it.
  local document = redis.call('MGET', ARGV[1] .. job)[1]
  local records = redis.pcall('HGETALL', ARGV[1] .. 'sent:' .. job)
  if records.err then
    redis.call('DEL', ARGV[1] .. 'sent:' .. job)
    records = {}
  end
  jobs[i] = { job, document or '', records }
end
return { redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or '', jobs }
