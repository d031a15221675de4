"""Why a move is worse than the best. The most tangible difference between their lines wins."""

from collections.abc import Iterator

from msgspec import structs

from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.combination import (
    Combination,
    Piece,
    describe,
    gain,
    is_turkish_strike,
    lead,
    pieces,
    positions,
    row,
    threats,
    until_quiet,
    winning_part,
)
from dvorik_engines.shashki.coach.facts import Line, Motif, Reason, Result, squares_of
from dvorik_engines.shashki.coach.judgement import Judgement, moves_to_win
from dvorik_engines.shashki.coach.placement import cramping, placement, plans
from dvorik_engines.shashki.player.analysis import Candidate, is_solved
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import MAIN_ROAD
from dvorik_engines.shashki.rules.state import Position

_SHORT = 3
"""The most moves in which a beginner can follow a gain that is not forced."""


def fault(judgement: Judgement, played: Line, better: Line) -> Reason | None:
    position = judgement.state.position
    ending = _ending(judgement, played)
    gains = list(_material(position, played, better))
    # Where the tables say that the result has changed, only a forced gain is plainer than that.
    short = 1 if ending else _SHORT
    plain = [reason for reason, length in gains if length <= short]
    distant = [reason for reason, length in gains if length > short]
    reasons = [
        *plain,
        *(_main_road(position, played, better, ending) if ending else ()),
        *([Reason(Motif.ENDING, ending, played[0].route[-1], 2)] if ending else ()),
        *distant,
        *_race(position, played, better),
        *_main_road(position, played, better, None),
        *_trade(position, played, better),
        *placement(position, played, better),
        *cramping(position, played, better),
        *plans(position, played, better),
    ]
    return _with_contrast(position, played, better, reasons[0]) if reasons else None


def slow_win(judgement: Judgement, played: Line, better: Line) -> Reason | None:
    win = quick_win(judgement, better)
    if win and result(judgement.of(played[0])) is Result.WIN:
        return Reason(Motif.SLOW_WIN, win, better[0].route[0], 1, len(better))
    return None


def quick_win(judgement: Judgement, line: Line) -> facts.QuickWin | None:
    """A forced win that is short enough for the line to show all of it."""
    moves, whole = moves_to_win(judgement.of(line[0])), describe(judgement.state.position, line)
    return facts.QuickWin(whole.length) if whole.wins_game and moves == whole.length else None


def result(candidate: Candidate) -> Result:
    """Exact in a position that the tables hold."""
    if not candidate.is_decided:
        return Result.DRAW
    return Result.WIN if candidate.score > 0 else Result.LOSS


def won(combination: Combination, shot: Motif, otherwise: Motif) -> Reason:
    """The reason for a gain by the best move."""
    motif = _theme(combination) or (shot if combination.is_shot else otherwise)
    return Reason(motif, facts.Won(combination), _marks(combination), 1, len(combination.moves))


def is_trade(position: Position, line: Line) -> bool:
    exchange = until_quiet(line)
    return len(exchange) > 1 and gain(position, exchange) == 0


def _with_contrast(position: Position, played: Line, better: Line, reason: Reason) -> Reason:
    """Show both lines equally far, if the shorter would not reveal the difference in pieces."""
    mine, best = until_quiet(played, reason.played_plies), until_quiet(better, reason.better_plies)
    is_material = isinstance(reason.fact, facts.Allowed | facts.Won)
    if not is_material or gain(position, mine) < gain(position, best):
        return reason
    plies = max(reason.played_plies, reason.better_plies)
    return structs.replace(reason, played_plies=plies, better_plies=plies)


def _material(position: Position, played: Line, better: Line) -> Iterator[tuple[Reason, int]]:
    """Differences in pieces, each with the number of moves that it takes to see.

    What the move loses within a few moves comes first, and the rest soonest first.
    """
    if blow := _forced_loss(position, played, better):
        yield _allowed(position, played, better, blow), 1

    if gain(position, played) >= gain(position, better):
        # Far down two lines the count may even out by chance; what happens at once still stands.
        played, better = until_quiet(played, 2 * _SHORT), until_quiet(better, 2 * _SHORT)
        if gain(position, played) >= gain(position, better):
            return
    found: list[tuple[Reason, int]] = []
    taken, on_offer = (pieces(position, line[0].victims) for line in (played, better))
    at_once = gain(position, until_quiet(played)) < gain(position, until_quiet(better))
    if len(taken) < len(on_offer) and at_once:
        fact = facts.SmallerCapture(taken, on_offer)
        found.append((Reason(Motif.WRONG_CAPTURE, fact, better[0].victims), 0))
    after = referee.moved(position, played[0])
    blow = winning_part(after, played[1:])
    if blow is None and len(played) > 1 and played[1].victims:
        # A piece that is taken at once is the point, even if the count evens out much later.
        blow = winning_part(after, until_quiet(played, 2 * _SHORT)[1:])
    if blow and _differs(position, (played[0], *blow.moves), better, sign=-1):
        found.append((_allowed(position, played, better, blow), _distance(blow)))
    chance = winning_part(position, better)
    if chance and _differs(position, chance.moves, played, sign=1):
        missed = Motif.WRONG_CAPTURE if taken else Motif.GAIN_MISSED
        found.append((won(chance, Motif.SHOT_MISSED, missed), _distance(chance)))
    yield from sorted(found, key=lambda pair: (not _is_near_loss(position, played, *pair), pair[1]))


def _forced_loss(position: Position, played: Line, better: Line) -> Combination | None:
    """The reply and the captures that it forces, if they cost more than they do after the best."""
    exchange = until_quiet(played, 2)
    if gain(position, exchange) >= min(gain(position, until_quiet(better, 2)), 0):
        return None
    return winning_part(referee.moved(position, played[0]), exchange[1:])


def _is_near_loss(position: Position, played: Line, reason: Reason, length: int) -> bool:
    is_down = gain(position, played[: reason.played_plies]) < 0
    return isinstance(reason.fact, facts.Allowed) and is_down and length <= _SHORT


def _race(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    """A king that one line brings and the other does not, whatever the count in the end."""
    after, after_best = (referee.moved(position, line[0]) for line in (played, better))
    run = _first_king(after, played[1:])
    is_prevented = not _first_king(after_best, better[1:])
    if run and is_prevented and _differs(position, (played[0], *run.moves), better, sign=-1):
        yield _allowed(position, played, better, run)
    run = _first_king(position, better)
    if run and not _first_king(position, played) and _differs(position, run.moves, played, sign=1):
        yield won(run, Motif.SHOT_MISSED, Motif.GAIN_MISSED)


def _first_king(position: Position, line: Line) -> Combination | None:
    starts = (until_quiet(line, plies) for plies in range(1, len(line) + 1, 2))
    runs = (describe(position, start) for start in starts if gain(position, start) > 0)
    return next((run for run in runs if run.crowned), None)


def _differs(position: Position, part: Line, other: Line, sign: int) -> bool:
    """Whether `part` does better (or worse, by `sign`) than as many moves of the other line."""
    return sign * (gain(position, part) - gain(position, until_quiet(other, len(part)))) > 0


def _distance(combination: Combination) -> int:
    return 1 if combination.is_forcing else combination.length


def _theme(combination: Combination) -> Motif | None:
    if combination.turkish_stop and combination.is_forcing:
        return Motif.TURKISH_STRIKE
    if combination.is_breakthrough:
        return Motif.BREAKTHROUGH
    return None if combination.taken else Motif.BLOCKADE


def _marks(combination: Combination) -> int:
    return squares_of(combination.taken) | (combination.crowned or 0)


def _allowed(position: Position, played: Line, better: Line, blow: Combination) -> Reason:
    side, start = position.turn, played[0].route[0]
    boards = positions(position, played)
    stranded = blow.turkish_stop if blow.is_forcing else None
    if is_turkish_strike(position, played):
        stranded = played[0].route[-1]
    attacked = _attacked(boards[2], blow)
    is_alone = attacked is not None and facts.is_alone(boards[2], attacked.square, side)
    # A man that the best move would have moved too was guarding nothing.
    was_guard = row(start, side) == 0 and not start & position.kings and start != better[0].route[0]
    opened = start if was_guard and blow.crowned == start else None
    if stranded:
        motif = Motif.TURKISH_STRIKE
    elif blow.is_shot and not blow.is_breakthrough:
        motif = Motif.SHOT_ALLOWED
    elif opened:
        motif = Motif.BACK_ROW
    elif is_alone:
        motif = Motif.LONE_MAN
    elif blow.is_backward and blow.moves[0].victims:
        motif = Motif.BACKWARD_CAPTURE
    else:
        motif = _theme(blow) or (Motif.WRONG_CAPTURE if played[0].victims else Motif.PIECE_LOST)
    fact = facts.Allowed(blow, attacked, is_alone, stranded, opened)
    return Reason(motif, fact, _marks(blow), 1 + len(blow.moves))


def _attacked(after_reply: Position, blow: Combination) -> Piece | None:
    if blow.moves[0].victims or blow.given or blow.crowned or len(blow.taken) != 1:
        return None
    target = blow.taken[0]
    is_hit = any(move.victims & target.square for move in threats(after_reply))
    return target if is_hit and blow.length <= _SHORT else None


def _ending(judgement: Judgement, played: Line) -> facts.Ending | None:
    state, best = judgement.state, judgement.best
    if not all(is_solved(referee.apply(state, move)) for move in (played[0], best.move)):
        return None
    ending = facts.Ending(result(judgement.of(played[0])), result(best))
    return ending if ending.played is not ending.best else None


def _main_road(
    position: Position, played: Line, better: Line, ending: facts.Ending | None
) -> Iterator[Reason]:
    side = position.turn
    mine, best = positions(position, played[:2]), positions(position, better[:2])
    if facts.holds_main_road(best[1], side) and not facts.holds_main_road(mine[1], side):
        yield Reason(Motif.MAIN_ROAD, facts.MainRoad(ending), MAIN_ROAD)
    held = [facts.holds_main_road(board, 1 - side) for board in (mine[1], mine[-1], best[-1])]
    if held == [False, True, False]:
        yield Reason(Motif.MAIN_ROAD, facts.RoadConceded(played[1], ending), MAIN_ROAD, 2)


def _trade(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    if played[0].victims or is_trade(position, played) == is_trade(position, better):
        return
    is_ahead = is_trade(position, better)
    if lead(position) > 0 if is_ahead else lead(position) < 0:
        exchange = describe(position, until_quiet(better if is_ahead else played))
        yield Reason(Motif.TRADE, facts.Trade(is_ahead), _marks(exchange))
