"""Questions about positions, in JSON: what `dvorik engine` answers."""

from functools import reduce
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta, Struct

from dvorik_engines.core.analyst import LAST_PASS
from dvorik_engines.core.game import AnyGame, check_seat
from dvorik_engines.core.phrase import Language, Phrase
from dvorik_engines.core.player import Level
from dvorik_engines.core.playthrough import AnyPlaythrough, Playthrough
from dvorik_engines.core.referee import WrittenPosition
from dvorik_engines.core.tallies import RollsDice
from dvorik_engines.core.verdicts import Shown
from dvorik_engines.errors import (
    GAME_OVER,
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
    RulesError,
)
from dvorik_engines.formats import answers
from dvorik_engines.registry import game_named

_UNREADABLE = Phrase(
    en="The request cannot be read: {cause}", ru="Не удаётся прочитать запрос: {cause}"
)


class _About(Struct, tag_field="ask", kw_only=True):
    game: str
    position: object
    """Anything at all, so that it is the game that says what is wrong with it."""
    variants: tuple[str, ...] = ()
    moves: tuple[str, ...] | None = None
    lang: Language = "en"

    def play(self) -> AnyPlaythrough:
        start = Playthrough.from_position(game_named(self.game), self.position, None, self.variants)
        if isinstance(start.game, RollsDice):
            return reduce(Playthrough.stepped, self.moves or (), start)
        return start.after(*self.moves or ())


class AskLegal(_About, tag="legal"):
    pass


class AskScene(_About, tag="scene"):
    seat: int | None = None


class AskBest(_About, tag="best"):
    level: Level = Level.MEDIUM
    seed: int = 0
    ms: Annotated[int, Meta(ge=1, le=600_000)] | None = None


class AskExplain(_About, tag="explain"):
    move: str


class AskHint(_About, tag="hint"):
    pass


class AskLines(_About, tag="lines"):
    effort: Annotated[int, Meta(ge=0, le=LAST_PASS)] = LAST_PASS


Question = AskLegal | AskScene | AskBest | AskExplain | AskHint | AskLines
DECODER: msgspec.json.Decoder[Question] = msgspec.json.Decoder(Question)


class About(TypedDict):
    game: str
    position: WrittenPosition
    variants: tuple[str, ...]
    moves: tuple[str, ...]


def about(play: AnyPlaythrough) -> About:
    """The fields that put a question to a game as it stands, with as much past as it needs."""
    # A question rolls no dice, so a game with dice is asked about from its latest roll.
    first = play if isinstance(play.game, RollsDice) else next(play.history())
    moves = play.moves[len(first.moves) :]
    return About(
        game=play.game.name, position=first.position, variants=play.rules.variants, moves=moves
    )


def answer(line: bytes) -> bytes:
    """One line of JSON for one line of anything."""
    try:
        question = DECODER.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return _error("bad_request", _UNREADABLE.fill(cause=str(error)).en)
    try:
        return msgspec.json.encode(reply_to(question))
    except RulesError as error:
        return _error(code_of(error), error.phrase.say(question.lang))


def code_of(error: RulesError) -> str:
    if isinstance(error, InvalidPositionError):
        return "bad_position"
    return (
        "illegal_move" if isinstance(error, InvalidMoveError | IllegalMoveError) else "bad_request"
    )


def _error(code: str, message: str) -> bytes:
    return msgspec.json.encode({"error": {"code": code, "message": message}})


def reply_to(question: Question) -> Struct:
    play = question.play()
    match question:
        case AskLegal():
            return _legal(play)
        case AskScene():
            return _scene(play, question.seat)
        case AskBest():
            return answers.BestAnswer(play.best(question.level, question.seed, question.ms))
        case AskExplain():
            return _explain(play, question.move, question.lang)
        case AskLines():
            return _lines(play, question.effort)
        case AskHint():
            hint = play.hint()
            return answers.HintAnswer(
                where=hint.where.say(question.lang),
                marks=hint.marks,
                move=play.game.format_move(hint.move),
                why=hint.why.say(question.lang),
            )


def _legal(play: AnyPlaythrough) -> answers.LegalAnswer:
    game, state = play.game, play.state
    # A bare diagram shows how its pieces may move even if, as a game, it is already drawn.
    moves = () if play.outcome and play.moves else game.legal_moves(state)
    return answers.LegalAnswer(
        position=play.position,
        turn=play.turn,
        legal={game.format_move(m): game.format_position(game.apply(state, m)) for m in moves},
        result=play.outcome,
    )


def _scene(play: AnyPlaythrough, seat: int | None) -> answers.SceneAnswer:
    seats = play.game.seats(play.state)
    if seat is None:
        seat = play.game.turn(play.state)
    check_seat(seat, seats)
    mine = seat == play.turn
    return answers.SceneAnswer(
        position=play.position,
        seats=seats,
        turn=play.turn,
        view=play.view(seat),
        legal=play.legal if mine else [],
        guide=play.game.guide(play.state) if mine else None,
        result=play.outcome,
    )


def _lines(play: AnyPlaythrough, number: int) -> answers.LinesAnswer:
    game, lines = play.game, []
    if play.turn is None:
        raise IllegalMoveError(GAME_OVER)
    for line in game.analyst.lines(game.view(play.state, play.turn), number):
        moves = [game.format_move(move) for move in line.moves]
        lines.append(
            answers.ShownLine(moves, round(line.chances, 4), line.depth, line.exact, line.points)
        )
    return answers.LinesAnswer(lines)


def _explain(play: AnyPlaythrough, move: str, language: Language) -> answers.ExplainAnswer:
    game, told = play.game, play.explain(move)
    return answers.ExplainAnswer(
        verdict=told.verdict,
        text=told.text.say(language),
        objection=told.objection.say(language) if told.objection else None,
        best=game.format_move(told.better[0].move),
        line=[game.format_move(shown.move) for shown in told.played[1:]],
        motif=told.motif,
        marks=told.marks,
        forced=told.forced,
        chances=round(told.chances, 4),
        loss=round(told.loss, 4),
        before=play.view(play.turn),
        played=[_shown(game, shown) for shown in told.played],
        better=[_shown(game, shown) for shown in told.better],
    )


def _shown(game: AnyGame, shown: Shown[object, object]) -> answers.ShownMove:
    move, view = game.format_move(shown.move), game.format_view(shown.view)
    return answers.ShownMove(shown.seat, move, view)
