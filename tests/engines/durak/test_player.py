import random

import pytest
from msgspec.structs import replace

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import Setup
from dvorik_engines.durak.game import Durak
from dvorik_engines.durak.player import strong_player
from dvorik_engines.durak.player.analysis import Effort
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules.cards import DECK, listed, set_of
from tests.engines.durak.positions import SETUPS, game, position


def played_by(levels, seed, variants=()):
    """A whole game, keeping each seat's views as it goes rather than replaying for every move."""
    durak = Durak()
    play = Playthrough.start(durak, Setup(len(levels), variants), Luck.from_seed(seed))
    views, moves = [()] * len(levels), ()
    while not play.outcome:
        views = [(*seen, durak.view(play.state, seat)) for seat, seen in enumerate(views)]
        seen = Recollection(play.turn, views[play.turn], moves)
        moves += (durak.player.choose(seen, levels[play.turn], seed, None),)
        play = play.after(durak.format_move(moves[-1]))
    return play


@pytest.mark.parametrize("variants", [(), ("perevodnoy",)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_same_seed_plays_the_same_legal_game(seats, variants):
    levels = [Level.HARD, Level.MEDIUM, Level.EASY, Level.HARD, Level.MEDIUM, Level.EASY][:seats]
    assert played_by(levels, 1, variants).moves == played_by(levels, 1, variants).moves


def test_hard_beats_easy():
    assert sum(played_by([Level.HARD, Level.EASY], s).outcome.scores[0] for s in range(40)) >= 26


@pytest.mark.parametrize(
    ("play", "move"),
    [
        (game("6S 7H AD | 8H 9H TH", pack="QD 7S"), "7H"),
        (game("8H 7C 8D | 6H 9H TH", pack="QD 7S"), "8H|8D"),
        (game("6C 7C | 6S TH AH", pack="QD 7S", table="9H"), "TH"),
        (game("6S 7C | TH AH", pack="QD 7S", table="6H/9H"), "done"),
        (game("6C 7C | 9D AH", pack="QD 7S", table="9H", perevodnoy=True), "transfer 9D"),
    ],
    ids=["leads low", "leads a pair", "covers cheaply", "keeps trumps", "transfers"],
)
def test_medium_and_the_stand_in_follow_the_rules_of_thumb(play, move):
    simple = Durak().simple_player.choose(play.recollection(play.turn), Level.MASTER, 0)
    assert {play.best(Level.MEDIUM), Durak().format_move(simple)} <= set(move.split("|"))


def with_unseen_cards_swapped(first, play, rng):
    """The same moves from a deal in which the cards that the mover has never seen lie elsewhere."""
    unseen = listed(remember(play.recollection(play.turn)).unseen)
    swap = dict(zip(DECK, DECK, strict=True))
    swap.update(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    hands = tuple(set_of(swap[card] for card in listed(hand)) for hand in first.hands)
    state = replace(first, hands=hands, pack=tuple(swap[card] for card in first.pack))
    return Playthrough(Durak(), state, None).after(*play.moves)


@pytest.mark.parametrize("setup", SETUPS)
def test_swapping_unseen_cards_never_changes_the_move(setup, monkeypatch):
    # A shorter search is swayed all the more by a card that it should not know.
    monkeypatch.setitem(strong_player._EFFORTS, Level.MASTER, Effort(4_000, 100_000))
    plays = list(played_by([Level.MEDIUM] * setup.seats, 2, setup.variants).history())
    choices = [play for play in plays if len(play.legal) > 2]
    for play in (choices[1], choices[len(choices) // 3]) if setup.seats == 2 else choices[2:3]:
        twin = with_unseen_cards_swapped(plays[0].state, play, random.Random(1))
        assert twin.state.hands != play.state.hands
        assert [twin.best(level, 7) for level in Level] == [play.best(level, 7) for level in Level]


def test_a_written_ending_is_played_without_a_look_at_the_other_hand():
    others = ["8H 9H", "AS KS", "7D 6C", "QD AC"]
    assert len({game(f"6H JD TC | {other}").best(Level.MASTER) for other in others}) == 1


@pytest.mark.parametrize("level", Level)
def test_the_opening_varies_with_the_seed(level):
    play = game("7H 7D 7C QS KS AS | 8H 9H TH 8D 9D TD", pack="6C 8C 9C TC JC QC 6S")
    first = play.best(level, 0)
    assert any(play.best(level, seed) != first for seed in range(1, 12))


@pytest.mark.parametrize(("perevodnoy", "ms"), [(True, None), (False, 1)])
@pytest.mark.parametrize(("seats", "mine"), [(2, 18), (2, 35), (2, 2), (3, 12), (6, 31)])
def test_hands_too_big_to_count_out_still_get_a_move(seats, mine, perevodnoy, ms):
    deck = random.Random(0).sample([rank + suit for rank in "6789TJQKA" for suit in "SHDC"], 36)
    hands = [deck[:mine], *(deck[mine + other :: seats - 1] for other in range(seats - 1))]
    written = position("|".join(map(" ".join, hands)), perevodnoy=perevodnoy)
    play = Playthrough.from_position(Durak(), written)
    assert play.best(Level.MASTER, -(10**30), ms) in play.legal
