from functools import cache

import pytest
from msgspec.structs import replace

from dvorik_engines.core.player import Level
from dvorik_engines.core.referee import Setup
from dvorik_engines.durak.game import Durak
from dvorik_engines.durak.player.analysis import Effort, analyse
from dvorik_engines.durak.player.endings import is_ending
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules import notation, referee
from tests.engines.durak.positions import casually, game, recollections

AMPLE = Effort(playouts=200, nodes=1_000_000)


@cache
def true_score(state, seat):
    """Plain minimax over the readable rules, repetitions and all."""
    if outcome := referee.outcome(state):
        return outcome.scores[seat]
    mine, scores = referee.turn(state.round) == seat, []
    for move in Durak().legal_moves(state):
        scores.append(true_score(referee.apply(state, move), seat))
        if scores[-1] == mine:
            break
    return max(scores) if mine else min(scores)


def short_endings(setup):
    for seed in range(40):
        for state, seen in recollections(setup, seed, casually):
            cards = sum(seen.view.hand_sizes) + len(state.round.attacks + state.round.covers)
            if cards <= 7 and is_ending(remember(seen)):
                yield state, seen


@pytest.mark.parametrize(
    "setup", [Setup(2), Setup(2, ("perevodnoy",)), Setup(4)], ids=["2", "2-perevodnoy", "4"]
)
def test_endings_are_solved_exactly_and_master_keeps_the_best_result(setup):
    mattered = 0
    for state, seen in short_endings(setup):
        truth = {
            move: true_score(referee.apply(state, move), seen.seat)
            for move in referee.legal_moves(seen.view)
        }
        prospects = analyse(remember(seen), 0, AMPLE)
        assert {p.move: (p.chances, p.exact, p.error) for p in prospects} == {
            move: (score, True, 0) for move, score in truth.items()
        }
        if len(set(truth.values())) > 1:
            mattered += 1
            assert truth[Durak().player.choose(seen, Level.MASTER, 0, None)] == max(truth.values())
    assert mattered >= 10


def test_a_round_that_would_start_for_the_third_time_counts_as_a_draw():
    play = game("6H 7D AS | 8C 9C", perevodnoy=True)
    mine, theirs = play.state.hands
    memory = replace(remember(play.recollection(0)), discarded=play.rules.deck & ~(mine | theirs))
    lead = notation.parse_move("6H")

    def chances(memory):
        return {prospect.move: prospect.chances for prospect in analyse(memory, 0, AMPLE)}[lead]

    assert chances(memory) == 1
    assert chances(replace(memory, repeated=((0, mine ^ 1 << lead.card),))) == 0.5


def test_an_ending_against_an_unknown_hand_is_sampled_and_not_called_exact():
    best, other = analyse(remember(game("AS 6H | 7D 8D").recollection(0)), 0, AMPLE)
    assert (best.exact, other.exact) == (False, False)
    assert 1 >= best.chances > other.chances > 0


def test_every_move_gets_chances_and_more_playouts_shrink_the_error():
    _, seen = next(recollections(Setup(), 1, casually))
    rough, fine = (analyse(remember(seen), 0, Effort(n, 0)) for n in (600, 15_000))
    assert {prospect.move for prospect in fine} == set(referee.legal_moves(seen.view))
    assert all(0 < prospect.chances < 1 and not prospect.exact for prospect in fine)
    assert fine[0].error == 0 < max(p.error for p in fine) < min(p.error for p in rough[1:])
