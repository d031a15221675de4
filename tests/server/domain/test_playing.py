import random

import pytest

from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.pauses import PLAYING_OUT_MS, pause_before
from dvorik.domain.rooms.record import game_record
from dvorik.domain.rooms.schedule import computer_due
from dvorik_engines.formats.records import Result
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


@pytest.mark.parametrize(
    ("guest", "step", "code"),
    [
        (VERA, 5, "not_seated"),
        (BORIS, 5, "stale_step"),
        (BORIS, 0, "not_your_turn"),
        (ANNA, 0, "illegal_move"),
    ],
)
def test_a_bad_move_gets_the_first_code_that_applies(guest, step, code):
    assert Parlour.with_friends().refusal(guest, c.Move(step, "a1-a2")).code == code


def test_a_move_sent_again_is_played_once_however_late():
    parlour = Parlour.with_friends()
    for move in ("c3-d4", "b6-a5", "b2-c3"):
        before = parlour.move(move)
        assert parlour.act(ANNA, c.Move(0, "c3-d4")) is before
    assert parlour.refusal(ANNA, c.Move(0, "c3-b4")).code == "stale_step"
    assert parlour.refusal(BORIS, c.Move(0, "c3-d4")).code == "stale_step"


def test_a_late_answer_from_the_computer_is_dropped():
    parlour = Parlour.with_computer(seat=1)
    assert computer_due(parlour.room) == parlour.now
    before = parlour.move("c3-d4")
    assert parlour.obey(c.ComputerMove(0, "a3-b4")) is before
    assert computer_due(before) is None


def test_resigning_before_anyone_has_moved_aborts():
    room = Parlour.with_friends().act(ANNA, c.Resign())
    assert room.table.result == Result(None, "aborted")


def test_a_shashki_rematch_swaps_colours_and_keeps_the_score():
    parlour = Parlour.with_friends()
    last_step = parlour.move().step
    assert parlour.refusal(ANNA, c.Rematch()).code == "not_allowed"
    assert parlour.act(BORIS, c.Resign()).table.result == Result((1, 0), "resignation")
    assert parlour.act(ANNA, c.Rematch()).status == "over"
    room = parlour.act(BORIS, c.Rematch())
    assert [(seat.guest, seat.score) for seat in room.seats] == [(BORIS, 0), (ANNA, 1)]
    assert (room.status, room.number) == ("playing", 2)
    assert room.step > last_step


def test_in_nardy_a_mars_counts_two_and_the_winner_starts():
    parlour, rng, totals, scored = Parlour.with_friends("nardy"), random.Random(1), [0, 0], set()
    while scored != {1, 2}:
        scores = parlour.play_out(rng).scores
        scored.add(max(scores))
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        parlour.act(ANNA, c.Rematch())
        room = parlour.act(BORIS, c.Rematch())
        assert room.turn == scores.index(max(scores))
        assert [seat.score for seat in room.seats] == totals


def test_among_three_the_computer_plays_on_for_one_who_resigns():
    parlour = Parlour.with_friends("durak", seats=3)
    parlour.move()
    room = parlour.act(BORIS, c.Resign())
    assert room.status == "playing"
    assert room.computer_plays(1)
    assert parlour.play_out(random.Random(2)).scores[1] == 0
    for made in game_record(parlour.room).moves[1:]:
        assert made.stand_in == (made.seat == 1)


def test_computers_hurry_once_no_person_is_left_in_the_game():
    parlour = Parlour.with_computer("durak", seats=3)
    while "0" not in parlour.room.table.movers:
        parlour.move()
    assert max(pause_before(parlour.room, "take")) > PLAYING_OUT_MS
    assert max(pause_before(parlour.act(ANNA, c.Resign()), "take")) == PLAYING_OUT_MS
