"""Challenges, reminders and deadlines that are laid before the faults, and fall due among them."""

import asyncio
import json
from collections.abc import Iterator

from bench.chaos.checker import Finding
from bench.chaos.stage import Stage
from bench.chaos.stored import CLOCK, Stored
from dvorik.storage.redis import keys
from tests.support.clients import Client, Clients
from tests.support.history import filed, friends, resign
from tests.support.processes import eventually

EACH = 8
HOUR_MS = 3_600_000
FIRST_DUE_MS, SPACING_MS = 4000, 1500

Laid = dict[str, list[str]]
"""Rooms' codes, by what must have become of them: `challenged`, `reminded` or `flagged`."""


async def lay(stage: Stage) -> Laid:
    """With a day for a move, the reminder comes after 18 hours. Only the clock is touched."""
    async with Clients() as clients:
        host, friend = [await clients.guest(node) for node in stage.nodes]
        await resign(*await friends(host, friend))
        await filed(host, 1)

        async def challenge() -> str:
            return str(await host.create_room(invite=friend.guest["id"], clock={"days": 1}))

        async def game() -> str:
            black = await friend.sit(code := await challenge())
            white = await host.open(code)
            await white.move()
            await asyncio.gather(white.close(), black.close())
            await stage.redis.ask("HINCRBY", CLOCK, "now", SPACING_MS)
            return code

        laid = {"flagged": [await game() for _ in range(EACH)]}
        await _skip_until(stage, [host, friend], laid["flagged"][0], 18 * HOUR_MS)
        laid["reminded"] = [await game() for _ in range(EACH)]
        await _skip_until(stage, [host, friend], laid["flagged"][0], FIRST_DUE_MS)
        return laid | {"challenged": [await challenge()]}


async def _skip_until(stage: Stage, clients: list[Client], code: str, left_ms: int) -> None:
    """Move the clock until this room's deadline is so near, and wait for each node to notice."""
    room = json.loads(await stage.redis.ask("HGET", keys.room(code), "data"))["room"]
    deadline = (await clients[0].get(f"/api/rooms/{code}"))["clock"]["deadline"]
    await stage.redis.ask(
        "HSET", CLOCK, "now", room["table"]["turn_since"] + 24 * HOUR_MS - left_ms
    )

    async def noticed() -> bool:
        clocks = [(await client.get(f"/api/rooms/{code}"))["clock"] for client in clients]
        return all((clock["deadline"] or 0) < deadline - HOUR_MS for clock in clocks)

    await eventually(noticed)


def check(laid: Laid, stored: Stored) -> Iterator[Finding]:
    for fate, codes in laid.items():
        for code in codes:
            if (record := stored.record(code)) is None:
                yield Finding("lost", code, f"a room that was to be {fate} is gone")
                continue
            room = json.loads(record)["room"]
            table = room.get("table", {})
            came_true = {
                "challenged": all("guest" in seat for seat in room["seats"]) and not table,
                "reminded": "reminded_at" in table and "result" not in table,
                "flagged": table.get("result", {}).get("reason") == "timeout"
                and len(stored.filed[code]) == 1,
            }
            if not came_true[fate]:
                yield Finding("stuck", code, f"it is not {fate}")
