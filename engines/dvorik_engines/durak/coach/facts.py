"""What the coach can say, before it is put into words."""

from enum import StrEnum, auto

from msgspec import Struct

from dvorik_engines.durak.rules.cards import Card, Cards


class Motif(StrEnum):
    # Why a move is worse than the best.
    MISSED_WIN = auto()
    WIN_LET_DRAW = auto()
    MISSED_DRAW = auto()
    SLOW_WIN = auto()
    COUNTED_HAND = auto()
    KNOWN_THROW_IN = auto()
    KNOWN_COVER = auto()
    KNOWN_TRANSFER = auto()
    MISSED_UNBEATABLE = auto()
    MISSED_TRUMP_DRAW = auto()
    EARLY_TRUMP = auto()
    SPENT_TRUMP = auto()
    TRUMP_GIVEN = auto()
    HIGH_CARD_GIVEN = auto()
    HIGH_THROW_IN = auto()
    TOO_HIGH = auto()
    NEEDLESS_TAKE = auto()
    HOPELESS_DEFENCE = auto()
    COSTLY_DEFENCE = auto()
    WORTH_TAKING = auto()
    PAIR_TO_TAKE = auto()
    RISKY_DEFENCE = auto()
    OPENED_RANK = auto()
    SAFER_RANK = auto()
    MISSED_TRANSFER = auto()
    MISSED_SHOW = auto()
    MISSED_THROW_IN = auto()
    MISSED_DISCARD = auto()
    MISSED_PAIR = auto()
    BROKEN_PAIR = auto()
    LAST_OF_SUIT = auto()
    TOP_OF_SUIT = auto()
    FEWER_COVERS = auto()

    # What is good in a move.
    FORCED_WIN = auto()
    FORCED_DRAW = auto()
    UNBEATABLE = auto()
    DRAWS_TRUMP = auto()
    PAIR_LEAD = auto()
    LOWEST_CARD = auto()
    NO_NEW_RANK = auto()
    CHEAPEST_COVER = auto()
    PLAIN_COVER = auto()
    TRANSFER = auto()
    SHOW = auto()
    TRUMP_SAVED = auto()
    CARDS_SAVED = auto()
    THROW_IN = auto()
    DISCARD = auto()


class Fact(Struct, frozen=True):
    """The cards are those that it names besides the two moves' own and the card to be beaten."""

    motif: Motif
    cards: Cards = 0
    count: int = 0
    rival: Card | None = None
    """If the fact is a fault of this cheaper cover, told to say why a dearer one is right."""
