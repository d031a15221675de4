import random

import pytest

from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.events import Moved, OfferEnded
from dvorik.domain.rooms.options import Fischer
from dvorik.domain.rooms.rematches import match_winner
from dvorik_engines.formats.records import Result
from tests.support.rooms import ANNA, BORIS, Parlour

DRAW, TAKEBACK = c.MakeOffer("draw"), c.MakeOffer("takeback")


@pytest.mark.parametrize("reply", [c.Answer("draw", True), DRAW])
def test_a_draw_needs_both_and_outlasts_the_offerers_move(reply):
    parlour = Parlour.with_friends()
    parlour.act(ANNA, DRAW)
    assert parlour.refusal(ANNA, c.Answer("draw", True)).code == "not_allowed"
    parlour.move()
    assert parlour.act(BORIS, reply).table.result == Result((0.5, 0.5), "agreement")


def test_an_offer_lapses_undeclined_when_the_one_asked_moves():
    parlour = Parlour.with_friends()
    parlour.act(BORIS, DRAW)
    parlour.move("c3-d4")
    assert parlour.events == (OfferEnded("draw", 1, "lapsed"), Moved(0, "c3-d4"))
    assert parlour.refusal(ANNA, c.Answer("draw", True)).code == "not_allowed"


def test_an_offer_is_withdrawn_by_its_maker_alone_and_declined_by_the_other():
    parlour = Parlour.with_friends()
    parlour.act(ANNA, DRAW)
    assert parlour.refusal(BORIS, c.Withdraw()).code == "not_allowed"
    parlour.act(ANNA, c.Withdraw())
    assert parlour.events == (OfferEnded("draw", 0, "withdrawn"),)
    assert parlour.refusal(BORIS, c.Answer("draw", True)).code == "not_allowed"
    parlour.act(BORIS, DRAW)
    parlour.act(ANNA, c.Answer("draw", False))
    assert parlour.events == (OfferEnded("draw", 1, "declined"),)


@pytest.mark.parametrize("replies", [0, 1])
def test_a_takeback_returns_every_clock_to_what_it_showed(replies):
    parlour = Parlour.with_friends(clock=Fischer(60, 30))
    for seconds in (4, 9):
        parlour.wait(seconds)
        parlour.move()
    for _ in range(10):
        for _ in range(1 + replies):
            parlour.wait(3)
            parlour.move()
        parlour.act(ANNA, TAKEBACK)
        parlour.wait(5)
        assert parlour.act(BORIS, c.Answer("takeback", True)).table.times == (86_000, 81_000)


@pytest.mark.parametrize(("game", "passing"), [("nardy", "pass"), ("durak", "done")])
def test_undo_gets_behind_a_forced_pass(game, passing):
    parlour, rng = Parlour.with_computer(game), random.Random(0)
    while (play := parlour.room.play).turn != 0 or play.legal != [passing]:
        if play.outcome:
            parlour.act(ANNA, c.Rematch())
            continue
        if play.turn == 0:
            decided_at = play
        parlour.move(rng.choice(play.legal))
    parlour.move(passing)
    assert parlour.act(ANNA, TAKEBACK).play.position == decided_at.position


def test_only_shashki_between_people_is_drawn_by_agreement():
    for parlour in (Parlour.with_friends("nardy"), Parlour.with_computer()):
        assert parlour.refusal(ANNA, DRAW).code == "not_allowed"


def test_offers_cannot_be_spammed():
    parlour = Parlour.with_friends()
    for _ in range(3):
        parlour.act(ANNA, DRAW)
        parlour.act(BORIS, c.Answer("draw", False))
        assert parlour.refusal(ANNA, DRAW).code == "not_allowed"
        for _ in range(6):
            parlour.move()
    assert "often enough" in str(parlour.refusal(ANNA, DRAW))


def test_a_takeback_between_people_needs_consent_and_uses_a_new_step():
    parlour = Parlour.with_friends()
    parlour.move("c3-d4")
    parlour.move()
    assert len(parlour.act(ANNA, TAKEBACK).table.moves) == 2
    room = parlour.act(BORIS, c.Answer("takeback", True))
    assert (room.table.moves, room.turn, room.step) == ((), 0, 3)
    assert parlour.refusal(ANNA, c.Move(0, "c3-d4")).code == "stale_step"


@pytest.mark.parametrize("game", ["nardy", "durak"])
def test_between_people_a_takeback_never_crosses_a_roll_or_a_card(game):
    parlour = Parlour.with_friends(game)
    mover = parlour.room.seats[parlour.room.turn].guest
    parlour.move()
    assert "has been seen" in str(parlour.refusal(mover, TAKEBACK))


def test_a_slip_of_the_finger_onto_take_may_be_forgiven():
    parlour = Parlour.with_friends("durak")
    attacker = parlour.room.seats[parlour.room.turn].guest
    defender = parlour.room.seats[parlour.move().turn].guest
    parlour.move("take")
    parlour.act(defender, TAKEBACK)
    assert len(parlour.act(attacker, c.Answer("takeback", True)).table.moves) == 1


@pytest.mark.parametrize("game", ["shashki", "nardy", "durak"])
def test_against_the_computer_takebacks_are_free_and_luck_comes_again(game):
    parlour, positions = Parlour.with_computer(game), {}
    for ply in range(16):
        positions[ply] = parlour.room.play.position
        parlour.move()
    for _ in range(5):
        room = parlour.act(ANNA, TAKEBACK)
        assert (room.turn, room.play.position) == (0, positions[len(room.table.moves)])
    while (ply := len(parlour.move().table.moves)) < 16:
        assert parlour.room.play.position == positions[ply]


def test_a_match_ends_at_its_score_and_the_next_starts_from_nothing():
    parlour, rng = Parlour.with_computer("nardy", match_to=3), random.Random(3)
    while True:
        parlour.play_out(rng)
        scores = [seat.score for seat in parlour.room.seats]
        assert (match_winner(parlour.room) is not None) == (max(scores) >= 3)
        room = parlour.act(ANNA, c.Rematch())
        if max(scores) >= 3:
            break
    assert room.number > 2
    assert [seat.score for seat in room.seats] == [0, 0]


def test_remarks_have_a_pause_between_them():
    parlour = Parlour.with_friends()
    parlour.act(ANNA, c.Say("hello"))
    parlour.wait(1.5)
    refusal = parlour.refusal(ANNA, c.Say("oops"))
    assert (refusal.code, refusal.retry_after) == ("rate_limited", 2)
    parlour.wait(1.5)
    assert parlour.act(ANNA, c.Say("oops")).seats[0].said.remark == "oops"
