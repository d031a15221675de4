local function watchers(room)
  local nodes = {}
  for _, field in ipairs(redis.call('HKEYS', room)) do
    if string.byte(field) == 64 then nodes[#nodes + 1] = string.sub(field, 2) end  -- '@'
  end
  return nodes
end

-- Publish the room's code and then `news` to every node that watches it, except `node`.
local function tell_others(room, node, news)
  for _, other in ipairs(watchers(room)) do
    if other ~= node then
      local prefix, code = string.match(room, '^(.*:)room:(.*)$')
      hint(prefix .. 'to:' .. other, code .. news)
    end
  end
end

-- Store a room if its last commit is still `expected`, with all that follows from the change.
-- Each further key has four arguments: what to do with it, a member, a value and a lifetime.
-- Returns 1, or else the record as it stands (nil if there is none).
register('commit', {}, function(keys, args)
  local room = keys[1]
  local expected, id, data, lifetime, node = args[1], args[2], args[3], args[4], args[5]
  if (redis.call('HGET', room, 'head') or '') ~= expected then
    return redis.call('HGET', room, 'data')
  end
  for i = 2, #keys do
    local key, action, member, value, ms = keys[i], unpack(args, 4 * i - 2, 4 * i + 1)
    if action == 'set' then
      redis.call('SET', key, value, 'PX', ms)
    elseif action == 'remove' then
      redis.call('ZREM', key, member)
    else
      redis.call('ZADD', key, value, member)
      keep(key, ms)
      if action == 'wake' then wake(key, value) end
    end
  end
  -- The room comes last. If Redis replays half of a torn commit, the room is then as it was, and
  -- `mend` can tell from it what should be in the queues.
  redis.call('HSET', room, 'head', id, 'data', data)
  redis.call('PEXPIRE', room, lifetime)
  tell_others(room, node, data)
  return 1
end)

-- Make sorted sets agree with a room whose last commit is still `known`. Further keys have the
-- same four arguments as in `commit`. Returns how many entries were wrong.
register('mend', {'allow-oom'}, function(keys, args)
  if redis.call('HGET', keys[1], 'head') ~= args[1] then return 0 end
  local wrong = 0
  for i = 2, #keys do
    local key, action, member, value, ms = keys[i], unpack(args, 4 * i - 6, 4 * i - 3)
    local only = action == 'hasten' and 'LT' or 'NX'
    if action == 'remove' then
      wrong = wrong + redis.call('ZREM', key, member)
    elseif redis.call('ZADD', key, only, 'CH', value, member) == 1 then
      wrong = wrong + 1
      keep(key, ms)
      if action == 'wake' then wake(key, value) end
    end
  end
  return wrong
end)

-- A room's record: nil if there is none, 1 if its last commit is still `known`.
local function read(room, known)
  local head = redis.call('HGET', room, 'head')
  if head == known then return 1 end
  return head and redis.call('HGET', room, 'data')
end

register('read', {'no-writes'}, function(keys, args)
  return read(keys[1], args[1])
end)

-- Read a room and, in the same instant, ask to hear of every later commit to it.
register('watch', {'allow-oom'}, function(keys, args)
  local room, watched = keys[1], keys[2]
  local known, node, code, lifetime = args[1], args[2], args[3], args[4]
  local record = read(room, known)
  if record and redis.call('HSETNX', room, '@' .. node, 0) == 1 then
    redis.call('SADD', watched, code)
    keep(watched, lifetime)
  end
  return record
end)

-- Note how many spectators a node has, and return how many there are on all nodes.
local function count_spectators(room, node, count)
  local before = redis.call('HGET', room, '@' .. node)
  local changed = before and before ~= count
  if changed then redis.call('HSET', room, '@' .. node, count) end
  local total = 0
  for _, each in ipairs(watchers(room)) do total = total + redis.call('HGET', room, '@' .. each) end
  if changed then tell_others(room, node, total) end
  return total
end

register('count', {'allow-oom'}, function(keys, args)
  return count_spectators(keys[1], args[1], args[2])
end)

register('unwatch', {'allow-oom'}, function(keys, args)
  count_spectators(keys[1], args[1], '0')
  redis.call('HDEL', keys[1], '@' .. args[1])
  return redis.call('SREM', keys[2], args[2])
end)

-- Drop an expired room from a sorted set, unless its code has just been given out again.
register('forget', {'allow-oom'}, function(keys, args)
  if redis.call('EXISTS', keys[2]) == 1 then return 0 end
  return redis.call('ZREM', keys[1], args[1])
end)
