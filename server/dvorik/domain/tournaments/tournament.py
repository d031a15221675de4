"""What a tournament is. These structs are also its stored format, which is only ever added to."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.options import Options
from dvorik.domain.rooms.room import Status

System = Literal["round_robin", "swiss", "knockout"]
Scores = tuple[float, ...]
Place = tuple[int, int]
"""A round, and a pairing's place in it. Both count from 0."""


class Terms(Struct, frozen=True, omit_defaults=True):
    name: str
    system: System
    options: Options
    """Of each of its rooms."""
    wait_ms: int
    """How long a board waits for its players."""
    pause_ms: int | None
    """From a round's last result to the next round. With None, an organiser starts each."""
    rounds: int | None = None
    """Of a Swiss. With None they follow the number of players."""
    cycles: int = 1
    """How often each two meet in a round robin."""
    computer: bool = False
    """Whether the computer plays in place of a bye."""


class Entrant(Struct, frozen=True, omit_defaults=True):
    guest: Guest | None = None
    """None for the computer, and for one who has deleted their data."""
    computer: bool = False
    withdrawn: bool = False

    @property
    def is_in(self) -> bool:
        return self.computer or (self.guest is not None and not self.withdrawn)


class Pairing(Struct, frozen=True, omit_defaults=True):
    players: tuple[int, ...]
    """By seat. A bye has one."""
    scores: Scores | None = None
    slot: int = 0
    """In a knockout, which of the round's ties it belongs to, from the top of the bracket."""
    room: str | None = None
    is_open: bool = False
    """Its room, if it has one, has been made. Until then nobody is told of it."""
    walkover: bool = False
    corrected: bool = False

    def score_of(self, player: int) -> float | None:
        return self.scores[self.players.index(player)] if self.scores else None

    def opponent_of(self, player: int) -> int | None:
        return next((other for other in self.players if other != player), None)


Round = tuple[Pairing, ...]


class Tournament(Struct, frozen=True, omit_defaults=True):
    code: str
    terms: Terms
    created: int
    """Milliseconds since 1970."""
    club: str | None = None
    status: Status = "waiting"
    entrants: tuple[Entrant, ...] = ()
    """From the start on, the strongest first and then the latecomers. Their places never change."""
    founders: int = 0
    """How many there were at the start."""
    rounds: tuple[Round, ...] = ()
    next_round_at: int | None = None
    """On the service clock."""

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.is_in]

    @property
    def undecided(self) -> list[tuple[Place, Pairing]]:
        """Only the latest round can have any."""
        latest = enumerate(self.rounds[-1]) if self.rounds else ()
        return [((len(self.rounds) - 1, board), p) for board, p in latest if p.scores is None]

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for pairings in self.rounds for pairing in pairings)

    def histories(self) -> list[list[Pairing]]:
        """By player, their pairings in order."""
        found: list[list[Pairing]] = [[] for _ in self.entrants]
        for pairing in self.pairings():
            for player in pairing.players:
                found[player].append(pairing)
        return found

    def number_of(self, guest_id: str) -> int | None:
        numbered = enumerate(self.entrants)
        return next((n for n, each in numbered if each.guest and each.guest.id == guest_id), None)

    def with_round(self, index: int, pairings: Round) -> "Tournament":
        return replace(self, rounds=(*self.rounds[:index], pairings, *self.rounds[index + 1 :]))

    def with_pairing(self, place: Place, pairing: Pairing) -> "Tournament":
        index, board = place
        pairings = self.rounds[index]
        return self.with_round(index, (*pairings[:board], pairing, *pairings[board + 1 :]))

    def with_entrant(self, number: int, entrant: Entrant) -> "Tournament":
        entrants = (*self.entrants[:number], entrant, *self.entrants[number + 1 :])
        return replace(self, entrants=entrants)
