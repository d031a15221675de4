"""What lies on the table, what one seat sees of it, and what a seat can do."""

from typing import TypeAlias

from msgspec import Struct

from dvorik_engines.core import variants
from dvorik_engines.durak.rules.cards import FROM_RANK, RANKS, Card, Cards, Suit

MOST_ATTACKS = 6


class Rules(variants.Rules, frozen=True):
    perevodnoy: bool = False
    show_trump: bool = False
    pack_24: bool = False
    pack_52: bool = False
    teams: bool = False
    neighbours: bool = False
    first_five: bool = False
    durak_defends: bool = False
    durak_skipped: bool = False

    @property
    def lowest_rank(self) -> int:
        return RANKS.index("9" if self.pack_24 else "2" if self.pack_52 else "6")

    @property
    def deck(self) -> Cards:
        return FROM_RANK[self.lowest_rank]


class Round(Struct, frozen=True):
    """One attack and its defence. All of it is public."""

    attacker: int
    defender: int
    thrower: int | None
    """Who is first in line to lead or throw in; None when nobody is left who could."""
    attacks: tuple[Card, ...] = ()
    answers: tuple[Card | None, ...] = ()
    """For each attack, the card that beats it, if one does yet."""
    taking: bool = False
    passed: frozenset[int] = frozenset()
    """Who has said done since a new rank last came to the table."""
    most_attacks: int = MOST_ATTACKS

    @property
    def covers(self) -> tuple[Card, ...]:
        return tuple([card for card in self.answers if card is not None])

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.attacks + self.covers

    @property
    def unbeaten(self) -> tuple[Card, ...]:
        pairs = zip(self.attacks, self.answers, strict=True)
        return tuple([attack for attack, answer in pairs if answer is None])

    @property
    def awaits_defence(self) -> bool:
        return None in self.answers and not self.taking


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
    """How each round has started since a card was last drawn, discarded or shown."""
    shown: Cards = 0
    """The trumps that have passed an attack by being shown, and cannot do so again."""
    epaulettes: bool = False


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
    shown: Cards = 0


class Play(Struct, frozen=True):
    """Lead, cover or throw in: whichever the turn is for."""

    card: Card


class Several(Struct, frozen=True):
    """Lead or throw in two cards or more at once."""

    cards: tuple[Card, ...]


class Cover(Struct, frozen=True):
    """Beat the attack that is named, where `Play` beats the first that is unbeaten."""

    card: Card
    attack: Card


class Transfer(Struct, frozen=True):
    card: Card


class Show(Struct, frozen=True):
    """Transfer by showing a trump, which stays in the hand."""

    card: Card


class Take(Struct, frozen=True):
    pass


class Done(Struct, frozen=True):
    pass


Move: TypeAlias = Play | Several | Cover | Transfer | Show | Take | Done


def cards_laid(move: Move) -> tuple[Card, ...]:
    """The cards that a move puts on the table."""
    if isinstance(move, Play | Cover | Transfer):
        return (move.card,)
    return move.cards if isinstance(move, Several) else ()
