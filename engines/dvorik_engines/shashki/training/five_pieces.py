"""The tables for five pieces. They are too large to ship, so each machine builds its own."""

import os

import numpy as np
from filelock import FileLock

from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.kernels.endgames import MAX_PIECES, SHIPPED_ENTRIES
from dvorik_engines.shashki.player.kernels.memory import KNOWLEDGE
from dvorik_engines.shashki.training import retrograde


def build() -> None:
    """Unless they are there. Nobody sees the file until it is whole."""
    path = knowledge.five_pieces_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            return
        record = np.zeros(1, KNOWLEDGE)
        entries = record["endgames"][0]
        knowledge.read(knowledge.ENDGAMES, entries[:SHIPPED_ENTRIES])
        retrograde.solve(entries, MAX_PIECES)
        with (draft := path.with_suffix(".draft")).open("wb") as file:
            record.tofile(file)
            os.fsync(file.fileno())
        draft.replace(path)
