import numpy as np

from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.training import retrograde


def test_the_shipped_tables_of_three_pieces_are_what_the_solver_makes():
    solved = retrograde.solve(max_pieces=3)
    end = np.flatnonzero(solved)[-1] + 1
    assert end > 300_000
    assert np.array_equal(solved[:end], knowledge.shipped().endgames[:end])
