"""Having a club's pages read again, after something that one of its members did elsewhere."""

from dvorik.storage.sql import clubs
from dvorik.storage.store import Store


async def tell_clubs_of(store: Store, guest_id: str, topic: str) -> None:
    for club in await store.archive.read(clubs.of_guest, guest_id):
        await store.hints.stale_about(topic, club.code)
