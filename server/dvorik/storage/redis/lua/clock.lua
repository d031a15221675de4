-- Advance the service clock by the time since the last beat, but by at most `longest`: a longer
-- silence means that the service was down. Returns the time, and 1 if `node` had been given up on.
register('beat', {}, function(keys, args)
  local clock, nodes = keys[1], keys[2]
  local node, known, longest = args[1], tonumber(args[2]), tonumber(args[3])
  local patience = tonumber(args[4])
  local time = redis.call('TIME')
  local wall = time[1] * 1000 + math.floor(time[2] / 1000)
  local last = redis.call('HMGET', clock, 'now', 'wall')
  local now = known > 0 and known or wall
  if last[1] then
    now = math.max(known, last[1] + math.max(0, math.min(wall - last[2], longest)))
  end
  if node == '' then return {now, 0} end
  local expiry = tonumber(redis.call('ZSCORE', nodes, node) or 0)
  redis.call('HSET', clock, 'now', now, 'wall', wall)
  redis.call('ZADD', nodes, now + patience, node)
  return {now, expiry <= now and 1 or 0}
end)
