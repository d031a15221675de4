"""A finished game's opening, as one line of text in which a position can be looked for.

2 3f1c9a07be=c3-d4 91d0e4aa52=f6-g5 …     twice White's score, then each position and its move
"""

import hashlib
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from dvorik.domain.rooms.room import Room
from dvorik_engines import AnyPlaythrough, Playthrough

PLIES = 30


class Continuation(Struct):
    move: str
    results: tuple[int, int, int]
    """The games that the first seat won, drew and lost."""


def key_of(play: AnyPlaythrough) -> str:
    """Rules that share a rating share their openings."""
    pool = play.game.rating_pool(play.rules.variants)
    named = f"{pool.name if pool else play.rules.variants} {play.position}"
    return f" {hashlib.sha256(named.encode()).hexdigest()[:10]}="


def opening_of(room: Room) -> str | None:
    """Only of a game with no chance in it, that was played from its start to a result."""
    table, game = room.table, room.game
    scores = table.result.scores if table and table.result else None
    if not (table and scores) or game.has_chance or room.options.position is not None:
        return None
    play, text = Playthrough.start(game, room.setup(table)), str(round(2 * scores[0]))
    for move in table.moves[:PLIES]:
        text += key_of(play) + move
        play = play.stepped(move)
    return text


def continuations(key: str, openings: Iterable[str]) -> list[Continuation]:
    """The commonest first. Every one of the openings holds the key."""
    counts = Counter((text.split(key)[1].partition(" ")[0], text[0]) for text in openings)
    found = [
        Continuation(move, (counts[move, "2"], counts[move, "1"], counts[move, "0"]))
        for move in sorted({move for move, _ in counts})
    ]
    return sorted(found, key=lambda each: -sum(each.results))
