"""Events that matter outside their room, queued by the very commit that made them happen."""

import msgspec

from dvorik.domain.rooms.events import GameEnded, OutboxEvent

_DECODER: msgspec.json.Decoder[OutboxEvent | int] = msgspec.json.Decoder(OutboxEvent | int)


def entry(code: str, event: OutboxEvent) -> str:
    return f"{code}:{msgspec.json.encode(event).decode()}"


def read_entry(name: str) -> tuple[str, OutboxEvent]:
    """The room's code, and the event. Format 1 queued only the numbers of finished games."""
    code, _, written = name.partition(":")
    event = _DECODER.decode(written)
    return code, GameEnded(event) if isinstance(event, int) else event
