"""A throw-in chosen ahead, through a real server."""


async def test_a_choice_reaches_nobody_else_outlives_its_socket_and_is_played(server, clients):
    sockets = await clients.pair(server, "durak")
    code, turn = sockets[0].state["code"], sockets[0].state["turn"]
    attacker, defender = sockets[turn], sockets[1 - turn]
    stranger = clients.stranger(server)
    spectator = await stranger.open(code)
    second_tab = await attacker.client.open(code)
    step = (await attacker.move())["step"]
    seq = (await defender.until(step=step))["seq"]
    await spectator.until(step=step)
    over_http = await stranger.get(f"/api/rooms/{code}")

    await attacker.send("choose", seen=step, moves=["done"], id="one")
    await second_tab.until(lambda state: state.get("ahead", {}).get("chosen") == ["done"])
    for other in (defender, spectator):
        await other.send("ping")
        assert await other.receive() == {"type": "pong", "seq": seq}
    assert await stranger.get(f"/api/rooms/{code}") == over_http
    assert (await stranger.open(code)).state == spectator.state

    reloaded = await attacker.client.open(code)
    assert reloaded.state["ahead"]["chosen"] == ["done"]
    step = (await defender.move("take"))["step"]
    await reloaded.until(step=step)
    await reloaded.send("prefer", pace="quick")
    await reloaded.until(lambda state: state.get("wishes") == {"pace": "quick"})
    await reloaded.send("choose", seen=step, moves=["done"])
    assert (await defender.until(step=step + 1))["last"] == {"seat": turn, "move": "done"}
