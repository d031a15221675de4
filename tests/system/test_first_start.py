import random

import pytest

from dvorik_engines import GAMES


@pytest.mark.parametrize("cache", ["empty", "unwritable"])
async def test_the_computer_plays_before_its_kernels_are_compiled(
    start_server, redis, clients, tmp_path, cache
):
    if cache == "unwritable":
        (tmp_path / "cache").touch()
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "TMPDIR": str(tmp_path)}
    host = await clients.guest(await start_server("--redis", redis.url, env=env))
    for game in GAMES:
        socket = await host.sit(await host.create_room(game, fill_after=0, level="master"))
        assert (await socket.play_out(random.Random(0), plies=4))["ply"] >= 4
    folders = list(
        tmp_path.glob("cache/dvorik/kernels/*" if cache == "empty" else "dvorik-kernels-*/*")
    )
    assert len(folders) == len(GAMES)
    assert not all((folder / "complete").exists() for folder in folders)
