"""What follows from a change to a room: the queues and lists that the same commit updates."""

from dvorik.rooms.room import Room
from dvorik.rooms.schedule import computer_due, timer_due
from dvorik.store import codec, keys
from dvorik.store.codec import Record
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.link import Argument

WAKE_WITHIN_MS = 2000
"""Workers are told of anything due this soon; the rest they find by looking."""


Change = tuple[str, str, str, Argument, int]
"""A key; `add`, `wake`, `remove` or `set`; a member; a value; and a lifetime."""


def changes(old: Record | None, room: Room, now: int, lifetimes: Lifetimes) -> list[Change]:
    """What must be written along with the room. For most moves between people, nothing."""
    before, code = old.room if old else None, room.code
    found: list[Change] = []

    for queue, due in ((keys.TIMERS, timer_due), (keys.TURNS, computer_due)):
        when, was = due(room), due(before) if before else None
        if when is None:
            if was is not None:
                found.append((keys.queue(keys.shard_of(code), queue), "remove", code, 0, 0))
        # Writing the same time again would end a worker's lease, so only a new step does that.
        elif before is None or when != was or room.step != before.step:
            action = "wake" if when - now < WAKE_WITHIN_MS else "add"
            key = keys.queue(keys.shard_of(code), queue)
            found.append((key, action, code, when, lifetimes.longest))

    is_over = room.status == "over"
    if before is None or is_over != (before.status == "over"):
        shard, kept = keys.shard_of(code), lifetimes.longest
        if room.options.public:
            action = "remove" if is_over else "add"
            found.append((keys.listed(shard), action, code, room.created, kept))
        if is_over:
            found.append((keys.queue(shard, keys.FILINGS), "wake", keys.game_name(room), now, kept))

    if before and before.number != room.number:
        key = keys.earlier_game(code, before.number)
        found.append((key, "set", code, codec.encode(old), lifetimes.over))
    return found
