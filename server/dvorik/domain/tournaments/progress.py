"""How a tournament goes on: its start, its rounds, their results and its end."""

from collections.abc import Collection, Mapping
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError, not_allowed, not_found
from dvorik.domain.tournaments import knockout, round_robin, swiss
from dvorik.domain.tournaments.matching import Pair
from dvorik.domain.tournaments.tournament import (
    Entrant,
    Pairing,
    Place,
    Round,
    Scores,
    System,
    Tournament,
)
from dvorik_engines import Phrase

RESULTS = ((1, 0), (0, 1), (0.5, 0.5), (0, 0))
NO_SHOWS = 2
"""Whoever misses this many rounds of a Swiss running is withdrawn, and may enter again."""

_NO_SUCH_RESULT = Phrase(
    en="`scores` must be [1, 0], [0, 1], [0.5, 0.5] or [0, 0]",
    ru="`scores` — это [1, 0], [0, 1], [0.5, 0.5] или [0, 0]",
)


class PairingSystem(Protocol):
    def planned_rounds(self, tournament: Tournament, /) -> int: ...

    def has_more(self, tournament: Tournament, /) -> bool:
        """Whether a round is to follow the latest."""

    def next_round(self, tournament: Tournament, apart: Collection[Pair], /) -> Round: ...


SYSTEMS: dict[System, PairingSystem] = {
    "round_robin": round_robin,
    "swiss": swiss,
    "knockout": knockout,
}


class Report(Struct, frozen=True):
    """What has been found out about one pairing's room."""

    scores: Scores | None = None
    walkover: bool = False
    is_taken: bool = False
    """Its code is another room's, so it needs a new one."""


def start(tournament: Tournament, ratings: Mapping[str, int], now: int) -> Tournament:
    """Have the next round paired at once. Before the first, players are seeded by rating."""
    if tournament.status == "over":
        raise not_allowed("The tournament is over", "Турнир окончен")
    if tournament.undecided:
        raise not_allowed(
            "This round's games are not over yet", "Партии этого тура ещё не окончены"
        )
    if tournament.status == "playing":
        return replace(tournament, next_round_at=now)
    people = [entrant.guest for entrant in tournament.entrants if entrant.guest]
    if len(people) < 2:
        raise not_allowed("A tournament needs two players or more", "Нужны хотя бы два игрока")
    entrants = [Entrant(guest) for guest in sorted(people, key=lambda g: -ratings.get(g.id, 0))]
    # A Swiss can come to have an odd number at any time.
    if tournament.terms.computer and (len(people) % 2 or tournament.terms.system == "swiss"):
        entrants.append(Entrant(computer=True))
    seeded = replace(tournament, entrants=tuple(entrants), founders=len(entrants))
    return replace(seeded, status="playing", next_round_at=now)


def is_due(tournament: Tournament, now: int) -> bool:
    return tournament.next_round_at is not None and tournament.next_round_at <= now


def next_round(tournament: Tournament, apart: Collection[Pair]) -> Round:
    """Slow for a large field."""
    return SYSTEMS[tournament.terms.system].next_round(tournament, apart)


def begin_round(tournament: Tournament, pairings: Round) -> Tournament:
    """With nobody left to pair, the tournament ends."""
    if not any(len(pairing.players) == 2 for pairing in pairings) and (
        tournament.terms.system != "knockout" or not pairings
    ):
        return end(tournament)
    return replace(tournament, rounds=(*tournament.rounds, pairings), next_round_at=None)


def take_in(tournament: Tournament, reports: Mapping[str, Report], now: int) -> Tournament:
    """Note what is known of the latest round's rooms, by their codes, and all that follows."""
    if tournament.status != "playing" or not tournament.rounds:
        return tournament
    latest = len(tournament.rounds) - 1
    before = tournament.rounds[latest]
    pairings = tuple(_reported(pairing, reports) for pairing in before)
    if tournament.terms.system == "knockout":
        pairings += knockout.replays(pairings)
    tournament = tournament.with_round(latest, pairings)
    if tournament.terms.system == "swiss":
        missed = (p for p, was in zip(pairings, before, strict=True) if p.walkover > was.walkover)
        tournament = _without_absentees(tournament, [n for p in missed for n in p.players])
    if tournament.undecided:
        return replace(tournament, next_round_at=None)
    people = sum(not tournament.entrants[number].computer for number in tournament.active)
    is_walked_through = tournament.terms.system == "knockout"
    if not SYSTEMS[tournament.terms.system].has_more(tournament) or (
        people < 2 and not is_walked_through
    ):
        return end(tournament)
    pause = tournament.terms.pause_ms
    if pause is None or tournament.next_round_at is not None:
        return tournament
    return replace(tournament, next_round_at=now + pause)


def _reported(pairing: Pairing, reports: Mapping[str, Report]) -> Pairing:
    if pairing.scores is not None:
        return pairing if pairing.is_open else replace(pairing, is_open=True)
    if (report := reports.get(pairing.room or "")) is None:
        return pairing
    if report.is_taken:
        return replace(pairing, room=None, is_open=False)
    room = None if report.walkover else pairing.room
    return replace(pairing, scores=report.scores, walkover=report.walkover, room=room, is_open=True)


def _without_absentees(tournament: Tournament, suspects: list[int]) -> Tournament:
    histories = tournament.histories() if suspects else []
    for number in suspects:
        last = histories[number][-NO_SHOWS:]
        if sum(pairing.walkover and not pairing.score_of(number) for pairing in last) == NO_SHOWS:
            entrant = replace(tournament.entrants[number], withdrawn=True)
            tournament = tournament.with_entrant(number, entrant)
    return tournament


def end(tournament: Tournament) -> Tournament:
    """Games that have no result by now are struck out."""
    decided = (tuple(p for p in pairings if p.scores is not None) for pairings in tournament.rounds)
    rounds = tuple(tuple(replace(p, is_open=True) for p in each) for each in decided if each)
    return replace(tournament, status="over", rounds=rounds, next_round_at=None)


def correct(tournament: Tournament, place: Place, scores: Scores) -> Tournament:
    """An organiser's word on a game, which need not have ended."""
    if scores not in RESULTS:
        raise RefusalError("bad_request", _NO_SUCH_RESULT)
    index, board = place
    if index not in range(len(tournament.rounds)) or board not in range(
        len(tournament.rounds[index])
    ):
        raise not_found()
    pairing = tournament.rounds[index][board]
    if len(pairing.players) == 1:
        raise not_allowed("A bye has no result to correct", "У пропуска тура нет результата")
    if scores == pairing.scores:
        return tournament
    corrected = tournament.with_pairing(place, replace(pairing, scores=scores, corrected=True))
    if tournament.terms.system != "knockout":
        return corrected
    if index < len(tournament.rounds) - 1:
        raise not_allowed(
            "The next round has begun with that result",
            "С этим результатом уже начат следующий тур",
        )
    # Its replays go, and it may call for a new one even after the final.
    kept = (
        p for b, p in enumerate(corrected.rounds[index]) if b <= board or p.slot != pairing.slot
    )
    return replace(corrected.with_round(index, tuple(kept)), status="playing")
