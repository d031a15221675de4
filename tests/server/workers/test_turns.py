from dvorik.workers.jobs.coaching import effort_after
from dvorik.workers.jobs.turns import budget


def test_the_longer_the_backlog_the_less_the_computer_thinks():
    assert [budget(waited) for waited in (0, 500, 1000, 2000, 60_000)] == [None, None, 50, 12, 5]


def test_the_longer_the_backlog_the_less_the_coach_thinks():
    assert [effort_after(waited) for waited in (0, 250, 500, 60_000)] == [1, 1, 1 / 4, 1 / 16]
