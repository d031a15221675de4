"""The name of everything in Redis. These names are part of the stored format.

Every key carries its shard as a hash tag, and one call touches one shard, so the same calls work
on Redis Cluster.
"""

from typing import Literal
from zlib import crc32

from dvorik.domain.rooms.room import Room

SHARDS = 32
COMMON = 0
"""The shard of the few things that belong to no room or guest."""

Queue = Literal["timers", "turns", "filings", "errands", "reviews"]
TIMERS: Queue = "timers"
TURNS: Queue = "turns"
OUTBOX: Queue = "filings"
QUESTIONS: Queue = "errands"
REVIEWS: Queue = "reviews"


def shard_of(name: str) -> int:
    """What follows a colon is part of the thing before it, and shares its shard."""
    return crc32(name.partition(":")[0].encode()) % SHARDS


def key(shard: int, name: str) -> str:
    return f"dvorik:{{{shard}}}:{name}"


def room(code: str) -> str:
    """Hash: `data`; `head`, the last commit's id; and `@node`, each watcher's spectators."""
    return key(shard_of(code), f"room:{code}")


def earlier_game(code: str, number: int) -> str:
    """String: the room as it stood when this game left the table."""
    return key(shard_of(code), f"game:{code}:{number}")


def game_name(room: Room) -> str:
    """How queues and lists refer to the game that is on a room's table."""
    return f"{room.code}:{room.number}"


def game_named(name: str) -> tuple[str, int]:
    code, number = name.split(":")
    return code, int(number)


def question(name: str) -> str:
    """Hash: a `question` for the engines, asked `since`; `@asker`s who wait; and its `answer`."""
    return key(shard_of(name), f"errand:{name}")


def review(name: str) -> str:
    """Hash: a game's `record`; under each move's index the note on it; and its `@keeper`s."""
    return key(shard_of(name), f"review:{name}")


def queue(shard: int, name: Queue) -> str:
    """Sorted set: names of work by when they are due, or by when the lease on them ends."""
    return key(shard, name)


def listed(shard: int) -> str:
    """Sorted set: the codes of public rooms that are waiting or live, by creation."""
    return key(shard, "listed")


def watched(shard: int, node: str) -> str:
    """Set: the codes of the rooms that a node watches."""
    return key(shard, f"watched:{node}")


def guest(guest_id: str, part: str = "") -> str:
    """Hash: see `storage.redis.guests`. With a `part`, something else of theirs."""
    return key(shard_of(guest_id), f"guest:{guest_id}{part and ':'}{part}")


def leaders(game: str) -> str:
    """Sorted set: the ids of guests whose ratings have settled."""
    return key(COMMON, f"leaders:{game}")


def seeks(game: str, rated: bool) -> str:
    """Hash: who is looking for an opponent."""
    return key(COMMON, f"seeks:{game}:rated" if rated else f"seeks:{game}")


def fault(game: str, part: str) -> str:
    """String: there while this part of a game's engine has failed lately."""
    return key(COMMON, f"fault:{game}:{part}")


CLOCK = key(COMMON, "clock")
NODES = key(COMMON, "nodes")


def node_channel(shard: int, node: str) -> str:
    """Where a node hears of other nodes' commits to the rooms that it watches."""
    return key(shard, f"to:{node}")


def due_channel(shard: int) -> str:
    """Where workers hear that something in the shard is due soon."""
    return key(shard, "due")
