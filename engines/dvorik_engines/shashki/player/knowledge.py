"""The learned weights and the endgame tables, as they are shipped."""

import functools
import lzma
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.shashki.player.kernels.memory import Knowledge, new_knowledge

WEIGHTS = Path(__file__).parents[1] / "data" / "weights.xz"
PODDAVKI_WEIGHTS = Path(__file__).parents[1] / "data" / "poddavki-weights.xz"
ENDGAMES = Path(__file__).parents[1] / "data" / "endgames.xz"


@functools.cache
def shipped() -> Knowledge:
    knowledge = new_knowledge()
    read(WEIGHTS, knowledge.weights)
    read(ENDGAMES, knowledge.endgames)
    return knowledge


@functools.cache
def shipped_for_poddavki() -> Knowledge:
    """It has no endgame tables."""
    knowledge = new_knowledge()
    read(PODDAVKI_WEIGHTS, knowledge.weights)
    return knowledge


def read(path: Path, into: NDArray[np.signedinteger[Any]]) -> None:
    stored = np.frombuffer(lzma.decompress(path.read_bytes()), into.dtype.newbyteorder("<"))
    into[:] = stored.reshape(into.shape)


def write(path: Path, array: NDArray[np.signedinteger[Any]]) -> None:
    path.write_bytes(lzma.compress(array.astype(array.dtype.newbyteorder("<")).tobytes()))
