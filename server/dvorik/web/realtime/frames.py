"""A short cut through WebSocket framing, for the two kinds of frame that a move is made of.

The library's general parser costs as much as a game's rules do, so a short text frame that has
arrived whole is read here. Anything else is left to the library.
"""

import functools

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_FINAL = _MASKED = 0x80
_LONGEST_SHORT = 125
_MASK_AT, _TEXT_AT = 2, 6


def short_frame_end(data: bytes, start: int) -> int | None:
    """Where the client's frame at `start` ends, if it is short, unfragmented and all there."""
    if start + _TEXT_AT > len(data) or not data[start] & _FINAL:
        return None
    length = data[start + 1] - _MASKED
    end = start + _TEXT_AT + length
    return end if 0 <= length <= _LONGEST_SHORT and end <= len(data) else None


def text_of(short_frame: bytes) -> bytes | None:
    """None unless it is a plain text frame."""
    if short_frame[0] != _FINAL | Opcode.TEXT:
        return None
    return apply_mask(short_frame[_TEXT_AT:], short_frame[_MASK_AT:_TEXT_AT])


@functools.lru_cache(maxsize=4096)
def text_header(length: int) -> bytes:
    """A server does not mask its frames, so their headers depend on nothing else."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]
