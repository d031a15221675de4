"""Deleting what has outlived its lifetime. By default that is only guests who did nothing."""

from dvorik.services import personal_data
from dvorik.storage.lifetimes import IDLE_GUEST, Lifetimes
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import games, guests, ratings, reviews
from dvorik.storage.store import Store

BATCH = 200
LONGEST_PAUSE_MS = 3_600_000


def pause_ms(lifetimes: Lifetimes) -> float:
    """Between sweeps: nothing outlives its lifetime by more than a tenth."""
    return min(
        LONGEST_PAUSE_MS, *(ms / 10 for ms in (lifetimes.over, lifetimes.guest, IDLE_GUEST) if ms)
    )


async def sweep(store: Store) -> None:
    now, lifetimes, archive = wall_time(), store.lifetimes, store.archive
    await archive.write(ratings.unsettle, now)
    for delete in (
        (games.delete_ended_before, reviews.delete_asked_before) if lifetimes.over else ()
    ):
        while await archive.write(delete, now - lifetimes.over, BATCH):
            pass
    await _forget_guests(store, now, IDLE_GUEST, only_idle=True)
    if lifetimes.guest:
        await _forget_guests(store, now, lifetimes.guest, only_idle=False)
    # Last, or every retry while the archive is down would go through all of Redis.
    await store.directory.drop_expired()


async def _forget_guests(store: Store, now: int, lifetime: int, only_idle: bool) -> None:
    """One who has a game in progress counts as seen."""
    while unseen := await store.archive.read(guests.unseen_since, now - lifetime, only_idle, BATCH):
        for guest in unseen:
            if await store.directory.of(guest):
                await store.archive.write(guests.note_seen, guest, now, now)
            else:
                await personal_data.delete(store, guest)
