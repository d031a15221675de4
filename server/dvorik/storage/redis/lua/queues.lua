-- Lease up to `count` due rooms until `lease_end`. Returns when the next is due, then their codes.
register('claim', {'allow-oom'}, function(keys, args)
  local now, lease_end, count = args[1], args[2], args[3]
  local codes = redis.call('ZRANGE', keys[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, count)
  for _, code in ipairs(codes) do redis.call('ZADD', keys[1], lease_end, code) end
  local first = redis.call('ZRANGE', keys[1], 0, 0, 'WITHSCORES')
  return {first[2] or false, codes}
end)

local function enqueue(queue, name, now, lifetime)
  redis.call('ZADD', queue, 'NX', now, name)
  keep(queue, lifetime)
  wake(queue, now)
end

-- Whether a hash has a field that begins with @: someone who waits for it, or keeps it.
local function is_wanted(key)
  for _, field in ipairs(redis.call('HKEYS', key)) do
    if string.sub(field, 1, 1) == '@' then return true end
  end
  return false
end

-- Return a question's answer; or if it has none yet, queue it and note who waits.
register('ask', {}, function(keys, args)
  local name, question, asker, now, lifetime = unpack(args)
  local answer = redis.call('HGET', keys[1], 'answer')
  if answer then return answer end
  redis.call('HSET', keys[1], 'question', question, asker, 1)
  redis.call('HSETNX', keys[1], 'since', now)
  keep(keys[1], lifetime)
  enqueue(keys[2], name, now, lifetime)
  return false
end)

-- Drop a question when its last asker has gone.
register('stop_waiting', {'allow-oom'}, function(keys, args)
  redis.call('HDEL', keys[1], args[2])
  if is_wanted(keys[1]) then return 0 end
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

-- Store a record unless it is already there, note who keeps it, if anyone, and queue its review.
register('request_review', {}, function(keys, args)
  local name, record, keeper, now, lifetime = unpack(args)
  local is_new = redis.call('HSETNX', keys[1], 'record', record) == 1
  if keeper ~= '' then redis.call('HSET', keys[1], keeper, 1) end
  -- Only a keeper renews it, so that it does not outlast the list through which it is deleted.
  if is_new or keeper ~= '' then keep(keys[1], lifetime) end
  enqueue(keys[2], name, now, lifetime)
  return 1
end)

-- Add a review to a guest's list, and drop those that have expired.
register('list_review', {}, function(keys, args)
  local name, now, lifetime = unpack(args)
  redis.call('ZADD', keys[1], now, name)
  redis.call('ZREMRANGEBYSCORE', keys[1], '-inf', now - lifetime)
  return redis.call('PEXPIRE', keys[1], lifetime)
end)

-- Delete a review when its last keeper lets go of it.
register('release_review', {'allow-oom'}, function(keys, args)
  if redis.call('HDEL', keys[1], args[1]) == 0 or is_wanted(keys[1]) then return 0 end
  return redis.call('DEL', keys[1])
end)

-- Notes are made in order, so they are counted back from the size of the hash.
register('count_notes', {'no-writes'}, function(keys)
  local count = redis.call('HLEN', keys[1])
  while count > 0 and redis.call('HEXISTS', keys[1], count - 1) == 0 do count = count - 1 end
  return count
end)

-- Add the next note to a review, unless that has been deleted meanwhile.
register('add_note', {}, function(keys, args)
  local ply, note = tonumber(args[1]), args[2]
  if redis.call('HEXISTS', keys[1], ply == 0 and 'record' or ply - 1) == 0 then return 0 end
  return redis.call('HSET', keys[1], ply, note)
end)
