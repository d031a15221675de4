"""Whatever people do, in whatever order, a room stays sound and can go on."""

import contextlib
import random

import pytest

from dvorik.rooms import commands as c
from dvorik.rooms.leaving import has_left
from dvorik.rooms.record import game_record
from dvorik.rooms.refusal import RefusalError
from dvorik.rooms.room import OFFER_KINDS, TimeControl
from dvorik.rooms.schedule import computer_due
from dvorik.store import codec
from dvorik.web.state import next_state, shared_state
from dvorik_engines.records import replay
from tests.support.rooms import ANNA, BORIS, VERA, Parlour

GUESTS = (ANNA, BORIS, VERA)
WISHES = [
    *(c.Sit(), c.Rematch()) * 4,
    *(c.Knock(), c.Fill(), c.Resign(), c.Say("hello")),
    *(c.WithdrawOffer(), c.DeclineRematch()),
    *(wish(guest.id) for wish in (c.Admit, c.Dismiss) for guest in GUESTS),
    *(c.MakeOffer(kind) for kind in OFFER_KINDS),
    *(c.Answer(kind, accept) for kind in OFFER_KINDS for accept in (True, False)),
    *(wish(seat) for wish in (c.Claim, c.StandIn) for seat in range(3)),
]
ROOMS = {
    "shashki": {"game": "shashki", "clock": TimeControl(300)},
    "a match": {"game": "nardy", "match_to": 3},
    "rated": {"game": "durak", "rated": True, "fill_after": 0, "clock": TimeControl(300)},
    "three": {"game": "durak", "seats": 3, "fill_after": 0},
    "six": {"game": "durak", "seats": 6, "variants": ("perevodnoy",), "clock": TimeControl(200)},
}


def do_something(parlour, guests, rng):
    guest, lot = rng.choice(guests), rng.random()
    if lot < 0.05:
        parlour.wait(rng.choice([1, 20, 130]))
    elif lot < 0.1:
        (parlour.leave if guest.id in parlour.present else parlour.come_back)(guest)
    elif lot < 0.105 and len(guests) > 1:
        parlour.obey(c.Withdraw(guest))
        parlour.come_back(guest)
        parlour.leave(guest)
        guests.remove(guest)
    elif lot < 0.6 and parlour.room.status == "playing":
        parlour.move(rng.choice(parlour.room.play.legal))
    else:
        parlour.come_back(guest)
        with contextlib.suppress(RefusalError):
            parlour.act(guest, rng.choice(WISHES))


@pytest.mark.parametrize("name", ROOMS)
def test_a_room_survives_anything_in_any_order(name):
    for seed in range(20):
        parlour, guests, rng = Parlour(**ROOMS[name]), list(GUESTS), random.Random(seed)
        for _ in range(300):
            before = parlour.room
            do_something(parlour, guests, rng)
            room = parlour.room
            ids = [seat.guest.id for seat in room.seats if seat.guest and not has_left(seat)]
            assert len(ids) == len(set(ids)), "a guest has two seats"
            assert room.step >= before.step
            if table := room.table:
                assert all(room.seats[int(table.movers[ply])].guest for ply in table.stood_in)
            if room.status == "playing":
                assert computer_due(room) or room.seats[room.turn].guest in guests, "nobody to move"
            elif room.status == "over":
                awaited = [s.guest for s in room.seats if s.guest in guests and not s.rematch]
                assert awaited or not ids, "all have asked for a rematch, and none has begun"
                if before.status != "over":
                    assert room.table.result.scores is None or any(room.table.result.scores)
                    assert replay(game_record(room))[-1].moves[-1:] == room.table.moves[-1:]
        if room.play:
            stored = codec.encode(codec.Record(codec.FORMAT, (), room))
            assert codec.decode(stored).room.play.position == room.play.position


@pytest.mark.parametrize("name", ROOMS)
def test_a_state_carried_forward_is_the_one_that_would_be_built_afresh(name):
    carried = 0
    for seed in range(20):
        parlour, guests, rng = Parlour(**ROOMS[name]), list(GUESTS), random.Random(seed)
        shown, state = parlour.room, shared_state(parlour.room, parlour.now)
        for _ in range(300):
            do_something(parlour, guests, rng)
            if rng.random() < 0.1:
                continue  # A node may miss a commit.
            earlier, state = state, next_state(state, shown, parlour.room, parlour.now)
            shown, carried = parlour.room, carried + (state is earlier)
            assert state == shared_state(shown, parlour.now)
    assert carried > 100
