-- Lease up to `count` due rooms until `lease_end`. Returns when the next is due, then their codes.
register('claim', {'allow-oom'}, function(keys, args)
  local now, lease_end, count = args[1], args[2], args[3]
  local codes = redis.call('ZRANGE', keys[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, count)
  for _, code in ipairs(codes) do redis.call('ZADD', keys[1], lease_end, code) end
  local first = redis.call('ZRANGE', keys[1], 0, 0, 'WITHSCORES')
  return {first[2] or false, codes}
end)

local function enqueue(queue, name, now)
  redis.call('ZADD', queue, 'NX', now, name)
  wake(queue, now)
  return 1
end

register('enqueue', {}, function(keys, args)
  return enqueue(keys[1], args[1], args[2])
end)

register('put_off', {'allow-oom'}, function(keys, args)
  return redis.call('ZADD', keys[1], 'XX', 'GT', args[1], args[2])
end)

-- Return a question's answer; or if it has none yet, queue it and note who waits.
register('ask', {}, function(keys, args)
  local name, question, asker, now, lifetime = unpack(args)
  local answer = redis.call('HGET', keys[1], 'answer')
  if answer then return answer end
  redis.call('HSET', keys[1], 'question', question, asker, 1)
  redis.call('HSETNX', keys[1], 'since', now)
  keep(keys[1], lifetime)
  enqueue(keys[2], name, now)
  return false
end)

-- Drop a question when its last asker has gone.
register('stop_waiting', {'allow-oom'}, function(keys, args)
  redis.call('HDEL', keys[1], args[2])
  if #marked(keys[1]) > 0 then return 0 end
  redis.call('DEL', keys[1])
  return redis.call('ZREM', keys[2], args[1])
end)

-- Answer a question, or with an empty answer drop it.
register('settle', {}, function(keys, args)
  local name, answer, lifetime = unpack(args)
  if answer ~= '' then
    redis.call('HSET', keys[1], 'answer', answer)
    redis.call('PEXPIRE', keys[1], lifetime)
  elseif redis.call('HEXISTS', keys[1], 'answer') == 0 then
    redis.call('DEL', keys[1])
  end
  return redis.call('ZREM', keys[2], name)
end)
