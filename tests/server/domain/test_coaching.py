import pytest

from dvorik.domain.rooms.coaching import is_withheld
from dvorik_engines import Playthrough
from tests.support.rooms import ANNA, BORIS, Parlour


def test_declining_a_position_does_not_confirm_a_guess_at_hidden_cards():
    room = Parlour.with_friends("durak").room
    guess = room.play.position
    theirs, pack = guess["hands"][1], guess["pack"]
    theirs[0], pack[0] = pack[0], theirs[0]
    wrong = Playthrough.from_position(room.game, guess)
    assert is_withheld(room, ANNA, room.play)
    assert is_withheld(room, ANNA, wrong)
    assert not is_withheld(room, BORIS, wrong)


def test_a_position_with_fewer_seats_or_of_another_game_is_not_mine():
    room = Parlour.with_friends("durak", seats=3, seat=2).room
    for game in ("durak", "nardy"):
        assert not is_withheld(room, ANNA, Parlour.with_friends(game).room.play)


@pytest.mark.parametrize("game", ["shashki", "nardy"])
def test_the_opening_position_is_everyones_and_the_next_is_not(game):
    parlour = Parlour.with_friends(game)
    assert not is_withheld(parlour.room, ANNA, parlour.room.play)
    room = parlour.move()
    assert is_withheld(room, ANNA, room.play)


def test_a_position_that_was_set_up_is_withheld_before_any_move():
    room = Parlour.with_friends(position="W:Wa1,c3:Bc5,h8").room
    assert is_withheld(room, ANNA, room.play)
