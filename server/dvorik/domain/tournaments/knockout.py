"""A bracket in which the strongest meet last, and have any byes.

A drawn game is played again with the colours turned. After three draws the higher seed goes on.
"""

from collections.abc import Collection

from dvorik.domain.tournaments import colours
from dvorik.domain.tournaments.matching import Pair
from dvorik.domain.tournaments.tournament import Pairing, Round, Tournament

BYE = (0.0,)
DRAW = (0.5, 0.5)
MOST_DRAWS = 3


def planned_rounds(tournament: Tournament) -> int:
    return max(1, (tournament.founders or len(tournament.entrants)) - 1).bit_length()


def has_more(tournament: Tournament) -> bool:
    return not tournament.rounds or len(winners(tournament.rounds[-1])) > 1


def next_round(tournament: Tournament, _apart: Collection[Pair]) -> Round:
    ties: dict[int, list[int]] = {}
    if tournament.rounds:
        came_from = winners(tournament.rounds[-1])
    else:
        seeds = _bracket(planned_rounds(tournament))
        came_from = {slot: seed for slot, seed in enumerate(seeds) if seed < tournament.founders}
    for slot, player in sorted(came_from.items()):
        ties.setdefault(slot // 2, []).append(player)
    claims = [
        colours.claim_to_white(n, history) for n, history in enumerate(tournament.histories())
    ]
    return tuple(
        Pairing(colours.seated(min(tie), max(tie), claims, slot), slot=slot)
        if len(tie) == 2
        else Pairing(tuple(tie), BYE, slot)
        for slot, tie in ties.items()
    )


def winners(pairings: Round) -> dict[int, int]:
    """By slot, who goes on. Nobody does from a tie that is undecided, or that neither came to."""
    found = {}
    for slot, last in {pairing.slot: pairing for pairing in pairings}.items():
        if len(last.players) == 1 or (last.scores == DRAW and _games(pairings, slot) >= MOST_DRAWS):
            found[slot] = min(last.players)
        elif last.scores and 1 in last.scores:
            found[slot] = last.players[last.scores.index(1)]
    return found


def replays(pairings: Round) -> Round:
    """The games that the round's draws call for."""
    return tuple(
        Pairing(last.players[::-1], slot=slot)
        for slot, last in {pairing.slot: pairing for pairing in pairings}.items()
        if last.scores == DRAW and _games(pairings, slot) < MOST_DRAWS
    )


def rounds_survived(tournament: Tournament) -> dict[int, int]:
    numbered = enumerate(tournament.rounds, 1)
    return {player: n for n, pairings in numbered for player in winners(pairings).values()}


def _games(pairings: Round, slot: int) -> int:
    return sum(pairing.slot == slot for pairing in pairings)


def _bracket(rounds: int) -> list[int]:
    seeds = [0]
    for _ in range(rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds
