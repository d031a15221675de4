import msgspec
import pytest

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import clocks
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Fischer, SecondsPerMove
from dvorik.domain.rooms.wanted import NewRoom, WantedClock, options_for
from dvorik_engines import GAMES
from dvorik_engines.formats.records import Result
from tests.support.rooms import ANNA, BORIS, Parlour

MINUTE_PLUS_TWO = Fischer(60, 2)


def times(parlour):
    return clocks.times_at(parlour.room, parlour.room.table, parlour.now)


def test_only_the_movers_clock_runs_and_a_move_earns_the_increment():
    parlour = Parlour.with_friends(clock=MINUTE_PLUS_TWO)
    parlour.wait(10)
    assert times(parlour) == (50_000, 60_000)
    parlour.move()
    parlour.wait(5)
    assert times(parlour) == (52_000, 55_000)


@pytest.mark.parametrize(("spent", "left"), [(9_800, 52_200), (0, 52_500), (99_000, 52_000)])
def test_lag_is_forgiven_up_to_half_a_second(spent, left):
    parlour = Parlour.with_friends(clock=MINUTE_PLUS_TWO)
    parlour.wait(10)
    parlour.act(ANNA, c.Move(0, "c3-d4", spent))
    assert times(parlour)[0] == left


def test_a_flag_falls_by_itself():
    parlour = Parlour.with_friends(clock=MINUTE_PLUS_TWO)
    parlour.move()
    parlour.wait(60.4)
    assert parlour.room.status == "playing"
    parlour.wait(0.1)
    assert parlour.room.table.result == Result((1, 0), "timeout")
    assert times(parlour) == (62_000, 0)


@pytest.mark.parametrize(("spent", "plies"), [(59_900, 2), (None, 1)])
def test_a_move_made_in_time_counts_though_it_arrives_late(spent, plies):
    parlour = Parlour.with_friends(clock=MINUTE_PLUS_TWO)
    parlour.move()
    parlour.wait(60.2)
    table = parlour.act(BORIS, c.Move(1, "b6-a5", spent)).table
    assert (len(table.moves), table.result is None) == (plies, plies == 2)


def test_a_flag_before_any_move_aborts():
    parlour = Parlour.with_friends(clock=MINUTE_PLUS_TWO)
    parlour.wait(61)
    assert parlour.room.table.result == Result(None, "aborted")


def test_the_computer_never_loses_on_time():
    parlour = Parlour.with_computer(clock=MINUTE_PLUS_TWO)
    parlour.move()
    parlour.wait(3600)
    assert (parlour.room.status, times(parlour)[1]) == ("playing", 60_000)


@pytest.mark.parametrize(("seats", "last"), [(2, "take"), (3, "done")])
def test_among_three_a_slow_thrower_in_is_taken_to_have_said_done(seats, last):
    parlour = Parlour.with_friends("durak", seats=seats)
    parlour.wait(600)
    parlour.move()
    parlour.wait(600)
    parlour.move("take")
    parlour.wait(15)
    assert parlour.room.table.moves[1:][-1] == last


def test_computers_wait_for_a_lone_thrower_in_as_long_as_it_takes():
    parlour = Parlour.with_computer("durak", seats=3)
    while parlour.room.turn != 0 or "done" not in parlour.room.play.legal:
        parlour.move()
    before = parlour.room
    parlour.wait(600)
    assert parlour.room is before


def test_seconds_per_move_start_afresh_and_none_carry_over():
    parlour = Parlour.with_friends(clock=SecondsPerMove(30))
    parlour.wait(20)
    assert times(parlour) == (10_000, 30_000)
    parlour.move()
    parlour.wait(1)
    assert times(parlour) == (30_000, 29_000)
    parlour.move()
    parlour.wait(30.5)
    assert parlour.room.table.result == Result((0, 1), "timeout")


def test_whoever_may_pass_does_so_when_the_seconds_for_a_move_run_out():
    parlour = Parlour.with_friends("durak", clock=SecondsPerMove(10))
    parlour.move()
    parlour.move("take")
    parlour.wait(10.5)
    assert (parlour.room.table.moves[-1], parlour.room.status) == ("done", "playing")
    parlour.wait(10.5)
    assert parlour.room.table.result.reason == "timeout"


@pytest.mark.parametrize(
    "clock",
    [
        {},
        {"per_move": 30, "seconds": 60},
        {"per_move": 30, "increment": 2},
        {"per_move": 30, "days": 1},
    ],
)
def test_a_clock_is_of_one_kind(clock):
    with pytest.raises(RefusalError, match="one of `seconds`"):
        options_for(NewRoom("durak", clock=WantedClock(**clock)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_usual_clock_can_be_asked_for(game):
    asked = [msgspec.convert(msgspec.to_builtins(each), WantedClock) for each in game.usual_clocks]
    given = {options_for(NewRoom(game.name, clock=clock)).clock for clock in asked}
    assert len(given) == len(asked) > 0
