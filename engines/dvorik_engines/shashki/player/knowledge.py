"""The learned weights and the endgame tables, as they are shipped or have been built here."""

import functools
import lzma
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit import kernel_cache
from dvorik_engines.shashki.player.kernels.endgames import SHIPPED_ENTRIES
from dvorik_engines.shashki.player.kernels.memory import KNOWLEDGE, Knowledge, new_knowledge

WEIGHTS = Path(__file__).parents[1] / "data" / "weights.xz"
NETWORK = Path(__file__).parents[1] / "data" / "network.xz"
PODDAVKI_WEIGHTS = Path(__file__).parents[1] / "data" / "poddavki-weights.xz"
ENDGAMES = Path(__file__).parents[1] / "data" / "endgames.xz"


@functools.cache
def shipped() -> Knowledge:
    knowledge = new_knowledge()
    read(WEIGHTS, knowledge.weights)
    read(NETWORK, knowledge.network)
    read(ENDGAMES, knowledge.endgames[:SHIPPED_ENTRIES])
    return knowledge


def five_pieces_file() -> Path:
    """It holds a whole `Knowledge`, so its name changes with that record's size."""
    return kernel_cache.root() / f"shashki-five-pieces-{KNOWLEDGE.itemsize}"


def with_five_pieces() -> Knowledge | None:
    return _mapped(path) if (path := five_pieces_file()).exists() else None


@functools.cache
def _mapped(path: Path) -> Knowledge:
    """Processes share its pages, and only those that a search touches are read."""
    knowledge = cast(Knowledge, np.memmap(path, KNOWLEDGE, mode="c").view(np.recarray)[0])
    read(WEIGHTS, knowledge.weights)
    read(NETWORK, knowledge.network)
    return knowledge


@functools.cache
def shipped_for_poddavki() -> Knowledge:
    """It has no network and no endgame tables."""
    knowledge = new_knowledge()
    read(PODDAVKI_WEIGHTS, knowledge.weights)
    return knowledge


def read(path: Path, into: NDArray[np.signedinteger[Any]]) -> None:
    stored = np.frombuffer(lzma.decompress(path.read_bytes()), into.dtype.newbyteorder("<"))
    into[:] = stored.reshape(into.shape)


def write(path: Path, array: NDArray[np.signedinteger[Any]]) -> None:
    path.write_bytes(lzma.compress(array.astype(array.dtype.newbyteorder("<")).tobytes()))
