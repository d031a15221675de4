"""Points, tie-breaks, and the order that they give."""

from msgspec import Struct

from dvorik.domain.tournaments import knockout
from dvorik.domain.tournaments.tournament import Tournament


class Standing(Struct, frozen=True):
    number: int
    place: int
    """From 1. Those whom nothing separates share one."""
    points: float
    buchholz: float
    """The sum of their opponents' points."""
    sonneborn_berger: float
    """The same, with each opponent's multiplied by the score against them."""


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. A walkover counts as a game, and a bye adds nothing to a tie-break."""
    histories, system = tournament.histories(), tournament.terms.system
    points = [sum(p.score_of(n) or 0 for p in history) for n, history in enumerate(histories)]
    survived = knockout.rounds_survived(tournament) if system == "knockout" else {}
    rows = []
    for number, (entrant, history) in enumerate(zip(tournament.entrants, histories, strict=True)):
        if not history and not entrant.guest:
            continue
        games = [
            (score, points[rival])
            for pairing in history
            if (rival := pairing.opponent_of(number)) is not None
            if (score := pairing.score_of(number)) is not None
        ]
        buchholz, berger = sum(p for _, p in games), sum(score * p for score, p in games)
        merit = {
            "swiss": (points[number], buchholz, berger),
            "round_robin": (points[number], berger),
            "knockout": (survived.get(number, 0),),
        }[system]
        rows.append((merit, number, buchholz, berger))
    rows.sort(key=lambda row: row[0], reverse=True)
    places: dict[tuple[float, ...], int] = {}
    return [
        Standing(number, places.setdefault(merit, place), points[number], buchholz, berger)
        for place, (merit, number, buchholz, berger) in enumerate(rows, 1)
    ]
