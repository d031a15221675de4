-- Dvorik's atomic operations. A reply can be lost, so each is safe to call twice; and a function
-- that fails keeps its earlier writes, so each checks all it needs before the first.
-- functions.py defines `register`, and joins these files in order of name, this one first.

-- Make a key live at least `ms` longer.
local function keep(key, ms)
  if redis.call('PTTL', key) < tonumber(ms) then redis.call('PEXPIRE', key, ms) end
end

-- A message is only a hint, so being forbidden to send it must not cut a write short.
local function hint(channel, message)
  redis.pcall('SPUBLISH', channel, message)
end

local function wake(queue, when)
  hint(string.match(queue, '^.*:') .. 'due', queue .. ' ' .. when)
end

-- Returns 1 if the caller may both send and hear messages on each of these channels.
register('may_signal', {'no-writes'}, function(_, channels)
  for _, channel in ipairs(channels) do
    if not redis.acl_check_cmd('SPUBLISH', channel, '') then return 0 end
    if not redis.acl_check_cmd('SSUBSCRIBE', channel) then return 0 end
  end
  return 1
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
