"""Asking for a seat back, when the opponent who agrees may be the one who asks."""

import random

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.notifications.notices import Notice, is_worth_telling
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import coaching
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.news import news_of
from dvorik.domain.rooms.options import Origin
from dvorik.domain.rooms.second_devices import MAX_REQUESTS
from dvorik.web.protocol.state import state_for_guest
from tests.support.rooms import ANNA, BORIS, Parlour

PHONE = Guest("phone", "Guest 1234")
YES, NO = c.AnswerSeat(PHONE.id, accept=True), c.AnswerSeat(PHONE.id, accept=False)


def let_in(game="shashki", moves=2, **options):
    """Boris lets another guest into the seat of Anna, who is away."""
    parlour = Parlour.with_friends(game, **options)
    for _ in range(moves):
        parlour.move()
    parlour.leave(ANNA)
    parlour.act(PHONE, c.AskSeat(0))
    parlour.act(BORIS, YES)
    parlour.come_back(PHONE)
    return parlour


def move(parlour, rng=None):
    room = parlour.room
    guest = PHONE if room.turn == room.seat_of(PHONE) else BORIS
    parlour.act(guest, c.Move(room.step, (rng or random.Random(0)).choice(room.play.legal)))


def seen_by(parlour, guest):
    return state_for_guest(parlour.room, guest, parlour.now, ())


@pytest.mark.parametrize("options", [{"public": True}, {"rated": True}, {"origin": Origin.SEEK}])
def test_only_a_private_unrated_seat_can_be_asked_for(options):
    assert Parlour.with_friends(**options).refusal(PHONE, c.AskSeat(0)).code == "not_allowed"


def test_the_owner_keeps_the_seat_and_is_told():
    parlour = Parlour.with_friends()
    before = parlour.act(PHONE, c.AskSeat(0))
    assert parlour.refusal(PHONE, YES).code == "not_seated"
    room = parlour.act(BORIS, YES)
    assert (room.seat_of(ANNA), room.seat_of(PHONE), room.place_of(PHONE)) == (0, 0, None)
    told = {news.guest: news.why for news in news_of(before, room, parlour.events)}
    assert told[ANNA.id] == "seat_shared"
    parlour.refusal(BORIS, YES)
    assert parlour.room.second_device(PHONE).stage == "let_in"


@pytest.mark.parametrize("game", ["shashki", "durak"])
def test_nothing_that_the_device_does_keeps_the_news_from_the_owner(game):
    parlour = let_in(game)
    notice = Notice("seat_shared", parlour.room.step)
    assert is_worth_telling(notice, parlour.room, ANNA)
    assert not parlour.room.seats[0].looking
    assert is_worth_telling(notice, parlour.obey(c.Forget(PHONE)), ANNA)


def test_against_the_computer_only_the_first_device_can_agree():
    parlour = Parlour.with_computer()
    parlour.act(PHONE, c.AskSeat(0))
    parlour.refusal(PHONE, c.AskSeat(1))
    parlour.wait(3600)
    assert parlour.room.seat_of(PHONE) is None
    assert parlour.act(ANNA, YES).seat_of(PHONE) == 0


@pytest.mark.parametrize(
    "action", [c.Resign(), c.MakeOffer("draw"), c.Answer("draw", True), c.Cancel(), YES]
)
def test_a_device_that_is_not_confirmed_gives_nothing_away(action):
    parlour = let_in()
    parlour.act(BORIS, c.MakeOffer("draw"))
    assert "first took" in parlour.refusal(PHONE, action).phrase.en
    assert seen_by(parlour, PHONE).resigning_gives is None


def test_once_confirmed_it_may_resign_and_the_game_counts():
    parlour = let_in()
    move(parlour)
    parlour.act(ANNA, YES)
    table = parlour.act(PHONE, c.Resign()).table
    assert (table.result.scores, table.is_void) == ((0, 1), False)


@pytest.mark.parametrize("deletes_itself", [False, True])
def test_the_owner_takes_back_every_move_and_the_seat_stays_shut(deletes_itself):
    parlour = let_in()
    position = parlour.room.play.position
    for _ in range(5):
        move(parlour)
    if deletes_itself:
        assert PHONE.id not in repr(parlour.obey(c.Forget(PHONE)).second_devices)
    room = parlour.act(ANNA, c.AnswerSeat("" if deletes_itself else PHONE.id, accept=False))
    assert (room.play.position, room.seat_of(PHONE), room.table.doubted) == (position, None, {})
    parlour.refusal(Guest("another", "Guest 5678"), c.AskSeat(0))


def test_a_game_in_which_dice_were_seen_is_called_off_instead():
    parlour = let_in("nardy")
    move(parlour)
    move(parlour)
    assert parlour.act(ANNA, NO).table.result.reason == "aborted"


def test_a_game_that_was_thrown_is_void_and_its_point_can_be_taken_back():
    outcomes = set()
    for seed in range(8):
        parlour, rng = let_in(), random.Random(seed)
        while parlour.room.status == "playing":
            move(parlour, rng)
        table = parlour.room.table
        won = table.result.scores[0] == 1
        assert table.is_void != won
        parlour.act(PHONE, c.Rematch())
        parlour.act(BORIS, c.Rematch())
        room = parlour.act(ANNA, NO)
        assert room.table.result.reason == "aborted"
        assert [seat.score for seat in room.seats] == [0, won]
        outcomes.add(won)
    assert outcomes == {True, False}


def test_no_hand_is_shown_before_the_next_deal():
    parlour = let_in("durak")
    assert not parlour.room.seats[0].nodes
    parlour.wait(130)
    parlour.act(BORIS, c.StandIn(0))
    parlour.act(ANNA, YES)
    assert seen_by(parlour, PHONE) == seen_by(parlour, None)
    with pytest.raises(RefusalError):
        coaching.explain_question(parlour.room, PHONE, None)
    assert parlour.refusal(PHONE, c.Move(parlour.room.step, "take")).code == "not_seated"
    parlour.play_out(random.Random(1))
    parlour.act(PHONE, c.Rematch())
    parlour.act(BORIS, c.Rematch())
    assert len(seen_by(parlour, PHONE).view["hand"]) == 6


def test_requests_are_limited_and_a_refusal_stands():
    parlour = Parlour.with_friends()
    for number in range(MAX_REQUESTS + 3):
        parlour.act(Guest(str(number), "Guest"), c.AskSeat(0))
    parlour.act(PHONE, c.AskSeat(0))
    assert len(parlour.act(BORIS, NO).second_devices) == MAX_REQUESTS
    parlour.refusal(PHONE, c.AskSeat(0))
