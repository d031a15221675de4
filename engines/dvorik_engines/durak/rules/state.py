"""What lies on the table, what one seat sees of it, and what a seat can do."""

from typing import TypeAlias

from msgspec import Struct

from dvorik_engines.core import variants
from dvorik_engines.durak.rules.cards import Card, Cards, Suit


class Rules(variants.Rules, frozen=True):
    perevodnoy: bool = False


class Round(Struct, frozen=True):
    """One attack and its defence. All of it is public."""

    attacker: int
    defender: int
    thrower: int | None
    """Who is first in line to lead or throw in; None when nobody is left who could."""
    attacks: tuple[Card, ...] = ()
    covers: tuple[Card, ...] = ()
    """Attacks are answered in order, so `covers[i]` beats `attacks[i]`."""
    taking: bool = False
    passed: frozenset[int] = frozenset()
    """Who has said done since a new rank last came to the table."""

    @property
    def awaits_defence(self) -> bool:
        return len(self.covers) < len(self.attacks) and not self.taking


RoundStart: TypeAlias = tuple[int, tuple[Cards, ...]]
"""The attacker and the hands."""


class State(Struct, frozen=True):
    hands: tuple[Cards, ...]
    pack: tuple[Card, ...]
    """From the next card to the turned-up one."""
    trump: Suit
    round: Round
    rules: Rules
    out: frozenset[int] = frozenset()
    """Who was out before the latest round began, and so has no share in a draw."""
    starts: tuple[RoundStart, ...] = ()
    """How each round has started since a card was last drawn or discarded."""


class View(Struct, frozen=True):
    hand: Cards | None
    """None for a spectator."""
    hand_sizes: tuple[int, ...]
    pack_size: int
    trump: Suit
    trump_card: Card | None
    """The turned-up card, until it is drawn."""
    round: Round
    rules: Rules


class Play(Struct, frozen=True):
    """Lead, cover or throw in: whichever the turn is for."""

    card: Card


class Transfer(Struct, frozen=True):
    card: Card


class Take(Struct, frozen=True):
    pass


class Done(Struct, frozen=True):
    pass


Move: TypeAlias = Play | Transfer | Take | Done
