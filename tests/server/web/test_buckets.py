import pytest

from dvorik.domain.refusal import RateLimitedError
from dvorik.web.limits.buckets import Buckets, Rate
from dvorik.web.limits.rates import (
    NEW_GUESTS,
    NEW_ROOMS,
    NEW_SOCKETS,
    REQUESTS,
    SOCKETS_PER_ADDRESS,
    WRONG_CODES,
    Limit,
    Limits,
    network_of,
)
from dvorik_engines import Phrase

PIES = Limit(Phrase("pies", "пирожков"), Rate(2, 6), Rate(3, 6))


@pytest.mark.parametrize("start", [0, 1234567.891])
def test_a_bucket_gives_its_burst_then_its_rate_and_saves_up_no_more(start):
    buckets = Buckets(Rate(burst=5, per_minute=70))
    assert sum(buckets.take("a", start) for _ in range(9)) == 5
    assert buckets.wait("a", start) == pytest.approx(60 / 70, abs=1e-3)
    assert sum(buckets.take("a", start + tick / 10) for tick in range(601)) == 70
    assert sum(buckets.take("a", start + 9999) for _ in range(9)) == 5


def test_the_quietest_key_is_forgotten_to_make_room():
    buckets = Buckets(Rate(1, 1), capacity=2)
    for key in "abc":
        buckets.take(key, 0)
    assert [bool(buckets.wait(key, 0)) for key in "abc"] == [False, True, True]


def test_a_refusal_names_the_limit_and_costs_the_neighbours_nothing():
    limits = Limits(clock=lambda: 0)
    limits.charge(PIES, "greedy", "home")
    limits.charge(PIES, "greedy", "home")
    with pytest.raises(RateLimitedError, match="pies from you: the limit is 2 at once") as refusal:
        limits.charge(PIES, "greedy", "home")
    assert refusal.value.retry_after == 10
    limits.charge(PIES, "modest", "home")
    with pytest.raises(RateLimitedError, match="your network address: the limit is 3"):
        limits.charge(PIES, "modest", "home")


def test_an_address_has_a_cap_on_sockets_and_a_closed_one_frees_its_place():
    limits = Limits()
    held = [limits.socket(None, "home") for _ in range(SOCKETS_PER_ADDRESS)]
    for socket in held:
        socket.__enter__()
    with pytest.raises(RateLimitedError, match="400"), limits.socket("guest", "home"):
        pass
    held.pop().__exit__(None, None, None)
    with limits.socket("guest", "home"):
        pass


def test_an_ipv6_subscriber_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::f:2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1" != network_of("::ffff:192.0.2.2")


def test_a_class_of_forty_meets_no_rate_in_a_whole_lesson():
    """Each polls and seeks all the time, reloads every 10 s and mistypes 4 codes on arriving."""
    second = 0
    limits = Limits(clock=lambda: second)
    for second in range(45 * 60):
        due = [REQUESTS] * 2
        due += [NEW_GUESTS, *[WRONG_CODES, REQUESTS] * 4] * (second == 0)
        due += [NEW_SOCKETS, *[REQUESTS] * 5] * (second % 10 == 0)
        due += [NEW_ROOMS, REQUESTS] * (second % 60 == 0)
        for pupil in range(40):
            for limit in due:
                limits.charge(limit, str(pupil), "school")
    limits.check(WRONG_CODES, "latecomer", "school")
