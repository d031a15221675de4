import numpy as np

from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.kernels.endgames import SHIPPED_ENTRIES
from dvorik_engines.shashki.player.kernels.memory import new_search
from dvorik_engines.shashki.player.kernels.network import KINDS, UNITS, correction
from dvorik_engines.shashki.training import descent, retrograde, self_play


def test_the_shipped_tables_of_three_pieces_are_what_the_solver_makes():
    solved = np.zeros(SHIPPED_ENTRIES, np.int8)
    for pieces in (1, 2, 3):
        retrograde.solve(solved, pieces)
    end = np.flatnonzero(solved)[-1] + 1
    assert end > 300_000
    assert np.array_equal(solved[:end], knowledge.shipped().endgames[:end])


def test_the_network_learns_what_the_tables_do_not_and_keeps_its_sums_right():
    search, known = new_search(), knowledge.shipped()
    search.node_limit, search.deadline = 50, 2**62
    positions, labels = self_play.play_games(search, known, 40, 1)
    network = descent.fit(np.zeros_like(known.weights), positions, labels, seed=1, epochs=20)

    def blank():
        return np.zeros(UNITS, np.int16), np.zeros(KINDS, np.int64)

    kept = blank()
    scores = np.array([correction(network, *kept, *row) for row in positions])
    assert scores.tolist() == [correction(network, *blank(), *row) for row in positions]
    assert np.mean((1 / (1 + np.exp(-scores / 100)) - labels) ** 2) < labels.var() / 2
