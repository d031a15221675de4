"""Lessons and puzzles, which are data in each game's folder. docs/lessons.md gives the format."""

import functools
import hashlib
import json
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct, structs

from dvorik_engines.core.game import AnyGame
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import WrittenPosition

_PACKAGE = Path(__file__).parents[1]


class Exercise(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    kind: Literal["rule", "tactic", "playout"]
    """How a move off the listed lines is judged: as wrong, by the coach, or by the result."""
    position: WrittenPosition
    prompt: Phrase
    solution: tuple[str, ...]
    """With the opponent's replies."""
    also: tuple[tuple[str, ...], ...] = ()
    """Other lines that answer the prompt as well."""
    success: Phrase
    retry: Phrase | None = None
    """What to say of a legal move that does not answer a `rule` exercise."""
    goal: Literal["win", "draw"] | None = None
    marks: tuple[str, ...] = ()


class QuizQuestion(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    rule: str
    """Which rule it is about: a sitting asks about different ones."""
    text: Phrase
    position: WrittenPosition | None = None
    choices: tuple[Phrase, ...]
    answer: int
    why: Phrase


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A lesson with `questions` is a quiz."""

    id: str
    title: Phrase
    intro: Phrase
    exercises: tuple[Exercise, ...]
    questions: tuple[QuizQuestion, ...] = ()


class Puzzle(Struct, frozen=True, omit_defaults=True):
    id: str
    position: WrittenPosition
    solution: tuple[str, ...]
    theme: str
    difficulty: int
    """From 1 to 5."""
    told: tuple[str, ...] = ()
    """The opponent's cards, which a player would have counted out."""


def puzzle_id(position: WrittenPosition) -> str:
    text = position if isinstance(position, str) else json.dumps(position, sort_keys=True)
    return "p" + hashlib.sha256(text.encode()).hexdigest()[:8]


_Part = TypeVar("_Part", Exercise, QuizQuestion)


@functools.cache
def lessons_of(game: AnyGame) -> tuple[Lesson, ...]:
    """In the order of their files' names."""
    return tuple(map(_read_lesson, sorted((_PACKAGE / game.name / "lessons").glob("*.toml"))))


def _read_lesson(path: Path) -> Lesson:
    try:
        lesson = msgspec.toml.decode(path.read_bytes(), type=Lesson)
        return structs.replace(
            lesson,
            exercises=tuple(map(_with_position_decoded, lesson.exercises)),
            questions=tuple(map(_with_position_decoded, lesson.questions)),
        )
    except msgspec.DecodeError as error:
        raise ValueError(f"The lesson {path.name} cannot be read: {error}") from error


def _with_position_decoded(part: _Part) -> _Part:
    """TOML has no null, so a position that needs one is written as a string of JSON."""
    if isinstance(part.position, str) and part.position.lstrip().startswith("{"):
        return structs.replace(part, position=msgspec.json.decode(part.position))
    return part


def puzzles_file(game: AnyGame) -> Path:
    return _PACKAGE / game.name / "data" / "puzzles.jsonl"


@functools.cache
def puzzles_of(game: AnyGame) -> tuple[Puzzle, ...]:
    path = puzzles_file(game)
    lines = path.read_bytes().splitlines() if path.exists() else []
    return tuple(msgspec.json.decode(line, type=Puzzle) for line in lines)


class Habit(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A kind of mistake, as several of the coach's motifs show it."""

    id: str
    title: Phrase
    lesson: str
    motifs: tuple[str, ...]


@functools.cache
def habits_of(game: AnyGame) -> tuple[Habit, ...]:
    path = _PACKAGE / game.name / "coach" / "habits.toml"
    text = path.read_bytes() if path.exists() else b"habits = []"
    return msgspec.toml.decode(text, type=dict[str, tuple[Habit, ...]])["habits"]


def habit_shown_by(game: AnyGame, motif: str | None) -> Habit | None:
    return next((habit for habit in habits_of(game) if motif in habit.motifs), None)
