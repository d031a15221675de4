"""People in browsers of their own, who do only what a person can: look, click and type."""

import asyncio
import json
import re
from functools import partial

from playwright.async_api import expect

PATIENCE = 30  # Seconds. Generous, since only a failing test waits this long.
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}
MOST_TABS = 40

_HAS_DRAWN = "(step) => Number(document.querySelector('.room')?.dataset.step) >= step"
_KEY_TOWARDS = """(button) => {
    const place = document.activeElement.compareDocumentPosition(button);
    return place && (place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab");
}"""


async def appears(page, selector):
    """Wait for an element. One that is there already costs a quarter of Playwright's own wait."""
    if not await page.evaluate("(css) => Boolean(document.querySelector(css))", selector):
        await page.wait_for_selector(selector, state="attached")


class Person:
    """A page, and the latest `state` that its socket has received."""

    def __init__(self, page):
        self.page = page
        self.state = None
        self.errors = []
        self._expected = []
        self._news = asyncio.Event()
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("pageerror", lambda error: self._complain(error.stack or error.message))
        page.on("console", self._read_console)

    def expect_error(self, pattern):
        """Let console errors that match this pattern pass."""
        self._expected.append(pattern)

    async def until(self, predicate):
        """Wait for a state that satisfies the predicate, and return it."""
        try:
            async with asyncio.timeout(PATIENCE):
                while self.state is None or not predicate(self.state):
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(f"still at {self.state}; errors: {self.errors}") from None
        return self.state

    async def sees(self, step):
        """Wait until the page has drawn the position with this number, or has passed it."""
        if not await self.page.evaluate(_HAS_DRAWN, step):
            await self.page.wait_for_selector(f"//*[@data-step >= {step}]", state="attached")

    async def press(self, name, within=None):
        await (within or self.page).get_by_role("button", name=name, exact=True).click()

    async def open_ways(self, game):
        await self.page.locator(f'.home-game[data-game="{game}"]').get_by_role("button").click()

    async def choose(self, game, way):
        await self.open_ways(game)
        ways = self.page.locator(".home-ways")
        await ways.get_by_role("button", name=re.compile(f"^{way}")).click()

    async def confirm(self, name):
        await self.press(name, self.page.get_by_role("dialog"))

    async def rename(self, name):
        await self.page.get_by_role("button", name=re.compile("your name", re.I)).click()
        await self.page.get_by_role("textbox", name="Your name").fill(name)
        await self.confirm("Save")
        await expect(self.page.get_by_role("dialog")).to_have_count(0)

    async def invite(self, game):
        """Open a room for a friend, and read its code off the screen."""
        await self.choose(game, "Play a friend")
        return await self.page.get_by_role("group", name="Room code").text_content()

    async def type_code(self, code):
        await self.page.get_by_placeholder("Room code").fill(code)
        await self.press("Join")

    @property
    def status(self):
        return self.page.locator(".room-status")

    def _hear(self, frame):
        message = json.loads(frame)
        if message["type"] == "state":
            self.state = message
            self._news.set()

    def _read_console(self, message):
        if message.type == "error":
            self._complain(f"{message.text} ({message.location['url']})")

    def _complain(self, text):
        if not any(re.search(pattern, text) for pattern in self._expected):
            self.errors.append(text)


class People:
    def __init__(self, browser, url, pool=None):
        self.url = url
        self._browser = browser
        self._pool = pool
        self._leavings = []
        self._everyone = []

    async def arrive(self, path="/", *, name=None, url=None, fresh=False, **options):
        """A stranger opens `path`. The options are those of a Playwright context.

        Ask for a `fresh` browser if its cache must be empty, or to change the context itself.
        """
        headers = options.pop("extra_http_headers", {})
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        make = partial(self._browser.new_context, base_url=url or self.url, **defaults | options)
        if self._pool and not fresh and not options and url in (None, self.url):
            context = await self._pool.take(make)
            self._leavings.append(partial(self._pool.give_back, context))
        else:
            context = await make()
            self._leavings.append(context.close)
        context.set_default_timeout(PATIENCE * 1000)
        await context.set_extra_http_headers(headers)
        person = await self._open(context, path)
        if name:
            await person.rename(name)
        return person

    async def another_tab(self, person, path="/"):
        return await self._open(person.page.context, path)

    async def leave(self):
        """Close every browser, and return the errors that nobody expected."""
        errors = [error for person in self._everyone for error in person.errors]
        await asyncio.gather(*(leave() for leave in self._leavings))
        return errors

    async def _open(self, context, path):
        person = Person(await context.new_page())
        self._everyone.append(person)
        if path:
            await person.page.goto(path)
        return person


def playing(state):
    return state["status"] == "playing" and state["you"] is not None


async def sit_down_together(people, game, **options):
    """A host invites and a friend types the code. Returns them in that order, both at the table."""
    host, friend = await asyncio.gather(people.arrive(**options), people.arrive(**options))
    await friend.type_code(await host.invite(game))
    for person in (host, friend):
        await person.sees((await person.until(playing))["step"])
    return host, friend


async def tab_to(page, name):
    """Tab, forwards or back, to the button with this accessible name, and press Enter."""
    button = await page.get_by_role("button", name=name).element_handle()
    for _ in range(MOST_TABS):
        if not (key := await button.evaluate(_KEY_TOWARDS)):
            return await page.keyboard.press("Enter")
        await page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {name}")
