"""Which rule an illegal move breaks."""

from collections.abc import Iterable
from itertools import pairwise

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.rules.board import CROWNING_RANK, NAME, Square, Squares, between, each
from dvorik_engines.shashki.rules.notation import format_move
from dvorik_engines.shashki.rules.referee import legal_moves
from dvorik_engines.shashki.rules.state import Move, Position

_NO_PIECE = Phrase(en="There is no piece on {square}", ru="На поле {square} нет шашки")
_NOT_YOURS = Phrase(en="The piece on {square} is not yours", ru="На поле {square} чужая шашка")
_WRITE_IT_SO = Phrase(en="Write this move as {moves}", ru="Этот ход записывается так: {moves}")
_MUST_CAPTURE = Phrase(
    en="You must capture: {start} can take {victim}",
    ru="Бить обязательно: {start} может взять {victim}",
)
_UNFINISHED = Phrase(
    en="You must finish the capture: from {start} you can take {victim}",
    ru="Нужно бить до конца: с поля {start} можно взять {victim}",
)
_FORCED_LANDING = Phrase(
    en="After taking {victim} the king must land on {landings}, where it can capture again",
    ru="Взяв {victim}, дамка должна встать на {landings}, чтобы бить дальше",
)
_TURKISH_STRIKE = Phrase(
    en="The piece on {square} is already taken, and blocks the way until the move ends "
    "(the Turkish strike)",
    ru="Шашка на {square} уже побита и до конца хода преграждает путь (турецкий удар)",
)
_NOT_DIAGONAL = Phrase(
    en="Pieces move along diagonals, and {start} to {end} is not one",
    ru="Шашки ходят по диагонали, а с {start} на {end} диагонали нет",
)
_OCCUPIED = Phrase(en="The square {square} is occupied", ru="Поле {square} занято")
_OWN_PIECE = Phrase(
    en="You cannot jump your own piece on {square}",
    ru="Нельзя прыгать через свою шашку на {square}",
)
_TWO_AT_ONCE = Phrase(
    en="A jump takes one piece at a time", ru="За один прыжок можно взять только одну шашку"
)
_NOTHING_TO_TAKE = Phrase(
    en="There is nothing to capture between {start} and {end}",
    ru="Между {start} и {end} нечего бить",
)
_SHORT_JUMP = Phrase(
    en="A man captures only a piece next to it, and lands just behind",
    ru="Простая шашка бьёт только соседнюю и встаёт сразу за ней",
)
_ONE_SQUARE = Phrase(en="A man moves one square at a time", ru="Простая шашка ходит на одно поле")
_BACKWARDS = Phrase(
    en="A man moves backwards only to capture", ru="Простая шашка назад не ходит, а только бьёт"
)
_OR = Phrase(en=" or ", ru=" или ")


def refusal(position: Position, route: tuple[Square, ...]) -> Phrase:
    """Why this route, as it was written, is not among the legal moves."""
    start, end = route[0], route[-1]
    own, prey = position.pieces[position.turn], position.pieces[1 - position.turn]
    if not start & own:
        return (_NOT_YOURS if start & prey else _NO_PIECE).fill(square=NAME[start])

    legal = legal_moves(position)
    for move in legal:
        if len(move.route) > len(route) and move.route[: len(route)] == route:
            return _UNFINISHED.fill(start=NAME[end], victim=_victim(move, hop=len(route) - 1))
    if len(route) == 2:
        if meant := [move for move in legal if (move.route[0], move.route[-1]) == route]:
            return _WRITE_IT_SO.fill(moves=_either(map(format_move, meant)))
        if not (between(start, end) or 0) & prey:
            return _step_refusal(position, start, end, legal)
    return _capture_refusal(position, route, legal)


def _step_refusal(position: Position, start: Square, end: Square, legal: list[Move]) -> Phrase:
    if legal and legal[0].victims:
        capture = next((move for move in legal if move.route[0] == start), legal[0])
        return _MUST_CAPTURE.fill(start=NAME[capture.route[0]], victim=_victim(capture, hop=0))
    if obstacle := _obstacle(position, start, end, lifted=0):
        return obstacle
    return _ONE_SQUARE if between(start, end) else _BACKWARDS


def _capture_refusal(position: Position, route: tuple[Square, ...], legal: list[Move]) -> Phrase:
    """Follow the route to its first wrong hop."""
    side = position.turn
    is_king = route[0] & position.kings
    taken: Squares = 0
    for hop, (start, end) in enumerate(pairwise(route)):
        crossed = between(start, end) or 0
        if struck := (crossed | end) & taken:
            return _TURKISH_STRIKE.fill(square=_first(struck))
        if obstacle := _obstacle(position, start, end, lifted=route[0]):
            return obstacle
        victim = crossed & position.pieces[1 - side]
        if not victim:
            return _NOTHING_TO_TAKE.fill(start=NAME[start], end=NAME[end])
        if victim.bit_count() > 1:
            return _TWO_AT_ONCE
        if not is_king and crossed != victim:
            return _SHORT_JUMP
        landings = {
            move.route[hop + 1]
            for move in legal
            if move.route[: hop + 1] == route[: hop + 1] and _victim(move, hop) == NAME[victim]
        }
        if end not in landings:
            allowed = _either(NAME[landing] for landing in sorted(landings))
            return _FORCED_LANDING.fill(victim=NAME[victim], landings=allowed)
        taken |= victim
        is_king |= end & CROWNING_RANK[side]
    raise AssertionError("a route whose every hop is legal is a move, or the start of one")


def _obstacle(position: Position, start: Square, end: Square, lifted: Squares) -> Phrase | None:
    """What stops any piece from going this way, capturing or not."""
    own = position.pieces[position.turn] ^ lifted
    crossed = between(start, end)
    if crossed is None:
        return _NOT_DIAGONAL.fill(start=NAME[start], end=NAME[end])
    if end & (own | position.pieces[1 - position.turn]):
        return _OCCUPIED.fill(square=NAME[end])
    if crossed & own:
        return _OWN_PIECE.fill(square=_first(crossed & own))
    return None


def _victim(move: Move, hop: int) -> str:
    return _first((between(move.route[hop], move.route[hop + 1]) or 0) & move.victims)


def _first(squares: Squares) -> str:
    return NAME[next(each(squares))]


def _either(choices: Iterable[str]) -> Phrase:
    listed = list(choices)
    return Phrase(en=_OR.en.join(listed), ru=_OR.ru.join(listed))
