import random

import pytest

from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.absence import grace_left
from dvorik.domain.rooms.options import Fischer, Untimed
from dvorik.domain.rooms.schedule import computer_due, is_listed
from dvorik_engines.formats.records import Result
from tests.support.rooms import ANNA, BORIS, VERA, Parlour

HOUR = Fischer(3600)


def boris_leaves(seconds, moved=True, clock=HOUR, **options):
    parlour = Parlour.with_friends(clock=clock, **options)
    if moved:
        parlour.move()
    parlour.leave(BORIS)
    parlour.wait(seconds)
    return parlour


def test_being_away_forfeits_nothing_by_itself():
    assert boris_leaves(7 * 24 * 3600, clock=Untimed()).room.status == "playing"


def test_the_win_can_be_claimed_only_after_the_grace():
    parlour = boris_leaves(119)
    assert parlour.refusal(ANNA, c.Claim(1)).code == "not_allowed"
    assert parlour.refusal(ANNA, c.StandIn(1)).code == "not_allowed"
    parlour.wait(1)
    assert parlour.act(ANNA, c.Claim(1)).table.result == Result((1, 0), "abandonment")


def test_coming_back_starts_the_grace_afresh():
    parlour = boris_leaves(500)
    parlour.come_back(BORIS)
    assert parlour.refusal(ANNA, c.Claim(1)).code == "not_allowed"
    parlour.leave(BORIS)
    assert parlour.refusal(ANNA, c.Claim(1)).code == "not_allowed"


def test_a_claim_before_any_move_aborts():
    assert boris_leaves(120, moved=False).act(ANNA, c.Claim(1)).table.result.scores is None


def test_a_claim_must_name_a_real_seat():
    parlour = boris_leaves(120)
    assert {parlour.refusal(ANNA, c.Claim(seat)).code for seat in (-1, 0, 2)} == {"not_allowed"}


def test_the_computer_stands_in_with_the_clock_stopped_until_the_owner_returns():
    parlour = boris_leaves(120, clock=Fischer(300))
    assert computer_due(parlour.act(ANNA, c.StandIn(1))) == parlour.now
    parlour.move()
    step = parlour.move().step
    parlour.wait(1000)
    parlour.come_back(BORIS)
    assert parlour.obey(c.ComputerMove(step, parlour.room.play.legal[0])).step == step
    assert parlour.move().table.times == (300_000, 180_000)


@pytest.mark.parametrize("game", ["shashki", "durak", "nardy"])
def test_with_no_clock_nobody_loses_by_absence_but_the_computer_may_stand_in(game):
    parlour = boris_leaves(600, game=game, clock=Untimed())
    assert "no clock" in str(parlour.refusal(ANNA, c.Claim(1)))
    assert parlour.act(ANNA, c.StandIn(1)).computer_plays(1)


def anna_left_to_send_the_code(seat=1, **options):
    parlour = Parlour(seat=seat, **options)
    parlour.act(ANNA, c.Sit())
    parlour.leave(ANNA)
    parlour.wait(300)
    parlour.act(BORIS, c.Sit())
    return parlour


def test_grace_starts_with_the_game_and_one_never_seen_is_called_off():
    parlour = anna_left_to_send_the_code(clock=HOUR)
    assert grace_left(parlour.room, 1, parlour.now) == 120_000
    parlour.move()
    parlour.wait(120)
    assert parlour.act(BORIS, c.Claim(1)).table.result == Result(None, "aborted")


def test_a_flag_in_a_game_never_seen_calls_it_off_too():
    parlour = anna_left_to_send_the_code(clock=Fischer(60))
    parlour.move()
    parlour.wait(61)
    assert parlour.room.table.result == Result(None, "aborted")


def test_whoever_comes_late_has_all_their_time_and_can_then_lose():
    parlour = anna_left_to_send_the_code(clock=Fischer(60))
    parlour.move()
    parlour.wait(50)
    parlour.come_back(ANNA)
    parlour.wait(59)
    assert parlour.room.status == "playing"
    parlour.wait(2)
    assert parlour.room.table.result == Result((1, 0), "timeout")


def test_a_game_that_a_stand_in_played_in_full_is_the_computers_and_not_its_owners():
    parlour = anna_left_to_send_the_code()
    parlour.wait(120)
    parlour.act(BORIS, c.StandIn(1))
    assert parlour.play_out(random.Random(1)).scores
    assert (parlour.room.place_of(ANNA), parlour.room.seats[1].computer) == (None, True)
    parlour.act(ANNA, c.Knock())
    assert parlour.act(BORIS, c.Admit(ANNA.id)).place_of(ANNA) == 1


def test_nobody_waits_for_a_player_who_is_already_out():
    parlour, rng = Parlour.with_friends("durak", seats=3, clock=HOUR), random.Random(2)
    game = parlour.room.game
    while not (out := [s for s in range(3) if game.is_out(parlour.room.play.state, s)]):
        parlour.move(rng.choice(parlour.room.play.legal))
    parlour.leave((ANNA, BORIS, VERA)[out[0]])
    assert parlour.room.status == "playing"
    assert grace_left(parlour.room, out[0], parlour.now) is None


def test_a_room_is_listed_only_while_one_of_its_people_is_there():
    parlour = Parlour.with_friends(public=True)
    parlour.leave(ANNA)
    assert is_listed(parlour.room)
    parlour.leave(BORIS)
    assert not is_listed(parlour.room)
    parlour.come_back(ANNA)
    assert is_listed(parlour.room)
