"""The first step of a hint: where to look, without the move."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.combination import pieces
from dvorik_engines.shashki.coach.facts import Reason
from dvorik_engines.shashki.coach.telling import moves, named
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import MAIN_ROAD, NAME, Squares, each
from dvorik_engines.shashki.rules.state import Move, Position

_CAPTURE = Phrase("You have a capture, and must make it.", "У вас есть взятие, а бить обязательно.")
_CAPTURES = Phrase(
    "You can capture in more than one way. Follow each to its end, and look at the reply.",
    "Бить можно по-разному. Досчитайте каждое взятие до конца и проверьте ответ соперника.",
)
_SHOT = Phrase(
    "Look for a shot: what can you give up so as to win more?",
    "Ищите удар: что можно отдать, чтобы получить больше?",
)
_BREAKTHROUGH = Phrase("Look for a way through to a king.", "Ищите дорогу в дамки.")
_THREAT = Phrase("Your opponent is attacking {piece}.", "Соперник нападает на {piece}.")
_ROAD = Phrase(
    "Think about the main road, the a1–h8 diagonal.",
    "Подумайте о большой дороге — диагонали a1–h8.",
)
_TRADE = Phrase("You are ahead: look for a trade.", "У вас перевес: ищите размен.")
_QUICK_WIN = Phrase(
    "You can win in {moves}. Start with {piece}.",
    "Можно выиграть за {moves}. Сначала двиньте {piece}.",
)
_KEEP_ROAD = Phrase(
    "Stay on the main road, on a square where you cannot be forced to make a capture.",
    "Оставайтесь на большой дороге — на поле, где вас не заставят бить.",
)
_LAST_PIECE = Phrase(
    "For each square that you can reach, check how your opponent would answer.",
    "Для каждого поля, куда можно пойти, проверьте, чем ответит соперник.",
)
_PIECE = Phrase("Find a better square for {piece}.", "Подумайте, куда перевести {piece}.")
_FEW_PIECES = 3
"""With no more than this, half of the board is too vague a place to look."""
_FILES = Phrase(
    "Look at your pieces on files {first} to {last}.",
    "Присмотритесь к своим шашкам на вертикалях {first}–{last}.",
)


def where(position: Position, best: Move, reason: Reason | None) -> tuple[Phrase, Squares]:
    if captures := referee.captures(position):
        return _CAPTURES if len(captures) > 1 else _CAPTURE, sum({m.route[0] for m in captures})
    own, start = position.pieces[position.turn], best.route[0]
    mover = named(pieces(position, start))
    match reason:
        case Reason(fact=facts.Won(combination)) if combination.is_breakthrough:
            return _BREAKTHROUGH, combination.crowned or 0
        case Reason(fact=facts.Won(combination)) if combination.is_shot:
            return _SHOT, reason.marks & position.pieces[1 - position.turn]
        case Reason(fact=facts.Defence(attacked)):
            return _THREAT.fill(piece=named(attacked)), reason.marks
        case Reason(fact=facts.MainRoad()):
            return _ROAD, reason.marks
        case Reason(fact=facts.Trade()):
            return _TRADE, 0
        case Reason(fact=facts.QuickWin(count)):
            return _QUICK_WIN.fill(moves=moves(count), piece=mover), start
    stays = facts.holds_main_road(position, position.turn) and best.route[-1] & MAIN_ROAD
    return (_KEEP_ROAD, MAIN_ROAD) if own == start and stays else among_pieces(position, best)


def among_pieces(position: Position, best: Move) -> tuple[Phrase, Squares]:
    """With no reason to point to: the piece to move, or its wing."""
    own, start = position.pieces[position.turn], best.route[0]
    if own == start:
        return _LAST_PIECE, start
    if own.bit_count() <= _FEW_PIECES:
        return _PIECE.fill(piece=named(pieces(position, start))), start
    files = "abcd" if NAME[start][0] in "abcd" else "efgh"
    wing = sum(piece for piece in each(own) if NAME[piece][0] in files)
    return _FILES.fill(first=files[0], last=files[-1]), wing
