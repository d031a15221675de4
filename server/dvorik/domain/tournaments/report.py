"""A tournament as everyone is shown it, and its crosstable as a file for a spreadsheet."""

import csv
import io
import re

from msgspec import Struct

from dvorik.domain.rooms.leaving import NOBODY
from dvorik.domain.rooms.options import Clock
from dvorik.domain.rooms.record import COMPUTER
from dvorik.domain.rooms.room import Status
from dvorik.domain.tournaments.progress import SYSTEMS
from dvorik.domain.tournaments.standings import standings
from dvorik.domain.tournaments.tournament import Entrant, Scores, System, Tournament
from dvorik_engines import Language, Level, Phrase

_HEADINGS = Phrase(
    en="No.|Name|{rounds}Points|Buchholz|Sonneborn-Berger|Place",
    ru="№|Имя|{rounds}Очки|Бухгольц|Бергер|Место",
)
_ROUND = Phrase(en="Round {number}", ru="Тур {number}")
_BYE = Phrase(en="bye", ru="пропуск")
_MARKS = {1: "1", 0.5: "½", 0: "0", None: "*"}


class PlayerRow(Struct):
    id: str
    name: str
    place: int
    points: float
    buchholz: float
    sonneborn_berger: float
    withdrawn: bool


class Board(Struct):
    room: str | None
    players: list[str]
    scores: Scores | None
    walkover: bool
    corrected: bool


class ClubName(Struct):
    code: str
    name: str


class TournamentReport(Struct):
    code: str
    name: str
    game: str
    system: System
    status: Status
    double: bool
    variants: tuple[str, ...]
    clock: Clock
    match_to: int | None
    computer: Level | None
    club: ClubName | None
    organisers: list[str]
    planned_rounds: int
    next_round_in: int | None
    players: list[PlayerRow]
    rounds: list[list[Board]]


def report(
    tournament: Tournament, club: ClubName | None, organisers: list[str], now: int
) -> TournamentReport:
    terms, entrants, due = tournament.terms, tournament.entrants, tournament.next_round_at
    ids = [_id_of(entrant, number) for number, entrant in enumerate(entrants)]
    rounds = [
        [
            Board(p.room, [ids[n] for n in p.players], p.scores, p.walkover, p.corrected)
            for p in pairings
            if p.is_open
        ]
        for pairings in tournament.rounds
    ]
    is_over = tournament.status == "over"
    return TournamentReport(
        code=tournament.code,
        name=terms.name,
        game=terms.options.game,
        system=terms.system,
        status=tournament.status,
        double=terms.cycles > 1,
        variants=terms.options.variants,
        clock=terms.options.clock,
        match_to=terms.options.match_to,
        computer=terms.options.level if terms.computer else None,
        club=club,
        organisers=organisers,
        planned_rounds=len(rounds) if is_over else SYSTEMS[terms.system].planned_rounds(tournament),
        next_round_in=None if due is None else max(0, due - now),
        players=[
            PlayerRow(
                ids[row.number],
                _name_of(entrants[row.number]),
                row.place,
                row.points,
                row.buchholz,
                row.sonneborn_berger,
                withdrawn=not entrants[row.number].is_in,
            )
            for row in standings(tournament)
        ],
        rounds=[boards for boards in rounds if boards],
    )


def _id_of(entrant: Entrant, number: int) -> str:
    return (
        entrant.guest.id if entrant.guest else "computer" if entrant.computer else f"gone-{number}"
    )


def _name_of(entrant: Entrant) -> str:
    return COMPUTER if entrant.computer else (entrant.guest or NOBODY).name


def crosstable_csv(shown: TournamentReport, language: Language) -> bytes:
    """A game is the opponent's number, `w` or `b`, and the score, as in `4w1`."""
    numbers = {player.id: number for number, player in enumerate(shown.players, 1)}
    cells: dict[tuple[str, int], list[str]] = {}
    for index, boards in enumerate(shown.rounds):
        for board in boards:
            for seat, player in enumerate(board.players):
                cell = _cell(board, seat, numbers, language)
                cells.setdefault((player, index), []).append(cell)
    indexes = range(len(shown.rounds))
    rounds = "".join(f"{_ROUND.fill(number=index + 1).say(language)}|" for index in indexes)
    writer = csv.writer(text := io.StringIO())
    writer.writerow(_HEADINGS.fill(rounds=rounds).say(language).split("|"))
    for p in shown.players:
        games = (" ".join(cells.get((p.id, index), ())) for index in indexes)
        totals = (f"{total:g}" for total in (p.points, p.buchholz, p.sonneborn_berger))
        writer.writerow([numbers[p.id], _as_text(p.name), *games, *totals, p.place])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads Cyrillic.


def _cell(board: Board, seat: int, numbers: dict[str, int], language: Language) -> str:
    score = board.scores[seat] if board.scores else None
    if len(board.players) == 1:
        return _BYE.say(language)
    mark = ("+" if score else "-") if board.walkover and not board.corrected else _MARKS[score]
    return f"{numbers[board.players[1 - seat]]}{'wb'[seat]}{mark}"


def _as_text(name: str) -> str:
    """No spreadsheet takes it for a formula, a number or a date, even one that splits at `;`."""
    quoted = name if name[:1].isalpha() else f"'{name}"
    return re.sub(r';(?=[ "]*[-+=@])', ";'", quoted)
