-- Lease up to `count` due rooms until `lease_end`. Returns when the next is due, then their codes.
register('claim', {'allow-oom'}, function(keys, args)
  local now, lease_end, count = args[1], args[2], args[3]
  local codes = redis.call('ZRANGE', keys[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, count)
  for _, code in ipairs(codes) do redis.call('ZADD', keys[1], lease_end, code) end
  local first = redis.call('ZRANGE', keys[1], 0, 0, 'WITHSCORES')
  return {first[2] or false, codes}
end)

-- Store a piece of work unless it is already there, and queue it.
register('enqueue', {}, function(keys, args)
  local name, field, value, now, lifetime = unpack(args)
  redis.call('HSETNX', keys[1], field, value)
  redis.call('ZADD', keys[2], 'NX', now, name)
  keep(keys[1], lifetime)
  keep(keys[2], lifetime)
  wake(keys[2], now)
  return 1
end)
