-- Drop a guest's link and every token but one, and if any went, change the shard's sign-out mark.
register('revoke', {'allow-oom'}, function(keys, args)
  local kept, mark, lifetime = unpack(args)
  redis.call('HDEL', keys[1], 'link')
  for _, field in ipairs(redis.call('HKEYS', keys[1])) do
    if field ~= kept and string.sub(field, 1, 6) == 'token:' then
      redis.call('HDEL', keys[1], field)
      redis.call('SET', keys[2], mark, 'PX', lifetime)
    end
  end
  return 1
end)

-- Delete a guest's keys, which follow the shard's sign-out mark, and change that mark.
register('erase', {'allow-oom'}, function(keys, args)
  redis.call('DEL', unpack(keys, 2))
  return redis.call('SET', keys[1], args[1], 'PX', args[2])
end)

-- Add a game to the list of a guest who still exists, and drop those that are no longer kept.
register('file', {}, function(keys, args)
  local lifetime, now, name = unpack(args)
  if redis.call('EXISTS', keys[2]) == 0 then return 0 end
  redis.call('ZADD', keys[1], 'NX', now, name)
  redis.call('ZREMRANGEBYSCORE', keys[1], 0, now - lifetime)
  return redis.call('PEXPIRE', keys[1], lifetime)
end)

-- Count a result, if it has not been and the rating is still the one it was worked out from.
-- Returns the result as counted, now or before; 0 to try again; nil if the guest is gone.
register('rate', {}, function(keys, args)
  local rating, old, new, game, result = unpack(args)
  if redis.call('EXISTS', keys[1]) == 0 then return false end
  local counted = redis.call('HGET', keys[1], game)
  if counted then return counted end
  if (redis.call('HGET', keys[1], rating) or '') ~= old then return 0 end
  redis.call('HSET', keys[1], rating, new, game, result)
  return result
end)
