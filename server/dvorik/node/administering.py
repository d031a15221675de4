"""`dvorik admin`. It works while the server runs, and while it is stopped."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from dvorik.domain.refusal import RefusalError
from dvorik.failure import StartupError
from dvorik.node.stores import serving_stores
from dvorik.services import hosting
from dvorik.settings import StorageSettings
from dvorik.storage.store import Store
from dvorik.storage.unavailable import UnavailableError


async def _counts(store: Store) -> None:
    for what, count in (await hosting.counts(store)).items():
        print(f"{count:>9}  {what}")


async def _find(store: Store, text: str) -> None:
    if not (found := await hosting.find(store, text)):
        raise StartupError("No guest or club has such a name, and no room such a code.")
    for each in found:
        print(f"{each.id:<16}  {each.note:<15}  {each.name}")


_ACTIONS: dict[str, Callable[..., Awaitable[None]]] = {
    "counts": _counts,
    "find": _find,
    "rename": hosting.rename,
    "ban": lambda store, guest_id: hosting.set_banned(store, guest_id, True),
    "unban": lambda store, guest_id: hosting.set_banned(store, guest_id, False),
    "close-room": hosting.close_room,
    "close-club": hosting.close_club,
}


def administer(settings: StorageSettings, action: str, operands: Sequence[str]) -> None:
    async def run() -> None:
        async with serving_stores(settings) as store:
            await store.clock.beat(None)
            try:
                await _ACTIONS[action](store, *operands)
            except UnavailableError:
                raise
            except RefusalError as refusal:
                raise StartupError(f"{refusal}.") from refusal

    asyncio.run(run())
