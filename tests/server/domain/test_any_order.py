"""Whatever people do, in whatever order, a room stays sound and can go on."""

import contextlib
import random
import time

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.events import GameEnded, GameReplaced
from dvorik.domain.rooms.leaving import has_left
from dvorik.domain.rooms.options import DaysPerMove, Fischer
from dvorik.domain.rooms.record import game_record
from dvorik.domain.rooms.room import OFFER_KINDS
from dvorik.domain.rooms.schedule import computer_due
from dvorik.storage import codec
from dvorik.web.protocol.state import next_state, shared_state, state_for_guest
from dvorik_engines.formats.records import replay
from tests.support.rooms import ANNA, BORIS, VERA, Parlour

GUESTS = (ANNA, BORIS, VERA)
PHONE = Guest("phone", "Guest 1234")
"""Never sits down: it only ever asks for another's seat."""
ACTIONS = [
    *(c.AskSeat(seat) for seat in range(3)),
    *(c.AnswerSeat(guest.id, accept) for guest in (PHONE, VERA) for accept in (True, False)),
    *(c.Sit(), c.Rematch()) * 4,
    *(c.Knock(), c.Fill(), c.Resign(), c.Say("hello")),
    *(c.Withdraw(), c.DeclineRematch(), c.PassRound(), c.PassRound(on=False)),
    *(c.Prefer(), c.Prefer("slow", auto_pass=True)),
    *(action(guest.id) for action in (c.Admit, c.Dismiss) for guest in GUESTS),
    *(c.MakeOffer(kind) for kind in OFFER_KINDS),
    *(c.Answer(kind, accept) for kind in OFFER_KINDS for accept in (True, False)),
    *(action(seat) for action in (c.Claim, c.StandIn) for seat in range(3)),
]
ROOMS = {
    "shashki": {"game": "shashki", "clock": Fischer(300)},
    "a match": {"game": "nardy", "match_to": 3},
    "rated": {"game": "durak", "rated": True, "fill_after": 0, "clock": Fischer(300)},
    "days": {"game": "durak", "seats": 3, "clock": DaysPerMove(1)},
    "nardy days": {"game": "nardy", "clock": DaysPerMove(1)},
    "durak": {"game": "durak"},
    "three": {"game": "durak", "seats": 3, "fill_after": 0},
    "six": {"game": "durak", "seats": 6, "variants": ("perevodnoy",), "clock": Fischer(200)},
}


def do_something(parlour, guests, rng):
    guest, lot = rng.choice(guests), rng.random()
    if lot < 0.05:
        parlour.wait(rng.choice([1, 20, 130, 130, 70_000]))
    elif lot < 0.1:
        (parlour.leave if guest.id in parlour.present else parlour.come_back)(guest)
    elif lot < 0.105 and len(guests) > 1:
        parlour.obey(c.Forget(guest))
        parlour.come_back(guest)
        parlour.leave(guest)
        guests.remove(guest)
    elif lot < 0.2:
        act_as_second_device(parlour, guest, rng)
    elif lot < 0.65 and parlour.room.status == "playing":
        parlour.move(rng.choice(parlour.room.play.legal))
    else:
        parlour.come_back(guest)
        with contextlib.suppress(RefusalError):
            parlour.act(guest, rng.choice(ACTIONS))


def act_as_second_device(parlour, accomplice, rng):
    room = parlour.room
    parlour.come_back(PHONE)
    action = rng.choice([each for each in ACTIONS if not isinstance(each, c.Sit | c.Knock)])
    with contextlib.suppress(RefusalError):
        if not room.second_device(PHONE):
            parlour.act(PHONE, c.AskSeat(rng.randrange(3)))
            parlour.act(accomplice, c.AnswerSeat(PHONE.id, accept=True))
        elif room.status == "playing" and rng.random() < 0.5:
            parlour.act(PHONE, c.Move(room.step, rng.choice(room.play.legal)))
        else:
            parlour.act(PHONE, action)


@pytest.mark.parametrize("name", ["days", "three", "durak"])
def test_a_second_device_sees_no_hand_that_was_dealt_before_it_was_let_in(name, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0)
    hidden = shown = 0
    for seed in range(20):
        parlour, guests, rng = Parlour(**ROOMS[name]), list(GUESTS), random.Random(seed)
        dealt_while_out = set()
        for _ in range(300):
            do_something(parlour, guests, rng)
            room, device = parlour.room, parlour.room.second_device(PHONE)
            if room.status != "playing":
                continue
            if not (is_in := device and device.is_in):
                dealt_while_out.add(room.number)
            seen = state_for_guest(room, PHONE, parlour.now, ())
            if room.number in dealt_while_out:
                assert seen == state_for_guest(room, None, parlour.now, ())
                assert room.seat_of(PHONE) is None, "the coach and the guide go by this"
                hidden += bool(is_in)
            shown += seen.view["hand"] is not None
    assert min(hidden, shown) > 50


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
        ended = [event.number for event in parlour.told if isinstance(event, GameEnded)]
        replaced = [event.number for event in parlour.told if isinstance(event, GameReplaced)]
        assert ended == sorted(set(ended)), "a game ended twice"
        assert (room.number in ended) == (room.status == "over")
        assert replaced == list(range(1, room.number))
        if room.play:
            stored = codec.encode(codec.StoredRoom(codec.FORMAT, (), room))
            assert codec.decode(stored).room.play.position == room.play.position


@pytest.mark.parametrize("name", ROOMS)
def test_a_state_carried_forward_is_the_one_that_would_be_built_afresh(name, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0)
    carried = 0
    for seed in range(20):
        parlour, guests, rng = Parlour(**ROOMS[name]), list(GUESTS), random.Random(seed)
        state = None
        for _ in range(300):
            do_something(parlour, guests, rng)
            if rng.random() < 0.1:
                continue  # A node may miss a commit.
            earlier, state = state, next_state(state, parlour.room, parlour.events, parlour.now)
            carried += state is earlier
            assert state == shared_state(parlour.room, parlour.now, parlour.events)
    assert carried > 100
