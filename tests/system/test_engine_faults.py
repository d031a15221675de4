"""Engines that die, raise and hang, in a real server: `tests.system.faulty`."""

import asyncio
import secrets
import shutil
import sys
from pathlib import Path

import pytest

from dvorik.services.backend import QUESTIONS_IN_LINE_EACH
from dvorik_engines import GAMES, Playthrough
from dvorik_engines.jit import kernel_cache
from tests.support.processes import Node, eventually

START = Playthrough.start(GAMES["shashki"]).position


class FaultyNode(Node):
    def __init__(self, folder, redis):
        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "FAULTY_ID": secrets.token_hex(4)}
        program = (sys.executable, "-m", "tests.system.faulty")
        super().__init__(folder, "--redis", redis.url, "--thinkers", 1, env=env, program=program)
        self.game, self.redis = f"faulty{env['FAULTY_ID']}", redis

    def fail(self, part, how):
        (self.folder / part).write_text(how)

    def mend(self, part):
        (self.folder / part).unlink()

    def calls(self, part):
        return (self.folder / "calls").read_text().splitlines().count(part)

    async def compiled(self):
        await eventually(lambda: asyncio.sleep(0, kernel_cache.is_compiled(self.game)))
        return self

    def explain(self, client, move="c3-d4", game=None, **options):
        body = {"ask": "explain", "game": game or self.game, "position": START, "move": move}
        return client.request("POST", "/api/engine", json=body, **options)

    async def questions(self):
        return await self.redis.ask("KEYS", "*:errand:*")


@pytest.fixture
async def node(tmp_path, redis):
    """Not yet started. Its log may hold tracebacks."""
    yield (made := FaultyNode(tmp_path / "node", redis))
    await made.close()
    shutil.rmtree(kernel_cache.folder(made.game), ignore_errors=True)


async def rated_game(node, client):
    """The state after the computer's first move."""
    socket = await client.sit(await client.create_room(node.game, seat=1, fill_after=0, rated=True))
    return await socket.until(turn=1)


@pytest.mark.long
async def test_a_compiler_is_retried_and_meanwhile_stops_no_game_and_no_other_coach(node, clients):
    node.fail("compiler", "die")
    client = await clients.guest(await node.start())
    state = await rated_game(node, client)
    assert (state["weakened"], state["rated"]) == (True, False)
    assert await client.get("/healthz") == {
        "status": "degraded",
        "faults": [f"{node.game} compiler"],
    }
    assert "died with status 9" in node.output
    assert (await node.explain(client)).status_code == 503
    assert (await node.explain(client, game="shashki")).status_code == 200

    node.mend("compiler")

    async def is_well():
        return await client.get("/healthz") == {"status": "ok"}

    await eventually(is_well, timeout=60)
    assert (await rated_game(node, client))["rated"]
    assert (await node.explain(client)).status_code == 200


async def test_a_player_that_fails_once_is_retried_and_then_replaced(node, clients):
    client = await clients.guest(await (await node.start()).compiled())
    node.fail("player", "die once")
    assert (await rated_game(node, client))["rated"]
    for part in ("player", "plain player"):
        node.fail(part, "raise")
        state = await rated_game(node, client)
        assert (state["weakened"], state["rated"]) == (True, False)
        assert f"ArithmeticError: a fault in the {part}" in node.output
    assert (await client.get("/healthz"))["faults"] == [f"{node.game} player"]


async def test_a_review_resumes_after_its_thinker_dies(node, clients):
    client = await clients.guest(await (await node.start()).compiled())
    node.fail("coach", "die once")
    moves = [{"seat": 0, "move": "c3-d4"}, {"seat": 1, "move": "b6-a5"}]
    record = {"game": node.game, "players": ["", ""], "position": START, "moves": moves}
    name = (await client.post("/api/reviews", **record))["id"]

    async def is_complete():
        return (await client.get(f"/api/reviews/{name}/notes"))["players"]

    await eventually(is_complete)
    assert node.calls("coach") == 3


async def test_a_guest_has_one_question_queued_and_abandoned_ones_are_dropped(node, clients):
    greedy = await clients.guest(await (await node.start()).compiled())
    leaving, staying = await clients.guest(node), await clients.guest(node)

    def queued(count):
        async def check():
            return len(await node.questions()) == count

        return eventually(check)

    node.fail("coach", "hang")
    moves = ["c3-d4"] + ["c3-b4"] * QUESTIONS_IN_LINE_EACH
    flood = [asyncio.create_task(node.explain(greedy, moves[0]))]
    await queued(1)
    flood += [asyncio.create_task(node.explain(greedy, move)) for move in moves[1:]]
    (refused,), _ = await asyncio.wait(flood, return_when=asyncio.FIRST_COMPLETED)
    assert refused.result().status_code == 503

    abandoned = asyncio.create_task(node.explain(leaving, "a3-b4"))
    wanted = asyncio.create_task(node.explain(staying, "g3-h4"))
    await queued(3)
    abandoned.cancel()
    await queued(2)
    node.mend("coach")
    assert (await wanted).status_code == 200
    assert sum(answer.is_success for answer in await asyncio.gather(*flood)) == len(moves) - 1
    assert node.calls("coach") == 3


async def test_one_guests_rated_games_give_way_to_anothers(node, clients):
    greedy = await clients.guest(await (await node.start()).compiled())
    other = await clients.guest(node)

    async def waiting_game(client):
        socket = await client.sit(
            await client.create_room(node.game, seat=1, fill_after=0, rated=True)
        )
        await socket.until(status="playing")
        return socket

    node.fail("player", "hang")
    games = [await waiting_game(client) for client in (greedy, greedy, greedy, other)]
    node.mend("player")
    moved = [asyncio.create_task(game.until(turn=1)) for game in games]
    order = [(await each)["code"] for each in asyncio.as_completed(moved)]
    assert order[1] == games[-1].state["code"]
