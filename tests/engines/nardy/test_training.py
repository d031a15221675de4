import numpy as np
import pytest

from dvorik_engines.nardy.training import self_play


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    checkpoint = tmp_path / "run.npz"
    monkeypatch.setattr(self_play, "_CHECKPOINT_EVERY", 40)
    monkeypatch.setattr(self_play, "_BATCH", 20)
    unbroken = self_play.train(60, 5, checkpoint)
    resumed = self_play.train(60, 5, checkpoint)
    with np.load(checkpoint) as saved:
        assert not np.array_equal(saved["first"], unbroken.first)
    assert np.array_equal(resumed.first, unbroken.first)
    with pytest.raises(ValueError, match="another seed"):
        self_play.train(60, 6, checkpoint)
