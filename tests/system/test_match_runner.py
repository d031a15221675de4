import pytest

from bench.matches.runner import Match, at_random, interval
from dvorik_engines import GAMES, Setup


def test_the_interval_is_wilsons_and_widens_when_a_pairs_games_agree():
    win, loss = (1, 0), (0, 1)
    assert interval([[win, win]] * 50) == pytest.approx((1, 0.963, 1), abs=0.001)
    assert interval([[win, loss]] * 50) == pytest.approx((0.5, 0.404, 0.596), abs=0.001)
    assert interval([[win, win], [loss, loss]] * 25) == pytest.approx(
        (0.5, 0.365, 0.635), abs=0.001
    )


def test_equal_players_split_every_pair_and_a_checkpoint_is_not_replayed(tmp_path):
    def match(player):
        return Match(GAMES["durak"], Setup(), player, player, None, lambda play, _seed: play)

    pairs = match(at_random).run(range(5), tmp_path / "pairs")
    assert all(first == second[::-1] for first, second in pairs)
    assert interval(match(None).run(range(5), tmp_path / "pairs")) == interval(pairs)
