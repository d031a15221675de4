"""The name of everything in Redis. These names are part of the stored format.

Every key carries its shard as a hash tag, and one call touches one shard, so the same calls work
on Redis Cluster.
"""

from typing import Literal
from zlib import crc32

SHARDS = 32
COMMON = 0
"""The shard of the few things that belong to no room or guest."""

Queue = Literal[
    "timers", "turns", "filings", "news", "retirements", "errands", "reviews", "pushes",
    "tournaments", "analyses",
]  # fmt: skip
TIMERS: Queue = "timers"
TURNS: Queue = "turns"
OUTBOX: Queue = "filings"
NEWS: Queue = "news"
RETIREMENTS: Queue = "retirements"
QUESTIONS: Queue = "errands"
ANALYSES: Queue = "analyses"
REVIEWS: Queue = "reviews"
PUSHES: Queue = "pushes"
TOURNAMENTS: Queue = "tournaments"


def shard_of(name: str) -> int:
    """What follows a colon is part of the thing before it, and shares its shard."""
    return crc32(name.partition(":")[0].encode()) % SHARDS


def key(shard: int, name: str) -> str:
    return f"dvorik:{{{shard}}}:{name}"


def parts_of(name: str) -> tuple[int, str]:
    """What `key` was given."""
    _, tag, rest = name.split(":", 2)
    return int(tag.strip("{}")), rest


def room(code: str) -> str:
    """Hash: `data` and `page:N` (see `pages.py`); `head`, the last commit's id; `@node`, each
    watcher's spectators; and `watchers`, the names of those nodes.
    """
    return key(shard_of(code), f"room:{code}")


def earlier_game(code: str, number: int) -> str:
    """String: the room as it stood when this game left the table, until that is filed."""
    return key(shard_of(code), f"game:{code}:{number}")


def talk(code: str) -> str:
    """Hash: a room's typed messages, by their place among them. It lasts as long as the room."""
    return key(shard_of(code), f"talk:{code}")


def presenter(study: str) -> str:
    """String: who presents a study, and where their board stands."""
    return key(shard_of(study), f"presenter:{study}")


def question(name: str) -> str:
    """Hash: a `question` for the engines, asked `since`; `@asker`s who wait; and its `answer`."""
    return key(shard_of(name), f"errand:{name}")


def queue(shard: int, name: Queue) -> str:
    """Sorted set: names of work by when they are due, or by when the lease on them ends."""
    return key(shard, name)


def listed(shard: int) -> str:
    """Sorted set: the codes of public rooms that are waiting or live, by creation."""
    return key(shard, "listed")


def watched(shard: int, node: str) -> str:
    """Set: the codes of the rooms that a node watches."""
    return key(shard, f"watched:{node}")


def online(node: str) -> str:
    """Set: the ids of the guests who have a socket on a node."""
    return key(shard_of(node), f"online:{node}")


def guest(guest_id: str, part: Literal["rooms", "devices", "changing"]) -> str:
    """Sorted set: the codes of their `rooms`. Hash: the guest, under each of their `devices`.

    String: there while their name or tokens are `changing` in the archive.
    """
    return key(shard_of(guest_id), f"guest:{guest_id}:{part}")


def sign_out_mark(shard: int) -> str:
    """String: a value that changes whenever a device of a guest in this shard is signed out."""
    return key(shard, "sign-outs")


SeekPart = Literal["seeks", "open", "leases", "standing"]


def seeks(pool: str, part: SeekPart) -> str:
    """Who is looking for an opponent: `lua/seeks.lua` describes the parts."""
    return key(COMMON, f"seeks:{pool}:{part}")


def fault(game: str, part: str) -> str:
    """String: there while this part of a game's engine has failed lately."""
    return key(COMMON, f"fault:{game}:{part}")


CLOCK = key(COMMON, "clock")
NODES = key(COMMON, "nodes")
ARCHIVE = key(COMMON, "archive")
LAYOUT = key(COMMON, "layout")
"""There once all that release 1 kept in Redis has moved to the archive."""


def node_channel(shard: int, node: str) -> str:
    """Where a node hears of other nodes' commits to the rooms that it watches."""
    return key(shard, f"to:{node}")


def hints_channel(shard: int) -> str:
    """Where every node hears what its guests' sockets should be told."""
    return key(shard, "hints")


def due_channel(shard: int) -> str:
    """Where workers hear that something in the shard is due soon."""
    return key(shard, "due")
