from functools import cache

import pytest


@pytest.fixture(scope="session")
def cached_searches():
    from dvorik_engines.durak.coach import second_look
    from dvorik_engines.nardy.coach import answers as nardy
    from dvorik_engines.shashki.coach import answers as shashki

    searches = [(second_look, "judge"), (nardy, "Weighing"), (shashki, "judge")]
    return [(module, name, cache(getattr(module, name))) for module, name in searches]


@pytest.fixture
def one_search_a_position(cached_searches, monkeypatch):
    """For tests that ask about many moves of a position, which the coach would search anew."""
    for module, name, cached in cached_searches:
        monkeypatch.setattr(module, name, cached)
