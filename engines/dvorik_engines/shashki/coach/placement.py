"""Reasons of position, for when neither line wins anything."""

from collections.abc import Iterator

from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.combination import positions, row, threats, until_quiet
from dvorik_engines.shashki.coach.facts import Line, Motif, Reason
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import NAME, Square, each
from dvorik_engines.shashki.rules.state import Position

_FAR_ROW = 4
_FEW_MEN = 4
_FEW_MOVES = 5
_WING = 2


def placement(position: Position, played: Line, better: Line) -> Iterator[Reason]:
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
        yield Reason(Motif.LONE_MAN, facts.Placed("lone_man", end), end)
    if row(start, side) == 0 and not start & facts.CORNERS and row(better[0].route[0], side):
        yield Reason(Motif.BACK_ROW, facts.Placed("back_row", start), start)
    if centre(best, side).bit_count() > centre(mine, side).bit_count():
        if start & centre(best, side) and not end & facts.CENTRE:
            yield Reason(Motif.CENTRE, facts.Placed("keep_centre", start), start)
        for post in each(centre(best, side) & ~centre(mine, side)):
            yield Reason(Motif.CENTRE, facts.Placed("take_centre", post), post)
    for post in each(centre(mine, 1 - side) & position.pieces[1 - side]):
        if _contests(position, better, post) and not _contests(position, played, post):
            yield Reason(Motif.CENTRE, facts.Placed("contest_centre", post), post)
    if len(played) > 1:
        mine, best = (positions(position, until_quiet(line, 2))[-1] for line in (played, better))
        post = played[1].route[-1] & centre(mine, 1 - side) & ~centre(best, 1 - side)
        if post and centre(mine, 1 - side).bit_count() > centre(best, 1 - side).bit_count():
            yield Reason(Motif.CENTRE, facts.CentreConceded(played[1]), post, 2, 2)
    if _off_centre(end) >= _WING > _off_centre(better[0].route[-1]) and not start & facts.CORNERS:
        yield Reason(Motif.CENTRE, facts.Placed("wing", end), end)


def cramping(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    """Running out of moves that give nothing away is how most quiet games are lost."""
    mine, best = (positions(position, until_quiet(line, 2))[-1] for line in (played, better))
    if mine.turn == best.turn == position.turn:
        fact = facts.Cramped(_safe_moves(mine), _safe_moves(best))
        if fact.played <= min(fact.best - 2, _FEW_MOVES):
            yield Reason(Motif.CRAMPED, fact, 0, 2, 2)


def plans(position: Position, played: Line, better: Line) -> Iterator[Reason]:
    """What the next move or two bring in each line."""
    side = position.turn
    if position.kings or min(len(played), len(better)) < 3:
        return
    hit, hit_anyway = (threats(positions(position, line[:2])[-1]) for line in (played, better))
    if hit and not hit_anyway and not played[1].victims:
        man = next(each(hit[0].victims))
        yield Reason(Motif.PRESSURE, facts.Pressure(played[1], man), man, 2)
    mine, best = (
        positions(position, until_quiet(line, 3))[-1].pieces[side] & facts.CENTRE
        for line in (played, better)
    )
    if (post := better[2].route[-1] & best & ~mine) and best.bit_count() > mine.bit_count():
        yield Reason(Motif.CENTRE, facts.CentrePrepared(better[2]), post, 3, 3)
    if (corner := better[0].route[0] & facts.CORNERS) and corner != played[0].route[0]:
        yield Reason(Motif.CORNER_MAN, facts.Placed("corner_man", corner), corner)


def _safe_moves(position: Position) -> int:
    moves = referee.legal_moves(position)
    return sum(not referee.captures(referee.moved(position, move)) for move in moves)


def _contests(position: Position, line: Line, post: Square) -> bool:
    captures = [*threats(referee.moved(position, line[0])), *until_quiet(line)[::2]]
    return any(move.victims & post for move in captures)


def _off_centre(square: Square) -> int:
    """From 0 on files d and e to 3 on the edges."""
    return "decfbgah".index(NAME[square][0]) // 2
