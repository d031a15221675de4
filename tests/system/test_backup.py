"""`dvorik backup` and `dvorik restore`."""

import contextlib
import sqlite3
import stat

import pytest

from dvorik.node.stores import join_stores, opened
from dvorik.services import backup
from dvorik.settings import StorageSettings
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from dvorik.storage.sql.database import Database
from tests.support.commands import dvorik
from tests.support.history import (
    filed,
    make_history,
    play,
    play_on,
    rated_pair,
    read_history,
    resign,
    scores_in_history,
)


async def test_a_backup_taken_in_play_moves_a_host_to_postgresql_and_back(
    start_server, redis, postgres, clients, tmp_path
):
    small = await start_server()
    made = await make_history(clients, small)
    before, file = await read_history(clients, small, made), tmp_path / "dvorik.backup"
    await dvorik("backup", file, "--data", small.data)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "already using" in await dvorik(
        "restore", file, "--data", small.data, "--replace", fails=True
    )
    await small.stop()

    place = ("--redis", redis.url, "--database", postgres.new_database())
    await dvorik("restore", file, *place, "--data", tmp_path)
    large = await start_server(*place, "--thinkers", 0)
    assert await read_history(clients, large, made) == before
    assert (await scores_in_history(clients, large, made))["Boris"]["shashki"] == [1, 1]
    await play_on(clients, large, made)
    later = await read_history(clients, large, made)
    await dvorik("backup", file, *place)
    assert "is serving" in await dvorik(
        "restore", file, *place, "--data", tmp_path, "--replace", fails=True
    )

    assert "--replace" in await dvorik("restore", file, "--data", small.data, fails=True)
    await dvorik("restore", file, "--data", small.data, "--replace")
    await small.start()
    assert await read_history(clients, small, made) == later != before
    await small.stop()
    (small.data,) = small.data.glob("replaced-*")
    aside = await start_server("--data", small.data, "--thinkers", 0)
    assert await read_history(clients, aside, made) == before


async def test_what_a_restore_replaces_in_shared_stores_is_itself_backed_up(
    start_server, redis, clients, database, tmp_path
):
    place = ("--redis", redis.url, "--database", database, "--data", tmp_path)
    server, file = await start_server(*place, "--thinkers", 0), tmp_path / "dvorik.backup"
    anna, boris = await clients.guest(server), await clients.guest(server)
    sockets = await rated_pair(anna, boris, "nardy")
    await play(sockets, 2)
    await dvorik("backup", file, *place)
    await resign(*sockets)
    await filed(anna, 1)

    await server.stop()
    await dvorik("restore", file, *place, "--replace")
    await server.start()
    (room,) = (await anna.get("/api/me/rooms"))["rooms"]
    assert (room["ply"], [seat["online"] for seat in room["seats"]]) == (2, [False, False])
    assert (await anna.get("/api/me/ratings"))["ratings"]["nardy"]["games"] == 0

    await server.stop()
    await dvorik("restore", *tmp_path.glob("replaced-*.backup"), *place, "--replace")
    await server.start()
    assert (await anna.get("/api/me/ratings"))["ratings"]["nardy"]["games"] == 1


async def test_a_wrong_file_or_folder_is_named_and_nothing_is_touched(start_server, tmp_path):
    server, file = await start_server("--thinkers", 0), tmp_path / "dvorik.backup"
    await server.stop()
    here, archive = ("--data", server.data), server.data / "archive.sqlite"
    await dvorik("backup", file, *here)
    (cut := tmp_path / "cut").write_bytes(file.read_bytes()[:-5000])
    for arguments, cause in [
        (("backup", file, "--data", tmp_path / "typo"), "no server's data"),
        (("backup", archive, *here), "is not a backup"),
        (("backup", tmp_path / "nowhere" / "file", *here), "no folder"),
        (("restore", cut, "--replace", *here), "cut short"),
        (("restore", archive, "--replace", *here), "not made by `dvorik backup`"),
        (("restore", tmp_path / "missing", "--replace", *here), "No such file"),
    ]:
        assert cause in await dvorik(*arguments, fails=True)
    assert not list(server.data.glob("replaced-*"))


async def test_a_game_read_twice_is_restored_as_it_ended_and_a_damaged_room_is_left_out(
    start_server, redis, clients, tmp_path
):
    place, file = ("--redis", redis.url, "--data", tmp_path), tmp_path / "dvorik.backup"
    server = await start_server(*place, "--thinkers", 0)
    loser, winner = await clients.pair(server)
    await play([loser, winner], 2)
    await dvorik("backup", file, *place)
    await resign(loser, winner)
    ended = await redis.ask("HGET", keys.room(loser.state["code"]), "data")
    with contextlib.closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany("INSERT INTO live_rooms VALUES (?)", [(ended,), (b"{",)])

    await server.stop()
    assert "left out" in await dvorik("restore", file, *place, "--replace")
    await server.start()
    assert len((await winner.client.get("/api/me/games?result=won"))["games"]) == 1


async def test_no_node_starts_on_half_a_restore(start_server, redis, clients, tmp_path):
    place, file = ("--redis", redis.url, "--data", tmp_path), tmp_path / "dvorik.backup"
    server = await start_server(*place, "--thinkers", 0)
    host, _ = await clients.pair(server)
    await dvorik("backup", file, *place)
    await server.stop()

    async def cut_off(*_):
        raise InterruptedError

    async with opened(StorageSettings(data=str(tmp_path)), redis.url, Lifetimes()) as store:
        await join_stores(store)
        store.rooms.create = cut_off
        with contextlib.closing(Database.in_file(file)) as copy, pytest.raises(InterruptedError):
            await backup.restore(store, copy)
    with pytest.raises(AssertionError, match="was cut short"):
        await server.start()
    await dvorik("restore", file, *place, "--replace")
    await server.start()
    assert len((await host.client.get("/api/me/rooms"))["rooms"]) == 1
