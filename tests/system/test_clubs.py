"""Clubs and classes, through a real server."""

from tests.support.clients import Client
from tests.support.gatherings import key_of, open_club, play_board, status, until

POSITION = "W:Wc3,e3:Bb6,d6"


async def test_only_members_see_a_club_and_only_organisers_run_it(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    trainer, anna, boris = [
        await clients.guest(server, name=n) for n in ("Trainer", "Anna", "Boris")
    ]
    club = await open_club(trainer, anna)
    topic, her, him = f"club:{club.rpartition('/')[2]}", anna.guest["id"], trainer.guest["id"]
    assert await status(boris, "GET", club) == 404
    assert await status(anna, "GET", f"{club}/invitation") == 403
    assert await status(anna, "DELETE", f"{club}/members/{him}") == 403
    assert await status(trainer, "DELETE", f"{club}/members/{him}") == 409

    old = await key_of(trainer, club)
    await trainer.post(f"{club}/invitation")
    assert await status(boris, "POST", f"{club}/members", key=old) == 404
    key = await key_of(trainer, club)
    plate = await clients.stranger(server).post(f"{club}/members", key=key, look=True)
    assert plate == {"name": "Courtyard", "members": 2, "organisers": ["Trainer"]}
    assert await status(boris, "POST", f"{club}/members", key=key) == 204

    await (socket := await anna.connect_live()).subscribe(topic)
    await boris.connect_live()
    await socket.topic(topic, lambda page: [m["online"] for m in page["members"]] == [1, 1, 0])
    ids = [her, boris.guest["id"]]
    (room,) = (await trainer.post(f"{club}/games", game="shashki", members=ids))["rooms"]
    await play_board({"room": room, "players": ids}, [anna, boris])
    page = await socket.topic(topic, lambda page: page["tables"])
    assert [(r["id"], r["won"], r["lost"]) for r in page["tables"]["shashki"]] == [
        (her, 1, 0),
        (ids[1], 0, 1),
    ]

    assert await status(trainer, "PATCH", f"{club}/members/{ids[1]}", organiser=True) == 204
    assert await status(boris, "DELETE", f"{club}/members/{her}") == 204
    await socket.topic(topic, lambda page: page is None)
    assert await status(boris, "DELETE", club) == 204
    assert await trainer.get("/api/me/clubs") == {"clubs": []}


async def test_a_card_signs_a_child_in_until_a_new_one_is_issued(server, clients):
    trainer, parent = await clients.guest(server), await clients.guest(server)
    club, stranger = await open_club(trainer, parent), clients.stranger(server)
    (card,) = (await trainer.post(f"{club}/cards", names=[" Маша "]))["cards"]

    async def sign_in(card):
        key = card["url"].partition("#")[2]
        return Client(clients, server.url, await stranger.post("/api/devices", key=key))

    child = await sign_in(card)
    assert child.guest["name"] == "Маша"
    assert await status(child, "GET", club) == 200
    (new,) = (await trainer.post(f"{club}/cards/{card['id']}"))["cards"]
    assert await status(child, "GET", club) == 401
    assert await status(stranger, "POST", "/api/devices", key=card["url"].partition("#")[2]) == 404
    assert (await sign_in(new)).guest["id"] == card["id"]

    assert await status(trainer, "POST", f"{club}/cards/{parent.guest['id']}") == 403
    assert await status(parent, "POST", f"{club}/cards/{card['id']}") == 403
    assert await status(trainer, "DELETE", f"{club}/members/{card['id']}") == 204
    assert await status(trainer, "POST", f"{club}/cards/{card['id']}") == 404


async def test_a_trainer_sees_who_has_done_what_was_set_and_nothing_else(server, clients):
    trainer, anna, boris = [await clients.guest(server) for _ in range(3)]
    club = await open_club(trainer, anna, boris)
    other, *_, lesson = [each["id"] for each in (await anna.get("/api/lessons/nardy"))["lessons"]]
    assert await status(anna, "PUT", f"{club}/homework/nardy/{lesson}") == 403
    assert await status(trainer, "PUT", f"{club}/homework/nardy/nothing") == 404
    assert await status(trainer, "PUT", f"{club}/homework/nardy/{lesson}") == 204
    assert (await anna.get("/api/me/progress"))["assigned"]["nardy"] == [lesson]

    topic = f"homework:{club.rpartition('/')[2]}"
    await (socket := await trainer.connect_live()).subscribe(topic)
    for done in (other, lesson):
        await anna.request("PUT", f"/api/me/progress/nardy/{done}")
    seen = await socket.topic(topic, lambda homework: homework["tasks"][0]["done_by"])
    assert seen["tasks"] == [{"game": "nardy", "item": lesson, "done_by": [anna.guest["id"]]}]
    assert (await boris.get(f"{club}/homework"))["tasks"][0]["done_by"] == []


async def test_a_class_is_paired_off_and_its_wall_keeps_out_private_games(server, clients):
    trainer, outsider, *pupils = [await clients.guest(server) for _ in range(5)]
    club, ids = await open_club(trainer, *pupils), [pupil.guest["id"] for pupil in pupils]
    body = {"game": "shashki", "members": [*ids, outsider.guest["id"]], "position": POSITION}
    assert await status(trainer, "POST", f"{club}/games", **body) == 404
    rooms = (await trainer.post(f"{club}/games", **body | {"members": ids}))["rooms"]
    private = await pupils[0].create_room()
    for client, room in [(pupils[0], private), (outsider, private), (pupils[2], rooms[1])]:
        socket = await client.sit(room)
    state = await socket.until(status="playing")
    assert (state["view"]["fen"], state["seats"][1]["kind"]) == (POSITION, "computer")
    await until(trainer, club, lambda page: sum(m["online"] for m in page["members"]) == 2)

    wall = await (await trainer.connect_live()).subscribe(f"club_boards:{club.rpartition('/')[2]}")
    assert {room["code"] for room in wall["rooms"]} == set(rooms)
