"""What house rules ask of a room: matches, the next game's opener, teams and ratings."""

import random

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Fischer
from dvorik.domain.rooms.rated import pool_of
from dvorik.domain.rooms.record import game_record
from dvorik.domain.rooms.wanted import NewRoom, options_for
from dvorik_engines.formats.records import verify
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def rematch(parlour):
    for seat in parlour.room.seats:
        if seat.guest:
            parlour.act(seat.guest, c.Rematch())


def test_a_match_has_one_crawford_game():
    parlour, cubes = Parlour.with_friends("nardy", variants=("cube",), match_to=3), []
    for loser in (BORIS, BORIS, ANNA, ANNA, BORIS, BORIS):
        parlour.move()
        cubes.append("double" in parlour.room.play.legal)
        parlour.act(loser, c.Resign())
        verify(game_record(parlour.room))
        rematch(parlour)
    assert cubes == [True, True, False, True, True, True]


def test_saying_roll_earns_no_time_and_is_skipped_by_a_takeback():
    parlour = Parlour.with_computer("nardy", variants=("cube",), clock=Fischer(60, 10))
    while len(parlour.room.table.moves) < 4 or parlour.room.turn != 0:
        parlour.move()
    before = parlour.room.table.times
    assert parlour.move("roll").table.times == before
    assert parlour.act(ANNA, c.MakeOffer("takeback")).play.position["dice"]


@pytest.mark.parametrize(("variant", "step"), [("durak_defends", -1), ("durak_skipped", 1)])
def test_the_next_game_of_durak_is_opened_from_beside_the_durak(variant, step):
    parlour = Parlour.with_friends("durak", seats=3, variants=(variant,))
    durak = parlour.play_out(random.Random(1)).scores.index(0)
    rematch(parlour)
    assert parlour.room.turn == (durak + step) % 3
    parlour.play_out(random.Random(2))
    verify(game_record(parlour.room))


def test_a_team_that_has_all_resigned_has_lost():
    parlour = Parlour.with_friends("durak", seats=4, variants=("teams",))
    parlour.act(Guest("gleb", "Gleb"), c.Sit())
    parlour.move()
    assert parlour.act(ANNA, c.Resign()).status == "playing"
    result = parlour.act(VERA, c.Resign()).table.result
    assert (result.scores, result.teams) == ((0, 1, 0, 1), ((0, 2), (1, 3)))
    verify(game_record(parlour.room))


def test_poddavki_has_its_own_rating_and_most_house_rules_have_none():
    def rated(game, *variants):
        return options_for(NewRoom(game, variants=frozenset(variants), rated=True, fill_after=0))

    assert pool_of(rated("shashki", "poddavki")).name == "poddavki"
    assert pool_of(rated("shashki", "federation_draws")).name == "shashki"
    with pytest.raises(RefusalError, match="no rating for these house rules"):
        rated("nardy", "cube")
