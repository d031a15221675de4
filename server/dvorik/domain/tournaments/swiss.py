"""The Swiss system. Two who have met never meet again, and nobody gets a second bye.

Among the pairings that this leaves, in order of weight: nobody has one colour three times running
or leads in it by three; players meet others with the same points, and the bye goes to the fewest;
colours alternate; and the upper half of those with the same points meets the lower.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from random import Random

from dvorik.domain.tournaments import colours
from dvorik.domain.tournaments.matching import Pair, cheapest
from dvorik.domain.tournaments.tournament import Pairing, Round, Tournament

BYE = (1.0,)
TRIES_AHEAD = 12

_PLACE, _COLOUR, _POINTS, _WRONG_COLOUR, _BLOCK = (10**n for n in (0, 4, 7, 13, 16))
"""What each fault costs. One of any kind outweighs a round's worth of all lesser ones."""


def planned_rounds(tournament: Tournament) -> int:
    """By default, one more than it takes to leave one player unbeaten."""
    people = max(2, sum(not entrant.computer for entrant in tournament.entrants))
    possible = people - 1 + people % 2
    return min(possible, tournament.terms.rounds or math.ceil(math.log2(people)) + 1)


def has_more(tournament: Tournament) -> bool:
    return len(tournament.rounds) < planned_rounds(tournament)


def next_round(tournament: Tournament, apart: Collection[Pair]) -> Round:
    """Empty if not everyone can be paired. Those who are `apart` meet only if all else fails."""
    histories = tournament.histories()
    points = [sum(p.score_of(n) or 0 for p in history) for n, history in enumerate(histories)]
    claims = [colours.claim_to_white(n, history) for n, history in enumerate(histories)]
    computer = next((n for n, each in enumerate(tournament.entrants) if each.computer), None)
    order = sorted((n for n in tournament.active if n != computer), key=lambda n: -points[n])
    met = [{p.opponent_of(n) for p in history} for n, history in enumerate(histories)]
    peers = Counter(points[n] for n in order)

    # Here players are named by their places in `order`, and the odd place comes after them all.
    costs: dict[Pair, int] = {}
    for (i, a), (j, b) in combinations(enumerate(order), 2):
        if b not in met[a]:
            gap = round(2 * (points[a] - points[b]))
            ideal = 1 if gap else peers[points[a]] // 2
            costs[i, j] = (
                _BLOCK * ((min(a, b), max(a, b)) in apart)
                + _POINTS * gap**2
                + _colour_cost(claims[a], claims[b])
                + _PLACE * abs(j - i - ideal)
            )
    odd_place = len(order)
    for i, a in enumerate(order) if len(order) % 2 else ():
        meets_computer = computer is not None and computer not in met[a]
        if meets_computer or None not in met[a]:
            gap = round(2 * (points[a] - points[order[-1]]))
            second_best = computer is not None and not meets_computer
            costs[i, odd_place] = (
                _WRONG_COLOUR * second_best + 4 * _POINTS * gap**2 + _PLACE * 4 * (odd_place - i)
            )

    to_come = planned_rounds(tournament) - len(tournament.rounds) - 1
    games, odd = [], []
    for board, (i, j) in enumerate(_choose(costs, len(order) + len(order) % 2, to_come)):
        if j != odd_place:
            games.append(Pairing(colours.seated(order[i], order[j], claims, board)))
        elif computer is not None and computer not in met[order[i]]:
            claims[computer] = 0
            odd.append(Pairing(colours.seated(order[i], computer, claims, board)))
        else:
            odd.append(Pairing((order[i],), BYE))
    return (*games, *odd)


def _colour_cost(one: int, other: int) -> int:
    if one * other <= 0:
        return 0
    denied = min(abs(one), abs(other))
    return _WRONG_COLOUR if denied == colours.ABSOLUTE else _COLOUR * denied**2


def _choose(costs: Mapping[Pair, int], places: int, to_come: int) -> list[Pair]:
    """In a small field the best pairing can leave none for a later round, and must give way."""
    best = cheapest(costs)
    if 2 * len(best) < places:
        return []
    # By Dirac's theorem, a field in which each may still meet half of the others can be paired.
    fewest = min(Counter(place for pair in costs for place in pair).values(), default=0)
    if to_come <= 0 or fewest - to_come >= places / 2:
        return best
    return next(
        (
            pairs
            for pairs in _candidates(costs, best)
            if _lasts(costs, pairs, min(to_come, fewest - 1))
        ),
        best,
    )


def _candidates(costs: Mapping[Pair, int], best: list[Pair]) -> Iterator[list[Pair]]:
    yield best
    others = [cheapest({p: cost for p, cost in costs.items() if p != lost}) for lost in best]
    whole = (pairs for pairs in others if len(pairs) == len(best))
    yield from sorted(whole, key=lambda pairs: sum(map(costs.__getitem__, pairs)))


def _lasts(possible: Collection[Pair], first: list[Pair], rounds: int) -> bool:
    """Whether pairing at random finds so many more rounds after this one."""
    lots = Random(0)
    for _ in range(TRIES_AHEAD):
        left = set(possible) - set(first)
        for _ in range(rounds):
            pairs = cheapest({pair: lots.randrange(100) for pair in sorted(left)})
            if len(pairs) < len(first):
                break
            left -= set(pairs)
        else:
            return True
    return False
