"""Turning notifications on. The browser's own push service is replaced by ours, on loopback."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.chromium import launch_with_profile
from tests.browser.people import PHONE, Person, playing
from tests.browser.shashki import tap
from tests.support.processes import eventually
from tests.support.push import PushService

OWN_PUSH_SERVICE = """
const subscription = %s;
const made = (key) => ({
  ...subscription,
  options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
  toJSON: () => subscription,
  unsubscribe: async () => delete localStorage.pushKey,
});
PushManager.prototype.getSubscription = async () =>
  localStorage.pushKey ? made(localStorage.pushKey) : null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
  made((localStorage.pushKey = JSON.stringify([...applicationServerKey])));
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, data }) => [body, data])"""


async def deliver(page, origin, told):
    """Hand a decrypted push to the service worker, as the browser would. Returns what it shows."""
    devtools, registrations = await page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    await devtools.send("ServiceWorker.enable")

    async def known():
        return registrations and registrations[0]["registrationId"]

    message = {
        "origin": origin,
        "registrationId": await eventually(known),
        "data": json.dumps(told),
    }

    async def shown():
        # Unlike a push service, DevTools sends once and never learns whether the push arrived.
        await devtools.send("ServiceWorker.deliverPushMessage", message)
        await page.wait_for_timeout(300)
        return await page.evaluate(SHOWN)

    return await eventually(shown)


async def test_they_are_offered_after_a_move_and_reach_a_hidden_tab(
    chromium, start_server, clients, tmp_path
):
    async with PushService() as service:
        server = await start_server("--thinkers", 0, "--push-hosts", service.host)
        options = {"base_url": server.url, "viewport": PHONE, "permissions": ["notifications"]}
        async with await launch_with_profile(chromium, tmp_path / "profile", **options) as context:
            inbox, page = service.inbox(), context.pages[0]
            await context.add_init_script(OWN_PUSH_SERVICE % json.dumps(inbox.subscription))
            person, friend = Person(page), await clients.guest(server, name="Boris")
            code = await friend.create_room(seat=1, clock={"days": 3})
            black = await friend.sit(code)
            await page.goto(f"/r/{code}")
            await person.sees((await person.until(playing))["step"])
            await expect(page.get_by_role("dialog")).to_have_count(0)
            for square in ("c3", "d4"):
                await tap(page, square)
            await expect(page.get_by_role("dialog")).to_contain_text("from 22:00 to 8:00")
            await person.confirm("Turn on")
            await expect(page.get_by_role("dialog")).to_have_count(0)

            await page.goto("/me")
            async with page.expect_response(lambda r: '"start":8' in (r.request.post_data or "")):
                await page.get_by_label("Quiet from").select_option("8")
            await page.goto(f"/r/{code}")
            await person.sees(person.state["step"])
            await black.until(lambda state: state["seq"] == person.state["seq"])
            seq = black.state["seq"]
            await page.evaluate(HIDE)
            await black.until(lambda state: state["seq"] > seq)
            await black.move()
            shown = await deliver(page, server.url, await inbox.next())
            assert shown == [["It’s your move.", f"/r/{code}"]]

            await page.goto("/me")
            await person.press("Turn off")
            await expect(page.get_by_text("They are off for this device.")).to_be_visible()
            assert (await (await page.request.get("/api/me/data")).json())["notifications"] == []
    assert not person.errors


@pytest.mark.parametrize(
    ("browser_is", "sentence"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https://"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
    ],
)
async def test_the_profile_says_why_there_can_be_none(people, browser_is, sentence):
    person = await people.arrive(None)
    await person.page.add_init_script(browser_is)
    await person.page.request.post("/api/guests", data={})
    await person.page.goto("/me")
    await expect(person.page.get_by_role("status").filter(has_text=sentence)).to_be_visible()
    await expect(person.page.get_by_role("button", name="Turn on")).to_have_count(0)
