"""Opening Redis and the archive for a command, and making sure that they belong together."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial

from sqlalchemy.exc import DBAPIError

from dvorik.failure import StartupError
from dvorik.settings import StorageSettings
from dvorik.storage import format_1
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from dvorik.storage.redis.archive_pairing import RESTORING, Pairing, is_being_served, pair
from dvorik.storage.redis.connection.shards import RejectedError
from dvorik.storage.redis.connection.topology import Topology
from dvorik.storage.redis.embedded.server import embedded_redis, running_redis
from dvorik.storage.sql.backup_file import holds_anything
from dvorik.storage.sql.database import Database, cause_of, identify
from dvorik.storage.store import Store
from dvorik.storage.unavailable import UnavailableError


@contextlib.asynccontextmanager
async def opened(
    settings: StorageSettings, redis: str, lifetimes: Lifetimes
) -> AsyncIterator[Store]:
    """A store's failure that nothing within has dealt with ends the command, and is named."""
    try:
        topology = Topology(redis)
    except ValueError as error:
        raise StartupError(f"The Redis URL cannot be used: {error}") from error
    database = Database.from_settings(settings.database, settings.folder)
    store = Store(topology, database, lifetimes)
    try:
        await store.shards.call_each("PING")
        database.upgrade()
        yield store
    except DBAPIError as error:
        raise StartupError(f"Cannot use {database.name}: {cause_of(error)}") from error
    except (UnavailableError, RejectedError) as error:
        cause = error.cause if isinstance(error, UnavailableError) else str(error)
        in_sql = isinstance(error.__cause__, DBAPIError)
        hint = " Dvorik needs Redis 7.0 or later." if "unknown command" in cause else ""
        place = database.name if in_sql else f"Redis at {topology.name}"
        raise StartupError(f"Cannot use {place}: {cause}{hint}") from error
    finally:
        await store.close()


@contextlib.asynccontextmanager
async def for_command(settings: StorageSettings, redis: str | None) -> AsyncIterator[Store]:
    """With no `redis`, the embedded one runs meanwhile."""
    async with contextlib.AsyncExitStack() as stack:
        url = redis or await stack.enter_async_context(embedded_redis(settings.folder))
        yield await stack.enter_async_context(opened(settings, url, Lifetimes()))


@contextlib.asynccontextmanager
async def serving_stores(settings: StorageSettings) -> AsyncIterator[Store]:
    """Those of a server that has run before, whether or not it is running now."""
    if not settings.redis and not (settings.folder / "appendonlydir").exists():
        raise StartupError(f"There is no server's data in {settings.folder}. Pass its --data.")
    async with for_command(settings, settings.redis or running_redis(settings.folder)) as store:
        # To join the stores would be to upgrade them, which nobody expects of such a command.
        if not await format_1.has_moved(store):
            raise StartupError(
                "This release has never served from this Redis. Pass the server's --redis or "
                "--data; or for release 1's data, make the backup that its manual describes."
            )
        await join_stores(store)
        yield store


async def join_stores(store: Store) -> None:
    """Refuse an archive that is not this Redis's; and the first time, move release 1's data."""
    shards, database = store.shards, store.archive.database
    has_moved = partial(format_1.has_moved, store)
    # A node of this release serves only once the move is over, so one that does sooner is old.
    if not await has_moved() and await is_being_served(shards) and not await has_moved():
        raise StartupError(
            "A node of release 1 is serving from this Redis. Stop every node and worker, "
            "and then start this release."
        )
    # In this order, since another process that is moving the data pairs the two before it writes.
    if (
        await store.archive.read(holds_anything)
        and not await shards.on(keys.ARCHIVE, "EXISTS")
        and await format_1.has_guests(store)
    ):
        raise StartupError(
            f"This Redis holds release 1's data, but the archive at {database.name} is not empty, "
            "and the two cannot be merged. Move that archive away, or pass an empty --database."
        )
    ours = Pairing(await store.archive.read(identify), database.name)
    if (paired := await pair(shards, ours)) == RESTORING:
        raise StartupError(
            "A restore is running, or was cut short. If it is not running, "
            "repeat it with `dvorik restore --replace`."
        )
    if paired.id != ours.id:
        raise StartupError(_mismatch(paired.name, ours.name))
    if not await has_moved():
        await format_1.move_to_archive(store)


def _mismatch(theirs: str, ours: str) -> str:
    return (
        f"This Redis belongs with another archive, which was at {theirs}; the one at {ours} is not "
        "it. Give every node and worker the same --database URL (PostgreSQL, if they are on "
        "several machines), or the same --data folder. To change databases, or if the archive is "
        "lost, use `dvorik backup` and `dvorik restore --replace`."
    )
