import resource

import pytest

from dvorik.node.lifecycle import allow_many_files

UNLIMITED = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("limits", "asked"),
    [((1024, 524_288), 524_288), ((256, UNLIMITED), 10_240), ((50_000, UNLIMITED), 50_000)],
    ids=["Linux", "macOS", "macOS, raised by the host"],
)
def test_as_many_files_are_asked_for_as_the_system_grants(monkeypatch, limits, asked):
    calls = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", lambda _, wanted: calls.append(wanted))
    allow_many_files()
    assert calls == [(asked, limits[1])]
