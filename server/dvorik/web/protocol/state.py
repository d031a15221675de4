"""The `state` message: built up, field by field, from what its reader may see."""

import time
from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from dvorik.domain.guests import Guest
from dvorik.domain.rooms import clocks, coaching
from dvorik.domain.rooms.absence import grace_left
from dvorik.domain.rooms.events import Event, Moved
from dvorik.domain.rooms.leaving import has_left
from dvorik.domain.rooms.offers import open_offers
from dvorik.domain.rooms.options import (
    ARRANGED,
    DaysPerMove,
    Fischer,
    LevelName,
    Origin,
    TickingClock,
)
from dvorik.domain.rooms.playing import forfeit_calls_off
from dvorik.domain.rooms.rated import level_rating
from dvorik.domain.rooms.record import COMPUTER
from dvorik.domain.rooms.remarks import HEARD_FOR_MS
from dvorik.domain.rooms.rematches import match_winner
from dvorik.domain.rooms.room import (
    NO_WISHES,
    Countdown,
    ForfeitReason,
    Offer,
    OfferKind,
    Room,
    Said,
    Stage,
    Status,
    Wishes,
)
from dvorik.domain.rooms.seating import joinable
from dvorik.domain.rooms.talk import unanswered_by
from dvorik.domain.rooms.unattended import may_pass_round, passes_at
from dvorik.web.protocol.ahead import AheadState, ahead_state
from dvorik.web.protocol.talk import TalkState, talk_state
from dvorik_engines.formats.records import Result


class SeatState(Struct, gc=False, omit_defaults=True):
    name: str
    kind: Literal["human", "computer", "empty"]
    online: bool
    score: float
    rematch: bool
    reserved_for: str | None = None
    bot: bool = False
    grace: int | None = None
    stand_in: bool = False
    resigned: bool = False
    forfeit: ForfeitReason | None = None
    never_came: bool = False
    declined_rematch: bool = False
    left: bool = False
    said: Said | None = None
    rating: int | None = None
    rating_change: int | None = None


class Played(Struct, gc=False):
    seat: int
    move: str


class CountdownState(Struct, gc=False):
    ms: int
    running: bool


class KnockState(Struct, gc=False, omit_defaults=True):
    guest: str
    name: str
    dismissed: bool = False


class SecondDeviceState(Struct, gc=False):
    guest: str
    seat: int
    stage: Stage


class Fair(Struct, gc=False):
    commitment: str
    entropy: list[str]
    secret: str | None
    next_commitment: str | None


class ClockState(Struct, gc=False, tag="fischer", tag_field="kind"):
    seconds: int
    increment: int
    times: tuple[int, ...]
    running: int | None


class PerMoveState(Struct, gc=False, tag="per_move", tag_field="kind"):
    per_move: int
    times: tuple[int, ...]
    running: int | None


class DaysState(Struct, gc=False, tag="days", tag_field="kind"):
    days: int | None
    deadline: int | None
    """For the move that is due, in milliseconds since 1970."""


class MatchState(Struct, gc=False):
    to: int
    winner: int | None


class Arrangement(Struct, gc=False):
    by: str
    """The code of the room's tournament or club."""
    waits: int | None
    """For how many more milliseconds."""
    verdict: tuple[float, ...] | None


class Loser(Struct, gc=False):
    seat: int
    view: object


class State(Struct, tag="state", gc=False):
    code: str
    game: str
    variants: tuple[str, ...]
    status: Status
    seq: int
    step: int
    number: int
    public: bool
    rated: bool
    level: LevelName
    seats: list[SeatState]
    host: int | None
    joinable: bool
    origin: Origin
    events: Sequence[Event] = ()
    game_id: str | None = None
    ply: int = 0
    turn: int | None = None
    last: Played | None = None
    result: Result | None = None
    losers: list[Loser] | UnsetType = UNSET
    offer: Offer | None = None
    weakened: bool = False
    closed: bool = False
    declined: bool = False
    seeker: int | None = None
    passes_in: int | None = None
    countdown: CountdownState | None = None
    knocks: Sequence[KnockState] = ()
    second_devices: Sequence[SecondDeviceState] = ()
    void: bool = False
    fair: Fair | None = None
    clock: ClockState | PerMoveState | DaysState | None = None
    match: MatchState | None = None
    you: int | None = None
    view: object = None
    legal: Sequence[str] = ()
    may_offer: Sequence[OfferKind] = ()
    coach: bool = False
    resigning_gives: float | None = None
    passing_round: bool | None = None
    missed_from: int | None = None
    talk: TalkState | None = None
    unanswered: int | UnsetType = UNSET
    ahead: AheadState | UnsetType = UNSET
    wishes: Wishes | UnsetType = UNSET
    reserved: bool | UnsetType = UNSET
    arranged: Arrangement | UnsetType = UNSET


def state_for(room: Room, you: int | None, now: int, events: Sequence[Event] = ()) -> State:
    return addressed(shared_state(room, now, events), room, you)


def state_for_guest(room: Room, guest: Guest | None, now: int, events: Sequence[Event]) -> State:
    """A second device gets its seat's state, less what it may not do."""
    state = state_for(room, room.seat_of(guest), now, events)
    if state.you is None and room.place_of(guest) is not None:
        state.reserved = True
    if device := room.second_device(guest):
        state.talk = None
        if device.stage != "confirmed":
            state.may_offer, state.resigning_gives = (), None
    return state


def summary_for(room: Room, guest: Guest, now: int) -> State:
    """For a guest's list of their rooms: a spectator's state that says which seat is theirs."""
    summary = state_for(room, None, now)
    summary.you = room.own_or_shared_place(guest)
    if (unanswered := unanswered_by(room, guest)) is not None:
        summary.unanswered = unanswered
    return summary


def shared_state(room: Room, now: int, events: Sequence[Event] = ()) -> State:
    """What is the same for every reader. It has yet to be `addressed`."""
    options = room.options
    # With over 15 keywords Python would pass them in a dictionary, at several times the cost.
    state = State(
        code=room.code,
        game=options.game,
        variants=options.variants,
        status=room.status,
        seq=room.seq,
        step=room.step,
        number=room.number,
        public=options.public,
        rated=room.rated,
        level=options.level_name,
        seats=[_seat_state(room, index, now) for index in range(len(room.seats))],
        host=_host_seat(room),
        joinable=joinable(room),
        origin=options.origin,
    )
    state.events, state.closed, state.declined = events, room.closed, room.declined
    if room.table:
        state.game_id, state.weakened = room.table.id, room.table.weakened
    if room.countdown:
        state.countdown = _countdown(room.countdown, now)
    if room.knockers:
        state.knocks = [KnockState(k.guest.id, k.guest.name, k.dismissed) for k in room.knockers]
    if room.table and room.table.doubted:
        state.void = room.table.is_void
    if room.second_devices:
        state.second_devices = [
            SecondDeviceState(device.guest, seat, device.stage)
            for device in room.second_devices
            if (seat := room.place_of(Guest(device.owner, ""))) is not None
        ]
    if room.game.has_chance:
        state.fair = _fair(room)
    if options.match_to:
        state.match = MatchState(options.match_to, match_winner(room))
    if options.arranged_by:
        waits = None if room.muster is None else max(0, room.muster - now)
        state.arranged = Arrangement(options.arranged_by, waits, room.verdict)
    state.losers = _losers(room) or UNSET
    return _with_play(state, room, now)


def next_state(state: State | None, room: Room, events: Sequence[Event], now: int) -> State:
    """The `shared_state` of a room, given an earlier one, which is used up.

    Most changes are one move, which leaves most of a state as it was.
    """
    only_moved = len(events) == 1 and isinstance(events[0], Moved)
    if state is None or not only_moved or room.seq != state.seq + 1 or state.joinable:
        return shared_state(room, now, events)
    for seat in state.seats:
        if seat.said or not seat.online:  # What is shown of either changes with time alone.
            return shared_state(room, now, events)
    state.seq, state.step, state.events = room.seq, room.step, events
    return _with_play(state, room, now)


def _with_play(state: State, room: Room, now: int) -> State:
    """Set every field that a move can change without ending the game."""
    if table := room.table:
        state.turn, state.result, state.offer = room.turn, table.result, table.offer
        if table.moves:
            state.ply, state.last = len(table.moves), Played(int(table.movers[-1]), table.moves[-1])
        if room.play and not room.play.game.hides_cards:
            state.view = room.play.view(None)
        passes = passes_at(room)
        state.passes_in = None if passes is None else max(0, passes - now)
    if isinstance(clock := room.options.clock, TickingClock):
        state.clock = _clock(room, clock, now)
    elif isinstance(clock, DaysPerMove):
        state.clock = DaysState(clock.days, _deadline(room, now))
    return state


def addressed(state: State, room: Room, you: int | None) -> State:
    """Set every field that depends on the reader, so that nothing of the last one's is left."""
    play = room.play
    state.you = you
    state.seeker = None if you is None else room.seeker_until
    if play and play.game.hides_cards:
        state.view = play.view(you)
    state.legal = play.legal if play and you == state.turn and may_move(room, you) else ()
    state.may_offer = () if you is None else open_offers(room, you)
    state.coach = you is not None and coaching.is_on(room)
    state.resigning_gives = None if you is None else _resigning_gives(room, you)
    state.talk = talk_state(room, you)
    state.ahead = ahead_state(room, you)
    wishes = NO_WISHES if you is None else room.seats[you].wishes
    state.wishes = UNSET if wishes == NO_WISHES else wishes
    state.passing_round = state.missed_from = None
    if you is not None and room.table and isinstance(room.options.clock, DaysPerMove):
        state.missed_from = room.seats[you].left_at
        if may_pass_round(room, you):
            state.passing_round = you in room.table.passing
    return state


def _losers(room: Room) -> list[Loser]:
    """What the losers alone could see, which is no secret once the game has a result."""
    table, play = room.table, room.play
    if table is None or play is None or table.result is None or table.result.scores is None:
        return []
    views = {seat: play.view(seat) for seat, score in enumerate(table.result.scores) if score == 0}
    return [Loser(seat, view) for seat, view in views.items() if view != play.view(None)]


def _resigning_gives(room: Room, you: int) -> float | None:
    """The points that an opponent would get; None for one who has nothing left to resign."""
    table, play = room.table, room.play
    if table is None or play is None or table.result or you in table.forfeits:
        return None
    if forfeit_calls_off(room, table, you):
        return 0
    if len(room.seats) == 2:
        return play.game.forfeit(play.state, you)[1 - you]
    return None if play.game.is_out(play.state, you) else 1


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
        rating = level_rating(room.options) if room.options.rated else None
        return SeatState(COMPUTER, "computer", True, seat.score, False, rating=rating)
    if seat.guest and seat.seated:
        state = SeatState(seat.guest.name, "human", bool(seat.nodes), seat.score, seat.rematch)
        state.stand_in, state.rating = seat.stand_in, seat.rating
        state.declined_rematch, state.bot = seat.declined_rematch, seat.guest.bot
        if not seat.nodes:
            state.grace, state.left = grace_left(room, index, now), has_left(seat)
        if seat.said and now - seat.said.at < HEARD_FOR_MS:
            state.said = seat.said
        if table := room.table:
            state.resigned, state.forfeit = index in table.forfeits, table.forfeits.get(index)
            state.never_came = index in table.unseen_by
            state.rating_change = table.rating_changes[index] if table.rating_changes else None
        return state
    named = seat.guest and room.options.origin in (Origin.CHALLENGE, *ARRANGED)
    return SeatState(
        "", "empty", False, seat.score, False, seat.guest.name if named and seat.guest else None
    )


def _countdown(countdown: Countdown, now: int) -> CountdownState:
    return CountdownState(countdown.remaining(now), running=countdown.since is not None)


def _clock(room: Room, clock: TickingClock, now: int) -> ClockState | PerMoveState:
    times = clocks.times_at(room, room.table, now) if room.table else clocks.starting_times(room)
    if isinstance(clock, Fischer):
        return ClockState(clock.seconds, clock.increment, times, clocks.running_for(room))
    return PerMoveState(clock.seconds, times, clocks.running_for(room))


def _deadline(room: Room, now: int) -> int | None:
    """To the second. It moves later if the service has been down, which is charged to nobody."""
    flag = clocks.flag_falls(room)
    return flag and round(time.time() + (flag - now) / 1000) * 1000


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
