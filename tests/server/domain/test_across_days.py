"""Days per move, with the clock moved by hand."""

import random

import pytest

from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.clocks import flag_falls
from dvorik.domain.rooms.events import Reminded
from dvorik.domain.rooms.news import news_of
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.scenes import scenes_between
from dvorik.web.protocol.state import state_for
from dvorik_engines.formats.records import Result
from tests.support.rooms import ANNA, BORIS, VERA, Parlour

DAY = 86_400
THREE_DAYS = DaysPerMove(3)


def test_the_game_starts_when_the_friend_sits_though_the_host_never_came():
    parlour = Parlour(clock=THREE_DAYS)
    parlour.wait(20 * DAY)
    before, room = parlour.room, parlour.act(BORIS, c.Sit())
    assert (room.status, room.seat_of(ANNA)) == ("playing", 0)
    assert [(n.guest, n.why) for n in news_of(before, room, parlour.events)] == [
        ("anna", "friend_sat"),
        ("boris", "changed"),
    ]


def test_a_reminder_comes_once_and_then_the_deadline_loses_the_game():
    parlour = Parlour.with_friends(clock=THREE_DAYS)
    parlour.wait(2 * DAY)
    parlour.move()
    parlour.leave(BORIS)
    assert {parlour.refusal(ANNA, act(1)).code for act in (c.Claim, c.StandIn)} == {"not_allowed"}
    parlour.wait(3 * DAY - 1)
    assert (parlour.room.status, parlour.told.count(Reminded(1))) == ("playing", 1)
    parlour.wait(1)
    assert parlour.room.table.result == Result((1, 0), "timeout")


def test_with_no_limit_nothing_ever_falls_due():
    parlour = Parlour.with_friends(clock=DaysPerMove(None))
    parlour.move()
    parlour.wait(1000 * DAY)
    assert parlour.room.status == "playing"
    assert state_for(parlour.room, 1, parlour.now).clock.deadline is None


@pytest.mark.parametrize(("game", "by_itself"), [("nardy", True), ("durak", False)])
def test_a_forced_turn_plays_itself_unless_that_would_show_a_hand(game, by_itself):
    parlour, rng = Parlour.with_friends(game, clock=THREE_DAYS), random.Random(1)
    while len(parlour.room.play.legal) > 1:
        parlour.move(rng.choice(parlour.room.play.legal))
    step = parlour.room.step
    parlour.wait(10)
    assert parlour.room.step == step, "one who is at the table is left to make it"
    parlour.leave((ANNA, BORIS)[parlour.room.turn])
    parlour.wait(0)
    assert (parlour.room.step > step) == by_itself


def test_nobody_is_called_to_a_turn_that_plays_itself():
    parlour, rng = Parlour.with_friends("nardy", clock=THREE_DAYS), random.Random(1)
    while len(parlour.room.play.legal) > 1:
        before, room = parlour.room, parlour.move(rng.choice(parlour.room.play.legal))
        called = "turn" in [news.why for news in news_of(before, room, parlour.events)]
        assert called == (len(room.play.legal) > 1)


def test_a_deadline_does_not_move_when_the_host_first_looks_in():
    parlour = Parlour(clock=THREE_DAYS)
    deadline = flag_falls(parlour.act(BORIS, c.Sit()))
    parlour.wait(DAY)
    parlour.come_back(ANNA)
    assert flag_falls(parlour.room) == deadline


def test_missed_moves_are_shown_with_no_hand_but_ones_own():
    parlour = Parlour.with_friends("durak", clock=THREE_DAYS)
    attacker, views = parlour.room.turn, []
    for move in (None, "take", "done"):
        room = parlour.move(move) if move else parlour.move()
        views.append(room.play.view(attacker))
    past = scenes_between(room, (ANNA, BORIS)[attacker], 1, None)
    assert [scene.view for scene in past.scenes] == views
    assert [scene.last.move for scene in past.scenes[1:]] == ["take", "done"]
    missed = [state_for(room, seat, parlour.now).missed_from for seat in (attacker, 1 - attacker)]
    assert missed == [3, 2]
    assert [scene.view["hand"] for scene in scenes_between(room, VERA, 0, None).scenes] == [
        None
    ] * 4


def test_a_pass_said_in_advance_is_secret_and_lasts_for_one_round():
    parlour = Parlour.with_friends("durak", seats=3, clock=THREE_DAYS)
    guests, attacker = (ANNA, BORIS, VERA), parlour.room.turn
    assert parlour.refusal(guests[attacker], c.PassRound()).code == "not_allowed"
    defender = parlour.move().turn
    assert parlour.refusal(guests[defender], c.PassRound()).code == "not_allowed"
    seen = state_for(parlour.room, defender, parlour.now)
    for seat in {0, 1, 2} - {defender}:
        parlour.act(guests[seat], c.PassRound())
        assert state_for(parlour.room, seat, parlour.now).passing_round
    assert state_for(parlour.room, defender, parlour.now) == seen
    parlour.move("take")
    parlour.wait(0)
    assert parlour.room.table.moves[2:] == ("done", "done")
    assert parlour.room.table.passing == ()


def test_one_who_only_had_to_pass_does_so_at_the_deadline_and_does_not_lose():
    parlour = Parlour.with_friends("durak", clock=THREE_DAYS)
    parlour.move()
    parlour.move("take")
    parlour.wait(3 * DAY)
    assert (parlour.room.status, parlour.room.table.moves[-1]) == ("playing", "done")


def test_one_who_returns_is_told_where_they_left_off_and_a_rematch_waits_for_them():
    parlour = Parlour.with_friends(clock=THREE_DAYS)
    parlour.move()
    parlour.leave(ANNA)
    before, room = parlour.room, parlour.move()
    assert ("anna", "turn") in [(n.guest, n.why) for n in news_of(before, room, parlour.events)]
    parlour.come_back(ANNA)
    assert state_for(parlour.room, 0, parlour.now).missed_from == 1
    parlour.act(ANNA, c.Resign())
    parlour.act(ANNA, c.Rematch())
    parlour.leave(ANNA)
    assert parlour.act(BORIS, c.Rematch()).status == "playing"
