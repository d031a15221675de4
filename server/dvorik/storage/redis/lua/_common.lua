-- Dvorik's atomic operations. A reply can be lost, so each is safe to call twice; and a function
-- that fails keeps its earlier writes, so each checks all it needs before the first.
-- functions.py defines `register`, and joins these files in order of name, this one first.

-- Give a key a lifetime, or with 0 keep it for good.
local function keep(key, ms)
  if ms == '0' then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, ms) end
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

-- The names in a hash's fields that begin with @: a room's watchers, or those who wait for an answer.
local function marked(key)
  local names = {}
  for _, field in ipairs(redis.call('HKEYS', key)) do
    if string.sub(field, 1, 1) == '@' then names[#names + 1] = string.sub(field, 2) end
  end
  return names
end
