"""Replaying the games of a file. One that goes wrong costs no other."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import Outcome
from dvorik_engines.core.tree import Node
from dvorik_engines.errors import IN_GAME, IllegalMoveError, InvalidMoveError, RulesError, quoted
from dvorik_engines.shashki.pdn import other_draughts
from dvorik_engines.shashki.pdn.moves import find_move, read_move
from dvorik_engines.shashki.pdn.rule_tags import rules_in
from dvorik_engines.shashki.pdn.scoresheets import Scoresheet, scoresheets
from dvorik_engines.shashki.pdn.tokens import Kind, Token
from dvorik_engines.shashki.pdn.variations import tree_of
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import BLACK, WHITE
from dvorik_engines.shashki.rules.notation import format_move, format_position, parse_position
from dvorik_engines.shashki.rules.spelling import USUAL_CORNER, Corner, fold
from dvorik_engines.shashki.rules.state import Move, Position, Rules, State

_AT_MOVE = Phrase(
    en="Game {game}, move {move} (line {line}): {cause}",
    ru="Партия {game}, ход {move} (строка {line}): {cause}",
)
_BAD_START = Phrase(en="Its FEN tag is wrong. {cause}", ru="Ошибка в теге FEN. {cause}")
_EITHER_SIDE = Phrase(
    en="Its FEN tag does not say whose turn it is, and the moves fit both. Put W or B for the ?",
    ru="В теге FEN не указано, чей ход, а ходы подходят обеим сторонам. Замените «?» на W или B",
)
_NOT_A_MOVE = Phrase(
    en="This is not a move like c3-d4, cd4 or c3:e5", ru="Это не ход вида c3-d4, cd4 или c3:e5"
)
_TOO_LONG = Phrase(
    en="The game is too long: the limit is {limit} moves, counting both sides'",
    ru="Партия слишком длинная: предел — {limit} ходов обеих сторон",
)
_BOTH = Phrase(en="{cause}. {more}", ru="{cause}. {more}")


class Replayed(Struct, frozen=True):
    """A game of a file, as far as it replays."""

    tags: dict[str, str]
    start: Position | None = None
    moves: Sequence[Move] = ()
    end: Position | None = None
    claims: frozenset[tuple[float, float]] = frozenset()
    """The scores that the file gives, in its Result tag and after its moves."""
    error: Phrase | None = None
    reading: "_Reading | None" = None

    @property
    def rules(self) -> Rules:
        return rules_in(self.tags)

    @property
    def routes(self) -> list[str]:
        return list(map(format_move, self.moves))

    @property
    def fen(self) -> str | None:
        return format_position(self.end) if self.end else None

    @property
    def first_number(self) -> int:
        return _first_number(self.reading.sheet) if self.reading else 1

    def tree(self) -> list[Node]:
        """With its comments, marks and variations, if it has no `error`."""
        assert self.reading
        assert self.start
        return tree_of(self.reading.sheet, self.start, self.reading.corner)

    def ending(self) -> tuple[int, Outcome | None]:
        """After how many moves our rules end the game, and how. People play on past a draw."""
        assert self.start
        state = State(self.start, rules=self.rules)
        for played, move in enumerate(self.moves):
            if referee.draw_reason(state):
                return played, referee.outcome(state)
            state = referee.apply(state, move)
        return len(self.moves), referee.outcome(state)


def read_games(text: str, max_moves: int) -> Iterator[Replayed]:
    for number, sheet in enumerate(scoresheets(text), 1):
        reading = _Reading(sheet, number, other_draughts.first_corner(sheet.tags), max_moves)
        game = _replay(reading)
        # A file may declare one numbering and keep to the usual one all the same.
        if game.error and reading.corner is not USUAL_CORNER:
            usual = _replay(replace(reading, corner=USUAL_CORNER))
            game = game if usual.error else usual
        yield game


class _Reading(Struct, frozen=True):
    """A scoresheet, its place in the file, and the terms on which it is read."""

    sheet: Scoresheet
    number: int
    corner: Corner
    max_moves: int

    def refused(self, cause: Phrase) -> Replayed:
        return Replayed(self.sheet.tags, error=IN_GAME.fill(game=self.number, cause=cause))


def _replay(reading: _Reading) -> Replayed:
    fen, corner = reading.sheet.tags.get("FEN", ""), reading.corner
    if other := other_draughts.declared(reading.sheet.tags):
        return reading.refused(other)
    try:
        start = parse_position(fen, corner) if fen.strip("?") else referee.OPENING
    except RulesError as error:
        other = other_draughts.by_numbering(fen, [], corner)
        return reading.refused(other or _BAD_START.fill(cause=error.phrase))
    if not re.match(r"\?\s*:", fen):
        return _replay_from(start, reading)
    # The FEN leaves the turn open, so it belongs to the side for which the moves make sense.
    white, black = (_replay_from(replace(start, turn=side), reading) for side in (WHITE, BLACK))
    if white.moves and not (white.error or black.error):
        return reading.refused(_EITHER_SIDE)
    return black if len(black.moves) > len(white.moves) else white


def _replay_from(start: Position, reading: _Reading) -> Replayed:
    sheet, number, tags = reading.sheet, reading.number, reading.sheet.tags
    written = [token for token in sheet.body if token.kind not in (Kind.FIRST, Kind.NUMBER)]
    position, moves = start, list[Move]()
    fault = sheet.fault and IN_GAME.fill(game=number, cause=sheet.fault)
    for token in written:
        try:
            moves.append(_next_move(position, token, len(moves), reading))
        except RulesError as error:
            label = _label(sheet, start.turn + len(moves), token)
            cause = _with_suspicion(error, reading, start, written)
            if token.kind is Kind.MOVE or not fault:
                fault = _AT_MOVE.fill(game=number, move=label, line=token.line, cause=cause)
            break
        position = referee.moved(position, moves[-1])
    claims = frozenset(filter(None, map(scores_in, (tags.get("Result", ""), sheet.result))))
    return Replayed(tags, start, moves, position, claims, fault, reading)


def _next_move(position: Position, token: Token, played: int, reading: _Reading) -> Move:
    if token.kind is not Kind.MOVE:
        raise InvalidMoveError(_NOT_A_MOVE)
    if played == reading.max_moves:
        raise InvalidMoveError(_TOO_LONG.fill(limit=reading.max_moves))
    return find_move(position, read_move(token.text, reading.corner))


def _first_number(sheet: Scoresheet) -> int:
    is_numbered = sheet.body and sheet.body[0].kind is Kind.NUMBER
    return int(sheet.body[0].text.rstrip(" .)")) if is_numbered else 1


def _label(sheet: Scoresheet, ply: int, token: Token) -> str:
    """As in `20. b6xd8` or `20... h4-g3`, counting on from the game's own first number."""
    number = _first_number(sheet) + ply // 2
    text = token.text if token.kind is Kind.MOVE else quoted(token.text)
    return f"{number}{'.' if ply % 2 == WHITE else '...'} {text}"


def _with_suspicion(
    error: RulesError, reading: _Reading, start: Position, written: Sequence[Token]
) -> Phrase:
    moves = [token.text for token in written if token.kind is Kind.MOVE]
    fen, corner = reading.sheet.tags.get("FEN", ""), reading.corner
    if other := other_draughts.by_numbering(fen, moves, corner):
        return other
    if isinstance(error, IllegalMoveError) and (
        other := other_draughts.by_play(start, moves, corner)
    ):
        return _BOTH.fill(cause=error.phrase, more=other)
    return error.phrase


def scores_in(result: str) -> tuple[float, float] | None:
    match re.split("[-:]+", re.sub("1/2|0[.,]5", "½", fold(result).replace(" ", ""))):
        case ["1" | "2", "0"]:
            return 1, 0
        case ["0", "1" | "2"]:
            return 0, 1
        case ["1", "1"] | ["½", "½"] | ["½"]:
            return 0.5, 0.5
    return None
