"""Everyone plays everyone, by Berger's tables.

A latecomer plays whoever has the round free, and the rest in rounds that are added at the end.
"""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from dvorik.domain.tournaments import colours
from dvorik.domain.tournaments.matching import Pair, cheapest
from dvorik.domain.tournaments.tournament import Pairing, Round, Tournament

BYE = (0.0,)


def berger(places: int, index: int) -> list[tuple[int, int]]:
    """One round for an even number of places, White first. Each further cycle turns the colours."""
    last = places - 1
    cycle, index = divmod(index, last)
    pivot = index * places // 2 % last
    boards = [(last, pivot) if index % 2 else (pivot, last)]
    boards += [((pivot + step) % last, (pivot - step) % last) for step in range(1, places // 2)]
    return [(black, white) for white, black in boards] if cycle % 2 else boards


def planned_rounds(tournament: Tournament) -> int:
    to_come = Counter(player for pair in _owed(tournament) for player in pair)
    caught_up = len(tournament.rounds) + max(to_come.values(), default=0)
    return max(_tabled_rounds(tournament), caught_up)


def has_more(tournament: Tournament) -> bool:
    return len(tournament.rounds) < _tabled_rounds(tournament) or bool(_owed(tournament))


def next_round(tournament: Tournament, _apart: Collection[Pair]) -> Round:
    index, founders, active = len(tournament.rounds), tournament.founders, tournament.active
    boards, owed = [], _owed(tournament)
    if index < _tabled_rounds(tournament):
        tabled = berger(_places(tournament), index)
        boards = [pair for pair in tabled if max(pair) < founders and set(pair) & set(active)]
        owed = [pair for pair in owed if max(pair) >= founders]
    free = set(active) - {player for pair in boards for player in pair}
    behind = Counter(player for pair in owed for player in pair)
    claims = [
        colours.claim_to_white(n, history) for n, history in enumerate(tournament.histories())
    ]
    earlier = {frozenset(pairing.players): pairing.players for pairing in tournament.pairings()}
    for a, b in cheapest({(a, b): -behind[a] - behind[b] for a, b in owed if {a, b} <= free}):
        first = earlier.get(frozenset((a, b)))
        boards.append((first[1], first[0]) if first else colours.seated(a, b, claims, index))
        free -= {a, b}
    return (*map(Pairing, boards), *(Pairing((player,), BYE) for player in sorted(free)))


def _places(tournament: Tournament) -> int:
    count = tournament.founders or len(tournament.entrants)
    return max(2, count + count % 2)


def _tabled_rounds(tournament: Tournament) -> int:
    return (_places(tournament) - 1) * tournament.terms.cycles


def _owed(tournament: Tournament) -> list[Pair]:
    """A pair comes once for each game that it has yet to play."""
    met = Counter(tuple(sorted(pairing.players)) for pairing in tournament.pairings())
    cycles = tournament.terms.cycles
    return [pair for pair in combinations(tournament.active, 2) for _ in range(cycles - met[pair])]
