import random

from playwright.async_api import expect

from tests.browser.people import playing
from tests.browser.shashki import play_a_move
from tests.support.deployment import deploy


async def test_a_browser_carries_on_through_the_other_node(spawn, people, clients):
    site = await deploy(spawn, "node1", "node2")
    nodes, rng = [site["node1"], site["node2"]], random.Random(0)
    person = await people.arrive(url=site["caddy"].url, ignore_https_errors=True)
    person.expect_error("WebSocket connection to")
    code = await person.invite("shashki")
    await person.until(lambda state: state["you"] is not None)

    # The friend goes straight to the node that the browser is not on.
    counts = [await node.metric("dvorik_sockets") for node in nodes]
    doomed = nodes.pop(counts.index(1))
    (survivor,) = nodes
    friend = await (await clients.guest(survivor)).sit(code)
    await friend.until(status="playing")
    seat = (await person.until(playing))["you"]

    async def each_moves_once():
        for _ in range(2):
            step = friend.state["step"]
            if friend.state["turn"] == seat:
                state = await person.until(lambda state, step=step: state["step"] == step)
                await person.sees(step)
                await play_a_move(person.page, state, rng)
                await friend.until(step=step + 1)
            else:
                await friend.move()
        await person.sees(friend.state["step"])

    await each_moves_once()
    assert await doomed.stop() == 0
    await each_moves_once()

    assert person.state["ply"] == 4
    assert await survivor.metric("dvorik_sockets") == 2
    await expect(person.page.get_by_text("Reconnecting…")).to_have_count(0)
