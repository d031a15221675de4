import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.people import PATIENCE, People

expect.set_options(timeout=PATIENCE * 1000)

# Chromium draws each window's address bar with web pages of its own, which cost as much to load as
# ours do. This switch replaces Playwright's, so the list repeats what matters of that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,SkipListAccountsWithoutGaiaCookies"
)
# As on Android, a touch that slides this many pixels makes no click.
STRICT_TAPS = "--touch-slop-distance=7"


@pytest.fixture(scope="session")
async def browser():
    """The system's Chromium if there is one, else the one that Playwright has installed."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=path, args=[f"--disable-features={UNWANTED}", STRICT_TAPS]
        )
        yield browser
        await browser.close()


@pytest.fixture
async def people(browser, server):
    people = People(browser, server.url)
    yield people
    errors = await people.leave()
    assert not errors, "a page reported errors"
