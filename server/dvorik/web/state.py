"""The `state` message: built up, field by field, from what its reader may see."""

from typing import Literal

from msgspec import Struct

from dvorik.rooms import clocks, coaching
from dvorik.rooms.absence import grace_left
from dvorik.rooms.offers import obstacle
from dvorik.rooms.playing import passes_at
from dvorik.rooms.record import COMPUTER
from dvorik.rooms.remarks import HEARD_FOR_MS
from dvorik.rooms.rematches import match_winner
from dvorik.rooms.room import OFFER_KINDS, Offer, OfferKind, Room, Said, Status
from dvorik.rooms.seating import joinable
from dvorik_engines import Json, Level
from dvorik_engines.records import Result


class SeatState(Struct, gc=False, omit_defaults=True):
    name: str
    kind: Literal["human", "computer", "empty"]
    online: bool
    score: float
    rematch: bool
    grace: int | None = None
    stand_in: bool = False
    resigned: bool = False
    said: Said | None = None
    rating: int | None = None
    rating_change: int | None = None


class Played(Struct, gc=False):
    seat: int
    move: str


class CountdownState(Struct, gc=False):
    ms: int
    running: bool


class KnockState(Struct, gc=False):
    guest: str
    name: str


class Fair(Struct, gc=False):
    commitment: str
    entropy: list[str]
    secret: str | None
    next_commitment: str | None


class ClockState(Struct, gc=False):
    seconds: int
    increment: int
    times: tuple[int, ...]
    running: int | None


class MatchState(Struct, gc=False):
    to: int
    winner: int | None


class State(Struct, tag="state", gc=False):
    code: str
    game: str
    variants: tuple[str, ...]
    status: Status
    seq: int
    step: int
    ply: int
    number: int
    public: bool
    rated: bool
    level: Level
    seats: list[SeatState]
    host: int | None
    you: int | None
    turn: int | None
    view: Json
    legal: list[str]
    last: Played | None
    result: Result | None
    joinable: bool
    countdown: CountdownState | None
    knocks: list[KnockState]
    fair: Fair | None
    clock: ClockState | None
    passes_in: int | None
    match: MatchState | None
    offer: Offer | None
    may_offer: list[OfferKind]
    coach: bool


def state_for(room: Room, you: int | None, now: int) -> State:
    options, table, play, countdown, turn = (
        room.options,
        room.table,
        room.play,
        room.countdown,
        room.turn,
    )
    moves = table.moves if table else ()
    return State(
        code=room.code,
        game=options.game,
        variants=options.variants,
        status=room.status,
        seq=room.seq,
        step=room.step,
        ply=len(moves),
        number=room.number,
        public=options.public,
        rated=options.rated,
        level=options.level,
        seats=[_seat_state(room, index, now) for index in range(len(room.seats))],
        host=_host_seat(room),
        you=you,
        turn=turn,
        view=play.view(you) if play else None,
        legal=play.legal if play and may_move(room, you) else [],
        last=Played(int(table.movers[-1]), moves[-1]) if table and moves else None,
        result=table.result if table else None,
        joinable=joinable(room),
        countdown=CountdownState(countdown.remaining(now), countdown.since is not None)
        if countdown
        else None,
        knocks=[KnockState(k.guest.id, k.guest.name) for k in room.knockers],
        fair=_fair(room) if room.game.has_chance else None,
        clock=_clock(room, now),
        passes_in=None if (passes := passes_at(room)) is None else max(0, passes - now),
        match=MatchState(options.match_to, match_winner(room)) if options.match_to else None,
        coach=you is not None and coaching.is_on(room),
        offer=table.offer if table else None,
        may_offer=[] if you is None else [k for k in OFFER_KINDS if not obstacle(room, you, k)],
    )


def may_move(room: Room, you: int | None) -> bool:
    return you is not None and you == room.turn and not room.computer_plays(you)


def _host_seat(room: Room) -> int | None:
    for index, seat in enumerate(room.seats):
        if seat.guest and seat.guest.id == room.host:
            return index
    return None


def _seat_state(room: Room, index: int, now: int) -> SeatState:
    seat = room.seats[index]
    if seat.computer:
        rating = room.game.level_ratings[room.options.level] if room.options.rated else None
        return SeatState(COMPUTER, "computer", True, seat.score, False, rating=rating)
    if seat.guest and seat.seated:
        changes = room.table.rating_changes if room.table else ()
        return SeatState(
            name=seat.guest.name,
            kind="human",
            online=bool(seat.nodes),
            score=seat.score,
            rematch=seat.rematch,
            grace=grace_left(room, index, now),
            stand_in=seat.stand_in,
            rating=seat.rating,
            rating_change=changes[index] if changes else None,
            resigned=room.table is not None and index in room.table.resigned,
            said=seat.said if seat.said and now - seat.said.at < HEARD_FOR_MS else None,
        )
    return SeatState("", "empty", False, seat.score, False)


def _clock(room: Room, now: int) -> ClockState | None:
    if (clock := room.options.clock) is None:
        return None
    times = clocks.times_at(room, room.table, now) if room.table else clocks.starting_times(room)
    return ClockState(clock.seconds, clock.increment, times, clocks.running_for(room))


def _fair(room: Room) -> Fair:
    if room.table is None or room.play is None or room.play.luck is None:
        return Fair(room.luck(room.number).commitment, [s.entropy for s in room.seats], None, None)
    luck, over = room.play.luck, room.table.result is not None
    return Fair(
        commitment=luck.commitment,
        entropy=list(luck.entropy),
        secret=luck.secret.hex() if over else None,
        next_commitment=room.luck(room.number + 1).commitment if over else None,
    )
