"""Who sits where, from an empty room until a game can start."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NoSuchRoomError, RefusalError, not_allowed
from dvorik.domain.rooms import events, leaving, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove, Options, Origin
from dvorik.domain.rooms.room import Countdown, Knocker, Room, Seat
from dvorik_engines import Phrase

MAX_KNOCKERS = 5

_CLOSED = Phrase(en="This room has been closed", ru="Эта комната закрыта")
_NOT_WAITING = Phrase(en="That guest is no longer waiting", ru="Этот гость уже не ждёт")
FULL = Phrase(en="Every seat is taken; you can watch", ru="Все места заняты, но можно смотреть")


def open_room(
    code: str,
    options: Options,
    reserved: Sequence[Guest | None],
    seed: bytes,
    now: int,
    ratings: Mapping[str, int] | None = None,
    host: Guest | None = None,
) -> Room:
    """A new room, with one entry in `reserved` for each seat. By default a lone guest is host."""
    guests = [host] if host else [guest for guest in reserved if guest]
    wait = options.fill_after
    return Room(
        code=code,
        options=options,
        seed=seed,
        created=now,
        host=guests[0].id if len(guests) == 1 else None,
        seats=tuple(
            Seat(guest, rating=ratings[guest.id] if guest and ratings else None)
            for guest in reserved
        ),
        countdown=None if wait is None else Countdown(round(wait * 1000)),
    )


def joinable(room: Room) -> bool:
    return not room.closed if room.table is None else _seat_to_take_over(room) is not None


def sit(room: Room, guest: Guest, node: str, entropy: str, rating: int | None, at: Moment) -> Room:
    if room.seat_of(guest) is not None:
        return room
    if room.closed:
        raise NoSuchRoomError(_CLOSED)
    index = room.place_of(guest)
    if index is None and not room.allows.newcomers:
        raise RefusalError("room_full", FULL)
    if index is None and guest.bot and _is_for_people(room):
        raise not_allowed(
            "A bot cannot take a seat in a person's public rated game",
            "Бот не может сесть в открытую рейтинговую партию человека",
        )
    if index is None and room.table is None:
        index = next((i for i, seat in enumerate(room.seats) if seat.guest is None), None)
    elif index is None:
        index = _seat_to_take_over(room)
    if index is None:
        raise RefusalError("room_full", FULL)
    rating = room.seats[index].rating or rating
    seat = Seat(guest, seated=True, nodes=(node,), entropy=entropy, rating=rating)
    if room.on_one_device:
        return replace(room, seats=(seat, seat))
    if room.table:
        at.tell(events.SeatChanged(index, "joined"))
    # Clearing the table deals afresh, so that the newcomer's entropy counts too.
    return replace(
        playing.clear(room),
        seats=room.seats_with(index, seat),
        knockers=_knockers_but(room, guest),
    )


def _is_for_people(room: Room) -> bool:
    listed_for_rating = room.options.rated and room.options.public
    return listed_for_rating and any(seat.guest and not seat.guest.bot for seat in room.seats)


def _seat_to_take_over(room: Room) -> int | None:
    """The computer's seat that a late friend may have, so long as no person has moved."""
    table = room.table
    if table is None or table.result or room.number > 1 or not room.allows.displacing_computer:
        return None
    seat = _computer_seat(room)
    return None if seat is None or playing.a_person_has_moved(room, table) else seat


def _computer_seat(room: Room) -> int | None:
    for index, seat in enumerate(room.seats):
        if seat.computer:
            return index
    return None


def knock(room: Room, guest: Guest, node: str) -> Room:
    if (
        room.place_of(guest) is not None
        or room.closed
        or not room.allows.newcomers
        or _computer_seat(room) is None
    ):
        raise not_allowed(
            "There is no computer's seat to ask for", "Нет места, занятого компьютером"
        )
    if any(knocker.guest.id == guest.id for knocker in room.knockers):
        return room
    if len(room.knockers) >= MAX_KNOCKERS:
        raise not_allowed("Others are already asking to play", "В игру уже просятся другие")
    return replace(room, knockers=(*room.knockers, Knocker(guest, node)))


def _knockers_but(room: Room, guest: Guest) -> tuple[Knocker, ...]:
    return tuple(knocker for knocker in room.knockers if knocker.guest.id != guest.id)


def admit(room: Room, host: Guest, guest_id: str, at: Moment) -> Room:
    _require_host(room, host)
    friend = next((k.guest for k in room.knockers if k.guest.id == guest_id), None)
    index = _computer_seat(room)
    if friend is None or index is None:
        raise RefusalError("not_allowed", _NOT_WAITING)
    if room.status == "playing" and room.people > 1:
        raise not_allowed("Finish this game first", "Сначала доиграйте эту партию")
    # Everyone sits down again, with entropy sent after the new game's commitment is shown.
    seats = tuple(
        Seat(friend) if i == index else Seat(seat.guest, computer=seat.computer, nodes=seat.nodes)
        for i, seat in enumerate(map(leaving.for_next_game, room.seats))
    )
    return replace(playing.make_way(room, at), seats=seats, knockers=_knockers_but(room, friend))


def dismiss(room: Room, host: Guest, guest_id: str) -> Room:
    """The friend is told "not now", and may still be admitted later."""
    _require_host(room, host)
    if all(knocker.guest.id != guest_id for knocker in room.knockers):
        raise RefusalError("not_allowed", _NOT_WAITING)
    knockers = tuple(
        replace(knocker, dismissed=True) if knocker.guest.id == guest_id else knocker
        for knocker in room.knockers
    )
    return room if knockers == room.knockers else replace(room, knockers=knockers)


def cancel(room: Room, guest: Guest, seat: int) -> Room:
    """Stop waiting for a game. Anyone frees their seat; the host, or one challenged, closes it."""
    if room.table:
        raise not_allowed("The game has already begun", "Партия уже началась")
    seats = room.seats_with(seat, Seat())
    if room.options.arranged_by:
        return replace(room, seats=seats)
    others_go_on = guest.id != room.host and room.options.origin is not Origin.CHALLENGE
    if others_go_on and any(each.guest for each in seats):
        return replace(room, seats=seats)
    declined = room.options.origin is Origin.CHALLENGE and guest.id != room.host
    return replace(leaving.closed(room), declined=declined)


def keep_waiting(room: Room, host: Guest) -> Room:
    _require_host(room, host)
    return room if room.countdown is None else replace(room, countdown=None)


def fill(room: Room, host: Guest) -> Room:
    _require_host(room, host)
    if not room.allows.computers:
        raise not_allowed(
            "The computer cannot play in this room", "В этой комнате компьютер не играет"
        )
    return room if room.table else _seat_computers(room)


def _require_host(room: Room, guest: Guest) -> None:
    if room.host not in (None, guest.id):
        raise not_allowed("Only the host can decide that", "Это решает хозяин комнаты")


def _seat_computers(room: Room) -> Room:
    seats = tuple(seat if seat.seated else Seat(computer=True) for seat in room.seats)
    public = room.options.public and room.allows.listing_with_computer
    return replace(room, seats=seats, options=replace(room.options, public=public))


def settle(room: Room, at: Moment) -> Room:
    """Run or pause a waiting room's countdown, and start the game once the seats are filled."""
    if countdown := room.countdown:
        host_is_here = any(
            seat.guest and seat.seated and seat.nodes and room.host in (None, seat.guest.id)
            for seat in room.seats
        )
        left = countdown.remaining(at.now)
        if host_is_here and left == 0:
            room = _seat_computers(room)
        elif host_is_here != (countdown.since is not None):
            room = replace(room, countdown=Countdown(left, at.now if host_is_here else None))
    # Across days a host need not so much as open the room before sending its link.
    excused = room.host if isinstance(room.options.clock, DaysPerMove) else None
    ready = tuple(
        replace(seat, seated=True) if seat.guest and seat.guest.id == excused else seat
        for seat in room.seats
    )
    if room.people and all(seat.seated or seat.computer for seat in ready):
        return playing.start(replace(room, seats=ready), at)
    return room
