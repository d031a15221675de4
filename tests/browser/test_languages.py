import re

from playwright.async_api import expect

from tests.browser.people import playing

CYRILLIC = re.compile("[а-я]")
# All that is seen or heard, apart from what is marked as being in another language.
WORDS = """() => [document.title, ...[...document.body.querySelectorAll("*")]
    .filter((element) => element.closest("[lang]").lang === "ru" && !element.closest("noscript"))
    .flatMap((element) => [
        ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ])].filter(Boolean).join("\\n")"""
CORNERS = """async () => {
    const { face } = await import("/static/games/durak/art.js");
    return ["JS", "QS", "KS", "AS"].map((card) => face(card).querySelector("text").textContent);
}"""


async def english_on(page):
    return re.findall("[A-Za-z][a-z]{2,}", await page.evaluate(WORDS))


async def test_a_russian_browser_gets_russian_from_the_page_and_the_server(people):
    person = await people.arrive(locale="ru-RU")
    page = person.page
    # Or else, after some deals, the offer to take for me would lie over the header.
    await page.evaluate("localStorage.setItem('dvorik.autoPassAnswered', 'true')")
    await person.choose("durak", "С компьютером")
    await person.confirm("Начать")
    await person.sees((await person.until(playing))["step"])
    await expect(page.get_by_role("group", name="Ваши карты")).to_be_attached()
    assert await english_on(page) == []
    assert await page.evaluate(CORNERS) == ["В", "Д", "К", "Т"]

    person.expect_error("400")
    await page.get_by_role("button", name="Изменить имя").click()
    await page.get_by_role("textbox", name="Ваше имя").fill("я" * 60)
    await person.confirm("Сохранить")
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(CYRILLIC)
    assert await english_on(page) == []


async def test_the_switch_outranks_the_browser_and_is_remembered(people):
    person = await people.arrive()
    await person.press("Русский")
    await expect(person.page.get_by_role("heading", name="Выходи во двор")).to_be_visible()

    tab = await people.another_tab(person)
    await expect(tab.page.locator("html")).to_have_attribute("lang", "ru")
    await tab.press("English")
    await expect(tab.page.get_by_role("heading", name="Come out and play")).to_be_visible()
