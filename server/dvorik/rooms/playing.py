"""A game at the table, from the deal to the rematch."""

from msgspec.structs import replace

from dvorik.rooms.commands import ComputerMove, Move
from dvorik.rooms.refusal import RefusalError, not_allowed
from dvorik.rooms.room import Result, Room, Table
from dvorik_engines import AnyPlaythrough, Phrase, RulesError

_STALE = Phrase(
    en="The game has moved on: it is at step {step}", ru="Позиция уже изменилась: сейчас шаг {step}"
)
_NOT_YOUR_TURN = Phrase(en="It is not your turn", ru="Сейчас не ваш ход")
_NO_GAME = Phrase(en="No game is being played just now", ru="Сейчас партия не идёт")


def start(room: Room, now: int, opener: int | None = None) -> Room:
    table = Table(tuple(seat.entropy for seat in room.seats), room.step, now, opener)
    return replace(room, countdown=None, table=table, play=room.replay(table))


def clear(room: Room) -> Room:
    """Take the game off the table. Its steps are never used again."""
    return replace(room, step=room.step + 1, table=None, play=None) if room.table else room


def in_progress(room: Room) -> tuple[Table, AnyPlaythrough]:
    if room.table is None or room.play is None or room.table.result:
        raise RefusalError("not_allowed", _NO_GAME)
    return room.table, room.play


def a_person_has_moved(room: Room, table: Table) -> bool:
    return any(str(i) in table.movers for i, seat in enumerate(room.seats) if not seat.computer)


def move(room: Room, seat: int, wish: Move, now: int) -> Room:
    if wish.step != room.step:
        if _already_played(room, seat, wish):
            return room
        raise RefusalError("stale_step", _STALE.fill(step=room.step))
    if room.turn != seat or room.computer_plays(seat):
        raise RefusalError("not_your_turn", _NO_GAME if room.turn is None else _NOT_YOUR_TURN)
    return _play(room, seat, wish.move, now)


def _already_played(room: Room, seat: int, wish: Move) -> bool:
    table = room.table
    if table is None or not table.first_step <= wish.step < room.step:
        return False
    ply = wish.step - room.step
    return table.movers[ply] == str(seat) and table.moves[ply].split() == wish.move.split()


def computer_move(room: Room, command: ComputerMove, now: int) -> Room:
    """An answer that comes after the game has moved on is dropped."""
    seat = room.turn
    if command.step != room.step or seat is None or not room.computer_plays(seat):
        return room
    return _play(room, seat, command.move, now)


def _play(room: Room, seat: int, text: str, now: int) -> Room:
    table, play = in_progress(room)
    try:
        play = play.after(text)
    except RulesError as error:
        raise RefusalError("illegal_move", error.phrase) from error
    table = replace(table, moves=play.moves, movers=table.movers + str(seat), turn_since=now)
    room = replace(room, step=room.step + 1, table=table, play=play)
    if play.outcome is None:
        return room
    scores = tuple(0 if i in table.resigned else s for i, s in enumerate(play.outcome.scores))
    return finish(room, table, Result(scores, play.outcome.reason))


def resign(room: Room, seat: int, now: int) -> Room:
    table, play = in_progress(room)
    if seat in table.resigned:
        return room
    if not a_person_has_moved(room, table):
        return finish(room, table, Result(None, "aborted"))
    if len(room.seats) == 2:
        return finish(room, table, Result(room.game.forfeit(play.state, seat), "resignation"))
    # The others' game goes on, with the computer holding the resigner's cards.
    return replace(room, table=replace(table, resigned=(*table.resigned, seat)))


def finish(room: Room, table: Table, result: Result) -> Room:
    scores = result.scores or (0,) * len(room.seats)
    seats = tuple(
        replace(seat, score=seat.score + score)
        for seat, score in zip(room.seats, scores, strict=True)
    )
    return replace(room, seats=seats, table=replace(table, result=result))


def rematch(room: Room, seat: int, entropy: str, now: int) -> Room:
    if room.table is None or room.table.result is None:
        raise not_allowed("The game is not over yet", "Партия ещё не окончена")
    if room.seats[seat].rematch:
        return room
    seats = room.seats_with(seat, replace(room.seats[seat], rematch=True, entropy=entropy))
    if not all(s.rematch or s.computer for s in seats):
        return replace(room, seats=seats)
    seats = tuple(replace(s, rematch=False) for s in seats)
    opener = _sole_winner(room.table.result)
    if room.game.rematch_swaps_seats:
        seats, opener = seats[::-1], None
    return start(replace(clear(room), seats=seats, number=room.number + 1), now, opener)


def _sole_winner(result: Result) -> int | None:
    scores = result.scores
    if scores is None or scores.count(max(scores)) > 1:
        return None
    return scores.index(max(scores))
