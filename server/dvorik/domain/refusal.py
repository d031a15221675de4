"""Saying no: a code for programs and a sentence for people."""

from typing import Literal

from dvorik_engines import Phrase

Code = Literal[
    "rate_limited",
    "bad_message",
    "bad_request",
    "too_large",
    "unauthorized",
    "forbidden",
    "not_found",
    "unavailable",
    "no_such_room",
    "room_full",
    "not_seated",
    "stale_step",
    "not_your_turn",
    "illegal_move",
    "not_allowed",
]

RETRY_AT_A_CAP = 30
"""Seconds. Time alone frees no room and no socket, so this is only advice."""

_NOT_FOUND = Phrase(en="There is nothing at this address", ru="По этому адресу ничего нет")
_NO_ROOM = Phrase(en="There is no room with this code", ru="Комнаты с таким кодом нет")


class RefusalError(Exception):
    """A request that was turned down and changed nothing."""

    def __init__(self, code: Code, phrase: Phrase) -> None:
        super().__init__(phrase.en)
        self.code = code
        self.phrase = phrase

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can be raised in a child process."""
        return RefusalError, (self.code, self.phrase)


def not_allowed(en: str, ru: str) -> RefusalError:
    """For a request that makes no sense just now."""
    return RefusalError("not_allowed", Phrase(en, ru))


def forbidden(en: str, ru: str) -> RefusalError:
    """For a request that is someone else's to make."""
    return RefusalError("forbidden", Phrase(en, ru))


def not_found() -> RefusalError:
    return NotFoundError(_NOT_FOUND)


class NotFoundError(RefusalError):
    def __init__(self, phrase: Phrase) -> None:
        super().__init__("not_found", phrase)


class RateLimitedError(RefusalError):
    def __init__(self, phrase: Phrase, retry_after: int) -> None:
        """`retry_after` is in seconds."""
        super().__init__("rate_limited", phrase)
        self.retry_after = retry_after


class NoSuchRoomError(RefusalError):
    def __init__(self, phrase: Phrase = _NO_ROOM) -> None:
        super().__init__("no_such_room", phrase)
