-- A remembered token's guest, and the shard's sign-out mark.
register('look_up', {'no-writes'}, function(keys, args)
  return {redis.call('HGET', keys[1], args[1]), redis.call('GET', keys[2])}
end)

register('remember', {}, function(keys, args)
  local devices, rooms, changing, mark = unpack(keys)
  local token, guest, known_mark, visiting, playing = unpack(args)
  if (redis.call('GET', mark) or '') ~= known_mark then return 0 end
  if redis.call('EXISTS', changing) == 1 then return 0 end
  redis.call('HSET', devices, token, guest)
  return redis.call('PEXPIRE', devices, redis.call('EXISTS', rooms) == 1 and playing or visiting)
end)

-- Forget a guest's tokens, and remember none for `pause` milliseconds.
register('sign_out', {'allow-oom'}, function(keys, args)
  local devices, changing, mark = unpack(keys)
  local new_mark, pause = unpack(args)
  redis.call('DEL', devices, changing)
  if pause ~= '0' then redis.call('SET', changing, 1, 'PX', pause) end
  return redis.call('SET', mark, new_mark)
end)

-- Add a room to a guest's list, and remember their tokens for as long as they may play.
register('note_room', {}, function(keys, args)
  local now, code, playing = unpack(args)
  redis.call('ZADD', keys[1], now, code)
  return redis.call('PEXPIRE', keys[2], playing)
end)

-- Drop rooms from a guest's list, unless they have been noted again after `since`.
register('drop_rooms', {'allow-oom'}, function(keys, args)
  local since = tonumber(args[1])
  for i = 2, #args do
    local noted = tonumber(redis.call('ZSCORE', keys[1], args[i]))
    if noted and noted <= since then redis.call('ZREM', keys[1], args[i]) end
  end
  if redis.call('EXISTS', keys[1]) == 0 then redis.call('DEL', keys[2]) end
  return 1
end)
