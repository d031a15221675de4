"""Recognising other kinds of draughts, whose files look much like those of shashki."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import RulesError, quoted
from dvorik_engines.shashki.pdn.moves import Written, meanings, read_move
from dvorik_engines.shashki.rules.board import (
    BOARD,
    CROWNING_RANK,
    RAYS,
    Square,
    Squares,
    ahead,
    each,
)
from dvorik_engines.shashki.rules.referee import moved
from dvorik_engines.shashki.rules.spelling import SQUARES, USUAL_CORNER, Corner
from dvorik_engines.shashki.rules.state import Move, Position

GAME_TYPE = "25"

_GAME_TYPES = {
    "0": Phrase("chess", "шахматы"),
    "20": Phrase("international draughts", "международные шашки"),
    "21": Phrase("English draughts", "английские шашки"),
    "22": Phrase("Italian draughts", "итальянские шашки"),
    "23": Phrase("pool checkers", "пул чекерс"),
    "24": Phrase("Spanish draughts", "испанские шашки"),
    "26": Phrase("Brazilian draughts", "бразильские шашки"),
    "27": Phrase("Canadian draughts", "канадские шашки"),
    "28": Phrase("Portuguese draughts", "португальские шашки"),
    "29": Phrase("Czech draughts", "чешские шашки"),
    "30": Phrase("Turkish draughts", "турецкие шашки"),
    "31": Phrase("Thai draughts", "тайские шашки"),
    "40": Phrase("Frisian draughts", "фризские шашки"),
    "41": Phrase("Spantsireti draughts", "шашки Спанцирети"),
}
_VARIANTS = {
    name.split()[0].lower(): game
    for game in _GAME_TYPES.values()
    for name in (game.en, game.ru)
    if not name.startswith("шашки")
} | {
    "american": _GAME_TYPES["21"],
    "frysk": _GAME_TYPES["40"],
    "breakthrough": Phrase("breakthrough draughts", "шашки до первой дамки"),
}
"""Other games, by a word that names them in a Variant tag."""

_DECLARED = Phrase(
    en="This is {game} ({tag}), not shashki",
    ru="Это {game} ({tag}), а не русские шашки",
)
_UNKNOWN_TYPE = Phrase(
    en="This is another game: its GameType is {value}, and that of shashki is 25,W,8,8",
    ru="Это другая игра: её GameType — {value}, а у русских шашек — 25,W,8,8",
)
_LARGER_BOARD = Phrase(
    en="This looks like international draughts, not shashki: its squares are of a 10×10 board",
    ru="Похоже, это международные шашки, а не русские: поля пронумерованы для доски 10×10",
)
_BLACK_OPENS = Phrase(
    en="This looks like English draughts, not shashki: it opens with {move}, from Black's side",
    ru="Похоже, это английские шашки, а не русские: первый ход, {move}, сделан со стороны чёрных",
)
_FITS = Phrase(
    en="The whole game is legal in {games}, so it may not be shashki",
    ru="Возможно, это не русские, а {games}: по их правилам верна вся партия",
)
_OR = Phrase(en=" or ", ru=" или ")


class _Rules(Struct, frozen=True):
    """A game on the same board. In none of them is a man crowned in the middle of a capture."""

    game_type: str
    men_take_backwards: bool = False
    kings_fly: bool = True
    kings_take_first: bool = False
    must_take_most: bool = False


_OTHER_KINDS = (
    _Rules("29", kings_take_first=True),
    _Rules("21", kings_fly=False),
    _Rules("26", men_take_backwards=True, must_take_most=True),
)


def declared(tags: Mapping[str, str]) -> Phrase | None:
    """What the GameType and Variant tags say, unless they say shashki or nothing."""
    game_type, variant = tags.get("GameType", ""), tags.get("Variant", "")
    number, *details = "".join(game_type.split()).split(",")
    if number in _GAME_TYPES:
        return _DECLARED.fill(game=_GAME_TYPES[number], tag=f"GameType {number}")
    if number not in ("", "?", GAME_TYPE) or set(details[1:3]) - {"8"}:
        return _UNKNOWN_TYPE.fill(value=quoted(game_type))
    for word in re.findall(r"\w+", variant.lower()):
        if word in _VARIANTS:
            return _DECLARED.fill(game=_VARIANTS[word], tag=f"Variant {quoted(variant)}")
    return None


def first_corner(tags: Mapping[str, str]) -> Corner:
    """Where square 1 is, which a GameType such as `25,W,8,8,N1,0` gives after its N."""
    found = re.search(r",\s*N([0-3])", tags.get("GameType", "").upper())
    return Corner(int(found[1])) if found else USUAL_CORNER


def by_numbering(fen: str, moves: Sequence[str], corner: Corner) -> Phrase | None:
    """What the square numbers give away, in a game that does not replay."""
    numeric = [move for move in moves if move[0].isdigit()]
    squares = " ".join([*fen.split(":")[:3], *numeric])
    numbers = [int(number) for number in re.findall("[0-9]{1,2}", squares)]
    opening = numbers[0] if numeric and not fen and numeric[0] == moves[0] else 0
    # One number that is too large among many moves may be a slip of the pen.
    beyond = sum(SQUARES < number <= 50 for number in numbers)
    if beyond > len(numbers) // 10 or opening > 30:
        return _LARGER_BOARD
    black_opens = corner is USUAL_CORNER and 9 <= opening <= 12
    return _BLACK_OPENS.fill(move=moves[0]) if black_opens else None


def by_play(start: Position, moves: Sequence[str], corner: Corner) -> Phrase | None:
    """Which other rules allow every move of a game that shashki forbids."""
    try:
        written = [read_move(text, corner) for text in moves]
    except RulesError:
        return None
    names = [
        _GAME_TYPES[rules.game_type] for rules in _OTHER_KINDS if _allow(rules, start, written)
    ]
    return _FITS.fill(games=_OR.join(names)) if names else None


def _allow(rules: _Rules, position: Position, moves: Sequence[Written]) -> bool:
    for written in moves:
        found = meanings(written, _captures(rules, position) or list(_steps(rules, position)))
        if len(found) != 1 or (written.captures and not found[0].victims):
            return False
        position = moved(position, found[0])
    return True


def _steps(rules: _Rules, position: Position) -> Iterator[Move]:
    side, empty = position.turn, BOARD ^ sum(position.pieces)
    for start in each(position.pieces[side]):
        is_king = bool(start & position.kings)
        for ray in RAYS[start]:
            for end in ray if is_king and rules.kings_fly else ray[:1]:
                if not end & empty or not (is_king or end & ahead(start, side)):
                    break
                yield Move((start, end), as_king=is_king or bool(end & CROWNING_RANK[side]))


def _captures(rules: _Rules, position: Position) -> list[Move]:
    moves = [
        move
        for start in each(position.pieces[position.turn])
        for move in _jumps(rules, position, (start,), 0)
    ]
    if rules.kings_take_first:
        moves = [move for move in moves if move.route[0] & position.kings] or moves
    if rules.must_take_most:
        most = max((len(move.route) for move in moves), default=0)
        moves = [move for move in moves if len(move.route) == most]
    return moves


def _jumps(
    rules: _Rules, position: Position, route: tuple[Square, ...], taken: Squares
) -> Iterator[Move]:
    side, is_king = position.turn, bool(route[0] & position.kings)
    flies = is_king and rules.kings_fly
    empty = BOARD ^ sum(position.pieces) | route[0]
    finished = bool(taken)
    for ray in RAYS[route[-1]]:
        if not (is_king or rules.men_take_backwards or ray[0] & ahead(route[-1], side)):
            continue
        near = next((i for i, square in enumerate(ray) if not square & empty), 0) if flies else 0
        if not ray[near] & position.pieces[1 - side] & ~taken:
            continue
        for landing in ray[near + 1 :] if flies else ray[1:2]:
            if not landing & empty:
                break
            finished = False
            yield from _jumps(rules, position, (*route, landing), taken | ray[near])
    if finished:
        yield Move(route, taken, is_king or bool(route[-1] & CROWNING_RANK[side]))
