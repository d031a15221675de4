"""What someone asks for in a new room, and the options that they get."""

from typing import Annotated

from msgspec import Meta, Struct

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.options import (
    RATED_COMPUTER_CLOCK,
    STRANGERS_CLOCK,
    Fischer,
    Options,
    Origin,
    Untimed,
)
from dvorik_engines import AnyGame, Level, Phrase, Playthrough, Setup, WrittenPosition
from dvorik_engines.registry import game_named

NO_SHOW_SECONDS = 10
"""How long a paired guest waits for the other to sit down, before the computer does."""

_NO_SUCH_SEAT = Phrase(
    en="There is no seat {seat}: they are numbered from 0 to {last}",
    ru="Места {seat} нет: места нумеруются от 0 до {last}",
)
_NO_SUCH_MATCH = Phrase(
    en="There are no matches to {to} in {game}", ru="В игре {game} нет матчей до {to}"
)
_ONLY_FROM_THE_START = Phrase(
    en="A game with dice or cards is only played from its start",
    ru="Игру с костями или картами можно начать только с начала",
)
_ALREADY_OVER = Phrase(
    en="The game is already over in this position", ru="В этой позиции партия уже окончена"
)
_NOT_RATEABLE = Phrase(
    en="A rated room is a plain two-seat game against the computer, with `fill_after` 0. "
    "To play a stranger, use POST /api/seeks",
    ru="Рейтинговая комната — это обычная партия вдвоём с компьютером, с `fill_after` 0. "
    "Для игры с незнакомцем есть POST /api/seeks",
)
_NOT_RATED = Phrase(en="This game has no ratings", ru="В этой игре нет рейтинга")


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    seat: int | None = None
    seats: int = 2
    variants: frozenset[str] = frozenset()
    public: bool = False
    fill_after: Annotated[float, Meta(ge=0, le=3600)] | None = 120
    level: Level = Level.MEDIUM
    clock: Fischer | None = None
    match_to: int | None = None
    position: WrittenPosition | None = None
    rated: bool = False


class NewSeek(Struct, forbid_unknown_fields=True):
    game: str
    rated: bool = False

    def check(self) -> None:
        if not game_named(self.game).level_ratings and self.rated:
            raise RefusalError("bad_request", _NOT_RATED)


def options_for_seek(wanted: NewSeek, people: int, rating: int) -> Options:
    """For two who were paired; or for one, and the level nearest their rating if it is rated."""
    levels, level = game_named(wanted.game).rating_of_level, Level.MEDIUM
    if wanted.rated:
        level = min(levels, key=lambda each: abs(levels[each] - rating))
    return Options(
        wanted.game,
        public=people > 1,
        fill_after=NO_SHOW_SECONDS if people > 1 else 0,
        level=level,
        clock=STRANGERS_CLOCK,
        rated=wanted.rated,
        origin=Origin.SEEK if people > 1 else Origin.COMPUTER,
    )


def options_for(wanted: NewRoom) -> Options:
    game, variants = game_named(wanted.game), tuple(sorted(wanted.variants))
    game.check_setup(Setup(wanted.seats, variants))
    if wanted.seat is not None and wanted.seat not in range(wanted.seats):
        cause = _NO_SUCH_SEAT.fill(seat=wanted.seat, last=wanted.seats - 1)
        raise RefusalError("bad_request", cause)
    if wanted.match_to is not None and wanted.match_to not in game.match_lengths:
        raise RefusalError("bad_request", _NO_SUCH_MATCH.fill(game=game.name, to=wanted.match_to))
    clock = wanted.clock
    if wanted.rated:
        plain = (wanted.seats, variants, wanted.match_to, wanted.position) == (2, (), None, None)
        if wanted.fill_after != 0 or not plain or not game.level_ratings:
            raise RefusalError("bad_request", _NOT_RATEABLE)
        clock = clock or RATED_COMPUTER_CLOCK
    if clock is None and wanted.public and wanted.fill_after != 0:
        clock = STRANGERS_CLOCK  # Anyone may sit down, and must not be left waiting for ever.
    return Options(
        game.name,
        variants,
        wanted.public,
        wanted.fill_after,
        wanted.level,
        clock or Untimed(),
        wanted.match_to,
        wanted.rated,
        _starting_position(game, wanted.position, variants),
        Origin.COMPUTER if wanted.fill_after == 0 else Origin.FRIEND,
    )


def _starting_position(
    game: AnyGame, position: object, variants: tuple[str, ...]
) -> WrittenPosition | None:
    if position is None:
        return None
    if game.has_chance:
        raise RefusalError("bad_request", _ONLY_FROM_THE_START)
    play = Playthrough.from_position(game, position, variants=variants)
    if play.outcome:
        raise RefusalError("bad_request", _ALREADY_OVER)
    return play.position
