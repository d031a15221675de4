"""Going over a whole game: the coach's note on each move, and what the notes add up to."""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

from dvorik_engines.core.game import AnyGame
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Recollection
from dvorik_engines.core.verdicts import DECIDED, Verdict
from dvorik_engines.formats.records import GameRecord, replay

TURNING_POINTS = 3


class Note(Struct, frozen=True, omit_defaults=True):
    """Reviews are stored as these, so fields may only be added, with defaults."""

    seat: int
    verdict: Verdict
    text: Phrase
    best: str
    chances: float
    loss: float
    luck: float
    forced: bool
    marks: tuple[str, ...]
    motif: str | None = None
    stand_in: bool = False
    margin: float = 0

    @property
    def is_in_a_decided_game(self) -> bool:
        return self.chances < DECIDED or self.chances - self.loss > 1 - DECIDED


class Performance(Struct, frozen=True):
    accuracy: float | None
    """From 0 to 100, over the moves that were a choice in an open game; None if none was."""
    luck: float
    """The winning chances that the seat's rolls brought it, in all."""
    loss: float
    """The winning chances that its moves gave up, in all."""
    verdicts: dict[Verdict, int]
    turning_points: list[int]
    """Its costliest mistakes, as indexes of moves, in order of play."""


class Reviewer:
    """Replays a record once, for all the notes on it."""

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        plays, seats = replay(record), range(len(record.players))
        game = self._game = plays[0].game
        self._views = [tuple(game.view(play.state, seat) for play in plays) for seat in seats]
        self._moves = tuple(
            game.parse_move(play.state, entry.move)
            for play, entry in zip(plays, record.moves, strict=False)
        )

    def note_on(self, ply: int) -> Note:
        entry = self.record.moves[ply]
        seen = Recollection(entry.seat, self._views[entry.seat][: ply + 1], self._moves[:ply])
        told = self._game.coach.explain(seen, self._moves[ply])
        return Note(
            seat=entry.seat,
            verdict=told.verdict,
            text=told.text,
            best=self._game.format_move(told.better[0].move),
            chances=round(told.chances, 4),
            loss=round(told.loss, 4),
            luck=round(told.luck, 4),
            forced=told.forced,
            marks=told.marks,
            motif=told.motif,
            stand_in=entry.stand_in,
            margin=round(told.margin, 4),
        )


def performance(game: AnyGame, notes: Sequence[Note], seat: int) -> Performance:
    own = {ply: note for ply, note in enumerate(notes) if note.seat == seat and not note.stand_in}
    choices = [note for note in own.values() if not note.forced]
    # The slightest blunder is 50% accurate, whatever that is worth in this game.
    accuracies = [
        100 * math.pow(0.5, note.loss / game.thresholds.blunder)
        for note in choices
        if not note.is_in_a_decided_game
    ]
    errors = [ply for ply, n in own.items() if n.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)]
    return Performance(
        accuracy=round(statistics.mean(accuracies), 1) if accuracies else None,
        luck=round(sum(note.luck for note in own.values()), 4),
        loss=round(sum(note.loss for note in choices), 4),
        verdicts={v: sum(note.verdict is v for note in choices) for v in Verdict},
        turning_points=sorted(sorted(errors, key=lambda ply: -own[ply].loss)[:TURNING_POINTS]),
    )
