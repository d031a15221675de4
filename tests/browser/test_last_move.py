"""The last move in a real room: marked, spoken, and shown again."""

from playwright.async_api import expect

from tests.browser.shashki import square, tap
from tests.browser.tables import join_programs

# A test's browser has no voices, and nobody to hear one.
VOICE = """() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "ru-RU" }, { lang: "en-GB" }];
  speechSynthesis.speak = ({ text, lang, onend }) => {
    if (text) spoken.push(`${lang} ${text}`);
    onend();
  };
}"""


async def test_a_capture_is_marked_spoken_and_replayed_around_a_piece_in_hand(
    people, clients, server
):
    person, anna = await join_programs(people, clients, server, look={"locale": "en-US"})
    page = person.page
    await page.evaluate(VOICE)
    await person.press("Preferences")
    await expect(page.get_by_role("dialog").locator("h3").first).to_have_text("Board colours")
    await page.get_by_role("switch", name="Speak the moves").check()
    await page.get_by_role("radio", name="Sea").check()
    await person.confirm("Close")
    await expect(page.locator("html")).to_have_attribute("data-board", "blue")

    for ply, (mine, hers) in enumerate([("c3 d4", "f6-e5"), ("d4 f6", "g7:e5")]):
        await tap(page, *mine.split())
        await anna.until(ply=2 * ply + 1)
        await person.sees((await anna.move(hers))["step"])
    await expect(page.locator(".shashki-trail [data-taken]")).to_have_attribute("data-taken", "f6")
    await page.wait_for_function("spoken.at(-1) === 'en-GB Anna: G 7 takes, to E 5. Your move'")

    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    await tap(page, "a3")
    await person.press("Replay the last move")
    await expect(person.status).to_contain_text("Anna: g7 to e5")
    past = page.locator('.room-replay [data-square="f6"]')
    await expect(past).to_have_attribute("aria-label", "f6, white man")
    await page.clock.run_for(1000)
    await expect(past).to_have_attribute("aria-label", "f6, empty")
    await page.clock.run_for(2000)
    await expect(past).to_have_count(0)
    await expect(square(page, "a3")).to_have_accessible_name("a3, white man, selected")
    await tap(page, "b4")
    assert (await anna.until(ply=5))["last"]["move"] == "a3-b4"
