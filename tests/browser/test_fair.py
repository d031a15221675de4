"""The browser's own check of dice and deals, on plain HTTP, against honest and lying servers."""

import copy
import itertools
import json
import random

import pytest
from playwright.async_api import expect

from dvorik_engines.formats import records
from tests.browser.chromium import launch_shell
from tests.browser.people import People, playing
from tests.browser.tables import from_menu
from tests.support.clients import Client

HOST = "courtyard.test"
MINE = "my own entropy"

# Give a new chip the entropy and states of a game, and report its verdict and its findings.
FEED = """async ([code, events]) => {
  localStorage.clear();
  const { FairPlay } = await import("/static/features/fair/index.js");
  const fair = new FairPlay(code);
  for (const each of JSON.parse(events)) each.type ? fair.show(each) : fair.noteEntropy(each);
  while ([undefined, "pending", "checking"].includes(fair.element.dataset.grade)) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  fair.element.click();
  const dialog = document.querySelector("dialog");
  const faults = [...dialog.querySelectorAll("li:not([data-grade=passed])")];
  dialog.remove();
  return [fair.element.textContent, faults.map((fault) => fault.textContent).join(" ")];
}"""


@pytest.fixture(scope="module")
async def home_network_browser(chromium):
    flags = (f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server")
    async with await launch_shell(chromium, *flags) as browser:
        yield browser


@pytest.fixture(scope="module")
async def person(home_network_browser, server):
    people = People(home_network_browser, server.url.replace("127.0.0.1", HOST))
    person = await people.arrive(None)
    await person.page.goto("/")
    assert await person.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    yield person
    assert await people.leave() == []


@pytest.fixture
async def page(person):
    """The home page, where no room's own chip is at work."""
    if not person.page.url.endswith("/"):
        await person.page.goto("/")
    yield person.page
    await person.page.unroute_all()


async def play(sockets, plies=None):
    """Random moves, to the end or to this many. Nobody takes by choice, which keeps Durak short."""
    rng, state = random.Random(1), await sockets[0].until(status="playing")
    while not state["result"] and state["ply"] != plies:
        mover = sockets[state["turn"]]
        await mover.until(step=state["step"], status="playing")
        moves = [move for move in mover.state["legal"] if move != "take"] or ["take"]
        state = await mover.move(rng.choice(moves))
    for socket in sockets:
        await socket.until(step=state["step"])


async def resign(socket):
    await socket.send("resign")
    await socket.until(status="over")


class Game:
    """What the first seat sent and was shown in a game that is over, and the record."""

    @classmethod
    async def of(cls, socket, client):
        game = cls()
        game.code, game.entropy = socket.state["code"], MINE
        game.states = [message for message in socket.messages if message["type"] == "state"]
        game.record = await client.get(f"/api/rooms/{game.code}/games/1")
        return game

    async def verdict(self, page, lie=None):
        told = copy.deepcopy(self)
        if lie:
            lie(told)
        await page.route("**/games/1", lambda route: route.fulfill(json=told.record), times=1)
        first, *rest = told.states
        events = [first, *filter(None, [told.entropy]), *rest]
        return tuple(await page.evaluate(FEED, [self.code, json.dumps(events)]))


async def played_out(server, clients, game, seats=2, **options):
    guests = [await clients.guest(server) for _ in range(seats)]
    code = await guests[0].create_room(game, seats=seats, **options)
    sockets = [await guest.sit(code, entropy=MINE + "!" * i) for i, guest in enumerate(guests)]
    await play(sockets)
    return await Game.of(sockets[0], guests[0])


@pytest.mark.parametrize(("game", "what"), [("nardy", "all 5 rolls"), ("durak", "the whole deal")])
async def test_a_game_and_its_rematch_check_out(person, server, clients, game, what):
    page, host = person.page, await clients.guest(server)
    code = await host.create_room(game)
    rival = await host.sit(code, entropy="the rival's")
    await page.goto(f"/r/{code}")
    await person.until(lambda state: state["code"] == code and playing(state))
    (cookie,) = await page.context.cookies()
    hand = await Client(clients, server.url, {"token": cookie["value"]}).open(code)
    chip = page.locator(".fair-chip")

    await play([rival, hand], plies=4)
    await expect(chip).to_have_attribute("data-grade", "pending")
    await page.reload()
    await person.sees(hand.state["step"])
    await resign(rival)
    await expect(chip).to_have_text(f"Checked: {what}")

    await rival.send("rematch", entropy="the rival's second")
    await person.press("Accept rematch")
    await rival.until(number=2)
    await play([rival, hand], plies=4)
    await person.sees(hand.state["step"])
    await expect(chip).to_have_attribute("data-grade", "pending")
    await resign(rival)
    await expect(chip).to_have_text(f"Checked: {what}")

    await chip.click()
    await expect(page.get_by_text("Your browser has checked")).to_be_visible()
    await expect(page.get_by_text("does not prove")).to_be_hidden()
    await page.get_by_text("How it is checked").click()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download the record").click()
    saved = records.read_record((await (await download.value).path()).read_bytes())
    assert records.verify(saved, rival.state["fair"]["commitment"])


def another_secret(game):
    game.record["fair"]["secret"] = game.states[-1]["fair"]["secret"] = "07" * 32


def another_commitment_at_first(game):
    game.states[0]["fair"]["commitment"] = "07" * 32


def my_entropy_dropped(game):
    game.entropy = "what I really sent"


def entropy_for_the_computer(game):
    for state in game.states:
        state["seats"][1]["kind"] = "computer"


def another_roll_recorded(game):
    dice = game.record["moves"][9]["dice"]
    dice[0] = dice[0] % 6 + 1


def another_roll_shown(game):
    dice = game.states[9]["view"]["dice"]
    dice[0] = dice[0] % 6 + 1


def another_pack_recorded(game):
    game.record["position"]["pack"].reverse()


def another_hand_shown(game):
    dealt = next(state for state in game.states if state["view"])
    dealt["view"]["hand"][0] = game.record["position"]["hands"][1][0]


def another_card_drawn(game):
    """One of the rival's, so that it is not to be found in the pack either."""
    position = game.record["position"]
    views = [state["view"] for state in game.states if state["view"]]
    hand, card = next(
        (view["hand"], card)
        for before, view in itertools.pairwise(views)
        for card in view["hand"]
        if card in position["pack"][-before["pack_size"] :]
    )
    hand[hand.index(card)] = position["hands"][1][0]


async def test_lies_about_dice_are_caught(page, server, clients):
    game = await played_out(server, clients, "nardy")
    assert await game.verdict(page) == (f"Checked: all {len(game.record['moves'])} rolls", "")
    for lie, fault in [
        (another_secret, "not the one that was sealed"),
        (another_commitment_at_first, "not the one that was sealed"),
        (my_entropy_dropped, "not one that this browser sent"),
        (entropy_for_the_computer, "for the computer"),
        (another_roll_recorded, "dice or cards do not follow"),
        (another_roll_shown, "You were shown"),
        (lambda game: game.record["fair"]["entropy"].reverse(), "were changed"),
        (lambda game: game.record.pop("fair"), "makes no sense"),
    ]:
        chip, faults = await game.verdict(page, lie)
        assert (chip, fault in faults) == ("Check failed", True), (lie, faults)

    def no_memory(game):
        game.states, game.entropy = game.states[-1:], None

    chip, faults = await game.verdict(page, no_memory)
    assert (chip, faults.count("no memory")) == ("Partly checked", 3)


async def test_lies_about_cards_are_caught(page, server, clients):
    game = await played_out(server, clients, "durak")
    assert await game.verdict(page) == ("Checked: the whole deal", "")
    for lie, fault in [
        (another_pack_recorded, "dice or cards do not follow"),
        (another_hand_shown, "You were shown"),
        (another_card_drawn, "You were shown"),
    ]:
        chip, faults = await game.verdict(page, lie)
        assert (chip, fault in faults) == ("Check failed", True), (lie, faults)


@pytest.mark.parametrize("seats", [3, 6])
async def test_larger_tables_check_out_even_with_states_missed(page, server, clients, seats):
    game = await played_out(server, clients, "durak", seats, variants=["perevodnoy"])

    def miss_some(game):
        del game.states[2:-1:3]

    assert await game.verdict(page) == ("Checked: the whole deal", "")
    assert await game.verdict(page, miss_some) == ("Checked: the whole deal", "")


@pytest.mark.parametrize("name", ["nardy", "durak"])
async def test_takebacks_and_a_late_friend_raise_no_alarm(page, server, clients, name):
    host, friend = await clients.guest(server), await clients.guest(server)
    code = await host.create_room(name, fill_after=0, level="easy")
    socket = await host.sit(code, entropy=MINE)
    for _ in range(3):
        await socket.until(lambda state: state["legal"])
        await socket.move()
    while "takeback" in (state := await socket.until(lambda state: state["legal"]))["may_offer"]:
        await socket.send("offer", kind="takeback")
        await socket.until(lambda now, step=state["step"]: now["step"] > step)
    await friend.sit(code, entropy="a late friend's")
    await socket.until(lambda state: state["seats"][1]["kind"] == "human")
    await resign(socket)

    chip, faults = await (await Game.of(socket, host)).verdict(page)
    assert (chip.startswith("Checked"), faults) == (True, "")


async def test_the_menu_explains_fair_play_where_the_coach_has_taken_its_line(people):
    person = await people.arrive()
    await person.choose("nardy", "Play the computer")
    await person.confirm("Start")
    await expect(person.page.locator(".coach-card")).to_be_visible()
    await expect(person.page.locator(".fair-chip")).to_have_attribute("data-grade", "pending")
    await expect(person.page.locator(".fair-chip")).to_be_hidden()
    await from_menu(person, "Fair play")
    await expect(person.page.get_by_role("dialog")).to_contain_text(
        "The server cannot choose the dice"
    )
