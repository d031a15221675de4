"""Questions about positions, in JSON: what `dvorik engine` answers."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from dvorik_engines.errors import (
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
    RulesError,
    quoted,
)
from dvorik_engines.game import Json, Level
from dvorik_engines.playthrough import AnyPlaythrough, Playthrough
from dvorik_engines.registry import GAMES


class _Question(Struct, tag_field="ask", kw_only=True):
    game: str
    position: Any
    moves: list[str] | None = None


class _Legal(_Question, tag="legal"):
    pass


class _Best(_Question, tag="best"):
    level: Level = Level.MEDIUM
    seed: int = 0
    ms: Annotated[int, Meta(ge=1, le=600_000)] | None = None


_DECODER: msgspec.json.Decoder[_Legal | _Best] = msgspec.json.Decoder(_Legal | _Best)


def answer(line: bytes) -> bytes:
    """One line of JSON for one line of anything."""
    try:
        return msgspec.json.encode(_answer(_DECODER.decode(line)))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return _error("bad_request", f"The request cannot be read: {error}")
    except InvalidPositionError as error:
        return _error("bad_position", str(error))
    except (InvalidMoveError, IllegalMoveError) as error:
        return _error("illegal_move", str(error))
    except RulesError as error:
        return _error("bad_request", str(error))


def _error(code: str, message: str) -> bytes:
    return msgspec.json.encode({"error": {"code": code, "message": message}})


def _answer(question: _Legal | _Best) -> Json:
    if question.game not in GAMES:
        raise msgspec.ValidationError(
            f"there is no game {quoted(question.game)}; choose from {', '.join(GAMES)}"
        )
    play = Playthrough.from_position(GAMES[question.game], question.position)
    play = play.after(*question.moves or ())
    if isinstance(question, _Best):
        return {"move": play.best(question.level, question.seed, question.ms)}
    return _legal(play)


def _legal(play: AnyPlaythrough) -> Json:
    game, state = play.game, play.state
    # A bare diagram shows how its pieces may move even if, as a game, it is already drawn.
    moves = () if play.outcome and play.moves else game.legal_moves(state)
    return {
        "position": play.position,
        "turn": play.turn,
        "legal": {game.format_move(m): game.format_position(game.apply(state, m)) for m in moves},
        "result": msgspec.to_builtins(play.outcome),
    }
