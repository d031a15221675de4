"""The coach's two answers: what it thinks of a move, and what it would play."""

from itertools import accumulate

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Recollection
from dvorik_engines.core.verdicts import DECIDED, Explanation, Hint, Shown, Verdict
from dvorik_engines.shashki.coach import poddavki, pointers, wording
from dvorik_engines.shashki.coach.combination import gain, until_quiet
from dvorik_engines.shashki.coach.facts import Line, Motif, Reason
from dvorik_engines.shashki.coach.faults import fault, slow_win
from dvorik_engines.shashki.coach.judgement import Judgement, judge, line_after
from dvorik_engines.shashki.coach.merits import merit
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import NAME, Squares, each
from dvorik_engines.shashki.rules.notation import format_move
from dvorik_engines.shashki.rules.state import Move, State

_FINDS = (Motif.SHOT, Motif.TURKISH_STRIKE, Motif.ONLY_MOVE)
_UNEXPLAINED_PLIES = 4


def explain(seen: Recollection[State, Move], move: Move) -> Explanation[State, Move]:
    state, judgement = seen.view, judge(seen.view)
    verdict, is_forced = judgement.verdict(move), len(judgement.candidates) == 1
    objection = motif = reason = None
    if state.rules.poddavki and not is_forced:
        played = better = line_after(state, move)
        if verdict is Verdict.BEST:
            motif, text = poddavki.merit(judgement, move) or (None, _in_general(judgement, move))
        else:
            better = line_after(state, judgement.best.move)
            motif, text = poddavki.fault(judgement, played, better)
        played_plies, better_plies = (len(played), len(better)) if motif else (1, 1)
    elif verdict is Verdict.BEST:
        played = better = (move,) if is_forced else line_after(state, move)
        reason, text = _approve(judgement, played)
        played_plies = better_plies = reason.better_plies if reason else 1
        if reason and reason.motif in _FINDS:
            text = wording.WELL_FOUND.then(text)
    else:
        played, better = line_after(state, move), line_after(state, judgement.best.move)
        reason, text = _criticise(judgement, played, better)
        objection = wording.objection(reason.fact, state.position.turn, move) if reason else None
        plain = 1 if verdict is Verdict.GOOD else _UNEXPLAINED_PLIES
        played_plies = reason.played_plies if reason else plain
        better_plies = reason.better_plies if reason else plain
    return Explanation(
        verdict=verdict,
        text=text,
        objection=objection,
        played=_shown(state, until_quiet(played, played_plies)),
        better=_shown(state, until_quiet(better, better_plies)),
        chances=judgement.best.chances,
        loss=judgement.loss(move),
        margin=0 if is_forced else judgement.loss(judgement.runner_up(judgement.best.move)),
        forced=is_forced,
        motif=reason.motif.value if reason else motif,
        marks=_names(reason.marks if reason else 0),
    )


def hint(seen: Recollection[State, Move]) -> Hint[Move]:
    state, judgement = seen.view, judge(seen.view)
    best = judgement.best.move
    if state.rules.poddavki and len(judgement.candidates) > 1:
        if win := poddavki.merit(judgement, best):
            return Hint(where=poddavki.LOOK_FOR_A_WIN, marks=(), move=best, why=win[1])
        where, marks = pointers.among_pieces(state.position, best)
        return Hint(where=where, marks=_names(marks), move=best, why=_in_general(judgement, best))
    reason, why = _approve(judgement, line_after(state, best))
    where, marks = pointers.where(state.position, best, reason)
    return Hint(where=where, marks=_names(marks), move=best, why=why)


def _approve(judgement: Judgement, line: Line) -> tuple[Reason | None, Phrase]:
    if len(judgement.candidates) == 1:
        return None, wording.ONLY_CAPTURE if line[0].victims else wording.ONLY_LEGAL
    if reason := merit(judgement, line):
        return reason, wording.approval(reason.fact, judgement.state.position.turn, line[0])
    return None, _in_general(judgement, line[0])


def _in_general(judgement: Judgement, move: Move) -> Phrase:
    other = judgement.runner_up(move)
    if judgement.best.chances < DECIDED:
        text = wording.HOPELESS
    elif judgement.verdict(other) is Verdict.BEST:
        text = wording.ONE_OF_SEVERAL
    else:
        text = wording.STRONGEST
    return text.fill(best=format_move(move), other=format_move(other))


def _criticise(judgement: Judgement, played: Line, better: Line) -> tuple[Reason | None, Phrase]:
    position, move, best = judgement.state.position, played[0], better[0]
    is_slight = judgement.is_slight(move)
    reason = slow_win(judgement, played, better)
    if reason is None and not is_slight:
        reason = fault(judgement, played, better)
    if reason:
        return reason, wording.criticism(reason.fact, position.turn, move, best)
    if judgement.is_give_away(move):
        text = wording.GIVE_AWAY
    elif is_slight:
        text = wording.NEARLY
    elif judgement.verdict(move) is Verdict.GOOD:
        text = wording.STILL_AHEAD if judgement.best.score > 0 else wording.STILL_BEHIND
    elif gain(position, until_quiet(played, _UNEXPLAINED_PLIES)) >= 0:
        text = wording.WORSE
    else:
        text = wording.WORSE_IN_THE_END
    return None, text.fill(move=format_move(move), best=format_move(best))


def _shown(state: State, line: Line) -> tuple[Shown[State, Move], ...]:
    _, *after = accumulate(line, referee.apply, initial=state)
    return tuple(Shown(1 - s.position.turn, move, s) for move, s in zip(line, after, strict=True))


def _names(squares: Squares) -> tuple[str, ...]:
    return tuple(NAME[square] for square in each(squares))
