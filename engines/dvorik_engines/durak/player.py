"""The computer: a card player's rules of thumb, and at the top level a counted-out ending."""

from functools import cache
from random import Random

from dvorik_engines.durak import rules
from dvorik_engines.durak.cards import ALL_CARDS, SAME_RANK, Card, Cards, rank_of, set_of, suit_of
from dvorik_engines.durak.state import Done, Move, Play, State, Take, Transfer, View
from dvorik_engines.game import Level, Recollection

# Costs are in ranks: a plain six is worth 0, a plain ace 8, and trumps come after that.
_TRUMP_WORTH = 9
_CARELESSNESS = {Level.EASY: 7.0, Level.MEDIUM: 2.5, Level.HARD: 0.1, Level.MASTER: 0.1}
_PAIR_BONUS = 1.5
_TRANSFER_BONUS = 5
_COST_OF_TAKING = 22
_COUNTABLE_CARDS = 9


def choose(seen: Recollection[View, Move], level: Level, seed: int) -> Move:
    view = seen.view
    luck = Random(f"{seed} {len(seen.moves)}")
    moves = sorted(
        rules.legal_moves(view),
        key=lambda move: _cost(view, move) + luck.gauss(0, _CARELESSNESS[level]),
    )
    if level is Level.MASTER and (ending := _known_ending(seen)):
        return _best_in_ending(ending, moves)
    return moves[0]


def _cost(view: View, move: Move) -> float:
    match move:
        case Take():
            return _COST_OF_TAKING
        case Done():
            # While there are cards to draw, trumps and aces are worth more kept than thrown in.
            return 7.5 if view.pack_size else 2 * _TRUMP_WORTH
        case Transfer(card=card):
            return _worth(view, card) - _TRANSFER_BONUS
        case Play(card=card) if view.round.awaits_defence:
            opens_no_rank = SAME_RANK[card] & set_of(view.round.attacks + view.round.covers)
            return _worth(view, card) - _PAIR_BONUS * bool(opens_no_rank)
        case Play(card=card):
            partners = ((view.hand or 0) & SAME_RANK[card]).bit_count() - 1
            return _worth(view, card) - (0 if view.round.attacks else _PAIR_BONUS * partners)


def _worth(view: View, card: Card) -> int:
    return rank_of(card) + _TRUMP_WORTH * (suit_of(card) == view.trump)


def _known_ending(seen: Recollection[View, Move]) -> State | None:
    """The whole state, if it is a short two-seat ending and counting cards gives it away."""
    view = seen.view
    if view.pack_size or view.perevodnoy or len(view.hand_sizes) > 2:
        return None
    table, mine = view.round.attacks + view.round.covers, view.hand or 0
    if sum(view.hand_sizes) + len(table) > _COUNTABLE_CARDS:
        return None
    theirs = ALL_CARDS & ~(mine | set_of(table) | _discarded(seen))
    if theirs.bit_count() != view.hand_sizes[1 - seen.seat]:
        return None
    return State((mine, theirs) if seen.seat == 0 else (theirs, mine), (), view.trump, view.round)


def _discarded(seen: Recollection[View, Move]) -> Cards:
    gone = 0
    for before, move, after in zip(seen.views, seen.moves, seen.views[1:], strict=False):
        if not (after.round.attacks or before.round.taking or isinstance(move, Take)):
            last_cover = (move.card,) if isinstance(move, Play) else ()
            gone |= set_of(before.round.attacks + before.round.covers + last_cover)
    return gone


def _best_in_ending(ending: State, moves: list[Move]) -> Move:
    me = rules.turn(ending.round)

    @cache
    def my_score(state: State) -> float:
        if outcome := rules.outcome(state):
            return outcome.scores[me]
        mover = rules.turn(state.round)
        scores = []
        for move in rules.legal_moves(rules.view(state, mover)):
            scores.append(my_score(rules.apply(state, move)))
            if scores[-1] == (1 if mover == me else 0):
                break
        return max(scores) if mover == me else min(scores)

    return max(moves, key=lambda move: my_score(rules.apply(ending, move)))
