"""The opening book: for each of its positions, the moves that are as good as any."""

import functools
from pathlib import Path

import msgspec

from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.state import Move, State

FILE = Path(__file__).parents[1] / "data" / "book.json"


def moves_in(state: State) -> list[Move]:
    if state.rules.poddavki:
        return []
    listed = _book().get(notation.format_position(state.position), ())
    return [m for m in referee.legal_moves(state.position) if notation.format_move(m) in listed]


@functools.cache
def _book() -> dict[str, list[str]]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, list[str]])
