"""Where dice and shuffles come from: a byte stream that any player can recompute afterwards."""

import hashlib
import hmac
from typing import Protocol

from msgspec import Struct

_BLOCK_BYTES = 32


class Chance(Protocol):
    """All that rules may ask of luck."""

    def below(self, n: int) -> int:
        """A whole number from 0 to `n` - 1, for `n` up to 256."""


class Thrown:
    """A `Chance` that shows dice which were thrown elsewhere."""

    def __init__(self, dice: tuple[int, ...]) -> None:
        self._dice = iter(dice)

    def below(self, n: int) -> int:
        return next(self._dice) - 1


class Luck(Struct, frozen=True):
    """Every die and card of one game, fixed by a secret and by each seat's entropy."""

    secret: bytes
    entropy: tuple[str, ...] = ()

    @classmethod
    def from_seed(cls, seed: int) -> "Luck":
        return cls(hashlib.sha256(str(seed).encode()).digest())

    @property
    def commitment(self) -> str:
        """What may be shown beforehand to pin the secret down."""
        return hashlib.sha256(self.secret).hexdigest()

    def block(self, index: int) -> bytes:
        return hmac.digest(self.secret, "\n".join((*self.entropy, str(index))).encode(), "sha256")


class Stream:
    """A `Chance` that reads a game's luck onwards from a byte offset."""

    __slots__ = ("_block", "_luck", "offset")

    def __init__(self, luck: Luck, offset: int = 0) -> None:
        self._luck = luck
        self._block = b""
        self.offset = offset

    def below(self, n: int) -> int:
        # Bytes past the last whole multiple of n would favour the low numbers.
        limit = 256 - 256 % n
        while (byte := self._next_byte()) >= limit:
            pass
        return byte % n

    def _next_byte(self) -> int:
        index, place = divmod(self.offset, _BLOCK_BYTES)
        if place == 0 or not self._block:
            self._block = self._luck.block(index)
        self.offset += 1
        return self._block[place]
