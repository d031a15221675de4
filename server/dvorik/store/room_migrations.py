"""Bringing a stored room, as plain JSON, from each earlier format to the next."""

from collections.abc import Callable
from typing import Any

_Json = dict[str, Any]
_LEAST_MS = 1000


def _from_format_1(room: _Json) -> None:
    if not (table := room.get("table")):
        return
    # Format 1 did not say why a seat was out.
    resigned = table.pop("resigned", [])
    table["forfeits"] = dict.fromkeys(resigned, "resignation")
    if resigned and (result := table.get("result")):
        result["forfeits"] = [{"seat": seat, "reason": "resignation"} for seat in resigned]
    # Nor did it keep earlier times, so taking back one of its moves returns only the increment.
    if clock := room["options"].get("clock"):
        times, before = list(table["times"]), []
        for seat in map(int, reversed(table.get("movers", ""))):
            least = min(times[seat], _LEAST_MS)
            times[seat] = max(least, times[seat] - clock.get("increment", 0) * 1000)
            before.append(times[seat])
        table["times_before"] = before[::-1]


MIGRATIONS: dict[int, Callable[[_Json], None]] = {1: _from_format_1}
"""By the format that each starts from."""
