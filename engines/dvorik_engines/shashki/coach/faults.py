"""Why a move is worse than the best. The most tangible difference between their lines wins."""

from collections.abc import Iterator

from dvorik_engines.shashki import rules
from dvorik_engines.shashki.analysis import Candidate
from dvorik_engines.shashki.board import Square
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
from dvorik_engines.shashki.coach.judgement import Judgement, is_in_tables, moves_to_win
from dvorik_engines.shashki.state import Position

_SHORT = 3
"""The most moves in which a beginner can follow a gain that is not forced."""
_FAR_ROW = 4
_FEW_MEN = 4


def fault(judgement: Judgement, played: Line, better: Line) -> Reason | None:
    position = judgement.state.position
    ending = _ending(judgement, played)
    gains = list(_material(position, played, better))
    # In a drawn ending the tables give pieces away freely, so only what is forced counts there.
    short = 1 if ending else _SHORT
    plain = [reason for reason, length in gains if length <= short]
    distant = [reason for reason, length in gains if length > short]
    reasons = [
        *plain,
        *(_main_road(position, played, better, ending) if ending else ()),
        *([Reason(Motif.ENDING, ending, played[0].route[-1], 2)] if ending else ()),
        *distant,
        *_main_road(position, played, better, None),
        *_trade(position, played, better),
        *_placement(position, played, better),
    ]
    return reasons[0] if reasons else None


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


def _material(position: Position, played: Line, better: Line) -> Iterator[tuple[Reason, int]]:
    """Differences in pieces, each with the number of moves that it takes to see, soonest first."""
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
    blow = winning_part(rules.moved(position, played[0]), played[1:])
    if blow and _differs(position, (played[0], *blow.moves), better, sign=-1):
        found.append((_allowed(position, played, blow), _distance(blow)))
    chance = winning_part(position, better)
    if chance and _differs(position, chance.moves, played, sign=1):
        missed = Motif.WRONG_CAPTURE if taken else Motif.GAIN_MISSED
        found.append((won(chance, Motif.SHOT_MISSED, missed), _distance(chance)))
    yield from sorted(found, key=lambda pair: pair[1])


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


def _allowed(position: Position, played: Line, blow: Combination) -> Reason:
    side, start = position.turn, played[0].route[0]
    boards = positions(position, played)
    stranded = blow.turkish_stop if blow.is_forcing else None
    if is_turkish_strike(position, played):
        stranded = played[0].route[-1]
    attacked = _attacked(boards[2], blow)
    is_alone = attacked is not None and facts.is_alone(boards[2], attacked.square, side)
    opened = start if blow.crowned == start and not start & position.kings else None
    opened = opened if row(start, side) == 0 else None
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
    position, best = judgement.state.position, judgement.best
    if not all(is_in_tables(rules.moved(position, move)) for move in (played[0], best.move)):
        return None
    ending = facts.Ending(result(judgement.of(played[0])), result(best))
    return ending if ending.played is not ending.best else None


def _main_road(
    position: Position, played: Line, better: Line, ending: facts.Ending | None
) -> Iterator[Reason]:
    side = position.turn
    mine, best = positions(position, played[:2]), positions(position, better[:2])
    if facts.holds_main_road(best[1], side) and not facts.holds_main_road(mine[1], side):
        yield Reason(Motif.MAIN_ROAD, facts.MainRoad(ending), facts.MAIN_ROAD)
    held = [facts.holds_main_road(board, 1 - side) for board in (mine[1], mine[-1], best[-1])]
    if held == [False, True, False]:
        yield Reason(Motif.MAIN_ROAD, facts.RoadConceded(played[1], ending), facts.MAIN_ROAD, 2)


def _trade(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    if played[0].victims or is_trade(position, played) == is_trade(position, better):
        return
    is_ahead = is_trade(position, better)
    if lead(position) > 0 if is_ahead else lead(position) < 0:
        exchange = describe(position, until_quiet(better if is_ahead else played))
        yield Reason(Motif.TRADE, facts.Trade(is_ahead), _marks(exchange))


def _placement(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    """Where the men stand once the captures are over."""
    side, start, end = position.turn, played[0].route[0], played[0].route[-1]
    mine, best = (positions(position, until_quiet(line))[-1] for line in (played, better))

    def is_straggler(board: Position, man: Square) -> bool:
        is_far = bool(man & board.pieces[side]) and row(man, side) >= _FAR_ROW
        return is_far and facts.is_alone(board, man, side)

    def centre(board: Position, holder: int) -> int:
        return board.pieces[holder] & ~board.kings & facts.CENTRE

    # Once kings fly, or few men are left, these rules of thumb no longer decide games.
    if position.kings or position.pieces[side].bit_count() < _FEW_MEN:
        return
    if is_straggler(mine, end) and not is_straggler(best, better[0].route[-1]):
        yield Reason(Motif.LONE_MAN, facts.LoneMan(end), end)
    if row(start, side) == 0 and not start & facts.CORNERS and row(better[0].route[0], side):
        yield Reason(Motif.BACK_ROW, facts.BackRow(start), start)
    if centre(best, side).bit_count() > centre(mine, side).bit_count():
        if start & centre(best, side) and not end & facts.CENTRE:
            yield Reason(Motif.CENTRE, facts.CentreLeft(start), start)
        if post := better[0].route[-1] & centre(best, side) & ~centre(mine, side):
            yield Reason(Motif.CENTRE, facts.CentreTaken(post), post)
    if len(played) > 1:
        mine, best = (positions(position, until_quiet(line, 2))[-1] for line in (played, better))
        post = played[1].route[-1] & centre(mine, 1 - side) & ~centre(best, 1 - side)
        if post and centre(mine, 1 - side).bit_count() > centre(best, 1 - side).bit_count():
            yield Reason(Motif.CENTRE, facts.CentreConceded(played[1]), post, 2, 2)
