"""Who is here, and what the others may do about one who is not."""

from msgspec.structs import replace

from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms import events, playing
from dvorik.domain.rooms.commands import Presence
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Countdown, Room, Seat


def note_presence(room: Room, presence: Presence, at: Moment) -> Room:
    node, here = presence.node, presence.guests
    shared = {seat for guest_id, seat in room.shared_seats().items() if guest_id in here}

    def noted(index: int, seat: Seat) -> Seat:
        guest = seat.guest and here.get(seat.guest.id, seat.guest if index in shared else None)
        if guest is None and node in seat.nodes:
            if nodes := tuple(n for n in seat.nodes if n != node):
                return replace(seat, nodes=nodes)
            at.tell(events.SeatChanged(index, "away"))
            seen = len(room.table.moves) if room.table else 0
            return replace(
                seat, nodes=(), away_since=at.now, left_at=seen, rematch=_still_asks(room, seat)
            )
        if guest and seat.seated and node not in seat.nodes:
            if not seat.nodes:
                at.tell(events.SeatChanged(index, "back"))
            nodes = (*seat.nodes, node)
            return replace(seat, guest=guest, nodes=nodes, away_since=None, stand_in=False)
        return seat

    # A device that its seat's owner has not confirmed must not silence the owner's notifications.
    hidden = presence.hidden | {d.guest for d in room.second_devices if d.stage == "let_in"}
    in_view = {room.seat_of(guest) for guest in here.values() if guest.id not in hidden}
    seats = tuple(
        _note_hiding(seat, noted(index, seat), node, bool(hidden) and index not in in_view, at.now)
        for index, seat in enumerate(room.seats)
    )
    knockers = tuple(k for k in room.knockers if k.node != node or k.guest.id in here)
    if seats == room.seats and knockers == room.knockers:
        return room
    return _note_first_sight(playing.reseat(replace(room, knockers=knockers), seats, at), at)


def _note_hiding(before: Seat, seat: Seat, node: str, hidden: bool, now: int) -> Seat:
    hidden_on = {*seat.hidden_on, node} if hidden else {*seat.hidden_on} - {node}
    seat = replace(seat, hidden_on=tuple(each for each in seat.nodes if each in hidden_on))
    return replace(seat, looked_until=now) if before.looking and not seat.looking else seat


def _still_asks(room: Room, seat: Seat) -> bool:
    """A request for a rematch lapses with its maker's going, except across days."""
    return seat.rematch and room.options.clock.absence.grace_ms is None


def _note_first_sight(room: Room, at: Moment) -> Room:
    """Someone who arrives to find that it is their move has used none of their time."""
    table = room.table
    if table is None or table.result or not table.unseen_by:
        return room
    unseen_by = tuple(index for index in table.unseen_by if not room.seats[index].nodes)
    just_seen = room.turn in table.unseen_by and room.turn not in unseen_by
    # A deadline that has been announced stands.
    fresh = just_seen and not isinstance(room.options.clock, DaysPerMove)
    since = at.now if fresh else table.turn_since
    return replace(room, table=replace(table, unseen_by=unseen_by, turn_since=since))


def deserted(room: Room, now: int) -> Room:
    """A room that comes out of storage: whatever it says, nobody has it open on any node."""
    seats = tuple(
        replace(seat, nodes=(), hidden_on=(), away_since=now, rematch=_still_asks(room, seat))
        if seat.nodes
        else seat
        for seat in room.seats
    )
    paused = room.countdown and Countdown(room.countdown.remaining(now))
    return replace(room, seats=seats, knockers=(), countdown=paused, seq=room.seq + 1)


def grace_left(room: Room, seat: int, now: int) -> int | None:
    """How long the others must still wait for this seat; None if nobody is waiting for it."""
    since, play = room.seats[seat].away_since, room.play
    if since is None or play is None or room.status != "playing" or room.computer_plays(seat):
        return None
    grace_ms = room.options.clock.absence.grace_ms
    if grace_ms is None or play.game.is_out(play.state, seat):
        return None
    return max(0, since + grace_ms - now)


def claim(room: Room, claimant: int, absent: int, at: Moment) -> Room:
    if not room.options.clock.absence.may_be_claimed:
        raise not_allowed(
            "A game with no clock, or across days, is never lost by absence",
            "В партии без часов или по дням за отсутствие не засчитывают поражение",
        )
    _require_absent(room, claimant, absent, at.now)
    return playing.forfeit(room, absent, "abandonment", at)


def stand_in(room: Room, asker: int, absent: int, at: Moment) -> Room:
    """Let the computer play the seat until its owner returns."""
    _require_absent(room, asker, absent, at.now)
    if not room.allows.help:
        raise not_allowed(
            "Nobody stands in for a rated game, or in a tournament",
            "В рейтинговой партии и в турнире замен нет",
        )
    seats = room.seats_with(absent, replace(room.seats[absent], stand_in=True))
    at.tell(events.SeatChanged(absent, "stand_in"))
    return playing.reseat(room, seats, at)


def _require_absent(room: Room, asker: int, seat: int, now: int) -> None:
    playing.still_in(room, asker)
    left = grace_left(room, seat, now) if seat != asker and seat in range(len(room.seats)) else None
    if left is None:
        raise not_allowed("That player is not away", "Этот игрок на месте")
    if left > 0:
        raise not_allowed("Give them a little longer to come back", "Подождите ещё немного")
