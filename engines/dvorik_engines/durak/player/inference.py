"""What a rival probably does not hold, judging by what they chose not to play.

Whoever takes an attack, or lets a round go, or spends a dear card, most likely had nothing cheap
that would have done. That says nothing of the cards that they draw afterwards, so each hidden card
of a hand answers only for the moves made since it was drawn.
"""

import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from dvorik_engines.core.player import Recollection
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import (
    COVERS,
    FROM_RANK,
    OF_SUIT,
    RANKS,
    Card,
    Cards,
    holds,
    rank_of,
    set_of,
)
from dvorik_engines.durak.rules.state import Done, Move, Play, Take, View, cards_laid

Doubt: TypeAlias = tuple[Cards, float]
"""Some cards, and how many times likelier each has become to be in the hand: below 1."""
Doubts: TypeAlias = tuple[tuple[tuple[Doubt, ...], ...], ...]
"""For each seat and each of its hidden cards, the doubts about what that card is."""

_HIGH = FROM_RANK[RANKS.index("K")]
_UNLIKELY = 0.5


def infer(seen: Recollection[View, Move]) -> Doubts:
    hidden: list[list[list[Doubt]]] = [[[] for _ in range(n)] for n in seen.views[0].hand_sizes]
    picked_up = 0
    for before, move, after in zip(seen.views, seen.moves, seen.views[1:], strict=False):
        mover, sizes = referee.turn(before.round), list(before.hand_sizes)
        laid = cards_laid(move)
        sizes[mover] -= len(laid)
        if mover != seen.seat:
            _note(
                hidden[mover], before, move, [card for card in laid if not holds(picked_up, card)]
            )
        if after.round.attacks:
            continue
        if before.round.taking or isinstance(move, Take):
            table = set_of(before.round.cards + laid)
            picked_up |= table
            sizes[before.round.defender] += table.bit_count()
        for hand, had, has in zip(hidden, sizes, after.hand_sizes, strict=True):
            hand.extend([] for _ in range(has - had))
    return tuple(tuple(map(tuple, hand)) for hand in hidden)


def _note(hand: list[list[Doubt]], view: View, move: Move, revealed: Sequence[Card]) -> None:
    """A card that comes to light is taken for the oldest that it could well have been."""
    for card in revealed:
        fitting = (n for n, doubts in enumerate(hand) if likelihood(doubts, card) > _UNLIKELY)
        del hand[next(fitting, -1)]
    fresh = list(_doubts_from(view, move))
    for doubts in hand:
        doubts.extend(fresh)


def likelihood(doubts: Sequence[Doubt], card: Card) -> float:
    return math.prod(factor for cards, factor in doubts if holds(cards, card))


def _doubts_from(view: View, move: Move) -> Iterator[Doubt]:
    round_, trumps = view.round, OF_SUIT[view.trump]
    if isinstance(move, Done):
        matching = referee.matching_ranks(round_.cards) & ~trumps
        yield from ((matching & ~_HIGH, 0.15), (matching & _HIGH, 0.6))
    elif isinstance(move, Take):
        covers = COVERS[view.trump][round_.unbeaten[0]]
        yield from ((covers & ~trumps, 0.25), (covers & trumps, 0.7))
    elif isinstance(move, Play):
        is_trump, lower = holds(trumps, move.card), ~FROM_RANK[rank_of(move.card)]
        if round_.awaits_defence:
            covers = COVERS[view.trump][round_.unbeaten[0]]
            yield covers & lower & (trumps if is_trump else ~trumps), 0.5
            if is_trump:
                yield covers & ~trumps, 0.12
        elif not round_.attacks:
            yield (~trumps, 0.5) if is_trump else (lower & ~trumps, 0.55)
