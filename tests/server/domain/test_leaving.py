import random

from dvorik.domain.rooms import commands as c
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def test_nobody_is_left_waiting_for_a_rematch_with_one_who_has_gone():
    parlour = Parlour.with_friends()
    parlour.act(ANNA, c.Resign())
    parlour.act(ANNA, c.Rematch())
    assert not parlour.obey(c.Forget(BORIS)).seats[0].rematch
    assert "left for good" in str(parlour.refusal(ANNA, c.Rematch()))


def test_at_a_larger_table_the_others_play_again_with_the_computer():
    parlour = Parlour.with_friends("durak", seats=3)
    parlour.move()
    parlour.obey(c.Forget(BORIS))
    assert parlour.play_out(random.Random(2)).scores[1] == 0
    parlour.act(ANNA, c.Rematch())
    room = parlour.act(VERA, c.Rematch())
    assert (room.status, [seat.computer for seat in room.seats]) == (
        "playing",
        [False, True, False],
    )


def test_admitting_a_friend_keeps_no_seat_for_one_who_has_gone():
    parlour = Parlour.with_computer("durak", seats=3)
    parlour.act(BORIS, c.Sit())
    parlour.obey(c.Forget(BORIS))
    parlour.act(VERA, c.Knock())
    parlour.act(ANNA, c.Admit(VERA.id))
    parlour.act(ANNA, c.Sit())
    assert parlour.act(VERA, c.Sit()).status == "playing"
