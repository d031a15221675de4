"""What is good about a best move, for praise and for hints."""

from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.combination import (
    gain,
    lead,
    pieces,
    positions,
    threats,
    until_quiet,
    winning_part,
)
from dvorik_engines.shashki.coach.facts import Line, Motif, Reason, Result
from dvorik_engines.shashki.coach.faults import is_trade, quick_win, result, won
from dvorik_engines.shashki.coach.judgement import Judgement
from dvorik_engines.shashki.player.analysis import is_in_tables, is_solved
from dvorik_engines.shashki.rules.board import MAIN_ROAD

_FORESEEABLE = 3
"""In moves. A gain further off, unless it is forced, is not this move's doing."""


def merit(judgement: Judgement, line: Line) -> Reason | None:
    position, candidate = judgement.state.position, judgement.of(line[0])
    side, end = position.turn, line[0].route[-1]
    errors = judgement.errors()
    chance = winning_part(position, line)
    is_earned = errors and not is_in_tables(judgement.state)
    if chance and (chance.is_forcing or (is_earned and chance.length <= _FORESEEABLE)):
        return won(chance, Motif.SHOT, Motif.GAIN)
    if win := quick_win(judgement, line):
        return Reason(Motif.ENDING, win, end, 1, len(line))
    settled = positions(position, until_quiet(line))[-1]
    ending = None
    if is_solved(judgement.state) and (outcome := result(candidate)) is not Result.LOSS:
        ending = facts.Ending(outcome, outcome)
    if (
        errors
        and facts.holds_main_road(settled, side)
        and not facts.holds_main_road(position, side)
    ):
        return Reason(Motif.MAIN_ROAD, facts.MainRoad(ending), MAIN_ROAD)
    if ending:
        return Reason(Motif.ENDING, ending, end)
    attacked = max((move.victims for move in threats(position)), key=int.bit_count, default=0)
    if attacked and errors and not line[0].victims and gain(position, until_quiet(line, 2)) >= 0:
        return Reason(Motif.DEFENCE, facts.Defence(pieces(position, attacked)), attacked, 1, 2)
    if not line[0].victims and lead(position) > 0 and is_trade(position, line):
        return Reason(Motif.TRADE, facts.Trade(is_ahead=True), end)
    if errors and errors == len(judgement.candidates) - 1:
        return Reason(Motif.ONLY_MOVE, facts.OnlyMove(), end)
    is_new_post = end & facts.CENTRE and not line[0].route[0] & facts.CENTRE
    if is_new_post and end & settled.pieces[side] and not position.kings:
        return Reason(Motif.CENTRE, facts.Placed("take_centre", end), end)
    return None
