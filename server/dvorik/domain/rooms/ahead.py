"""Moves chosen ahead: all who may add to a round choose at once, and are played in their turn.

A choice is its maker's secret until it is played. `unattended` plays it.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError, not_allowed
from dvorik.domain.rooms.commands import Choose
from dvorik.domain.rooms.room import Lapse, Room, Round, Table
from dvorik_engines import AnyPlaythrough, Phrase
from dvorik_engines.errors import quoted

Held = TypeVar("Held")

_NOT_A_CHOICE = Phrase(
    en="You cannot choose {move} just now", ru="Сейчас нельзя выбрать ход {move}"
)
_OUT_OF_ORDER = Phrase(
    en="Each move can be chosen once, and a pass only as the last",
    ru="Каждый ход можно выбрать один раз, а пас — только последним",
)
_NO_SUCH_STEP = Phrase(en="The game is only at step {step}", ru="Сейчас ещё только шаг {step}")


def options(room: Room, seat: int) -> list[str]:
    """What this seat may choose now. The last is the pass."""
    table, play = room.table, room.play
    if table is None or play is None or table.round is None or table.result:
        return []
    return [] if room.computer_plays(seat) else play.moves_ahead(seat)


def chosen(room: Room, seat: int) -> tuple[str, ...]:
    table = room.table
    if table is None or table.round is None or table.result or room.computer_plays(seat):
        return ()
    return table.round.chosen.get(seat, ())


def choose(room: Room, seat: int, action: Choose) -> Room:
    """Replace the seat's choice. One that crossed a move on its way fares as if it came first."""
    if (table := room.table) is None:
        raise not_allowed("The game has not begun", "Партия ещё не началась")
    if action.seen > room.step:
        raise RefusalError("stale_step", _NO_SUCH_STEP.fill(step=room.step))
    offered, round_ = options(room, seat), table.round
    if len(set(action.moves)) < len(action.moves) or room.game.pass_text in action.moves[:-1]:
        raise RefusalError("illegal_move", _OUT_OF_ORDER)
    moves = list(action.moves)
    if action.seen == room.step:
        if wrong := [move for move in moves if move not in offered]:
            raise RefusalError("illegal_move", _NOT_A_CHOICE.fill(move=quoted(wrong[0])))
    else:
        played = _played_since(room, table, seat, action.seen)
        moves = [move for move in moves if move not in played]
    if round_ is None or action.seen < round_.opened:
        offered = []
    elif action.seen < round_.renewed:
        offered = offered[:-1]
    kept, lost = _sifted(room, moves, offered)
    lapses = _with(table.lapses, seat, Lapse(room.step, lost) if lost else None)
    if round_ and action.seen >= round_.opened:
        round_ = replace(round_, chosen=_with(round_.chosen, seat, kept))
    if (round_, lapses) == (table.round, table.lapses):
        return room
    return replace(room, table=replace(table, round=round_, lapses=lapses))


def new_round(play: AnyPlaythrough, step: int, now: int) -> Round | None:
    """For a position in which nobody has chosen anything."""
    return None if play.game.round_terms(play.state) is None else Round(step, step, now)


def after_move(room: Room, table: Table, before: AnyPlaythrough, now: int) -> Table:
    """The round and its choices, once `room` has had the move that was made in `before`."""
    play, round_, mover = room.play, table.round, before.turn
    assert play is not None
    assert mover is not None
    game, move = play.game, play.moves[-1]
    lapses = table.lapses and _with(table.lapses, mover, None)
    if round_ is None:
        return replace(table, round=new_round(play, room.step, now), lapses=lapses)
    terms = game.round_terms(play.state)
    renewed = terms != game.round_terms(before.state)
    standing: dict[int, tuple[str, ...]] = {}
    for seat, moves in round_.chosen.items():
        offered = play.moves_ahead(seat)
        unplayed = [each for each in moves if (seat, each) != (mover, move)]
        kept, lost = _sifted(room, unplayed, offered[:-1] if renewed else offered)
        standing = _with(standing, seat, kept)
        if lost and (seat, move) != (mover, game.pass_text):
            lapses = _with(lapses, seat, Lapse(room.step, lost))
    if terms is None:
        return replace(table, round=None, lapses=lapses)
    since = round_.since if move == game.pass_text else now
    round_ = Round(round_.opened, room.step if renewed else round_.renewed, since, standing)
    return replace(table, round=round_, lapses=lapses)


def _sifted(
    room: Room, moves: Sequence[str], offered: Sequence[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those that stand, and those whose loss is worth telling: a pass that lapses is not."""
    kept = tuple(move for move in moves if move in offered)
    return kept, tuple(move for move in moves if move not in (*kept, room.game.pass_text))


def _played_since(room: Room, table: Table, seat: int, step: int) -> list[str]:
    first = len(table.moves) - (room.step - max(step, table.first_step))
    made = zip(table.movers[first:], table.moves[first:], strict=True)
    return [move for mover, move in made if mover == str(seat)]


def _with(by_seat: dict[int, Held], seat: int, value: Held | None) -> dict[int, Held]:
    """A copy in which the seat has this value, or no entry if the value is empty."""
    others = {each: held for each, held in by_seat.items() if each != seat}
    return others | {seat: value} if value else others
