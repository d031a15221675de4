"""A casual player: rules of thumb, no memory of the cards, and now and then an oversight."""

from random import Random

from msgspec import Struct

from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import RANKS, SAME_RANK, Card, rank_of, set_of, suit_of
from dvorik_engines.durak.rules.state import Done, Move, Play, Show, Transfer, View

# Costs are in ranks: the lowest plain card is worth 0, a plain ace 8, and trumps come after that.
_TRUMP_WORTH = 9
_PAIR_BONUS = 1.5
_TRANSFER_BONUS = 5
_COST_OF_TAKING = 22


class _Habits(Struct, frozen=True):
    misjudges_by: float
    """In ranks, as a standard deviation."""
    overlooks: float = 0
    """How often a card that could be thrown in or transferred goes unnoticed."""


_CARELESS = _Habits(misjudges_by=2, overlooks=0.15)
_CAREFUL = _Habits(misjudges_by=0.2)


def choose(seen: Recollection[View, Move], level: Level, seed: int, ms: int | None = None) -> Move:
    view, habits = seen.view, _CARELESS if level is Level.EASY else _CAREFUL
    luck = Random(f"{seed} {len(seen.moves)}")
    noticed = [
        move
        for move in referee.legal_moves(view)
        if not (_is_easy_to_miss(view, move) and luck.random() < habits.overlooks)
    ]
    return min(noticed, key=lambda move: _cost(view, move) + luck.gauss(0, habits.misjudges_by))


def _is_easy_to_miss(view: View, move: Move) -> bool:
    throwing_in = bool(view.round.attacks) and not view.round.awaits_defence
    return isinstance(move, Transfer | Show) or (throwing_in and isinstance(move, Play))


def _cost(view: View, move: Move) -> float:
    match move:
        case Show():
            return -_TRANSFER_BONUS
        case Done():
            # While there are cards to draw, trumps and aces are worth more kept than thrown in.
            return 7.5 if view.pack_size else 2 * _TRUMP_WORTH
        case Transfer(card=card):
            return _worth(view, card) - _TRANSFER_BONUS
        case Play(card=card) if view.round.awaits_defence:
            opens_no_rank = SAME_RANK[card] & set_of(view.round.cards)
            return _worth(view, card) - _PAIR_BONUS * bool(opens_no_rank)
        case Play(card=card):
            partners = ((view.hand or 0) & SAME_RANK[card]).bit_count() - 1
            return _worth(view, card) - (0 if view.round.attacks else _PAIR_BONUS * partners)
        case _:
            return _COST_OF_TAKING


def _worth(view: View, card: Card) -> float:
    lowest = view.rules.lowest_rank
    grade = 8 * (rank_of(card) - lowest) / (len(RANKS) - 1 - lowest)
    return grade + _TRUMP_WORTH * (suit_of(card) == view.trump)
