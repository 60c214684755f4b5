-- Ends a lease with what the call achieved. Returns 1 if that leaves the job due now.
-- KEYS: due, the job's delivery records, its document.
-- ARGV: job, now, channel, leased record, new record, the document that was drawn ('' to draw again anyway),
--       and after the job's last call: the time it is due in case that call fails, the time otherwise ('' for never).
local job = ARGV[1]
local still_ours = redis.call('HGET', KEYS[2], ARGV[3]) == ARGV[4]
if still_ours then
  redis.call('HSET', KEYS[2], ARGV[3], ARGV[5])
end
if redis.call('GET', KEYS[3]) ~= ARGV[6] then
  redis.call('ZADD', KEYS[1], 'LT', ARGV[2], job)
  return 1
end
if still_ours and ARGV[7] and tonumber(redis.call('ZSCORE', KEYS[1], job) or 0) == tonumber(ARGV[7]) then
  if ARGV[8] == '' then
    redis.call('ZREM', KEYS[1], job)
  else
    redis.call('ZADD', KEYS[1], ARGV[8], job)
  end
end
return 0
