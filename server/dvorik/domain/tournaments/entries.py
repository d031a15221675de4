"""Entering a tournament, and leaving it."""

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.domain.tournaments.progress import SYSTEMS
from dvorik.domain.tournaments.tournament import Entrant, Pairing, System, Tournament

MAX_PLAYERS: dict[System, int] = {"round_robin": 64, "swiss": 1024, "knockout": 1024}


def enter(tournament: Tournament, guest: Guest) -> Tournament:
    """One who withdrew comes back with the points that they had."""
    if tournament.status == "over":
        raise not_allowed("The tournament is over", "Турнир окончен")
    number, system = tournament.number_of(guest.id), tournament.terms.system
    if number is not None:
        return tournament.with_entrant(number, Entrant(guest))
    if len(tournament.entrants) >= (limit := MAX_PLAYERS[system]):
        raise not_allowed(
            f"The tournament is full: the limit is {limit} players",
            f"Мест больше нет: предел — {limit} игроков",
        )
    entered = replace(tournament, entrants=(*tournament.entrants, Entrant(guest)))
    if tournament.status == "waiting":
        return entered
    if system == "knockout":
        return _into_bracket(entered)
    if not SYSTEMS[system].has_more(entered):
        raise not_allowed("The last round has begun", "Уже идёт последний тур")
    return entered


def _into_bracket(tournament: Tournament) -> Tournament:
    """The latest entrant takes on the weakest of those who have a bye in the first round."""
    if not tournament.rounds:
        return replace(tournament, founders=len(tournament.entrants))
    byes = [
        (p.players[0], board) for board, p in enumerate(tournament.rounds[0]) if not p.players[1:]
    ]
    if len(tournament.rounds) > 1 or not byes:
        raise not_allowed(
            "The bracket has no free place left", "В сетке турнира не осталось свободных мест"
        )
    (rival, board), newcomer = max(byes), len(tournament.entrants) - 1
    game = Pairing((rival, newcomer), slot=tournament.rounds[0][board].slot)
    return replace(tournament.with_pairing((0, board), game), next_round_at=None)


def withdraw(tournament: Tournament, guest_id: str) -> Tournament:
    """A game that has begun is played out. One that has not is lost."""
    number, entrants = tournament.number_of(guest_id), tournament.entrants
    if number is None or tournament.status == "over":
        return tournament
    if tournament.status == "waiting":
        return replace(tournament, entrants=(*entrants[:number], *entrants[number + 1 :]))
    return tournament.with_entrant(number, replace(entrants[number], withdrawn=True))
