"""The first step of a hint: where to look, without the move."""

from dvorik_engines.phrase import Phrase
from dvorik_engines.shashki import rules
from dvorik_engines.shashki.board import NAME, Squares, each
from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.facts import Reason
from dvorik_engines.shashki.coach.telling import named
from dvorik_engines.shashki.state import Move, Position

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
_FILES = Phrase(
    "Look at your pieces on files {first} to {last}.",
    "Присмотритесь к своим шашкам на вертикалях {first}–{last}.",
)


def where(position: Position, best: Move, reason: Reason | None) -> tuple[Phrase, Squares]:
    if captures := rules.captures(position):
        return _CAPTURES if len(captures) > 1 else _CAPTURE, sum({m.route[0] for m in captures})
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
    files = "abcd" if NAME[best.route[0]][0] in "abcd" else "efgh"
    wing = sum(piece for piece in each(position.pieces[position.turn]) if NAME[piece][0] in files)
    return _FILES.fill(first=files[0], last=files[-1]), wing
