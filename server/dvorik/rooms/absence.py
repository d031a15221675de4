"""Who is here, and what the others may do about one who is not."""

from msgspec.structs import replace

from dvorik.rooms import playing
from dvorik.rooms.commands import Presence
from dvorik.rooms.refusal import not_allowed
from dvorik.rooms.room import Room, Seat

GRACE_MS = 120_000
"""Long enough to take a call or answer a message on the same phone."""


def note_presence(room: Room, presence: Presence, now: int) -> Room:
    node, here = presence.node, presence.guests

    def noted(seat: Seat) -> Seat:
        guest = here.get(seat.guest.id) if seat.guest else None
        if guest is None and node in seat.nodes:
            if nodes := tuple(n for n in seat.nodes if n != node):
                return replace(seat, nodes=nodes)
            return replace(seat, nodes=(), away_since=now, rematch=False)
        if guest and seat.seated and node not in seat.nodes:
            nodes = (*seat.nodes, node)
            return replace(seat, guest=guest, nodes=nodes, away_since=None, stand_in=False)
        return seat

    seats = tuple(map(noted, room.seats))
    knockers = tuple(k for k in room.knockers if k.node != node or k.guest.id in here)
    if seats == room.seats and knockers == room.knockers:
        return room
    return _note_first_sight(playing.reseat(replace(room, knockers=knockers), seats, now), now)


def _note_first_sight(room: Room, now: int) -> Room:
    """Someone who arrives to find that it is their move has used none of their time."""
    table = room.table
    if table is None or table.result or not table.unseen_by:
        return room
    unseen_by = tuple(index for index in table.unseen_by if not room.seats[index].nodes)
    just_seen = room.turn in table.unseen_by and room.turn not in unseen_by
    since = now if just_seen else table.turn_since
    return replace(room, table=replace(table, unseen_by=unseen_by, turn_since=since))


def grace_left(room: Room, seat: int, now: int) -> int | None:
    """How long the others must still wait for this seat; None if nobody is waiting for it."""
    since, play = room.seats[seat].away_since, room.play
    if since is None or play is None or room.status != "playing" or room.computer_plays(seat):
        return None
    if play.game.is_out(play.state, seat):
        return None
    return max(0, since + GRACE_MS - now)


def claim(room: Room, claimant: int, absent: int, now: int) -> Room:
    if room.options.clock is None:
        raise not_allowed(
            "A game with no clock is never lost by absence",
            "В партии без часов за отсутствие не засчитывают поражение",
        )
    _require_absent(room, claimant, absent, now)
    return playing.forfeit(room, absent, "abandonment", now)


def stand_in(room: Room, asker: int, absent: int, now: int) -> Room:
    """Let the computer play the seat until its owner returns."""
    _require_absent(room, asker, absent, now)
    if room.options.rated:
        raise not_allowed("Nobody stands in for a rated game", "В рейтинговой партии замен нет")
    seats = room.seats_with(absent, replace(room.seats[absent], stand_in=True))
    return playing.reseat(room, seats, now)


def _require_absent(room: Room, asker: int, seat: int, now: int) -> None:
    playing.still_in(room, asker)
    left = grace_left(room, seat, now) if seat != asker and seat in range(len(room.seats)) else None
    if left is None:
        raise not_allowed("That player is not away", "Этот игрок на месте")
    if left > 0:
        raise not_allowed("Give them a little longer to come back", "Подождите ещё немного")
