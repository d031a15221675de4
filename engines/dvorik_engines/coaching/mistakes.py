"""What one player can learn from their reviews: positions to try again, and habits."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from dvorik_engines.coaching.lessons import Habit, habit_shown_by, habits_of
from dvorik_engines.coaching.review import Note
from dvorik_engines.core.game import AnyGame
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import WrittenPosition
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.formats.questions import about
from dvorik_engines.formats.records import GameRecord, replay

FEWEST_GAMES_FOR_A_TREND = 4
_REAL_CHANGE, _FEWEST_ERRORS_APART = 0.25, 2
_SERIOUS = (Verdict.MISTAKE, Verdict.BLUNDER)

Trend = Literal["better", "same", "worse"]


class Mistake(Struct, frozen=True, kw_only=True):
    """It is stored as this, as is a `Form`, so fields may only be added, with defaults."""

    game: str
    position: WrittenPosition
    variants: tuple[str, ...]
    moves: tuple[str, ...]
    """From `position` up to the mistake: what a card player had seen is part of the puzzle."""
    played: str
    best: str
    why: Phrase


class Form(Struct, frozen=True):
    """How one game went."""

    choices: int
    errors: dict[str, int]
    """By motif."""


class Weakness(Struct, frozen=True):
    habit: Habit
    errors: int
    trend: Trend | None


def learn_from(
    record: GameRecord, notes: Sequence[Note], seat: int
) -> tuple[Form, dict[int, Mistake]]:
    """The mistakes, by ply, are those whose best move beats every other by an inaccuracy."""
    plays = replay(record)
    own = {p: n for p, n in enumerate(notes) if n.seat == seat and not (n.stand_in or n.forced)}
    faults = (n.motif for n in own.values() if n.verdict in (Verdict.INACCURACY, *_SERIOUS))
    mistakes = {
        ply: Mistake(**about(plays[ply]), played=record.moves[ply].move, best=n.best, why=n.text)
        for ply, n in own.items()
        if n.verdict in _SERIOUS and n.margin >= plays[0].game.thresholds.inaccuracy
    }
    return Form(len(own), dict(Counter(filter(None, faults)))), mistakes


def weaknesses(game: AnyGame, forms: Sequence[Form]) -> list[Weakness]:
    """The commonest first. The games are in order of play."""
    found = []
    for habit in habits_of(game):
        errors = [
            sum(n for motif, n in form.errors.items() if habit_shown_by(game, motif) is habit)
            for form in forms
        ]
        if any(errors):
            found.append(Weakness(habit, sum(errors), _trend(errors, [f.choices for f in forms])))
    return sorted(found, key=lambda weakness: -weakness.errors)


def _trend(errors: Sequence[int], choices: Sequence[int]) -> Trend | None:
    """The later half of the games against the earlier, for the same number of choices."""
    half = len(errors) // 2
    if len(errors) < FEWEST_GAMES_FOR_A_TREND or not (sum(choices[:half]) and sum(choices[half:])):
        return None
    expected, made = (
        sum(errors[:half]) * sum(choices[half:]) / sum(choices[:half]),
        sum(errors[half:]),
    )
    if abs(made - expected) < max(_FEWEST_ERRORS_APART, _REAL_CHANGE * expected):
        return "same"
    return "better" if made < expected else "worse"
