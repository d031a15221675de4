"""What someone asks for in a new room, and the options that they get."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from dvorik.domain.guests import GuestId
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.options import (
    RATED_COMPUTER_CLOCK,
    STRANGERS_CLOCK,
    Clock,
    Days,
    DaysPerMove,
    Fischer,
    Increment,
    LevelName,
    MoveSeconds,
    Options,
    Origin,
    Seconds,
    SecondsPerMove,
    Untimed,
)
from dvorik_engines import AnyGame, Level, Phrase, Playthrough, Setup, WrittenPosition
from dvorik_engines.registry import game_named

FILL_AFTER_SECONDS = 120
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
    en="A game of cards, like a match, is only played from its start",
    ru="Карточную игру, как и матч, можно начать только с начала",
)
_ROLLED_ALREADY = Phrase(
    en="Leave the dice out of the position: the room rolls them",
    ru="Уберите кости из позиции: их бросят в комнате",
)
_ALREADY_OVER = Phrase(
    en="The game is already over in this position", ru="В этой позиции партия уже окончена"
)
_NOT_RATEABLE = Phrase(
    en="A rated room is a plain two-seat game: against the computer, with `fill_after` 0, or "
    "against a friend, with `fill_after` null. To play a stranger, use POST /api/seeks",
    ru="Рейтинговая комната — это обычная партия вдвоём: с компьютером, с `fill_after` 0, или "
    "с другом, с `fill_after` null. Для игры с незнакомцем есть POST /api/seeks",
)
_WHICH_CLOCK = Phrase(
    en="A clock has one of `seconds` (perhaps with `increment`), `per_move` and `days`",
    ru="У часов задают что-то одно: `seconds` (можно с `increment`), `per_move` или `days`",
)
_RATED_NEEDS_LIMIT = Phrase(
    en="A rated game across days needs a limit for each move",
    ru="В рейтинговой партии по дням нужен срок на ход",
)
_NOT_A_CHALLENGE = Phrase(
    en="A challenge is for two, and the computer takes no seat in it",
    ru="Вызов — это партия вдвоём, и компьютер в неё не садится",
)
_NOT_ON_ONE_DEVICE = Phrase(
    en="One device serves two players of a game with no hidden cards, unrated and in one sitting",
    ru="На одном устройстве играют вдвоём, без скрытых карт, без рейтинга и не по дням",
)
_ADAPTIVE_NOT_RATED = Phrase(
    en="A rated game needs one of the four named levels",
    ru="Для рейтинговой партии выберите один из четырёх постоянных уровней",
)
_NOT_RATED = Phrase(en="This game has no ratings", ru="В этой игре нет рейтинга")
_RULES_NOT_RATED = Phrase(
    en="There is no rating for these house rules", ru="По этим правилам на рейтинг не играют"
)


class WantedClock(Struct, forbid_unknown_fields=True):
    seconds: Seconds | None = None
    increment: Increment = 0
    per_move: MoveSeconds | None = None
    days: Days | UnsetType | None = UNSET


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    seat: int | None = None
    seats: int = 2
    variants: frozenset[str] = frozenset()
    public: bool = False
    fill_after: Annotated[float, Meta(ge=0, le=3600)] | UnsetType | None = UNSET
    level: LevelName = "medium"
    clock: WantedClock | None = None
    match_to: int | None = None
    position: WrittenPosition | None = None
    rated: bool = False
    invite: GuestId | None = None
    one_device: bool = False


class NewSeek(Struct, forbid_unknown_fields=True):
    game: str
    rated: bool = False
    wait: bool = True

    def check(self) -> None:
        if not game_named(self.game).rating_pool() and self.rated:
            raise RefusalError("bad_request", _NOT_RATED)


def options_for_seek(wanted: NewSeek, people: int, rating: int) -> Options:
    """For two who were paired; or for one, and the level nearest their rating if it is rated."""
    pool, level = game_named(wanted.game).rating_pool(), Level.MEDIUM
    if wanted.rated and pool:
        levels = pool.rating_of_level
        level = min(levels, key=lambda each: abs(levels[each] - rating))
    return Options(
        wanted.game,
        public=people > 1,
        fill_after=NO_SHOW_SECONDS if people > 1 else 0,
        level=level,
        clock=STRANGERS_CLOCK,
        rated=wanted.rated,
        origin=Origin.SEEK if people > 1 else Origin.COMPUTER,
        seeking=people == 1,
    )


def options_for(wanted: NewRoom) -> Options:
    game, variants = game_named(wanted.game), tuple(sorted(wanted.variants))
    game.check_setup(Setup(wanted.seats, variants))
    if wanted.seat is not None and wanted.seat not in range(wanted.seats):
        cause = _NO_SUCH_SEAT.fill(seat=wanted.seat, last=wanted.seats - 1)
        raise RefusalError("bad_request", cause)
    if wanted.match_to is not None and wanted.match_to not in game.match_lengths:
        raise RefusalError("bad_request", _NO_SUCH_MATCH.fill(game=game.name, to=wanted.match_to))
    clock = _clock(wanted.clock)
    origin, fill_after = _origin(game, wanted, clock)
    if wanted.rated:
        plain = (wanted.seats, wanted.match_to, wanted.position) == (2, None, None)
        if fill_after or not plain:
            raise RefusalError("bad_request", _NOT_RATEABLE)
        if not game.rating_pool(variants):
            raise RefusalError("bad_request", _RULES_NOT_RATED if variants else _NOT_RATED)
        if wanted.level == "adaptive":
            raise RefusalError("bad_request", _ADAPTIVE_NOT_RATED)
        if clock == DaysPerMove(None):
            raise RefusalError("bad_request", _RATED_NEEDS_LIMIT)
    # A rated game must end even if it is abandoned, and a stranger must not wait for ever.
    if clock == Untimed() and (wanted.rated or (wanted.public and origin is Origin.FRIEND)):
        clock = RATED_COMPUTER_CLOCK if origin is Origin.COMPUTER else STRANGERS_CLOCK
    position = _starting_position(game, wanted, variants)
    return Options(
        game.name,
        variants,
        wanted.public,
        fill_after,
        Level.MEDIUM if wanted.level == "adaptive" else Level(wanted.level),
        wanted.level == "adaptive",
        clock,
        wanted.match_to,
        wanted.rated,
        position,
        origin,
    )


def options_for_others(wanted: NewRoom, origin: Origin, arranged_by: str) -> Options:
    """For games that someone arranges between two other people."""
    options = options_for(replace(wanted, fill_after=None))
    return replace(options, origin=origin, arranged_by=arranged_by)


def _clock(wanted: WantedClock | None) -> Clock:
    match wanted:
        case None:
            return Untimed()
        case WantedClock(seconds=int(seconds), per_move=None, days=UnsetType()):
            return Fischer(seconds, wanted.increment)
        case WantedClock(seconds=None, increment=0, per_move=int(seconds), days=UnsetType()):
            return SecondsPerMove(seconds)
        case WantedClock(seconds=None, increment=0, per_move=None) if wanted.days is not UNSET:
            return DaysPerMove(wanted.days)
    raise RefusalError("bad_request", _WHICH_CLOCK)


def _origin(game: AnyGame, wanted: NewRoom, clock: Clock) -> tuple[Origin, float | None]:
    """And how long the host waits before the computer sits down."""
    across_days, fill_after = isinstance(clock, DaysPerMove), wanted.fill_after
    if wanted.one_device:
        if game.hides_cards or wanted.seats != 2 or wanted.rated or wanted.invite or across_days:
            raise RefusalError("bad_request", _NOT_ON_ONE_DEVICE)
        return Origin.ONE_DEVICE, None
    if wanted.invite:
        if wanted.seats != 2 or fill_after not in (None, UNSET):
            raise RefusalError("bad_request", _NOT_A_CHALLENGE)
        return Origin.CHALLENGE, None
    if fill_after is UNSET:
        fill_after = None if across_days else FILL_AFTER_SECONDS
    return Origin.COMPUTER if fill_after == 0 else Origin.FRIEND, fill_after


def _starting_position(
    game: AnyGame, wanted: NewRoom, variants: tuple[str, ...]
) -> WrittenPosition | None:
    if wanted.position is None:
        return None
    if game.hides_cards or wanted.match_to:
        raise RefusalError("bad_request", _ONLY_FROM_THE_START)
    play = Playthrough.from_position(game, wanted.position, variants=variants)
    if game.dice(play.state):
        raise RefusalError("bad_request", _ROLLED_ALREADY)
    if play.outcome:
        raise RefusalError("bad_request", _ALREADY_OVER)
    return play.position
