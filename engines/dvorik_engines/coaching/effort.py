"""How much of its usual work the coach may spend on an answer. A busy server asks for less."""

import contextlib
import math
from collections.abc import Iterator
from contextvars import ContextVar

_share: ContextVar[float] = ContextVar("share", default=1)


@contextlib.contextmanager
def reduced_to(share: float) -> Iterator[None]:
    """Within this, the coach does only this share of its work, from just above 0 to 1."""
    token = _share.set(share)
    try:
        yield
    finally:
        _share.reset(token)


def allowed(usual: int) -> int:
    """How many nodes, playouts or candidates to spend now in place of the usual number."""
    return math.ceil(usual * _share.get())
