"""Room codes: six characters that survive being read out over the phone."""

import secrets
import unicodedata

from dvorik.domain.refusal import NoSuchRoomError

LENGTH = 6
LONG_LENGTH = 14
# Without what looks like something else (0 O, 1 I L, S, Z) and most of what rhymes (B D G V, N).
ALPHABET = "23456789ACEFHKMPQRTWXY"

_LOOK_ALIKES = str.maketrans("АСЕНКМРТХУЗ", "ACEHKMPTXY3")


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_long_code() -> str:
    """For what is only ever reached by a link. Nobody could guess one."""
    return new_code(LONG_LENGTH)


def is_long_code(text: str) -> bool:
    return len(text) == LONG_LENGTH and set(text) <= set(ALPHABET)


def read_code(typed: str) -> str:
    """The code that someone meant, whatever their case, spacing or keyboard layout."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    code = "".join(filter(str.isalnum, plain))
    if len(code) != LENGTH or not all(c in ALPHABET for c in code):
        raise NoSuchRoomError
    return code
