"""The kinds of room that are played in. Each game takes its turn with each of them."""

from msgspec import Struct


class RoomKind(Struct, frozen=True):
    name: str
    people: int
    options: dict[str, object] = {}
    """For `POST /api/rooms`."""


ROOM_KINDS = (
    RoomKind("between friends", people=2),
    # The computer sits down by a timer, so that timers are put to the test as well.
    RoomKind("against the computer", people=1, options={"fill_after": 0.1}),
    RoomKind("rated", people=1, options={"fill_after": 0, "rated": True}),
)
