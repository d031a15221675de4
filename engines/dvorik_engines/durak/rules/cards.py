"""The 52 cards. A card is its place in the unshuffled deck; a set of cards is a bit for each."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int
Suit: TypeAlias = int

SUITS = "SHDC"
RANKS = "23456789TJQKA"
DECK = range(len(SUITS) * len(RANKS))


def suit_of(card: Card) -> Suit:
    return card // len(RANKS)


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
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
FROM_RANK = tuple(set_of(c for c in DECK if rank_of(c) >= rank) for rank in range(len(RANKS)))
SAME_RANK = tuple(set_of(c for c in DECK if rank_of(c) == rank_of(card)) for card in DECK)
COVERS = tuple(
    tuple(set_of(c for c in DECK if _beats(c, attack, trump)) for attack in DECK)
    for trump in range(len(SUITS))
)
"""`COVERS[trump][attack]` is every card that beats `attack`."""


def listed(cards: Cards) -> tuple[Card, ...]:
    """The cards of a set, in the order of the deck."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return tuple(found)
