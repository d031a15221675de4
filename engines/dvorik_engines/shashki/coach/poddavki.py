"""The coach's reasons in poddavki, where the ordinary game's maxims would mislead."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.coach import wording
from dvorik_engines.shashki.coach.facts import Line
from dvorik_engines.shashki.coach.judgement import Judgement, moves_to_win
from dvorik_engines.shashki.coach.telling import moves
from dvorik_engines.shashki.player.analysis import Candidate
from dvorik_engines.shashki.player.kernels.memory import KNOWN_WIN, WIN
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.notation import format_move
from dvorik_engines.shashki.rules.state import Move, Position

Told = tuple[str | None, Phrase]
"""A motif, if there is one, and the words."""

_WINS = Phrase(
    "{best} wins by force: you are rid of your pieces or your moves within {moves}.",
    "Ход {best} выигрывает при любой защите: самое большее за {moves} вы останетесь без шашек "
    "или без хода.",
)
_STILL_WINS = Phrase("{move} wins too, but later.", "Ход {move} тоже выигрывает, но позже.")
_LOSES = Phrase(
    "After {move} your opponent can be rid of their pieces or their moves by force, within "
    "{moves}.",
    "После {move} соперник при любой защите остаётся без шашек или без хода, самое большее за "
    "{moves}.",
)
_FED = Phrase(
    "After {move} your opponent makes you capture {count} times running, and so chooses your "
    "moves.",
    "После {move} соперник заставит вас бить несколько раз подряд ({count}) и будет выбирать ходы "
    "за вас.",
)
_FEW_SPARE_MOVES = Phrase(
    "In poddavki men are moves in hand. The line after {move} leaves you {few} against {theirs}, "
    "and the one after {best} leaves {more} against {theirs_then}.",
    "В поддавках простые шашки — это запас ходов. В варианте после {move} их у вас {few} против "
    "{theirs}, а после {best} — {more} против {theirs_then}.",
)
LOOK_FOR_A_WIN = Phrase(
    "You can give everything away by force. Which capture can you make compulsory?",
    "Здесь можно выиграть при любой защите. Какое взятие можно навязать сопернику?",
)
_LONG_FEED = 2


def merit(judgement: Judgement, move: Move) -> Told | None:
    if count := moves_to_win(judgement.of(move)):
        return "give_all", _WINS.fill(best=format_move(move), moves=moves(count))
    return None


def fault(judgement: Judgement, played: Line, better: Line) -> Told:
    """The lines are shown whole, since each reason is about where they end."""
    position, mine = judgement.state.position, judgement.of(played[0])
    names = {"move": format_move(played[0]), "best": format_move(better[0])}
    if missed := merit(judgement, better[0]):
        is_late = moves_to_win(mine) is not None
        return "give_all_missed", missed[1].then(_STILL_WINS.fill(**names)) if is_late else missed[
            1
        ]
    if (count := _moves_to_lose(mine)) and not _moves_to_lose(judgement.best):
        return "give_all_allowed", _LOSES.fill(moves=moves(count), **names)
    if judgement.is_slight(played[0]):
        return None, wording.NEARLY.fill(**names)
    if (fed := _forced_captures(played)) >= max(_LONG_FEED, _forced_captures(better) + 1):
        return "fed", _FED.fill(count=fed, **names)
    (few, theirs), (more, theirs_then) = (_men_after(position, line) for line in (played, better))
    if few - theirs < more - theirs_then:
        counts = {"few": few, "theirs": theirs, "more": more, "theirs_then": theirs_then}
        return "spare_moves", _FEW_SPARE_MOVES.fill(**counts, **names)
    return None, wording.WORSE_IN_THE_END.fill(**names)


def _moves_to_lose(candidate: Candidate) -> int | None:
    """Counted in the opponent's moves, and at least one."""
    return max((WIN + candidate.score) // 2, 1) if candidate.score < -KNOWN_WIN else None


def _forced_captures(line: Line) -> int:
    """How many of the mover's next moves in a row are captures."""
    own = line[2::2]
    return next((count for count, move in enumerate(own) if not move.victims), len(own))


def _men_after(position: Position, line: Line) -> tuple[int, int]:
    side = position.turn
    for move in line:
        position = referee.moved(position, move)
    own, foe = (position.pieces[each] & ~position.kings for each in (side, 1 - side))
    return own.bit_count(), foe.bit_count()
