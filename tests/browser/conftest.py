import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch_shell
from tests.browser.contexts import ContextPool
from tests.browser.people import PATIENCE, People

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
async def chromium():
    async with async_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
async def browser(chromium):
    async with await launch_shell(chromium) as browser:
        yield browser


@pytest.fixture(scope="session")
def pool():
    return ContextPool()


@pytest.fixture
async def people(browser, server, pool):
    people = People(browser, server.url, pool)
    yield people
    errors = await people.leave()
    assert not errors, "a page reported errors"
