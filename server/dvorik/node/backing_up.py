"""`dvorik backup` and `dvorik restore`."""

import asyncio
import contextlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from dvorik.failure import StartupError
from dvorik.node.stores import for_command, join_stores, serving_stores
from dvorik.services import backup
from dvorik.settings import StorageSettings
from dvorik.storage import format_1
from dvorik.storage.redis.archive_pairing import is_being_served
from dvorik.storage.redis.embedded.server import move_aside
from dvorik.storage.sql import backup_file
from dvorik.storage.sql.database import FILE_NAME, Database
from dvorik.storage.store import Store


def back_up(settings: StorageSettings, path: Path) -> None:
    with _naming_failures():
        asyncio.run(_back_up(settings, path))
    print(f"Backed up to {path}")


def restore(settings: StorageSettings, path: Path, replace: bool) -> None:
    with _naming_failures(), _checked_copy(path, settings.folder) as copy:
        asyncio.run(_restore(settings, copy, replace))
    print(f"Restored from {path}")


async def _back_up(settings: StorageSettings, path: Path) -> None:
    if path.exists() and not backup_file.is_backup(path) and path.stat().st_size:
        raise StartupError(f"{path} exists and is not a backup. Name another file.")
    if not path.parent.is_dir():
        raise StartupError(f"Cannot write {path}: there is no folder {path.parent}.")
    async with serving_stores(settings) as store:
        await _write(store, path)


async def _write(store: Store, path: Path) -> None:
    """An earlier backup of this name is replaced only by a whole one."""
    with tempfile.TemporaryDirectory(prefix=".dvorik-", dir=path.parent) as folder:
        await backup.take(store, draft := Path(folder, "backup"))
        draft.replace(path)


async def _restore(settings: StorageSettings, copy: Database, replace: bool) -> None:
    aside = settings.folder / f"replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    # Files that are ours alone are moved unread, since they may be what is damaged.
    own_files = ["appendonlydir", FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"]
    are_ours = not settings.redis and not settings.database
    if replace and are_ours and await move_aside(settings.folder, own_files, aside):
        print(f"The earlier data is in {aside}")
    async with for_command(settings, settings.redis) as store:
        if settings.redis and await is_being_served(store.shards):
            raise StartupError("A node is serving from this Redis. Stop every node and worker.")
        if (occupied := await backup.holds_anything(store)) and not replace:
            raise StartupError(
                "There are guests or games here already. Pass --replace to set them aside."
            )
        if not await format_1.has_moved(store):
            await join_stores(store)
        if occupied:
            await _write(store, aside := aside.with_suffix(".backup"))
            print(f"The earlier data is backed up in {aside}")
        await backup.restore(store, copy)


@contextlib.contextmanager
def _checked_copy(path: Path, data: Path) -> Iterator[Database]:
    """Nothing is touched until the backup is known to be sound, and it is never changed itself."""
    if not backup_file.is_backup(path):
        raise StartupError(
            f"{path} was not made by `dvorik backup`. For one of release 1's, see CHANGELOG.md."
        )
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=data) as folder:
        shutil.copyfile(path, draft := Path(folder, path.name))
        if damage := backup_file.damage_in(draft):
            raise StartupError(f"{path} is damaged or was cut short: {damage}.")
        with contextlib.closing(Database.in_file(draft)) as copy:
            copy.upgrade()
            yield copy


@contextlib.contextmanager
def _naming_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartupError(f"Cannot use {error.filename}: {error.strerror}.") from error
