import asyncio
import json
import random

import pytest

from dvorik.web.realtime.conversation import QUICKLY_GUIDED_MOVES
from dvorik_engines import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_two_play_to_the_end_while_a_third_watches(server, clients, game):
    players = await clients.pair(server, game)
    watcher = await clients.stranger(server).open(players[0].state["code"])
    ends = await asyncio.gather(*(p.play_out(random.Random(i)) for i, p in enumerate(players)))
    assert ends[0]["result"] == ends[1]["result"] == (await watcher.until(status="over"))["result"]
    for socket in (*players, watcher):
        seqs = [message["seq"] for message in socket.messages]
        assert seqs == sorted(set(seqs))
    assert not any(state["legal"] or state["you"] for state in watcher.messages)


@pytest.mark.parametrize("game", GAMES)
async def test_the_computer_plays_whoever_nobody_joins(server, clients, game):
    host = await clients.guest(server)
    socket = await host.sit(await host.create_room(game, fill_after=0.2, level="easy", seat=1))
    assert socket.state["countdown"]["running"]
    end = await socket.play_out(random.Random(0))
    assert end["seats"][0]["kind"] == "computer"
    assert end["result"]["scores"]


async def test_a_seat_follows_its_guest_and_nobody_else(server, clients):
    white, black = await clients.pair(server)
    code = white.state["code"]
    second_tab = await white.client.open(code)
    await white.close()
    await second_tab.move("c3-d4")
    assert (await black.until(step=1))["seats"][0]["online"]
    await second_tab.close()
    await black.until(lambda state: not state["seats"][0]["online"])

    intruder = await (await clients.guest(server)).open(code)
    assert (await intruder.refusal("sit"))["code"] == "room_full"
    assert (await intruder.refusal("resign"))["code"] == "not_seated"
    assert (await white.client.open(code)).state["you"] == 0


async def test_a_move_sent_twice_is_answered_with_the_state(server, clients):
    white, _ = await clients.pair(server)
    played = await white.move("c3-d4")
    await white.send("move", step=0, move="c3-d4")
    assert await white.receive() == played


async def test_an_illegal_move_is_refused_with_its_rule(server, clients):
    white, black = await clients.pair(server)
    await white.move("c3-d4")
    await black.until(step=1)
    await black.move("f6-e5")
    await white.until(step=2)
    error = await white.refusal("move", step=2, move="a3-b4")
    assert error["code"] == "illegal_move"
    assert "d4 can take e5" in error["message"]


async def test_a_malformed_message_is_refused_and_harms_nothing(server, clients):
    white, _ = await clients.pair(server)
    bad = ["", "[]", "{", b"\x00", '{"type": "dance"}', '{"type": "move", "step": "0"}', "[" * 4000]
    bad += ['{"type": "sit", "entropy": "a\\n"}', json.dumps({"type": "ping", "x": "y" * 5000})]
    for text in bad:
        await white.connection.send(text)
        assert (await white.receive())["code"] == "bad_message"
    await white.send("ping")
    assert await white.receive() == {"type": "pong", "seq": white.state["seq"]}


async def test_an_unknown_room_is_named_as_such(server, clients):
    socket = await clients.stranger(server).open("222222")
    await socket.connection.wait_closed()
    assert (socket.messages[0]["code"], socket.connection.close_code) == ("no_such_room", 4404)


async def test_the_history_lists_who_played_what(server, clients):
    white, black = await clients.pair(server)
    await white.move("c3-d4")
    await black.send("history")
    assert (await black.next("history"))["moves"] == [{"seat": 0, "move": "c3-d4"}]


async def test_no_hand_is_shown_to_anyone_but_its_holder(server, clients):
    players = await clients.pair(server, "durak")
    stranger = clients.stranger(server)
    code = players[0].state["code"]
    public = [(await stranger.open(code)).messages, await stranger.get(f"/api/rooms/{code}")]
    for holder, other in (players, players[::-1]):
        overheard = json.dumps([public, other.messages])
        assert not [card for card in holder.state["view"]["hand"] if f'"{card}"' in overheard]


async def test_only_a_losers_hand_is_shown_and_only_once_the_game_is_over(server, clients):
    host = await clients.guest(server)
    code = await host.create_room(game="durak", seats=3)
    guests = [host, await clients.guest(server), await clients.guest(server)]
    players = sorted([await guest.sit(code) for guest in guests], key=lambda p: p.state["you"])
    watcher = await clients.stranger(server).open(code)
    state = await watcher.until(status="playing")
    while state["ply"] < 4:
        assert "losers" not in state
        await players[state["turn"]].until(status="playing", step=state["step"])
        step = (await players[state["turn"]].move())["step"]
        state = await watcher.until(lambda seen, step=step: seen["step"] >= step)
    await players[0].send("resign")
    state = await watcher.until(lambda seen: seen["seats"][0].get("resigned"))
    assert "losers" not in state, "the computer plays on with these cards"
    await players[1].send("resign")
    ends = [await socket.until(status="over") for socket in (*players, watcher)]
    losers = [{"seat": seat, "view": ends[seat]["view"]} for seat in (0, 1)]
    assert [end["losers"] for end in ends] == [losers] * 4


async def test_a_guide_comes_for_a_roll_with_very_many_moves(server, clients):
    players = await clients.pair(server, "nardy")
    rng, state = random.Random(0), players[0].state
    while True:
        if state["result"]:
            for socket in players:
                await socket.send("rematch")
            state = await socket.until(number=state["number"] + 1)
        mover = players[state["turn"]]
        legal = (await mover.until(step=state["step"]))["legal"]
        if len(legal) > QUICKLY_GUIDED_MOVES:
            break
        state = await mover.move(rng.choice(legal))
    await mover.send("guide")
    answer = await mover.next("guide")
    assert answer["step"] == state["step"]
    assert answer["guide"]
