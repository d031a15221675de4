import contextlib
import os
import random

import pytest
from filelock import FileLock

from dvorik_engines import GAMES
from dvorik_engines.jit import kernel_cache


@pytest.mark.parametrize("cache", ["empty", "unwritable"])
async def test_the_computer_plays_before_its_kernels_are_compiled(
    start_server, redis, clients, tmp_path, cache
):
    if cache == "empty":
        root = tmp_path / "cache/dvorik/kernels"
    else:
        (tmp_path / "cache").touch()
        root = tmp_path / f"dvorik-kernels-{os.getuid()}"
    folders = {root / kernel_cache.folder(game).name for game in GAMES}
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "TMPDIR": str(tmp_path)}

    with contextlib.ExitStack() as locks:
        # As if another process were compiling, for as long as the test lasts.
        for folder in folders:
            locks.enter_context(FileLock(folder / "lock"))
        server = await start_server("--redis", redis.url, env=env)
        host = await clients.guest(server)
        for game in GAMES:
            socket = await host.sit(await host.create_room(game, fill_after=0, level="master"))
            assert (await socket.play_out(random.Random(0), plies=4))["ply"] >= 4
        assert "Compiling a computer player" in server.output
        await server.close()
    assert set(root.iterdir()) == folders
    assert not any((folder / "complete").exists() for folder in folders)
