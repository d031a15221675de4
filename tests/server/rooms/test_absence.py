from dvorik.rooms import commands as c
from dvorik.rooms.room import TimeControl
from dvorik.rooms.schedule import computer_due
from dvorik_engines.records import Result
from tests.support.rooms import ANNA, BORIS, Parlour


def boris_leaves(seconds, moved=True, **options):
    parlour = Parlour.with_friends(**options)
    if moved:
        parlour.move()
    parlour.leave(BORIS)
    parlour.wait(seconds)
    return parlour


def test_being_away_forfeits_nothing_by_itself():
    assert boris_leaves(7 * 24 * 3600).room.status == "playing"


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
    parlour = boris_leaves(120, clock=TimeControl(300))
    assert computer_due(parlour.act(ANNA, c.StandIn(1))) == parlour.now
    parlour.move()
    step = parlour.move().step
    parlour.wait(1000)
    parlour.come_back(BORIS)
    assert parlour.obey(c.ComputerMove(step, parlour.room.play.legal[0])).step == step
    assert parlour.move().table.times == (300_000, 180_000)
