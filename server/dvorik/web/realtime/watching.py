"""Topics for those who only watch."""

from msgspec import UNSET

from dvorik.services import watching
from dvorik.web.protocol.messages import Boards
from dvorik.web.protocol.state import state_for
from dvorik.web.realtime.gatherings import admit_to_club, admit_to_tournament
from dvorik.web.realtime.topics import Reading, Topic

BOARDS_EVERY = 0.7


async def _read_featured(reading: Reading) -> watching.Featured:
    return await watching.featured(reading.backend.store)


async def _read_round(reading: Reading) -> Boards | None:
    hall = await watching.boards_of_round(reading.backend.store, reading.argument)
    return _boards(reading, hall) if hall else None


async def _read_club(reading: Reading) -> Boards:
    return _boards(reading, await watching.boards_of_club(reading.backend.store, reading.argument))


def _boards(reading: Reading, hall: watching.Hall) -> Boards:
    reading.readers = hall.readers
    states = [state_for(room, None, reading.backend.now()) for room in hall.rooms]
    for state in states:
        state.losers = UNSET  # Not even a loser's last hand goes up on a wall.
    return Boards(states)


def _versions(boards: Boards) -> object:
    return [(room.code, room.seq) for room in boards.rooms]


FEATURED = Topic("featured", _read_featured, personal=False, every=2)
ROUND_BOARDS, CLUB_BOARDS = (
    Topic(name, read, personal=False, admit=admit, every=BOARDS_EVERY, gist=_versions)
    for name, read, admit in (
        ("round_boards", _read_round, admit_to_tournament),
        ("club_boards", _read_club, admit_to_club),
    )
)
