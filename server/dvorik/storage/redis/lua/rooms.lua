-- Publish the room's code and then `news` to each of its `watchers`, except `node`.
local function tell_others(room, watchers, node, news)
  if not watchers or watchers == node then return end
  local prefix, code = string.match(room, '^(.*:)room:(.*)$')
  for other in string.gmatch(watchers, '%S+') do
    if other ~= node then hint(prefix .. 'to:' .. other, code .. news) end
  end
end

-- Name a room's watchers in one field, so that a commit need not look through them all.
local function list_watchers(room)
  local watchers = table.concat(marked(room), ' ')
  if (redis.call('HGET', room, 'watchers') or '') ~= watchers then
    redis.call('HSET', room, 'watchers', watchers)
  end
end

-- Delete one guest's messages.
local function erase(talk, guest)
  local fields = redis.call('HGETALL', talk)
  for i = 1, #fields, 2 do
    if cjson.decode(fields[i + 1]).guest == guest then redis.call('HDEL', talk, fields[i]) end
  end
end

-- Store a room if its last commit is still `expected`, with all that follows from the change.
-- Each further key has three arguments: what to do with it, a member and a value.
-- Returns 1, or else the room's hash as it stands (nil if there is none).
register('commit', {}, function(keys, args)
  local room = keys[1]
  local expected, id, data, lifetime, node = args[1], args[2], args[3], args[4], args[5]
  local head, watchers = unpack(redis.call('HMGET', room, 'head', 'watchers'))
  if (head or '') ~= expected then return head and redis.call('HGETALL', room) end
  for i = 2, #keys do
    local key, action, member, value = keys[i], unpack(args, 3 * i, 3 * i + 2)
    if action == 'set' then
      redis.call('SET', key, value)
    elseif action == 'write' then
      redis.call('HSET', key, member, value)
    elseif action == 'erase' then
      erase(key, member)
    elseif action == 'keep' then
      keep(key, value)
    elseif action == 'remove' then
      redis.call('ZREM', key, member)
    else
      redis.call('ZADD', key, value, member)
      if action == 'wake' then wake(key, value) end
    end
  end
  -- The room comes last. If Redis replays half of a torn commit, the room is then as it was, and
  -- `mend` can tell from it what should be in the queues.
  redis.call('HSET', room, 'head', id, 'data', data)
  keep(room, lifetime)
  tell_others(room, watchers, node, data)
  return 1
end)

-- Make sorted sets agree with a room whose last commit is still `known`. Further keys have the
-- same three arguments as in `commit`. Returns how many entries were wrong.
register('mend', {'allow-oom'}, function(keys, args)
  if redis.call('HGET', keys[1], 'head') ~= args[1] then return 0 end
  local wrong = 0
  for i = 2, #keys do
    local key, action, member, value = keys[i], unpack(args, 3 * i - 4, 3 * i - 2)
    local only = action == 'hasten' and 'LT' or 'NX'
    if action == 'remove' then
      wrong = wrong + redis.call('ZREM', key, member)
    elseif redis.call('ZADD', key, only, 'CH', value, member) == 1 then
      wrong = wrong + 1
      if action == 'wake' then wake(key, value) end
    end
  end
  return wrong
end)

-- A room's hash: nil if there is none, 1 if its last commit is still `known`.
local function read(room, known)
  local head = redis.call('HGET', room, 'head')
  if head == known then return 1 end
  return head and redis.call('HGETALL', room)
end

register('read', {'no-writes'}, function(keys, args)
  return read(keys[1], args[1])
end)

-- Read a room and, in the same instant, ask to hear of every later commit to it.
register('watch', {'allow-oom'}, function(keys, args)
  local room, watched = keys[1], keys[2]
  local known, node, code = unpack(args)
  local record = read(room, known)
  if not record then return record end
  if redis.call('HSETNX', room, '@' .. node, 0) == 1 then redis.call('SADD', watched, code) end
  list_watchers(room)
  return record
end)

-- Note how many spectators a node has, and return how many there are on all nodes.
local function count_spectators(room, node, count)
  local before = redis.call('HGET', room, '@' .. node)
  local changed = before and before ~= count
  if changed then redis.call('HSET', room, '@' .. node, count) end
  local total = 0
  for _, each in ipairs(marked(room)) do total = total + redis.call('HGET', room, '@' .. each) end
  if changed then tell_others(room, redis.call('HGET', room, 'watchers'), node, total) end
  return total
end

register('count', {'allow-oom'}, function(keys, args)
  return count_spectators(keys[1], args[1], args[2])
end)

register('unwatch', {'allow-oom'}, function(keys, args)
  count_spectators(keys[1], args[1], '0')
  redis.call('HDEL', keys[1], '@' .. args[1])
  list_watchers(keys[1])
  return redis.call('SREM', keys[2], args[2])
end)

register('read_unwatched', {'no-writes'}, function(keys)
  return #marked(keys[1]) == 0 and redis.call('HGET', keys[1], 'data')
end)

-- Delete a room that is unchanged and unwatched, and whose retirement nobody has put off.
register('retire', {'allow-oom'}, function(keys, args)
  local room, queue, talk = unpack(keys)
  local known, code, lease_end = args[1], args[2], tonumber(args[3])
  if redis.call('HGET', room, 'head') ~= known or #marked(room) > 0 then return 0 end
  if tonumber(redis.call('ZSCORE', queue, code) or 0) > lease_end then return 0 end
  redis.call('ZREM', queue, code)
  return redis.call('DEL', room, talk)
end)

-- Drop an expired room from a sorted set, unless its code has just been given out again.
register('forget', {'allow-oom'}, function(keys, args)
  if redis.call('EXISTS', keys[2]) == 1 then return 0 end
  return redis.call('ZREM', keys[1], args[1])
end)
