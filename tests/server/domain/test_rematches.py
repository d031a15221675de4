from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Fischer
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def anna_asks(game="shashki", **options):
    parlour = Parlour.with_friends(game, clock=Fischer(60), **options)
    parlour.act(ANNA, c.Resign())
    parlour.act(ANNA, c.Rematch())
    return parlour


def test_a_request_lapses_when_its_maker_goes():
    parlour = anna_asks()
    parlour.leave(ANNA)
    assert parlour.act(BORIS, c.Rematch()).status == "over"
    parlour.come_back(ANNA)
    assert parlour.act(ANNA, c.Rematch()).status == "playing"


def test_a_request_can_be_withdrawn():
    parlour = anna_asks()
    parlour.act(ANNA, c.Withdraw())
    assert parlour.act(BORIS, c.Rematch()).status == "over"


def test_not_now_ends_the_request_and_is_shown_until_a_change_of_mind():
    parlour = anna_asks()
    anna, boris = parlour.act(BORIS, c.DeclineRematch()).seats
    assert (anna.rematch, boris.declined_rematch) == (False, True)
    room = parlour.act(BORIS, c.Rematch())
    assert (room.status, room.seats[1].declined_rematch) == ("over", False)


def test_at_a_larger_table_the_computer_stands_in_for_one_who_is_away():
    parlour = anna_asks("durak", seats=3)
    assert parlour.act(BORIS, c.Rematch()).status == "over"
    parlour.leave(VERA)
    assert (parlour.room.status, parlour.room.computer_plays(2)) == ("playing", True)
    parlour.come_back(VERA)
    assert not parlour.room.computer_plays(2)
