"""When the coach may speak in a room, and what it is asked."""

from itertools import islice

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms.room import Room, Table
from dvorik_engines import AnyPlaythrough
from dvorik_engines.formats.questions import AskExplain, AskHint, about


def is_on(room: Room) -> bool:
    """Against the computer; and between people only if all of them have agreed. Never if rated."""
    if room.table is None or not room.allows.help:
        return False
    return room.table.coached or (room.people == 1 and not room.on_one_device)


def is_withheld(room: Room, guest: Guest, asked: AnyPlaythrough) -> bool:
    """Whether a question is about the guest's own game here, which the coach must stay out of.

    Only what the guest can see is compared, or a refusal would confirm a guess at hidden cards.
    """
    seat, play = room.seat_of(guest), room.play
    if seat is None or play is None or is_on(room) or asked.game.name != play.game.name:
        return False
    if not play.moves and room.options.position is None and play.view(seat) == play.view(None):
        return False  # An opening with nothing hidden in it is every game's, and not this one's.
    return seat < asked.game.seats(asked.state) and asked.view(seat) == play.view(seat)


def hint_question(room: Room, guest: Guest) -> AskHint:
    seat, _, play = _learner(room, guest)
    if room.turn != seat:
        raise not_allowed("Hints are for your own turn", "Подсказка даётся в ваш ход")
    return AskHint(**about(play))


def explain_question(room: Room, guest: Guest, ply: int | None) -> AskExplain:
    """About one of the guest's own moves, by default the last: others' would show their cards."""
    seat, table, play = _learner(room, guest)
    if ply is None:
        ply = len(table.moves) - 1 if room.on_one_device else table.movers.rfind(str(seat))
    if ply not in range(len(table.moves)) or not (
        room.on_one_device or table.movers[ply] == str(seat)
    ):
        raise not_allowed("That is not a move of yours", "Это не ваш ход")
    return AskExplain(move=table.moves[ply], **about(next(islice(play.history(), ply, None))))


def _learner(room: Room, guest: Guest) -> tuple[int, Table, AnyPlaythrough]:
    seat = room.seat_of(guest)
    if seat is None or room.table is None or room.play is None or not is_on(room):
        raise not_allowed("The coach is off in this game", "В этой партии тренер выключен")
    return seat, room.table, room.play
