"""The calls that are run inside a thinking process."""

import functools

import msgspec

from dvorik_engines import GAMES, AnyPlaythrough, Level
from dvorik_engines.coaching import effort
from dvorik_engines.coaching.review import Reviewer
from dvorik_engines.formats import questions
from dvorik_engines.formats.records import read_record
from dvorik_engines.jit import kernel_cache

LONGEST_HURRIED_MS = 1000
REMEMBERED_REVIEWS = 32


class NotCompiledError(Exception):
    """The game's kernels are not ready. A thinker must not compile them: all else would wait."""


def load_kernels(game: str) -> None:
    if kernel_cache.is_compiled(game):
        GAMES[game].warm_up()


def best_move(play: AnyPlaythrough, level: Level, seed: int, ms: int | None) -> str:
    move = play.best(level, seed, ms)
    play.after(move)  # A move that the rules refuse is the engine's failure too.
    return move


def plain_move(play: AnyPlaythrough, level: Level, seed: int) -> str:
    return play.chosen_by(play.game.simple_player, level, seed)


def answer(text: bytes, share: float) -> bytes:
    """With this share of the usual effort."""
    question = questions.DECODER.decode(text)
    _require_kernels(question.game)
    if isinstance(question, questions.AskBest) and share < 1:
        hurried_ms = round(LONGEST_HURRIED_MS * share)
        question.ms = min(question.ms or hurried_ms, hurried_ms)
    with effort.reduced_to(share):
        return questions.answer(msgspec.json.encode(question))


def note_on(record: bytes, ply: int) -> bytes | None:
    """None past the last move."""
    reviewer = _reviewer(record)
    if ply >= len(reviewer.record.moves):
        return None
    _require_kernels(reviewer.record.game)
    return msgspec.json.encode(reviewer.note_on(ply))


@functools.lru_cache(maxsize=REMEMBERED_REVIEWS)
def _reviewer(record: bytes) -> Reviewer:
    return Reviewer(read_record(record))


def _require_kernels(game: str) -> None:
    if not kernel_cache.is_compiled(game):
        raise NotCompiledError(game)
