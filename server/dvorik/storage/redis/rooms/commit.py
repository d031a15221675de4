"""What follows from a change to a room: the queues and lists that the same commit updates."""

from dvorik.domain.rooms.events import GameReplaced, OutboxEvent
from dvorik.domain.rooms.news import news_of
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.schedule import computer_due, is_listed, timer_due
from dvorik.storage import codec
from dvorik.storage.codec import StoredRoom
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.link import Argument
from dvorik.storage.redis.rooms.finished import QUIET_MS
from dvorik.storage.redis.work import news, outbox
from dvorik.storage.redis.work.queues import LEASE_MS

WAKE_WITHIN_MS = 2000
"""Workers are told of anything due this soon; the rest they find by looking."""


Change = tuple[str, str, str, Argument]
"""A key; what `commit` or `mend` in `rooms.lua` is to do with it; a member; and a value."""


def _retirement_due(room: Room) -> int | None:
    return room.table.turn_since + QUIET_MS if room.table and room.table.result else None


_DUE = (
    (keys.TIMERS, timer_due),
    (keys.TURNS, computer_due),
    (keys.RETIREMENTS, _retirement_due),
)


def changes(old: StoredRoom | None, new: StoredRoom, now: int) -> list[Change]:
    """What must be written along with the room. For most moves between people, nothing."""
    before, room, code = old.room if old else None, new.room, new.room.code
    found: list[Change] = []

    for queue, due in _DUE:
        when, was = due(room), due(before) if before else None
        if when is None:
            if was is not None:
                found.append((keys.queue(keys.shard_of(code), queue), "remove", code, 0))
        # Writing the same time again would end a worker's lease, so only a new step does that.
        elif before is None or when != was or room.step != before.step:
            action = "wake" if when - now < WAKE_WITHIN_MS else "add"
            key = keys.queue(keys.shard_of(code), queue)
            found.append((key, action, code, when))

    if is_listed(room) != (before is not None and is_listed(before)):
        found.append(_listing(room))

    for event in new.events:
        if isinstance(event, OutboxEvent):
            key = keys.queue(keys.shard_of(code), keys.OUTBOX)
            found.append((key, "wake", outbox.entry(code, event), now))
        if isinstance(event, GameReplaced) and before:
            key = keys.earlier_game(code, event.number)
            found.append((key, "set", code, codec.pack(before)))
    for each in news_of(before, room, new.events):
        key = keys.queue(keys.shard_of(code), keys.NEWS)
        found.append((key, "wake", news.entry(code, each), now))
    return found


def entries(room: Room, now: int) -> list[Change]:
    """What the queues and the public list must say of a room, whatever came before."""
    code, shard = room.code, keys.shard_of(room.code)
    found: list[Change] = []
    for queue, due in _DUE:
        key, when = keys.queue(shard, queue), due(room)
        found.append((key, "remove" if when is None else "wake", code, when or 0))
        if queue == keys.TIMERS and when is not None:
            # A timer that is set too late is brought forward, but never so far as to end a lease.
            found.append((key, "hasten", code, max(when, now + LEASE_MS)))
    if room.options.public:
        found.append(_listing(room))
    return found


def _listing(room: Room) -> Change:
    key, action = keys.listed(keys.shard_of(room.code)), "add" if is_listed(room) else "remove"
    return key, action, room.code, room.created
