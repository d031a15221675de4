"""A finished game as a JSON file that people can keep, replay and check. See docs/records.md."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.playthrough import AnyPlaythrough, Playthrough
from dvorik_engines.core.referee import Match, Setup, Teams, WrittenPosition
from dvorik_engines.core.tallies import RollsDice
from dvorik_engines.errors import InvalidRecordError, RulesError, quoted
from dvorik_engines.registry import game_named

VERSION = 1
MAX_MOVES = 5000
"""A live game that gets this far is drawn, with the reason `too_long`."""

TERMINATIONS = {
    "timeout": "time forfeit",
    "abandonment": "abandoned",
    "too_long": "adjudication",
    "aborted": "unterminated",
}
"""PDN's `Termination` tag, for each reason that it does not call normal."""

_Die = Annotated[int, Meta(ge=1, le=6)]
_Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]

_UNREADABLE = Phrase(en="This is not a saved game: {cause}", ru="Это не запись партии: {cause}")
_NEWER = Phrase(
    en="This game was saved by a newer version of Dvorik",
    ru="Эту партию сохранила более новая версия «Дворика»",
)
_AT_MOVE = Phrase(en="Move {number}, {move}: {cause}", ru="Ход {number}, {move}: {cause}")
_OUT_OF_TURN = Phrase(en="It is not seat {seat}'s turn", ru="Сейчас ход не места {seat}")
_OTHER_DICE = Phrase(
    en="Its dice are not those of the position", ru="Его кости не те, что в позиции"
)
_WRONG_COUNT = Phrase(
    en="The players or scores do not match the seats", ru="Игроки или очки не соответствуют местам"
)
_WRONG_VARIANTS = Phrase(
    en="The record's variants are not those of its position",
    ru="Варианты игры в записи не те, что в её позиции",
)
_WRONG_RESULT = Phrase(
    en="The result is not the one that the moves lead to", ru="Ходы ведут к другому результату"
)
_NO_PROOF = Phrase(
    en="This record has no secret to check: the game had no dice or cards, or was played elsewhere",
    ru="В записи нет секрета для проверки: в партии не было костей и карт или она сыграна не здесь",
)
_WRONG_SECRET = Phrase(
    en="The secret does not match the commitment", ru="Секрет не соответствует обязательству"
)
_WRONG_START = Phrase(
    en="The deal or opening roll is not the one that the secret gives",
    ru="Раздача или первый бросок не те, что следуют из секрета",
)
_WRONG_ROLL = Phrase(
    en="Move {number} was played with {saved}, but the secret gives {due}",
    ru="Ход {number} сыгран на {saved}, а из секрета следует {due}",
)


class Forfeit(Struct, frozen=True):
    """A seat that resigned, ran out of time or left, at a table that played on without it."""

    seat: int
    reason: str


class Result(Struct, frozen=True, omit_defaults=True):
    """An `Outcome`, or an ending that was not the rules' doing. Aborted games have no scores."""

    scores: tuple[float, ...] | None
    reason: str
    forfeits: tuple[Forfeit, ...] = ()
    teams: Teams = ()
    badges: tuple[str, ...] = ()


class RecordedMove(Struct, frozen=True, omit_defaults=True):
    seat: int
    move: str
    dice: tuple[_Die, _Die] | None = None
    stand_in: bool = False
    """The computer made it for a person who had resigned or was away."""


class Proof(Struct, frozen=True, omit_defaults=True):
    commitment: _Hex
    entropy: tuple[str, ...]
    secret: _Hex
    opener: int | None = None
    """Who opened, if the game before settled that and not the dice or the deal."""
    match: Match | None = None
    set_up: bool = False
    """The players chose the starting position, so only the rolls follow from the secret."""


class GameRecord(Struct, frozen=True, kw_only=True):
    format: Literal["dvorik"] = "dvorik"
    version: int = VERSION
    game: str
    variants: tuple[str, ...] = ()
    players: tuple[str, ...]
    position: WrittenPosition
    moves: Annotated[tuple[RecordedMove, ...], Meta(max_length=MAX_MOVES)]
    result: Result | None = None
    fair: Proof | None = None
    tags: dict[str, str] = {}


def termination(result: Result) -> str:
    return TERMINATIONS.get(result.reason, "normal")


def record_of(
    play: AnyPlaythrough, setup: Setup, players: Sequence[str], result: Result | None
) -> GameRecord:
    """The record includes the secret, so it is only for a game that is over."""
    game, plays, luck = play.game, list(play.history()), play.luck
    moves = tuple(
        RecordedMove(game.turn(before.state), move, game.dice(before.state))
        for before, move in zip(plays, play.moves, strict=False)
    )
    proof = None
    if luck and game.has_chance:
        proof = Proof(luck.commitment, luck.entropy, luck.secret.hex(), setup.opener, setup.match)
    return GameRecord(
        game=game.name,
        variants=setup.variants,
        players=tuple(players),
        position=plays[0].position,
        moves=moves,
        result=result,
        fair=proof,
    )


class _Header(Struct):
    version: int = VERSION


def read_record(data: bytes | str) -> GameRecord:
    try:
        if msgspec.json.decode(data, type=_Header).version > VERSION:
            raise InvalidRecordError(_NEWER)
        record = msgspec.json.decode(data, type=GameRecord)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRecordError(_UNREADABLE.fill(cause=str(error)[:200])) from error
    return record


def read_list(text: str) -> list[msgspec.Raw]:
    """A JSON list of records, each still unread, so that a bad one does not hide the others."""
    try:
        return msgspec.json.decode(text, type=list[msgspec.Raw])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRecordError(_UNREADABLE.fill(cause=str(error)[:200])) from error


def replay(record: GameRecord) -> list[AnyPlaythrough]:
    """The game before each move, with that move's dice, and then at its end."""
    game = game_named(record.game)
    game.check_setup(Setup(len(record.players), record.variants))
    play, plays = Playthrough.from_position(game, record.position, variants=record.variants), []
    if set(record.variants) != set(play.rules.variants):
        raise InvalidRecordError(_WRONG_VARIANTS)
    for number, entry in enumerate(record.moves, 1):
        try:
            if entry.dice and game.awaits_chance(play.state):
                play = play.rolled(entry.dice)
            plays.append(play)
            play = _after(play, entry)
        except RulesError as error:
            where = _AT_MOVE.fill(number=number, move=quoted(entry.move), cause=error.phrase)
            raise InvalidRecordError(where) from error
    _check_ending(record, play)
    return [*plays, play]


def _after(play: AnyPlaythrough, entry: RecordedMove) -> AnyPlaythrough:
    if play.turn not in (None, entry.seat):
        raise RulesError(_OUT_OF_TURN.fill(seat=entry.seat))
    if play.game.dice(play.state) != entry.dice:
        raise RulesError(_OTHER_DICE)
    return play.after(entry.move)


def _check_ending(record: GameRecord, end: AnyPlaythrough) -> None:
    seats, result = len(record.players), record.result
    if end.game.seats(end.state) != seats:
        raise InvalidRecordError(_WRONG_COUNT)
    if result is None or result.scores is None:
        return
    gone = {forfeit.seat for forfeit in result.forfeits}
    if len(result.scores) != seats or not gone <= set(range(seats)):
        raise InvalidRecordError(_WRONG_COUNT)
    for seat, claimed in enumerate(result.scores):
        if seat in gone:
            fits = claimed == 0
        elif end.outcome is None or claimed == end.outcome.scores[seat]:
            fits = True
        else:
            # At a larger table a forfeit outweighs the cards: whoever stayed may have won by it,
            # and in a record that lists no forfeits any seat may have been the one that left.
            fits = seats > 2 and claimed == (1 if gone else 0)
        if not fits:
            raise InvalidRecordError(_WRONG_RESULT)


def verify(record: GameRecord, commitment: str | None = None) -> Proof:
    """Raise `InvalidRecordError` unless every die and card is the one that the secret gives."""
    if (proof := record.fair) is None:
        raise InvalidRecordError(_NO_PROOF)
    luck = Luck(bytes.fromhex(proof.secret), proof.entropy)
    if {proof.commitment, (commitment or proof.commitment).lower()} != {luck.commitment}:
        raise InvalidRecordError(_WRONG_SECRET)
    game = game_named(record.game)
    setup = Setup(len(record.players), record.variants, proof.opener, proof.match)
    first = Playthrough.from_position(game, record.position, None, record.variants)
    is_own_start = proof.set_up and isinstance(game, RollsDice)
    if not is_own_start and Playthrough.start(game, setup, luck).position != first.position:
        raise InvalidRecordError(_WRONG_START)
    replay(record)
    moves = [entry.move for entry in record.moves]
    rolls = game.rolls(setup, luck, moves) if isinstance(game, RollsDice) else ()
    for number, (entry, due) in enumerate(zip(record.moves, rolls, strict=False), 1):
        if due != entry.dice:
            raise InvalidRecordError(
                _WRONG_ROLL.fill(number=number, saved=_said(entry.dice), due=_said(due))
            )
    return proof


def _said(dice: tuple[int, int] | None) -> str:
    return "-".join(map(str, dice or ()))
