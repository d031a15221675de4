"""Endings, dealt by lot, in which each choice of the winner's has one right answer."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from random import Random

from dvorik_engines.coaching.lessons import Puzzle, puzzle_id
from dvorik_engines.durak.player.encoding import code_of, encode
from dvorik_engines.durak.player.endings import Solver
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import notation, referee
from dvorik_engines.durak.rules.cards import SUITS, listed, rank_of, set_of, suit_of
from dvorik_engines.durak.rules.state import (
    Cover,
    Done,
    Move,
    Play,
    Round,
    Rules,
    Several,
    State,
    Take,
)
from dvorik_engines.jit.kernel import deadline_after

_MOST_CARDS, _LONGEST_LINE = 9, 15
_NODES = 30_000


class Theme(StrEnum):
    """By the first move, which is never the cheapest card."""

    HIGH_LEAD = "high_lead"
    TRUMP_LEAD = "trump_lead"
    DEAR_COVER = "dear_cover"
    TAKING = "taking"
    HOLDING_BACK = "holding_back"


def finds(rng: Random, _needed: str, _kept: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """The deal itself, and the positions of a first round played at random."""
    trump, deck = rng.randrange(len(SUITS)), listed(Rules().deck)
    # People hold on to trumps and high cards, so those are what is left at the end.
    odds = [rank_of(card) + 12 * (suit_of(card) == trump) for card in deck]
    cards = list(dict.fromkeys(rng.choices(deck, odds, k=100)))[: rng.randint(6, _MOST_CARDS)]
    half = len(cards) // 2 + rng.randint(0, 1)
    hands = set_of(cards[:half]), set_of(cards[half:])
    state = referee.open_round(State(hands, (), trump, Round(0, 1, 0), Rules()), 0)
    for _ in range(4):
        if referee.outcome(state) or state.round.taking:
            return
        yield from _puzzle_in(notation.parse_position(notation.format_position(state)))
        state = referee.apply(state, rng.choice(_listed_moves(state)))


def _listed_moves(state: State) -> list[Move]:
    return referee.legal_moves(referee.view(state, referee.turn(state.round)))


def every_move(state: State) -> list[Move]:
    """The listed moves, and those of several cards or out of order, which a person may make too."""
    seat = referee.turn(state.round)
    view, hand = referee.view(state, seat), listed(state.hands[seat])
    several = [Several(cards) for n in range(2, len(hand) + 1) for cards in combinations(hand, n)]
    covers = [Cover(card, attack) for card in hand for attack in state.round.unbeaten[1:]]
    return [*_listed_moves(state), *(m for m in several + covers if referee.is_legal(view, m))]


def _puzzle_in(state: State) -> Iterator[Puzzle]:
    if len(first := _winning_moves(state)) != 1 or not (theme := _theme(state, first[0])):
        return
    seat = referee.turn(state.round)
    if (found := _only_line(state, seat, _LONGEST_LINE)) and found[0] >= 2:
        choices, line = found
        position = notation.format_position(state)
        yield Puzzle(
            id=puzzle_id(position),
            position=position,
            solution=tuple(map(notation.format_move, line)),
            theme=theme.value,
            difficulty=min(choices - 1 + (sum(state.hands).bit_count() > 6), 5),
            told=tuple(notation.names_of(state.hands[1 - seat])),
        )


def _only_line(state: State, seat: int, plies: int) -> tuple[int, list[Move]] | None:
    """How many choices the winner makes, and the moves. The loser's set the most choices."""
    if outcome := referee.outcome(state):
        return (0, []) if outcome.scores[seat] == 1 else None
    moves, is_choice = _listed_moves(state), False
    if referee.turn(state.round) == seat and (is_choice := len(every_move(state)) > 1):
        wins = _winning_moves(state)
        moves = wins if len(wins) == 1 and wins[0] in moves else []
    lines = [
        (rest[0] + is_choice, [move, *rest[1]])
        for move in moves
        if plies and (rest := _only_line(referee.apply(state, move), seat, plies - 1))
    ]
    return max(lines, key=lambda line: (line[0], len(line[1])), default=None)


def _winning_moves(state: State) -> list[Move]:
    """None unless the solver has proved the result of every move."""
    seat, moves = referee.turn(state.round), every_move(state)
    memory = Memory(referee.view(state, seat), state.hands, seat=seat)
    solver, codes = Solver(memory, _NODES, deadline_after(None)), list(map(code_of, moves))
    bounds = solver.bounds(encode(memory)[0], codes, one_win=False)
    if any(len(half_points) > 1 for half_points in bounds):
        return []
    return [move for move, half_points in zip(moves, bounds, strict=True) if 2 in half_points]


def _theme(state: State, first: Move) -> Theme | None:
    costs = {
        move.card: (suit_of(move.card) == state.trump, rank_of(move.card))
        for move in _listed_moves(state)
        if isinstance(move, Play)
    }
    if not costs:
        return None
    if isinstance(first, Take | Done):
        return Theme.TAKING if isinstance(first, Take) else Theme.HOLDING_BACK
    if not isinstance(first, Play) or costs[first.card] == min(costs.values()):
        return None
    if state.round.awaits_defence:
        return Theme.DEAR_COVER
    if state.round.attacks:
        return None
    return Theme.TRUMP_LEAD if costs[first.card][0] else Theme.HIGH_LEAD
