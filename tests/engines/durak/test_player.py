import pytest

from dvorik_engines.chance import Luck
from dvorik_engines.durak.game import Durak
from dvorik_engines.game import Level, Recollection, Setup
from dvorik_engines.playthrough import Playthrough
from tests.engines.durak.positions import game


def played_by(levels, seed, variants=()):
    """A whole game, keeping each seat's views as it goes rather than replaying for every move."""
    durak = Durak()
    play = Playthrough.start(durak, Setup(len(levels), variants), Luck.from_seed(seed))
    views, moves = [()] * len(levels), ()
    while not play.outcome:
        views = [(*seen, durak.view(play.state, seat)) for seat, seen in enumerate(views)]
        seen = Recollection(play.turn, views[play.turn], moves)
        moves += (durak.choose(seen, levels[play.turn], seed, None),)
        play = play.after(durak.format_move(moves[-1]))
    return play


@pytest.mark.parametrize("variants", [(), ("perevodnoy",)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_same_seed_plays_the_same_legal_game(seats, variants):
    levels = ([*reversed(Level)] * 2)[:seats]
    assert played_by(levels, 1, variants).moves == played_by(levels, 1, variants).moves


def test_master_beats_easy():
    assert sum(played_by([Level.MASTER, Level.EASY], s).outcome.scores[0] for s in range(20)) >= 15


@pytest.mark.parametrize(
    ("play", "move"),
    [
        (game("6S 7H AD | 8H 9H TH", pack="QD 7S"), "7H"),
        (game("8H 7C 8D | 6H 9H TH", pack="QD 7S"), "8H 8D"),
        (game("6C 7C | 6S TH AH", pack="QD 7S", table="9H"), "TH"),
        (game("6S 7C | TH AH", pack="QD 7S", table="6H/9H"), "done"),
        (game("6C 7C | 9D AH", pack="QD 7S", table="9H", perevodnoy=True), "transfer 9D"),
    ],
    ids=["leads low", "leads a pair", "covers cheaply", "keeps trumps", "transfers"],
)
def test_hard_follows_the_rules_of_thumb(play, move):
    assert play.best(Level.HARD) in move
