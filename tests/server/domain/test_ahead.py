import contextlib
import random

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import ahead
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Fischer
from dvorik.domain.rooms.pauses import pause_before
from dvorik.domain.rooms.room import Lapse
from dvorik.storage import codec
from dvorik.web.protocol.state import state_for
from dvorik_engines import Level
from tests.engines.durak.positions import game
from tests.support.rooms import ANNA, BORIS, VERA, Parlour

HANDS = "7H 7C 9S AS | 9H 7D TC JC QC | 7S 9C 9D KD"


def dealt(hands=HANDS, **options):
    """Anna has led the 7 of hearts at Boris, and Vera may throw in after her."""
    parlour = Parlour.with_friends("durak", seats=3, **options)
    parlour.room = replace(parlour.room, play=game(hands))
    parlour.move("7H")
    return parlour


def choose(parlour, guest, *moves, seen=None):
    return parlour.act(guest, c.Choose(parlour.room.step if seen is None else seen, moves))


def played(parlour, *moves):
    """Every move so far, once these have been made and whatever was due has followed."""
    for move in moves:
        parlour.move(move)
        parlour.wait(0)
    return " ".join(parlour.room.table.moves)


def mine(parlour, seat):
    return state_for(parlour.room, seat, parlour.now).ahead


def test_choices_are_played_in_the_order_of_the_rules_and_not_of_their_arrival():
    parlour = dealt()
    assert mine(parlour, 2).options == ["7S", "done"]
    assert mine(parlour, 1) is UNSET
    parlour.move("take")
    choose(parlour, VERA, "7S", "done")
    assert played(parlour) == "7H take"
    choose(parlour, ANNA, "7C", "done")
    parlour.wait(0)
    assert played(parlour) == "7H take 7C done 7S done"
    assert parlour.room.table.round is None


def test_a_choice_can_be_changed_or_withdrawn_until_it_is_played():
    parlour = dealt()
    parlour.move("9H")
    choose(parlour, VERA, "7S")
    choose(parlour, VERA, "9D", "9C")
    assert mine(parlour, 2).chosen == ("9D", "9C")
    choose(parlour, VERA)
    assert played(parlour, "done") == "7H 9H done"


def test_one_who_has_gone_holds_up_no_choice_for_long_and_their_own_stands():
    parlour = dealt()
    parlour.move("take")
    choose(parlour, VERA, "7S", "done")
    for guest in (ANNA, VERA):
        parlour.leave(guest)
    parlour.wait(15)
    assert played(parlour) == "7H take done 7S done"


def test_a_new_rank_gives_one_who_meant_to_pass_another_chance():
    parlour = dealt("7H 7C AS | 9H TC JC | 9C TD KD")
    parlour.move("9H")
    choose(parlour, VERA, "done")
    assert played(parlour, "7C", "TC", "done") == "7H 9H 7C TC done"
    assert state_for(parlour.room, 2, parlour.now).legal == ["TD", "9C", "done"]


def test_a_pass_stands_while_no_new_rank_comes():
    parlour = dealt("7H 7C AS | 9H 9C JC | 9D TD KD")
    parlour.move("9H")
    choose(parlour, VERA, "done")
    assert played(parlour, "7C", "9C", "done") == "7H 9H 7C 9C done done"


def test_a_card_that_no_longer_fits_stays_in_the_hand_and_its_owner_is_told():
    parlour = dealt("7H 7C AS | 9H TC | 7S KD")
    choose(parlour, VERA, "7S", "done")
    assert played(parlour, "take", "7C") == "7H take 7C"
    state = state_for(parlour.room, 2, parlour.now)
    assert "7S" in state.view["hand"]
    assert state.ahead.lapsed == Lapse(parlour.room.step, ("7S",))
    parlour.move("KD")
    assert parlour.room.table.lapses == {}


def test_one_to_whom_the_attack_is_transferred_does_not_cover_with_their_choice():
    parlour = Parlour.with_friends("durak", seats=3)
    parlour.room = replace(parlour.room, play=game(HANDS, perevodnoy=True))
    parlour.move("7H")
    choose(parlour, VERA, "7S")
    assert played(parlour, "transfer 7D") == "7H transfer 7D"
    assert mine(parlour, 2).lapsed.moves == ("7S",)


def test_a_choice_that_crosses_a_move_fares_as_if_it_had_come_first():
    parlour = dealt()
    seen = parlour.room.step
    choose(parlour, ANNA, "7C")
    played(parlour, "9H")
    choose(parlour, VERA, "7S", "done", seen=seen)
    assert mine(parlour, 2).chosen == ("7S",), "the pass was no answer to the nine"
    choose(parlour, ANNA, "7C", seen=seen)
    assert mine(parlour, 0).lapsed is None, "it has been played"

    choose(parlour, VERA)
    played(parlour, "take", "done", "done", "9C", "take", "9D")
    choose(parlour, BORIS, "7D", seen=seen)
    assert (mine(parlour, 1).chosen, mine(parlour, 1).lapsed.moves) == ((), ("7D",))


@pytest.mark.parametrize(
    ("guest", "moves"),
    [(VERA, ["KD"]), (VERA, ["7C"]), (VERA, ["7S", "7S"]), (VERA, ["done", "7S"]), (BORIS, ["7D"])],
)
def test_a_choice_that_could_not_be_played_is_refused(guest, moves):
    parlour = dealt()
    assert parlour.refusal(guest, c.Choose(parlour.room.step, moves)).code == "illegal_move"


def test_everyone_has_the_same_fifteen_seconds():
    parlour = dealt()
    parlour.move("take")
    parlour.wait(15)
    assert state_for(parlour.room, 2, parlour.now).passes_in == 3000
    parlour.wait(3)
    assert played(parlour) == "7H take done done"


def test_only_one_who_asked_is_passed_for_and_in_company_after_a_pause():
    parlour = dealt("7H AS | 9H TC | KD KC")
    parlour.act(ANNA, c.Prefer(auto_pass=True))
    assert played(parlour, "9H") == "7H 9H"
    assert mine(parlour, 0).automatic == "done"
    parlour.wait(10)
    assert played(parlour) == "7H 9H done"


def test_one_with_a_card_to_play_is_never_passed_for():
    parlour = dealt()
    for guest in (ANNA, BORIS):
        parlour.act(guest, c.Prefer(auto_pass=True))
    parlour.wait(10)
    parlour.move("9H")
    parlour.wait(10)
    assert played(parlour) == "7H 9H"


def test_the_pause_before_a_take_never_costs_the_game():
    parlour = dealt("7H AS | 6H TC | KD KC", clock=Fischer(60))
    parlour.wait(59.9)
    parlour.act(BORIS, c.Prefer(auto_pass=True))
    parlour.wait(0)
    assert played(parlour) == "7H take"


def test_undo_gets_behind_a_take_that_was_made_for_me():
    parlour = Parlour.with_computer("durak")
    parlour.act(ANNA, c.Prefer(auto_pass=True))
    decision = None
    while (room := parlour.room).turn != 0 or room.play.legal != ["take"] or decision is None:
        if room.turn == 0 and len(room.play.legal) > 1:
            decision = room.table.moves
        parlour.move()
    parlour.wait(0.5)
    assert parlour.room is room, "the attack is seen first"
    parlour.wait(0.5)
    assert parlour.room.table.moves[-1] == "take"
    assert parlour.act(ANNA, c.MakeOffer("takeback")).table.moves == decision


@pytest.mark.parametrize("variants", [(), ("perevodnoy",)])
def test_in_random_games_no_choice_shows_to_others_and_each_is_legal_when_played(variants):
    rng, guests, chosen = random.Random(1), (ANNA, BORIS, VERA), 0
    parlour = Parlour.with_friends("durak", seats=3, variants=variants)
    while (before := parlour.room).status == "playing":
        seat = rng.randrange(3)
        moves = tuple(move for move in ahead.options(before, seat) if rng.random() < 0.6)
        wish = c.Prefer("quick", rng.random() < 0.5)
        with contextlib.suppress(RefusalError):
            parlour.act(guests[seat], rng.choice([c.Choose(before.step, moves), wish]))
        chosen += bool(ahead.chosen(parlour.room, seat))
        for other in {0, 1, 2, None} - {seat}:
            assert state_for(parlour.room, other, 0) == state_for(before, other, 0)
        assert codec.read(codec.pack(parlour.room)).room.table == parlour.room.table
        parlour.wait(rng.choice([0, 3]))
        if parlour.room.status == "playing":
            parlour.move(rng.choice(parlour.room.play.legal))
    assert chosen > 3


@pytest.mark.parametrize("name", ["shashki", "durak", "nardy"])
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.MASTER])
def test_the_computer_keeps_the_pace_that_its_opponent_wishes_for(name, level):
    parlour, spans = Parlour.with_computer(name, level=level), []
    for pace in ("quick", "normal", "slow"):
        room = parlour.act(ANNA, c.Prefer(pace))
        spans += pause_before(room, room.play.legal[0])
    assert spans == sorted(set(spans))


def test_in_company_nobody_is_hurried_and_a_computer_passes_at_once():
    parlour = dealt()
    usual = pause_before(parlour.room, "7S")
    assert pause_before(parlour.act(ANNA, c.Prefer("quick")), "7S") == usual
    assert pause_before(parlour.act(VERA, c.Prefer("slow")), "7S") > usual
    assert pause_before(parlour.room, "done") == (0, 0)
