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


def can_force_a_win(play, seat):
    if play.outcome:
        return play.outcome.scores[seat] == 1
    wins = (can_force_a_win(play.after(move), seat) for move in play.legal)
    return any(wins) if play.turn == seat else all(wins)


def test_master_counts_cards_and_keeps_a_won_ending_that_hard_may_lose():
    def cards_left(play):
        shown = play.position
        return sum(map(len, [*shown["hands"], shown["pack"], *shown["table"]]))

    thrown_away = {Level.HARD: 0, Level.MASTER: 0}
    for seed in range(20):
        for play in played_by([Level.MEDIUM] * 2, seed).history():
            if cards_left(play) <= 7 and len(play.legal) > 1 and can_force_a_win(play, play.turn):
                for level in thrown_away:
                    after = play.after(play.best(level))
                    thrown_away[level] += not can_force_a_win(after, play.turn)
    assert thrown_away[Level.MASTER] == 0 < thrown_away[Level.HARD]
