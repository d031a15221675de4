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
