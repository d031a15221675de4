"""What follows from a change to a room: the queues and lists that the same commit updates."""

from dvorik.rooms.room import Room
from dvorik.rooms.schedule import computer_due, is_listed, timer_due
from dvorik.store import codec, keys
from dvorik.store.codec import Record
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.link import Argument
from dvorik.store.queues import LEASE_MS

WAKE_WITHIN_MS = 2000
"""Workers are told of anything due this soon; the rest they find by looking."""


Change = tuple[str, str, str, Argument, int]
"""A key; `add`, `wake`, `hasten`, `remove` or `set`; a member; a value; and a lifetime."""

_DUE = ((keys.TIMERS, timer_due), (keys.TURNS, computer_due))


def changes(old: Record | None, room: Room, now: int, lifetimes: Lifetimes) -> list[Change]:
    """What must be written along with the room. For most moves between people, nothing."""
    before, code = old.room if old else None, room.code
    found: list[Change] = []

    for queue, due in _DUE:
        when, was = due(room), due(before) if before else None
        if when is None:
            if was is not None:
                found.append((keys.queue(keys.shard_of(code), queue), "remove", code, 0, 0))
        # Writing the same time again would end a worker's lease, so only a new step does that.
        elif before is None or when != was or room.step != before.step:
            action = "wake" if when - now < WAKE_WITHIN_MS else "add"
            key = keys.queue(keys.shard_of(code), queue)
            found.append((key, action, code, when, lifetimes.longest))

    if is_listed(room) != (before is not None and is_listed(before)):
        found.append(_listing(room, lifetimes))

    if room.status == "over" and (before is None or before.status != "over"):
        key = keys.queue(keys.shard_of(code), keys.FILINGS)
        found.append((key, "wake", keys.game_name(room), now, lifetimes.longest))

    if before and before.number != room.number:
        key = keys.earlier_game(code, before.number)
        found.append((key, "set", code, codec.encode(old), lifetimes.over))
    return found


def entries(room: Room, now: int, lifetimes: Lifetimes) -> list[Change]:
    """What the queues and the public list must say of a room, whatever came before."""
    code, shard, kept = room.code, keys.shard_of(room.code), lifetimes.longest
    found: list[Change] = []
    for queue, due in _DUE:
        key, when = keys.queue(shard, queue), due(room)
        found.append((key, "remove" if when is None else "wake", code, when or 0, kept))
        if queue == keys.TIMERS and when is not None:
            # A timer that is set too late is brought forward, but never so far as to end a lease.
            found.append((key, "hasten", code, max(when, now + LEASE_MS), kept))
    if room.options.public:
        found.append(_listing(room, lifetimes))
    return found


def _listing(room: Room, lifetimes: Lifetimes) -> Change:
    key, action = keys.listed(keys.shard_of(room.code)), "add" if is_listed(room) else "remove"
    return key, action, room.code, room.created, lifetimes.longest
