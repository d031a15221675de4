"""Looking up the bear-off, once both sides are home and neither can hinder the other.

Each of the 54,264 ways to fill a home has a number. Homes with fewer checkers come first, and
every step leads to a lower number. Chances are stored in 65,535ths:

    all_off[home, n]       of having borne off everything within n rolls
    first_off[home, n]     of having borne off at least one checker within n rolls
    duel[home, other]      of winning, with the roll, when neither has more than six checkers
"""

from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.nardy.player.kernels.network import Endings
from dvorik_engines.nardy.player.kernels.turns import NEAR, Packed, lean
from dvorik_engines.nardy.rules.state import CHECKERS, HOME

Table: TypeAlias = NDArray[np.uint16]

HOMES = comb(CHECKERS + HOME, HOME)
DUEL_HOMES = comb(6 + HOME, HOME)
MOST_ROLLS = 30
"""Ninety pips, at three a roll."""
CERTAIN = 65_535


class BearOff(NamedTuple):
    all_off: Table
    first_off: Table
    duel: Table


@lean
def home_number(side: Packed) -> int:
    """The rank, among combinations, of the running totals from the highest point down."""
    number = total = 0
    for place in range(HOME):
        total += side[NEAR] >> 4 * (HOME - place) & 15
        ways = 1
        for taken in range(place + 1):
            ways = ways * (total + taken) // (taken + 1)
        number += ways
    return number


@lean
def _sooner(first: Table, home: int, second: Table, other: int, head_start: int) -> float:
    """The chance that `home` takes fewer rolls than `other`, less its head start."""
    chance = 0.0
    for rolls in range(MOST_ROLLS + 1):
        just_then = float(first[home, rolls]) - (float(first[home, rolls - 1]) if rolls else 0.0)
        within = min(max(rolls - head_start, 0), MOST_ROLLS)
        chance += just_then * (CERTAIN - float(second[other, within]))
    return chance / CERTAIN**2


@lean
def look_up(tables: BearOff, mine: Packed, theirs: Packed, spare: int) -> Endings:
    """How the game will end for `mine`, which has just moved. A draw is half a win.

    `spare` is 1 if it has the last roll, -1 if the other side has, and otherwise 0.
    """
    all_off, first_off, duel = tables
    me, them = home_number(mine), home_number(theirs)
    if me < DUEL_HOMES and them < DUEL_HOMES and not spare:
        lost = duel[them, me] / CERTAIN
        return 0.0, 1 - lost, lost, 0.0
    won = _sooner(all_off, me, all_off, them, 0)
    if spare:
        won = (won + _sooner(all_off, me, all_off, them, spare)) / 2
    mars_won = min(_sooner(all_off, me, first_off, them, min(spare, 0)), won)
    mars_lost = min(_sooner(all_off, them, first_off, me, 1 - max(spare, 0)), 1 - won)
    return mars_won, won - mars_won, 1 - won - mars_lost, mars_lost
