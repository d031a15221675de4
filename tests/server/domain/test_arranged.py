"""Rooms that a tournament or a trainer has set."""

import pytest

from dvorik.domain.rooms import arranged
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.events import Settled
from dvorik.domain.rooms.options import Fischer, Options, Origin
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def board(game="shashki", players=(ANNA, BORIS), origin=Origin.TOURNAMENT, sit=(), **options):
    parlour = Parlour()
    chosen = Options(game, origin=origin, arranged_by="CUP", clock=Fischer(60), **options)
    parlour.room = arranged.open_room("K7MQ2X", chosen, players, b"seed", parlour.now, 30_000)
    for guest in sit:
        parlour.act(guest, c.Sit())
    return parlour


@pytest.mark.parametrize(("came", "verdict"), [((), (0, 0)), ((BORIS,), (0, 1))])
def test_whoever_has_not_come_in_time_loses(came, verdict):
    parlour = board(sit=came)
    assert parlour.refusal(VERA, c.Sit()).code == "room_full"
    parlour.wait(29)
    assert parlour.room.verdict is None
    parlour.wait(1)
    assert (parlour.room.verdict, parlour.room.closed) == (verdict, True)
    assert parlour.told.count(Settled(1, "CUP")) == 1


@pytest.mark.parametrize("going", [c.GuestAction(c.Cancel(), ANNA, "node"), c.Forget(ANNA)])
def test_giving_up_the_seat_gives_up_the_game(going):
    assert board().obey(going).verdict == (0, 1)


def test_resigning_before_a_move_is_a_loss_and_there_is_no_rematch():
    parlour = board(sit=(ANNA, BORIS))
    assert parlour.act(ANNA, c.Resign()).verdict == (0, 1)
    assert "No more games" in str(parlour.refusal(BORIS, c.Rematch()))


def test_there_is_no_help_and_no_typing_in_a_tournament():
    parlour = board(players=(ANNA, None), sit=[ANNA])
    parlour.move()
    for action in (c.MakeOffer("takeback"), c.MakeOffer("coach"), c.Chat("hello")):
        assert parlour.refusal(ANNA, action).code == "not_allowed"


def test_a_match_goes_on_by_itself_until_someone_has_won_it():
    parlour = board("nardy", sit=(ANNA, BORIS), match_to=2)
    assert parlour.act(ANNA, c.Resign()).verdict is None
    parlour.wait(arranged.BETWEEN_GAMES_MS / 1000)
    assert (parlour.room.status, parlour.room.number) == ("playing", 2)
    assert parlour.act(ANNA, c.Resign()).verdict == (0, 1)


def test_a_flag_loses_the_whole_match():
    parlour = board("nardy", sit=(ANNA, BORIS), match_to=7)
    slow = parlour.room.turn
    parlour.wait(61)
    assert parlour.room.verdict == (float(slow == 1), float(slow == 0))


def test_a_class_has_no_verdict_and_may_play_again():
    parlour = board(origin=Origin.CLASS, sit=(ANNA, BORIS))
    parlour.move()
    parlour.act(ANNA, c.Resign())
    for guest in (ANNA, BORIS):
        parlour.act(guest, c.Rematch())
    parlour.wait(31)
    assert (parlour.room.status, parlour.room.verdict) == ("playing", None)
