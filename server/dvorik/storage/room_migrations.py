"""Bringing a stored room, as plain JSON, from each earlier format to the next."""

import base64
from collections.abc import Callable
from datetime import datetime
from typing import Any

from dvorik.domain.rooms.room import game_id

_Json = dict[str, Any]
_LEAST_MS = 1000


def _from_format_1(room: _Json) -> None:
    options, day = room["options"], room.pop("date", "")
    if clock := options.get("clock"):
        clock["kind"] = "fischer"
    if options.get("fill_after") == 0:
        options["origin"] = "computer"
    elif room["host"] is None and options.get("public") and options.get("fill_after") == 10:
        options["origin"] = "seek"
    if not (table := room.get("table")):
        return
    table["id"] = game_id(base64.b64decode(room["seed"]), room.get("number", 1))
    # Only the day was kept, and noon is on that day in the most time zones.
    noon = datetime.fromisoformat(f"{day}T12:00").timestamp() * 1000 if day else room["created"]
    table["started"] = round(noon)
    # Format 1 did not say why a seat was out.
    resigned = table.pop("resigned", [])
    table["forfeits"] = dict.fromkeys(resigned, "resignation")
    if resigned and (result := table.get("result")):
        result["forfeits"] = [{"seat": seat, "reason": "resignation"} for seat in resigned]
    # Nor did it keep earlier times, so taking back one of its moves returns only the increment.
    if clock:
        times, before = list(table["times"]), []
        for seat in map(int, reversed(table.get("movers", ""))):
            least = min(times[seat], _LEAST_MS)
            times[seat] = max(least, times[seat] - clock.get("increment", 0) * 1000)
            before.append(times[seat])
        table["times_before"] = before[::-1]


MIGRATIONS: dict[int, Callable[[_Json], None]] = {1: _from_format_1}
"""By the format that each starts from."""
