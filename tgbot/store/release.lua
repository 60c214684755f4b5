-- Ends a lease with what the call achieved. Returns 1 if that leaves the job due now.
-- KEYS: due, the job's delivery records, its document.
-- ARGV: job, now, channel, leased record, new record, the document that was drawn ('' to draw again anyway).
if redis.call('HGET', KEYS[2], ARGV[3]) == ARGV[4] then
  redis.call('HSET', KEYS[2], ARGV[3], ARGV[5])
end
if redis.call('GET', KEYS[3]) == ARGV[6] then
  return 0
end
redis.call('ZADD', KEYS[1], 'LT', ARGV[2], ARGV[1])
return 1
