-- A pool of seekers is three keys: `seeks`, a hash of {guest, since} by guest id, to which pairing adds
-- {code, guests}; `open`, the ids of the unpaired by rating; and `leases`, every id by when it lapses.

local NEIGHBOURS, LAPSED_AT_ONCE = 32, 100

local function drop_seek(keys, id)
  redis.call('HDEL', keys[1], id)
  redis.call('ZREM', keys[2], id)
  redis.call('ZREM', keys[3], id)
end

local function live_seek(keys, id, now)
  local lease, text = redis.call('ZSCORE', keys[3], id), redis.call('HGET', keys[1], id)
  return lease and text and tonumber(lease) >= now and cjson.decode(text) or nil
end

-- The nearest by rating within a gap that widens as either of the two waits. With nobody that near,
-- the second result is when somebody will be.
local function nearest_seek(keys, mine, ask)
  local shunned, best, nearest, soonest = {[mine.guest.id] = true}, nil, math.huge, math.huge
  for _, id in ipairs(ask.apart_from) do shunned[id] = true end
  local most = NEIGHBOURS + #ask.apart_from
  for _, near in ipairs({
    redis.call('ZRANGEBYSCORE', keys[2], ask.rating, '+inf', 'WITHSCORES', 'LIMIT', 0, most),
    redis.call('ZREVRANGEBYSCORE', keys[2], '(' .. ask.rating, '-inf', 'WITHSCORES', 'LIMIT', 0, most),
  }) do
    for i = 1, #near, 2 do
      local seek = not shunned[near[i]] and live_seek(keys, near[i], ask.now)
      if seek then
        local apart = math.abs(tonumber(near[i + 1]) - ask.rating)
        local from = math.min(seek.since, mine.since) + (apart - ask.gap) * 1000 / ask.widening
        if ask.waits and from > ask.now then
          soonest = math.min(soonest, math.ceil(from))
        elseif apart < nearest then
          best, nearest = seek, apart
        end
      end
    end
  end
  return best, soonest
end

local function keep_seek(keys, seek, ask)
  local id = seek.guest.id
  redis.call('HSET', keys[1], id, cjson.encode(seek))
  if seek.code then redis.call('ZREM', keys[2], id) else redis.call('ZADD', keys[2], ask.rating, id) end
  redis.call('ZADD', keys[3], ask.now + (seek.code and ask.patience or ask.lease), id)
end

-- Begin or keep up a seek, and return it. The argument is an `_Asking`, of seeks.py.
register('seek', {}, function(keys, args)
  local ask = cjson.decode(args[1])
  local lapsed = redis.call('ZRANGEBYSCORE', keys[3], '-inf', '(' .. ask.now, 'LIMIT', 0, LAPSED_AT_ONCE)
  for _, id in ipairs(lapsed) do drop_seek(keys, id) end
  local mine = live_seek(keys, ask.guest.id, ask.now) or {since = ask.now}
  mine.guest = ask.guest
  if not mine.code then
    local other, soonest = nearest_seek(keys, mine, ask)
    mine.due = math.min(soonest, mine.since + ask.patience)
    if other then
      mine.code, mine.guests = ask.code, {other.guest, ask.guest}
      other.code, other.guests = ask.code, mine.guests
      keep_seek(keys, other, ask)
    elseif not ask.waits then
      return cjson.encode(mine)
    elseif ask.now - mine.since >= ask.patience then
      mine.code, mine.guests = ask.code, {ask.guest}
    end
  end
  keep_seek(keys, mine, ask)
  for _, key in ipairs(keys) do redis.call('PEXPIRE', key, ask.patience) end
  return cjson.encode(mine)
end)

-- Returns the seek that was dropped, if there was one.
register('drop_seek', {'allow-oom'}, function(keys, args)
  local text = redis.call('HGET', keys[1], args[1])
  drop_seek(keys, args[1])
  return text
end)

-- Add a room to `standing`: by age, the rooms in which a seeker was given the computer.
register('stand_seek', {}, function(keys, args)
  local code, now, lasts = args[1], tonumber(args[2]), tonumber(args[3])
  redis.call('ZADD', keys[1], now, code)
  redis.call('ZREMRANGEBYSCORE', keys[1], '-inf', now - lasts)
  return redis.call('PEXPIRE', keys[1], lasts)
end)
