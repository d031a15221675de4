import json
import random
import subprocess
import sys

import pytest

from dvorik_engines import GAMES, Playthrough, Setup
from dvorik_engines.core.player import Level
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.player import book
from dvorik_engines.shashki.training.book import grow

GAME = Shashki()


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_a_seed_fixes_the_move_and_seeds_vary_the_opening(level):
    opening = Playthrough.start(GAME)
    moves = [opening.best(level, seed) for seed in range(8)]
    assert moves == [opening.best(level, seed) for seed in range(8)]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_it_gives_one_man_to_take_two(level):
    assert Playthrough.from_position(GAME, "W:Wa3,b2,g1:Ba7,b6,c7,d2,d6").best(level) == "b2-c3"


def test_master_gives_no_king_away_in_a_drawn_ending():
    play = Playthrough.from_position(GAME, "W:WKc3:BKd8,Kf8,Kh6").after("c3-a1")
    while play.legal:
        play = play.after(play.best(Level.MASTER))
    assert play.outcome.scores == (0.5, 0.5)
    assert [move for move in play.moves if ":" in move] == []


def test_the_shortest_time_still_gives_a_legal_move():
    opening = Playthrough.start(GAME)
    assert opening.best(Level.MASTER, ms=1) in opening.legal


@pytest.mark.parametrize("seat", [0, 1])
def test_medium_beats_random_play(seat):
    rng = random.Random(seat)
    play = Playthrough.start(GAME)
    while play.legal:
        play = play.after(play.best(Level.MEDIUM) if play.turn == seat else rng.choice(play.legal))
    assert play.outcome.scores[seat] == 1


def test_the_simple_player_finds_the_same_combination():
    seen = Playthrough.from_position(GAME, "W:Wa3,b2,g1:Ba7,b6,c7,d2,d6").recollection(0)
    assert GAME.format_move(GAME.simple_player.choose(seen, Level.HARD, 0)) == "b2-c3"


def test_the_simple_player_loads_neither_numpy_nor_numba():
    script = """
import sys
from dvorik_engines import GAMES, Level, Playthrough
game = GAMES["shashki"]
game.simple_player.choose(Playthrough.start(game).recollection(0), Level.MASTER, 0)
print(sorted({"numpy", "numba"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_the_book_has_only_legal_moves_and_master_varies_among_them():
    game = GAMES["shashki"]
    entries = json.loads(book.FILE.read_text())
    assert len(entries) >= 100
    for fen, moves in entries.items():
        assert set() < set(moves) <= set(Playthrough.from_position(game, fen).legal)
    start = Playthrough.start(game)
    assert {start.best("master", seed) for seed in range(40)} == set(entries[start.position])
    assert book.moves_in(Playthrough.start(game, Setup(variants=("poddavki",))).state) == []


def test_a_book_grows_from_the_opening_along_its_own_moves():
    start = Playthrough.start(GAMES["shashki"])
    first, *others = grow(positions=4, nodes=2000)
    assert first == start.position
    assert len(others) == 3
    assert others[0] in {start.after(move).position for move in start.legal}
