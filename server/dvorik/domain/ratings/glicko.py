"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system", whose symbols these are."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

SCALE = 173.7178
TAU = 0.5
TOLERANCE = 1e-6
UNKNOWN_DEVIATION = 350.0


class Rating(Struct, frozen=True):
    rating: float = 1500
    deviation: float = UNKNOWN_DEVIATION
    volatility: float = 0.06


def rested(player: Rating, periods: float) -> Rating:
    """Less is known of one who has not played."""
    deviation = math.hypot(player.deviation, SCALE * player.volatility * math.sqrt(periods))
    return replace(player, deviation=min(deviation, UNKNOWN_DEVIATION))


def rated(player: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period's games: each an opponent, and a score from 0 to 1."""
    mu, phi = (player.rating - 1500) / SCALE, player.deviation / SCALE
    information = surprise = 0.0
    for opponent, score in games:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (mu - (opponent.rating - 1500) / SCALE)))
        information += g * g * expected * (1 - expected)
        surprise += g * (score - expected)
    v = 1 / information
    sigma = _new_volatility(player.volatility, phi, v, delta=v * surprise)
    phi = 1 / math.sqrt(1 / (phi * phi + sigma * sigma) + information)
    return Rating(1500 + SCALE * (mu + phi * phi * surprise), SCALE * phi, sigma)


def _new_volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    a, spread = math.log(sigma * sigma), phi * phi + v

    def f(x: float) -> float:
        e = math.exp(x)
        return e * (delta * delta - spread - e) / (2 * (spread + e) ** 2) - (x - a) / TAU**2

    if delta * delta > spread:
        b = math.log(delta * delta - spread)
    else:
        b = a - TAU
        while f(b) < 0:
            b -= TAU
    return math.exp(_root(f, a, b) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois method."""
    f_a, f_b = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return a
