"""The one function through which a room changes."""

from typing import assert_never

from msgspec.structs import replace

from dvorik.rooms import (
    absence,
    leaving,
    offers,
    playing,
    receipts,
    remarks,
    rematches,
    seating,
    standing,
)
from dvorik.rooms import commands as c
from dvorik.rooms.refusal import RefusalError
from dvorik.rooms.room import Room
from dvorik_engines import Phrase

_NOT_SEATED = Phrase(en="You have no seat in this room", ru="У вас нет места в этой комнате")
_NO_GUEST = Phrase(
    en="Only a guest can play: get a token from POST /api/guests",
    ru="Играть может только гость: получите токен через POST /api/guests",
)


def step(room: Room, command: c.Command, now: int) -> Room:
    """The room after a command: the very same object if nothing changed.

    Raises `RefusalError` for a command that is turned down.
    """
    after = _obey(room, command, now)
    if after.table is None:
        after = seating.settle(after, now)
    return room if after is room else replace(after, seq=room.seq + 1)


def _obey(room: Room, command: c.Command, now: int) -> Room:
    match command:
        case c.Act():
            return receipts.once(
                room, command.guest, command.ticket, lambda: _act(room, command, now)
            )
        case c.ComputerMove():
            return playing.computer_move(room, command, now)
        case c.Presence():
            return rematches.start_if_agreed(absence.note_presence(room, command, now), now)
        case c.Counted():
            return standing.show_ratings(room, command)
        case c.Withdraw():
            return leaving.forget(room, command.guest, now)
        case c.Tick():
            return playing.tick(room, now)
        case _:
            assert_never(command)


def _act(room: Room, act: c.Act, now: int) -> Room:
    wish, guest = act.wish, act.guest
    if guest is None:
        raise RefusalError("not_seated", _NO_GUEST)
    if isinstance(wish, c.Sit):
        return seating.sit(room, guest, act.node, wish.entropy or "")
    if isinstance(wish, c.Knock):
        return seating.knock(room, guest, act.node)
    seat = room.seat_of(guest)
    if seat is None:
        raise RefusalError("not_seated", _NOT_SEATED)
    match wish:
        case c.Move():
            return playing.move(room, seat, wish, now)
        case c.Resign():
            return playing.forfeit(room, seat, "resignation", now)
        case c.Rematch():
            return rematches.rematch(room, seat, wish.entropy or "", now)
        case c.DeclineRematch():
            return rematches.decline(room, seat)
        case c.WithdrawOffer() if room.status == "over":
            return rematches.withdraw(room, seat)
        case c.WithdrawOffer():
            return offers.withdraw(room, seat)
        case c.MakeOffer():
            return offers.offer(room, seat, wish.kind, now)
        case c.Answer():
            return offers.answer(room, seat, wish.kind, wish.accept, now)
        case c.Claim():
            return absence.claim(room, seat, wish.seat, now)
        case c.StandIn():
            return absence.stand_in(room, seat, wish.seat, now)
        case c.Say():
            return remarks.say(room, seat, wish.remark, now)
        case c.KeepWaiting():
            return seating.keep_waiting(room, guest)
        case c.Cancel():
            return seating.cancel(room, guest, seat)
        case c.Dismiss():
            return seating.dismiss(room, guest, wish.guest)
        case c.Fill():
            return seating.fill(room, guest)
        case c.Admit():
            return seating.admit(room, guest, wish.guest)
        case _:
            assert_never(wish)
