import pytest

from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules.cards import set_of
from dvorik_engines.durak.rules.state import Play
from tests.engines.durak.positions import SETUPS, casually, game, recollections


@pytest.mark.parametrize("setup", SETUPS)
def test_memory_holds_just_the_cards_that_everybody_has_seen(setup):
    for seed in range(2):
        public = 0
        for state, seen in recollections(setup, seed, casually):
            table = set_of(state.round.attacks + state.round.covers)
            public |= table | set_of(state.pack[-1:]) | state.shown
            public |= set_of(move.card for move in seen.moves[-1:] if isinstance(move, Play))
            memory = remember(seen)
            assert memory.shown == tuple(hand & public for hand in state.hands)
            assert memory.discarded == state.rules.deck & ~(
                sum(state.hands) | set_of(state.pack) | table
            )
            if setup.seats == 2 and len(state.pack) < 2:
                assert memory.is_complete


def test_a_written_position_does_not_give_the_other_hand_away():
    assert not remember(game("6H 7H | 8H 9C").recollection(0)).is_complete


def test_a_hand_is_known_once_all_its_unseen_cards_have_been_played():
    play = game("6H 6D 7C 7D | 8H").after("6D", "take")
    assert not remember(play.recollection(0)).is_complete
    assert remember(play.after("6H", "8H").recollection(0)).is_complete


def test_a_start_is_noted_once_it_has_come_twice():
    play = game("6H 6C AH AD AC | 9D 9H KH KD KC", perevodnoy=True)
    rounds = [["6C"], ["6H", "transfer 6C"], ["9H"], ["9D", "transfer 9H"]]
    circle = [move for attacks in rounds for move in (*attacks, "take", "done")]
    assert remember(play.after(*circle[:-1]).recollection(0)).repeated == ()
    assert remember(play.after(*circle).recollection(0)).repeated == ((0, play.state.hands[0]),)
