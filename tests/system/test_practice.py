"""Puzzle ratings, one's own mistakes, the level that adapts, and nardy from a position."""

import random

import msgspec

from dvorik.domain.learning import due_again
from dvorik.domain.rooms.options import DAY_MS
from dvorik_engines import GAMES, Playthrough
from dvorik_engines.core.adapting import Skill
from dvorik_engines.formats.records import read_record, verify
from tests.support.gatherings import status, until
from tests.support.history import filed, resign

SHOT = "W:Wa1,a3,c1,c3,d2,e1,f2,f4,g1,g3,h2:Ba5,a7,c5,c7,d8,e7,f6,f8,g7,h6,h8"


async def test_only_the_first_try_at_a_puzzle_moves_the_rating(server, clients):
    guest = await clients.guest(server)
    first, second, *_ = [each["id"] for each in (await guest.get("/api/puzzles/durak"))["puzzles"]]

    async def rating(puzzle, solved):
        return (await guest.post(f"/api/me/puzzles/durak/{puzzle}", solved=solved))["rating"]

    lowered = await rating(first, False)
    assert await rating(first, True) == lowered < 1000
    assert await rating(second, True) > lowered
    assert (await guest.get("/api/me/practice"))["nardy"]["rating"] == 1000
    assert await status(guest, "POST", f"/api/me/puzzles/nardy/{first}", solved=True) == 404


async def test_a_mistake_comes_back_until_it_is_put_right(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 1)
    nina, oleg = await clients.guest(server, name="Nina"), await clients.guest(server, name="Oleg")
    for guest, move in ((nina, "a1-b2"), (nina, "g3-h4"), (oleg, "a1-b2")):
        record = {"game": "shashki", "players": ["Nina", "Oleg"], "position": SHOT}
        review = await guest.post("/api/reviews", **record, moves=[{"seat": 0, "move": move}])
        await until(guest, f"/api/reviews/{review['id']}/notes", lambda notes: notes["players"])
    mine = await until(nina, "/api/me/practice", lambda all: len(all["shashki"]["due"]) == 2)
    assert (await oleg.get("/api/me/practice"))["shashki"]["due"] == []
    assert mine["shashki"]["weaknesses"][0]["habit"]["lesson"] == "give-one-take-two"

    missed, solved = (f"/api/me/mistakes/{name}" for name in mine["shashki"]["due"])
    assert (await nina.get(missed))["best"] == "c3-b4"
    assert await status(oleg, "GET", missed) == 404
    for path, is_right in ((missed, False), (missed, True), (solved, True)):
        assert await status(nina, "POST", path, solved=is_right) == 204
    after = (await nina.get("/api/me/practice"))["shashki"]
    assert (after["due"], after["later"], after["put_right"]) == ([], 1, 1)
    assert [due_again(misses, 0) // DAY_MS for misses in range(6)] == [1, 3, 7, 14, 30, 30]


async def test_the_adaptive_level_remembers_each_guest_in_each_game(server, clients):
    guest, skill = await clients.guest(server), Skill()
    terms = {"level": "adaptive", "fill_after": 0, "seat": 0}
    assert await status(guest, "POST", "/api/rooms", game="shashki", rated=True, **terms) == 400
    for count in (1, 2):
        socket = await guest.sit(await guest.create_room(**terms))
        assert (await socket.until(status="playing"))["level"] == "adaptive"
        await socket.play_out(random.Random(count), plies=4)
        await resign(socket)
        await filed(guest, count)
        skill = skill.after((0, 1), 0)
    kept = (await guest.get("/api/me/data"))["skill"]
    assert (kept["shashki"], kept["nardy"]["games"]) == (msgspec.to_builtins(skill), 0)


async def test_nardy_from_a_position_has_dice_that_can_be_checked(server, clients):
    guest = await clients.guest(server)
    position = {"checkers": [{"6": 3, "2": 2}, {"5": 4, "1": 1}], "turn": 1, "dice": []}
    terms = {"game": "nardy", "fill_after": 0}
    rolled = position | {"dice": [6, 5]}
    assert await status(guest, "POST", "/api/rooms", position=rolled, **terms) == 400
    socket = await guest.sit(code := await guest.create_room(position=position, **terms))
    await socket.play_out(random.Random(1))
    record = read_record((await guest.request("GET", f"/api/rooms/{code}/games/1")).content)
    assert verify(record).set_up
    assert Playthrough.from_position(GAMES["nardy"], record.position).turn == 1
