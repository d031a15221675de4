"""A second look at a move that seems to lose chances, from the mover's next turn.

Playouts make that turn by the policy alone, and would charge its errors to the move before it.
"""

import math
import statistics
from random import Random

from msgspec.structs import replace

from dvorik_engines.coaching.effort import allowed
from dvorik_engines.core.player import Recollection
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.durak.coach.judgement import Judgement, judge
from dvorik_engines.durak.coach.lines import imagine
from dvorik_engines.durak.player.analysis import Effort, analyse
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.state import Move, State, View

Seen = Recollection[View, Move]

_DEALS = 12
_REPLY = Effort(playouts=300, nodes=4_000, endings=16)
_NEXT_TURN = Effort(playouts=1_500, nodes=12_000, endings=32)


def judge_played(seen: Seen, move: Move, seed: int = 0) -> Judgement:
    memory = remember(seen)
    judged = judge(memory, seed, None if move in referee.legal_moves(seen.view) else move)
    verdict = judged.verdict(move)
    if verdict is Verdict.BEST or judged.proven(move) is not None:
        return judged
    state, then = _after(imagine(memory), seen, move)
    if referee.outcome(state):
        return judged
    if referee.turn(state.round) == seen.seat and len(state.pack) == seen.view.pack_size:
        # Nothing hidden comes to light, so this is what the note on the next move will show.
        sequel = judge(remember(then), seed)
        chances = sequel.chances(sequel.best)
    elif verdict in (Verdict.MISTAKE, Verdict.BLUNDER) and not state.pack:
        chances = _over_deals(seen, move, Random(seed))
    else:
        return judged
    prospect = replace(judged.prospects[move], chances=max(judged.chances(move), chances))
    return replace(judged, prospects=judged.prospects | {move: prospect})


def _over_deals(seen: Seen, move: Move, random: Random) -> float:
    """The mean of the chances at the next turn, less its standard error."""
    memory, deals = remember(seen), max(allowed(_DEALS), 2)
    starts = (_after(imagine(memory, random), seen, move) for _ in range(deals))
    found = [_at_next_turn(*start, seed) for seed, start in enumerate(starts)]
    return statistics.mean(found) - statistics.stdev(found) / math.sqrt(deals)


def _at_next_turn(state: State, seen: Seen, seed: int) -> float:
    """The others reply knowing only their own cards, and then the seat makes its best choice."""
    while not (outcome := referee.outcome(state)):
        mover = referee.turn(state.round)
        if not (state.hands[seen.seat] or state.round.attacks or state.rules.teams):
            return 1
        view = referee.view(state, mover)
        move, *others = referee.legal_moves(view)
        if others:
            memory = replace(remember(seen), view=view, seat=mover, repeated=())
            effort = _NEXT_TURN if mover == seen.seat else _REPLY
            first = analyse(memory, seed, effort, best_only=True)[0]
            if mover == seen.seat:
                return first.chances
            move = first.move
        state, seen = _after(state, seen, move)
    return outcome.scores[seen.seat]


def _after(state: State, seen: Seen, move: Move) -> tuple[State, Seen]:
    state = referee.apply(state, move)
    views = (*seen.views, referee.view(state, seen.seat))
    return state, Recollection(seen.seat, views, (*seen.moves, move))
