"""Notifications, sent to a push service of our own on loopback."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from dvorik.domain.notifications.subscription import PushKeys, Subscription
from dvorik.services.notifications import _new_key
from dvorik.storage.lifetimes import DAY
from dvorik.storage.redis import keys
from dvorik.storage.redis.rooms.finished import QUIET_MS
from dvorik.workers.jobs.pushes import QUIET_CHECK_MS
from dvorik.workers.web_push import Courier
from tests.support.history import filed, friends, resign
from tests.support.processes import Node, RedisServer, eventually
from tests.support.push import PushService


@pytest.fixture(scope="module")
async def service():
    async with PushService() as started:
        yield started


@pytest.fixture(scope="module")
async def redis(tmp_path_factory):
    process = RedisServer(tmp_path_factory.mktemp("redis"))
    yield await process.start()
    await process.close()


@pytest.fixture(scope="module")
async def server(tmp_path_factory, service, redis):
    flags = ("--redis", redis.url, "--thinkers", 0, "--push-hosts", service.host)
    node = Node(tmp_path_factory.mktemp("server"), *flags)
    yield await node.start()
    await node.close()
    assert "Traceback" not in node.output, node.output


class Game:
    """Across days. Anna is to move, and both are looking."""

    async def start(self, server, redis, clients):
        self.anna, self.boris = [await clients.guest(server, name=n) for n in ("Анна", "Boris")]
        self.white, self.black = await friends(self.anna, self.boris, clock={"days": 3})
        self.code, self._redis = self.white.state["code"], redis
        await self.settled()
        return self

    async def hide(self, socket, hidden=True):
        """Returns once the room knows."""
        await socket.send("ping")
        seq = (await socket.next("pong"))["seq"]
        await socket.send("visibility", hidden=hidden)
        await socket.until(lambda state: state["seq"] > seq)

    async def move(self, socket, ply):
        await socket.until(ply=ply)
        await socket.move()
        await socket.until(ply=ply + 1)

    async def settled(self, held=0):
        """Returns once all is sent or dropped, but for this many that are put off."""

        async def is_settled():
            soon = int(await self._redis.ask("HGET", keys.CLOCK, "now")) + 15_000
            asked = ((keys.NEWS, "+inf"), (keys.PUSHES, soon), (keys.PUSHES, "+inf"))
            return [await self._queued(*each) for each in asked] == [0, 0, held]

        await eventually(is_settled)

    async def _queued(self, queue, until):
        key = keys.queue(keys.shard_of(self.code), queue)
        return str(await self._redis.ask("ZRANGE", key, 0, until, "BYSCORE")).count(self.code)

    async def let_pass(self, ms, queue=keys.PUSHES):
        await self._redis.ask("HINCRBY", keys.CLOCK, "now", ms)
        shard = keys.shard_of(self.code)
        await asyncio.sleep(1.1)  # The node learns the time once a second.
        await self._redis.ask("SPUBLISH", keys.due_channel(shard), f"{keys.queue(shard, queue)} 0")


@pytest.fixture
async def game(server, redis, clients):
    return await Game().start(server, redis, clients)


def quiet_now():
    hour = datetime.now(ZoneInfo("Asia/Vladivostok")).hour
    return {"start": hour, "end": (hour + 2) % 24, "time_zone": "Asia/Vladivostok"}


async def subscriptions_of(guest):
    return [each["endpoint"] for each in (await guest.get("/api/me/data"))["notifications"]]


async def test_my_turn_is_told_in_each_browsers_language_unless_i_am_looking(game, service):
    english, russian = [await service.subscribe(game.boris, each) for each in ("en", "ru")]
    await game.move(game.white, 0)
    await game.move(game.black, 1)
    await game.settled()
    assert english.requests.empty()

    await game.hide(game.black)
    await game.move(game.white, 2)
    first, second = await english.next(), await russian.next()
    assert (first["title"], first["body"]) == ("Shashki · Анна", "It’s your move.")
    assert (second["body"], second["url"], second["badge"]) == ("Ваш ход.", f"/r/{game.code}", 1)
    assert first["key"] == (await game.boris.get("/api/push"))["key"]
    assert int(first["headers"]["ttl"]) == pytest.approx(3 * DAY / 1000, abs=60)

    await game.boris.open(game.code)  # A second tab, in view.
    await game.move(game.black, 3)
    await game.move(game.white, 4)
    await game.settled()
    assert english.requests.empty()


async def test_a_hidden_tab_is_told_in_one_sitting_too(game, service):
    inbox = await service.subscribe(game.boris)
    white, black = await friends(game.anna, game.boris)
    await game.hide(black)
    await game.move(white, 0)
    assert (await inbox.next())["url"] == f"/r/{white.state['code']}"


async def test_a_challenge_and_its_acceptance_are_told(game, service):
    await resign(game.white, game.black)
    await filed(game.anna, 1)
    hers, his = await service.subscribe(game.anna), await service.subscribe(game.boris)
    code = await game.anna.create_room(invite=game.boris.guest["id"], clock={"days": 1})
    told = await his.next()
    assert (told["why"], told["url"], told["badge"]) == ("challenge", "/people", 1)
    await game.hide(await game.anna.sit(code))
    await game.boris.sit(code)
    assert (await hers.next())["body"] == "A friend has sat down at your table. It’s your move."


async def test_quiet_hours_hold_what_is_still_true_when_they_end(game, service):
    hers, his = [await service.subscribe(g, quiet=quiet_now()) for g in (game.anna, game.boris)]
    for socket in (game.white, game.black):
        await game.hide(socket)
    await game.move(game.white, 0)
    await game.settled(held=1)
    await game.move(game.black, 1)
    await game.settled(held=2)
    assert hers.requests.empty()

    for guest, inbox in ((game.anna, hers), (game.boris, his)):
        await guest.request("POST", "/api/me/push", json=inbox.subscription)
    await game.let_pass(QUIET_CHECK_MS)
    assert (await hers.next())["why"] == "turn"
    await game.settled()
    assert his.requests.empty()


async def test_a_reminder_is_laid_ahead_of_quiet_hours_that_cover_the_deadline(game, service):
    hour = quiet_now()["start"]
    just_past = quiet_now() | {"start": (hour - 2) % 24, "end": hour}
    inbox = await service.subscribe(game.boris, quiet=just_past)
    await game.hide(game.black)
    await game.move(game.white, 0)
    assert (await inbox.next())["why"] == "turn"
    await game.settled(held=1)


async def test_a_message_is_told_without_its_text_and_dropped_once_read(game, service):
    awake, asleep = (
        await service.subscribe(game.boris),
        await service.subscribe(game.boris, quiet=quiet_now()),
    )
    await game.hide(game.black)
    await game.white.send("chat", text="between us")
    told = await awake.next()
    assert told["why"] == "message"
    assert "between us" not in str(told)
    await game.settled(held=1)

    await game.hide(game.black, False)
    await game.hide(game.black)
    await game.let_pass(QUIET_CHECK_MS)
    await game.settled()
    assert asleep.requests.empty()


async def test_what_quiet_hours_held_is_told_after_its_room_has_left_redis(game, service, redis):
    inbox = await service.subscribe(game.boris, quiet=quiet_now())
    await resign(game.white, game.black)
    await game.black.close()
    await game.white.until(lambda state: not state["seats"][1]["online"])
    await game.white.send("chat", text="good night")
    await game.settled(held=1)
    await game.white.close()

    async def has_left():
        await game.let_pass(QUIET_MS, keys.RETIREMENTS)
        return not await redis.ask("EXISTS", keys.room(game.code))

    await eventually(has_left)
    await game.boris.request("POST", "/api/me/push", json=inbox.subscription)
    await game.let_pass(QUIET_CHECK_MS)
    assert (await inbox.next())["why"] == "message"


async def test_an_address_that_cannot_be_read_is_not_tried_again(service):
    theirs = PushKeys(**service.inbox().subscription["keys"])
    to = Subscription("http://127.0.0.1:99999/a", theirs, language="en", site="https://localhost")
    courier = Courier(_new_key(), 1)
    assert await courier.send(to, b"{}", 60) == (400, 0)
    await courier.close()


async def test_a_message_from_someone_i_have_blocked_is_not_told(game, service):
    inbox = await service.subscribe(game.boris)
    await game.boris.request("PUT", f"/api/me/blocks/{game.anna.guest['id']}")
    await game.hide(game.black)
    await game.white.send("chat", text="still here")
    await game.move(game.white, 0)
    assert (await inbox.next())["why"] == "turn"
    await game.settled()
    assert inbox.requests.empty()


async def test_i_am_told_of_another_device_in_my_seat(game, service, server, clients):
    inbox, other = await service.subscribe(game.anna), await clients.guest(server)
    await game.white.close()
    await game.black.until(lambda state: not state["seats"][0]["online"])
    await (await other.open(game.code)).send("ask_seat", seat=0)
    await game.black.until(lambda state: state["second_devices"])
    await game.black.send("answer_seat", guest=other.guest["id"], accept=True)
    assert (await inbox.next())["why"] == "seat_shared"


async def test_a_failure_is_tried_again_and_a_redirect_is_not_followed(game, service):
    busy, gone, moved, silent = [await service.subscribe(game.boris) for _ in range(4)]
    elsewhere = service.inbox()
    busy.answers = ["429 Busy\r\nretry-after: 1"]
    gone.answers = ["410 Gone"]
    moved.answers = [f"307 Moved\r\nlocation: {elsewhere.subscription['endpoint']}"]
    silent.answers = [None]
    await game.hide(game.black)
    await game.move(game.white, 0)
    refused, taken = await busy.next(), await busy.next()
    assert refused["body"] == taken["body"]
    await game.settled(held=1)
    assert [each.requests.qsize() for each in (gone, moved, silent, elsewhere)] == [1, 1, 1, 0]
    kept = {each.subscription["endpoint"] for each in (busy, moved, silent)}
    assert set(await subscriptions_of(game.boris)) == kept


async def test_a_browser_that_is_signed_out_or_unsubscribed_gets_no_more(
    game, service, server, clients
):
    link = (await game.boris.post("/api/me/link"))["url"].partition("#")[2]
    signed_in = await clients.stranger(server).post("/api/devices", key=link)
    lost = await service.subscribe(type(game.boris)(clients, server.url, signed_in))
    unwanted, kept = [await service.subscribe(game.boris) for _ in range(2)]
    await game.boris.request("DELETE", "/api/me/link")
    await game.boris.request("DELETE", "/api/me/push", json=unwanted.subscription)
    await game.anna.request("DELETE", "/api/me/push", json=kept.subscription)
    await game.hide(game.black)
    await game.move(game.white, 0)
    await game.settled()
    assert [each.requests.qsize() for each in (lost, unwanted, kept)] == [0, 0, 1]


async def test_a_guest_keeps_their_newest_subscriptions(server, service, clients):
    guest = await clients.guest(server)
    made = [(await service.subscribe(guest)).subscription["endpoint"] for _ in range(11)]
    assert set(await subscriptions_of(guest)) == set(made[1:])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"endpoint": "https://unlisted.invalid/a"}, "not a push service"),
        ({"keys": {"p256dh": "B" + "A" * 86, "auth": "A" * 22}}, "not a P-256 public key"),
        ({"keys": {"p256dh": "A", "auth": "A" * 22}}, "p256dh"),
        ({"quiet": {"start": 22, "end": 8, "time_zone": "Europe"}}, "not a time zone"),
        ({"quiet": {"start": 24, "end": 8, "time_zone": "UTC"}}, "start"),
    ],
)
async def test_a_bad_subscription_is_refused(server, service, clients, change, cause):
    guest = await clients.guest(server)
    body = service.inbox().subscription | change
    response = await guest.request("POST", "/api/me/push", json=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


async def test_a_reminder_comes_after_a_restart_under_the_same_key(game, service, server, redis):
    inbox = await service.subscribe(game.anna, "ru")
    key = (await game.anna.get("/api/push"))["key"]
    await game.white.close()
    await game.black.until(lambda state: not state["seats"][0]["online"])
    await server.kill()
    await redis.ask("HINCRBY", keys.CLOCK, "now", 3 * DAY - DAY // 2)
    await server.start()
    told = await inbox.next()
    assert (told["body"], told["key"]) == ("На ход осталось около 12 ч.", key)
