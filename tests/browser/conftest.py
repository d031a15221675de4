import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.people import PATIENCE, People

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
async def browser():
    """The system's Chromium if there is one, else the one that Playwright has installed."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path)
        yield browser
        await browser.close()


@pytest.fixture
async def people(browser, server):
    people = People(browser, server.url)
    yield people
    errors = await people.leave()
    assert not errors, "a page reported errors"
