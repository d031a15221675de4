"""A result, and what is said of it beforehand and in the record, is what happened."""

import random

from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms import playing
from dvorik.domain.rooms.options import Fischer
from dvorik.domain.rooms.rated import rated_scores
from dvorik.domain.rooms.record import game_record
from dvorik.web.protocol.state import state_for
from dvorik_engines.formats.records import Forfeit, Result, replay
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def test_one_whom_all_the_others_leave_has_won():
    parlour = Parlour.with_friends("durak", seats=3)
    parlour.move()
    parlour.act(ANNA, c.Resign())
    room = parlour.act(VERA, c.Resign())
    forfeits = (Forfeit(0, "resignation"), Forfeit(2, "resignation"))
    assert room.table.result == Result((0, 1, 0), "resignation", forfeits)
    assert replay(game_record(room))


def test_a_flag_at_a_larger_table_is_remembered_as_a_flag():
    parlour = Parlour.with_friends("durak", seats=3, clock=Fischer(10))
    late = parlour.move().turn
    parlour.wait(11)
    assert state_for(parlour.room, None, parlour.now).seats[late].forfeit == "timeout"
    assert parlour.play_out(random.Random(1)).forfeits == (Forfeit(late, "timeout"),)


def test_a_player_is_told_beforehand_what_resigning_would_give_away():
    parlour, rng, told = Parlour.with_friends("nardy"), random.Random(1), set()
    while (room := parlour.room).status == "playing":
        for seat, guest in enumerate((ANNA, BORIS)):
            told.add(points := state_for(room, seat, parlour.now).resigning_gives)
            assert parlour.act(guest, c.Resign()).seats[1 - seat].score == points
            parlour.room = room
        parlour.move(rng.choice(room.play.legal))
    assert told == {0, 1, 2}


def test_a_game_is_drawn_before_it_outgrows_a_record(monkeypatch):
    monkeypatch.setattr(playing, "MAX_MOVES", 12)
    parlour = Parlour.with_friends()
    assert parlour.play_out(random.Random(1)) == Result((0.5, 0.5), "too_long")
    assert len(parlour.room.table.moves) == 12


def test_a_move_by_a_lesser_computer_makes_that_one_game_unrated():
    parlour = Parlour.with_computer(rated=True)
    room = parlour.move()
    parlour.obey(c.ComputerMove(room.step, room.play.legal[0], weakened=True))
    state = state_for(parlour.act(ANNA, c.Resign()), 0, parlour.now)
    assert (state.rated, state.weakened, rated_scores(parlour.room)) == (False, True, None)
    assert parlour.act(ANNA, c.Rematch()).rated


def test_a_record_names_the_clock_and_how_the_game_ended():
    parlour = Parlour.with_friends(clock=Fischer(60, 2))
    parlour.move()
    parlour.wait(61)
    tags = game_record(parlour.room).tags
    assert (tags["TimeControl"], tags["Termination"]) == ("60+2", "time forfeit")
