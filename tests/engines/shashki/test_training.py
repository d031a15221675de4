import numpy as np

from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.kernels.endgames import SHIPPED_ENTRIES
from dvorik_engines.shashki.training import retrograde


def test_the_shipped_tables_of_three_pieces_are_what_the_solver_makes():
    solved = np.zeros(SHIPPED_ENTRIES, np.int8)
    for pieces in (1, 2, 3):
        retrograde.solve(solved, pieces)
    end = np.flatnonzero(solved)[-1] + 1
    assert end > 300_000
    assert np.array_equal(solved[:end], knowledge.shipped().endgames[:end])
