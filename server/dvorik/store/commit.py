"""What one change to a room asks of Redis: the keys and arguments of the Lua `commit`."""

from dvorik.rooms.room import Room
from dvorik.rooms.schedule import computer_due, timer_due
from dvorik.store import codec, keys
from dvorik.store.codec import Record
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.link import Argument

WAKE_WITHIN_MS = 2000
"""Workers are told of anything due this soon; the rest they find by looking."""


def plan(
    old: Record | None, new: Record, node: str, now: int, lifetimes: Lifetimes
) -> tuple[list[str], list[Argument]]:
    before, room = old.room if old else None, new.room
    shard = keys.shard_of(room.code)
    names = [keys.room(room.code)]
    args: list[Argument] = [
        old.commits[0] if old else "",
        new.commits[0],
        codec.encode(new),
        lifetimes.of(room.status),
        node,
    ]

    def also(
        key: str, action: str, value: Argument = 0, lifetime: int = 0, member: str = room.code
    ) -> None:
        names.append(key)
        args.extend((action, member, value, lifetime))

    for queue, due in _QUEUES:
        when = due(room)
        was = due(before) if before else None
        if when is None:
            if was is not None:
                also(keys.queue(shard, queue), "remove")
        # Writing the same time again would end a worker's lease, so only a new step does that.
        elif before is None or when != was or room.step != before.step:
            action = "wake" if when - now < WAKE_WITHIN_MS else "add"
            also(keys.queue(shard, queue), action, when, lifetimes.longest)

    if room.options.public and _is_listed(room) != (before is not None and _is_listed(before)):
        action = "add" if _is_listed(room) else "remove"
        also(keys.listed(shard), action, room.created, lifetimes.longest)

    if room.status == "over" and before and before.status != "over":
        also(keys.queue(shard, keys.FILINGS), "wake", now, lifetimes.longest, keys.game_name(room))

    if before and before.number != room.number:
        also(keys.earlier_game(room.code, before.number), "set", codec.encode(old), lifetimes.over)
    return names, args


def _is_listed(room: Room) -> bool:
    return room.status != "over"


_QUEUES = ((keys.TIMERS, timer_due), (keys.TURNS, computer_due))
