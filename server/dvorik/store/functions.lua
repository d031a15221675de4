-- Dvorik's atomic operations. A reply can be lost, so each is safe to call twice; and a function
-- that fails keeps its earlier writes, so each checks all it needs before the first.
-- `register` is defined by the preamble in functions.py.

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
      redis.call('SPUBLISH', prefix .. 'to:' .. other, code .. news)
    end
  end
end

-- Make a key live at least `ms` longer.
local function keep(key, ms)
  if redis.call('PTTL', key) < tonumber(ms) then redis.call('PEXPIRE', key, ms) end
end

local function wake(queue, when)
  redis.call('SPUBLISH', string.match(queue, '^.*:') .. 'due', queue .. ' ' .. when)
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
  redis.call('HSET', room, 'head', id, 'data', data)
  redis.call('PEXPIRE', room, lifetime)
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
  tell_others(room, node, data)
  return 1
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

-- Drop an expired room from a sorted set, unless its code has just been given out again.
register('forget', {'allow-oom'}, function(keys, args)
  if redis.call('EXISTS', keys[2]) == 1 then return 0 end
  return redis.call('ZREM', keys[1], args[1])
end)

-- Advance the service clock by the time since the last beat, but by at most `longest`: a longer
-- silence means that the service was down. Returns the time, and 1 if `node` had been given up on.
register('beat', {}, function(keys, args)
  local clock, nodes = keys[1], keys[2]
  local node, known, longest = args[1], tonumber(args[2]), tonumber(args[3])
  local patience, lifetime = tonumber(args[4]), args[5]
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
  redis.call('PEXPIRE', clock, lifetime)
  redis.call('PEXPIRE', nodes, lifetime)
  return {now, expiry <= now and 1 or 0}
end)

-- Set fields of a hash, and its lifetime.
register('put', {}, function(keys, args)
  redis.call('HSET', keys[1], unpack(args, 2))
  return redis.call('PEXPIRE', keys[1], args[1])
end)

-- The same, but only for a hash that still exists.
register('amend', {}, function(keys, args)
  if redis.call('PEXPIRE', keys[1], args[1]) == 0 then return 0 end
  return redis.call('HSET', keys[1], unpack(args, 2))
end)

-- Replace a string if it is still the one that was read.
register('swap', {}, function(keys, args)
  if redis.call('GET', keys[1]) ~= args[1] then return false end
  return redis.call('SET', keys[1], args[2], 'KEEPTTL')
end)

-- Add a member to a sorted set, and set its lifetime.
register('index', {}, function(keys, args)
  redis.call('ZADD', keys[1], args[2], args[3])
  return redis.call('PEXPIRE', keys[1], args[1])
end)

-- Look for an opponent. A seek is {guest, rating, since, seen}; pairing adds {code, guests} to both seeks,
-- and a seek whose guest has stopped asking is dropped. Returns the caller's seek.
-- The nearest rating is taken, within a gap that widens as either of the two waits.
register('seek', {}, function(keys, args)
  local guest, code = cjson.decode(args[1]), args[2]
  local now, online, patience = tonumber(args[3]), tonumber(args[4]), tonumber(args[5])
  local rating, gap, widening = tonumber(args[6]), tonumber(args[7]), tonumber(args[8])
  local mine, others = {since = now}, {}
  for _, text in ipairs(redis.call('HVALS', keys[1])) do
    local seek = cjson.decode(text)
    if now - seek.seen > (seek.code and patience or online) then
      redis.call('HDEL', keys[1], seek.guest.id)
    elseif seek.guest.id == guest.id then
      mine = seek
    elseif not seek.code then
      others[#others + 1] = seek
    end
  end
  mine.guest, mine.rating, mine.seen = guest, rating, now
  local other, nearest = nil, math.huge
  for _, seek in ipairs(others) do
    local apart, waited = math.abs(seek.rating - rating), now - math.min(seek.since, mine.since)
    if apart < nearest and apart <= gap + widening * waited / 1000 then
      other, nearest = seek, apart
    end
  end
  if not mine.code and other then
    mine.code, mine.guests = code, {other.guest, guest}
    other.code, other.guests = code, mine.guests
    redis.call('HSET', keys[1], other.guest.id, cjson.encode(other))
  elseif not mine.code and now - mine.since >= patience then
    mine.code, mine.guests = code, {guest}
  end
  local text = cjson.encode(mine)
  redis.call('HSET', keys[1], guest.id, text)
  redis.call('PEXPIRE', keys[1], patience)
  return text
end)
