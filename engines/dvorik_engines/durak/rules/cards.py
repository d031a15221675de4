"""The 36 cards. A card is its place in the unshuffled deck; a set of cards is a bit for each."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int
Suit: TypeAlias = int

SUITS = "SHDC"
RANKS = "6789TJQKA"
DECK = range(len(SUITS) * len(RANKS))
ALL_CARDS: Cards = (1 << len(DECK)) - 1


def suit_of(card: Card) -> Suit:
    return card // len(RANKS)


def rank_of(card: Card) -> int:
    """From 0 for a six to 8 for an ace."""
    return card % len(RANKS)


def set_of(cards: Iterable[Card]) -> Cards:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


def holds(cards: Cards, card: Card) -> bool:
    return bool(cards >> card & 1)


def _beats(cover: Card, attack: Card, trump: Suit) -> bool:
    if suit_of(cover) == suit_of(attack):
        return cover > attack
    return suit_of(cover) == trump


OF_SUIT = tuple(set_of(c for c in DECK if suit_of(c) == suit) for suit in range(len(SUITS)))
SAME_RANK = tuple(set_of(c for c in DECK if rank_of(c) == rank_of(card)) for card in DECK)
COVERS = tuple(
    tuple(set_of(c for c in DECK if _beats(c, attack, trump)) for attack in DECK)
    for trump in range(len(SUITS))
)
"""`COVERS[trump][attack]` is every card that beats `attack`."""

# Hands are listed several times on every move, so each suit's 512 holdings are listed beforehand.
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (
    [tuple(six + rank for rank in range(9) if holds(holding, rank)) for holding in range(512)]
    for six in DECK[:: len(RANKS)]
)


def listed(cards: Cards) -> tuple[Card, ...]:
    """The cards of a set, in the order of the deck."""
    return (
        _SPADES[cards & 511]
        + _HEARTS[cards >> 9 & 511]
        + _DIAMONDS[cards >> 18 & 511]
        + _CLUBS[cards >> 27]
    )
