"""The one function through which a room changes."""

from typing import assert_never

from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import (
    absence,
    ahead,
    arranged,
    leaving,
    offers,
    playing,
    rated,
    receipts,
    remarks,
    rematches,
    seating,
    second_devices,
    standing_seek,
    talk,
    unattended,
)
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.events import Event, Moment
from dvorik.domain.rooms.room import Room, Wishes
from dvorik_engines import Phrase

_NOT_SEATED = Phrase(en="You have no seat in this room", ru="У вас нет места в этой комнате")
_NO_GUEST = Phrase(
    en="Only a guest can play: get a token from POST /api/guests",
    ru="Играть может только гость: получите токен через POST /api/guests",
)


def apply(
    room: Room, command: c.Command, now: int, wall_time: int
) -> tuple[Room, tuple[Event, ...]]:
    """The room after a command, which is the very same object if nothing changed; and its events.

    Raises `RefusalError` for a command that is turned down.
    """
    at = Moment(now, wall_time)
    after = _obey(room, command, at)
    if after.table is None:
        after = seating.settle(after, at)
    if after.options.arranged_by:
        after = arranged.follow(after, at)
    if after.second_devices and after is not room:
        after = second_devices.follow(room, after, command, at)
    after = talk.without_leavers(after)
    if after is room:
        return room, ()
    if (
        not at.events
        and isinstance(command, c.GuestAction)
        and isinstance(command.action, c.Secret)
    ):
        return replace(after, secret_changes=room.secret_changes + 1), ()
    return replace(after, seq=room.seq + 1), tuple(at.events)


def _obey(room: Room, command: c.Command, at: Moment) -> Room:
    match command:
        case c.GuestAction():
            ticket = command.ticket
            if ticket and isinstance(command.action, c.Talking):  # It is as good in the next game.
                ticket = receipts.Ticket(ticket.id)
            return receipts.once(room, command.guest, ticket, lambda: _act(room, command, at))
        case c.ComputerMove():
            return playing.computer_move(room, command, at)
        case c.Presence():
            return rematches.start_if_agreed(absence.note_presence(room, command, at), at)
        case c.Counted():
            return rated.show_ratings(room, command, at)
        case c.Forget():
            return leaving.forget(room, command.guest, at)
        case c.Rename():
            return leaving.renamed(room, command.guest)
        case c.CallOff():
            return leaving.call_off(room, at)
        case c.Concede():
            return arranged.concede(room, command.seats, at)
        case c.Seeking():
            return standing_seek.obey(room, command, at)
        case c.Tick():
            return unattended.tick(standing_seek.lapse(room, at.now), at)
        case _:
            assert_never(command)


def _act(room: Room, act: c.GuestAction, at: Moment) -> Room:
    action, guest = act.action, act.guest
    if guest is None:
        raise RefusalError("not_seated", _NO_GUEST)
    if room.second_devices:
        second_devices.require_allowed(room, guest, action)
    if isinstance(action, c.AskSeat):
        return second_devices.ask(room, guest, action.seat)
    if isinstance(action, c.Sit):
        return seating.sit(room, guest, act.node, action.entropy or "", act.rating, at)
    if isinstance(action, c.Knock):
        return seating.knock(room, guest, act.node)
    # A seat that is only reserved can be given up too.
    seat = room.place_of(guest) if isinstance(action, c.Cancel) else room.seat_of(guest)
    if seat is None:
        raise RefusalError("not_seated", _NOT_SEATED)
    match action:
        case c.Move():
            return playing.move(room, seat, action, at)
        case c.PassRound():
            return unattended.pass_round(room, seat, action.on)
        case c.Choose():
            return ahead.choose(room, seat, action)
        case c.Prefer():
            return unattended.prefer(room, seat, Wishes(action.pace, action.auto_pass))
        case c.Resign():
            return playing.forfeit(room, seat, "resignation", at)
        case c.Rematch():
            return rematches.rematch(room, seat, action.entropy or "", at)
        case c.DeclineRematch():
            return rematches.decline(room, seat, at)
        case c.Withdraw() if room.status == "over":
            return rematches.withdraw(room, seat)
        case c.Withdraw():
            return offers.withdraw(room, seat, at)
        case c.MakeOffer():
            return offers.offer(room, seat, action.kind, at)
        case c.Answer():
            return offers.answer(room, seat, action.kind, action.accept, at)
        case c.Claim():
            return absence.claim(room, seat, action.seat, at)
        case c.StandIn():
            return absence.stand_in(room, seat, action.seat, at)
        case c.Say():
            return remarks.say(room, seat, action.remark, at.now)
        case c.Chat():
            return talk.write(room, guest, action.text, at.now)
        case c.Mute():
            return talk.mute(room, guest, action.on)
        case c.KeepWaiting():
            return seating.keep_waiting(room, guest)
        case c.Cancel():
            return seating.cancel(room, guest, seat)
        case c.Dismiss():
            return seating.dismiss(room, guest, action.guest)
        case c.AnswerSeat():
            return second_devices.answer(room, guest, action, at)
        case c.Fill():
            return seating.fill(room, guest)
        case c.Admit():
            return seating.admit(room, guest, action.guest, at)
        case _:
            assert_never(action)
