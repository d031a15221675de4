"""A player who comes back in another browser, as another guest, and asks for their seat.

The opponent who lets them in could be the one asking. So the seat stays its owner's, and until the
owner confirms the second device, whatever that does can be undone or counts for nobody.
"""

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms import events, leaving, offers, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.room import Room, SecondDevice
from dvorik_engines.formats.records import Result

MAX_REQUESTS = 5
"""A further one displaces the oldest, so that nobody can shut others out by asking."""

_PLAYING = c.Move | c.Secret | c.Say | c.Rematch | c.DeclineRematch | c.Withdraw
_DECIDING = c.Resign | c.MakeOffer | c.Answer | c.Claim | c.StandIn


def ask(room: Room, guest: Guest, seat: int) -> Room:
    options = room.options
    if not options.by_invitation or options.rated or room.on_one_device:
        raise not_allowed(
            "A seat can be asked for only in a private, unrated game. Use your private link",
            "Место можно попросить только в закрытой партии без рейтинга. Откройте личную ссылку",
        )
    if room.place_of(guest) is not None:
        raise not_allowed("You have a seat already", "У вас уже есть место")
    owner = room.seats[seat].guest if room.table and seat in range(len(room.seats)) else None
    if owner is None or owner == leaving.NOBODY:
        raise not_allowed("Nobody is playing in that seat", "На этом месте никто не играет")
    if earlier := room.second_device(guest):
        if earlier.owner == owner.id and earlier.stage not in ("refused", "revoked"):
            return room
        raise not_allowed("You have asked already", "Вы уже просили место")
    holder = _holder(room, owner.id)
    if holder and (holder.stage == "revoked" or (holder.stage == "confirmed" and holder.guest)):
        raise not_allowed(
            "That player has settled who may use their seat. Use your private link",
            "Этот игрок уже решил, кто играет на его месте. Откройте личную ссылку",
        )
    requests = [each for each in room.second_devices if each.is_request]
    kept = _without(room, requests[0] if len(requests) >= MAX_REQUESTS else None)
    return replace(room, second_devices=(*kept, SecondDevice(guest.id, owner.id)))


def answer(room: Room, guest: Guest, action: c.AnswerSeat, at: Moment) -> Room:
    """Any person at the table answers a request, the computer never. The owner's word is final."""
    for device in room.second_devices:
        is_owner = device.owner == guest.id
        if device.guest != action.guest:
            continue
        if device.stage == "asked" or (is_owner and device.stage == "refused" and action.accept):
            if action.accept:
                return _let_in(room, device, is_owner, at)
            return _changed(room, device, replace(device, stage="refused"))
        if is_owner and device.is_in:
            return _confirm(room, device) if action.accept else _revoke(room, device, at)
    raise not_allowed("That request is no longer open", "Эта просьба уже не в силе")


def require_allowed(room: Room, guest: Guest, action: c.Action) -> None:
    """Refuse what a second device may not do with its seat. Whatever is not listed is refused."""
    device = room.second_device(guest)
    if device is None or not device.is_in or isinstance(action, _PLAYING | c.AskSeat | c.Sit):
        return
    if device.stage != "confirmed" or not isinstance(action, _DECIDING):
        raise not_allowed(
            "Only the device that first took this seat can do that",
            "Это можно сделать только с устройства, с которого место заняли",
        )


def follow(before: Room, room: Room, command: c.Command, at: Moment) -> Room:
    """After any change: drop what no longer applies, and note what an owner may want undone."""
    for device in room.second_devices:
        seat = room.place_of(Guest(device.owner, ""))
        has_own_seat = device.guest and room.place_of(Guest(device.guest, "")) is not None
        if seat is None:
            room = replace(room, second_devices=_without(room, device))
        elif has_own_seat:
            room = leaving.without_second_devices(room, {device.guest})
    for device in room.second_devices:
        if device.stage == "let_in":
            room = _note_doubt(before, room, device, command, at)
    return room


def _note_doubt(
    before: Room, room: Room, device: SecondDevice, command: c.Command, at: Moment
) -> Room:
    table, seat = room.table, room.place_of(Guest(device.owner, ""))
    if table is None or seat is None:
        return room
    if seat not in table.doubted and device.veiled != room.number:
        acted = isinstance(command, c.GuestAction) and room.second_device(command.guest) is device
        first_to_see = before.table and seat in before.table.unseen_by and room.seats[seat].nodes
        if events.GameStarted() in at.events or first_to_see:
            table = replace(table, doubted={**table.doubted, seat: 0})
        elif acted and before.table and room.step != before.step:
            table = replace(table, doubted={**table.doubted, seat: len(before.table.moves)})
    room = room if table is room.table else replace(room, table=table)
    if events.GameEnded(room.number) in at.events and table.is_void and not device.scores:
        scores = tuple(each.score for each in before.seats[seat:] + before.seats[:seat])
        return _changed(room, device, replace(device, scores=scores))
    return room


def _let_in(room: Room, request: SecondDevice, by_owner: bool, at: Moment) -> Room:
    """It takes the place of any earlier second device, and of other requests for the seat."""
    earlier = _holder(room, request.owner)
    device = replace(
        request,
        stage="confirmed" if by_owner else "let_in",
        veiled=room.number if room.game.hides_cards else None,
        scores=earlier.scores if earlier else (),
    )
    others = tuple(each for each in room.second_devices if each.owner != request.owner)
    knockers = tuple(each for each in room.knockers if each.guest.id != request.guest)
    at.tell(events.SeatChanged(_seat(room, device), "shared"))
    return replace(room, second_devices=(*others, device), knockers=knockers)


def _confirm(room: Room, device: SecondDevice) -> Room:
    if device.stage == "confirmed":
        return room
    if (table := room.table) and not table.result:
        doubted = {s: ply for s, ply in table.doubted.items() if s != _seat(room, device)}
        room = replace(room, table=replace(table, doubted=doubted))
    return _changed(room, device, replace(device, stage="confirmed", scores=()))


def _revoke(room: Room, device: SecondDevice, at: Moment) -> Room:
    seat = _seat(room, device)
    others = tuple(each for each in room.second_devices if each.owner != device.owner)
    scores = device.scores[-seat:] + device.scores[:-seat] or [each.score for each in room.seats]
    seats = tuple(
        replace(each, score=score, rematch=each.rematch and index != seat)
        for index, (each, score) in enumerate(zip(room.seats, scores, strict=True))
    )
    revoked = SecondDevice(device.guest, device.owner, "revoked")
    room = replace(room, seats=seats, second_devices=(*others, revoked))
    at.tell(events.SeatChanged(seat, "reclaimed"))
    table = room.table
    if table is None or table.result:
        return room
    table = replace(table, passing=tuple(each for each in table.passing if each != seat))
    if (ply := table.doubted.get(seat)) is None:
        return replace(room, table=table)
    # Dice and cards that have been seen cannot be unseen.
    if room.game.has_chance or ply == 0:
        return playing.finish(room, table, Result(None, "aborted"), at)
    doubted = {each: since for each, since in table.doubted.items() if each != seat}
    table = replace(playing.without_offer(table, "lapsed", at), doubted=doubted)
    if ply >= len(table.moves):  # They have been taken back already.
        return replace(room, table=table)
    return offers.rewind(room, table, ply, at)


def _holder(room: Room, owner: str) -> SecondDevice | None:
    """The device that was last let into this player's seat."""
    return next((d for d in room.second_devices if d.owner == owner and not d.is_request), None)


def _seat(room: Room, device: SecondDevice) -> int:
    seat = room.place_of(Guest(device.owner, ""))
    assert seat is not None
    return seat


def _without(room: Room, device: SecondDevice | None) -> tuple[SecondDevice, ...]:
    return tuple(each for each in room.second_devices if each is not device)


def _changed(room: Room, old: SecondDevice, new: SecondDevice) -> Room:
    devices = tuple(new if each is old else each for each in room.second_devices)
    return replace(room, second_devices=devices)
