import os
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from tests.support.pages import CHROMIUM, link_of

SCREENSHOTS = os.environ.get("FAGUAN_SCREENSHOTS")  # a folder, for looking at the pages
DEVICES = {"phone": 360, "desktop": 1200}


@pytest.fixture
async def link(club):
    return await link_of(club.bot)


@pytest.fixture(scope="session")
async def chromium():
    if not CHROMIUM:
        pytest.skip("needs chromium on the PATH")
    async with async_playwright() as playwright, await playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser


@pytest.fixture
async def device(chromium):
    """Makes blank pages that share nothing. None may raise an error, show a dialog, or ask for anything elsewhere."""
    faults = []
    addresses = []

    async def new(width=360, height=640, **more):
        viewport = {"width": width, "height": height}
        context = await chromium.new_context(viewport=viewport, timezone_id="America/New_York", **more)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", lambda dialog: faults.append(dialog.message))
        context.on("request", lambda request: addresses.append(request.url))
        return await context.new_page()

    yield new
    for context in chromium.contexts:
        await context.close()
    assert not faults
    origin = addresses[0].partition("/faguan")[0]
    assert all(address.startswith((origin, "blob:")) for address in addresses)


@pytest.fixture
async def tab(device):
    return await device(1200, 800)


@pytest.fixture
async def page(tab, link):
    await tab.goto(link)
    await tab.get_by_role("link", name="机器人").wait_for()  # the key has been taken
    return tab


@pytest.fixture
def look(tab):
    """Checks that the page fits a phone and a desktop."""

    async def check(name):
        for device, width in DEVICES.items():
            await tab.set_viewport_size({"width": width, "height": 800})
            assert await tab.evaluate("document.documentElement.scrollWidth") <= width
            for scheme in ("dark", "light") if SCREENSHOTS else ():
                await tab.emulate_media(color_scheme=scheme)
                await tab.wait_for_timeout(200)
                await tab.screenshot(path=Path(SCREENSHOTS, f"{name}-{device}-{scheme}.png"), full_page=True)

    return check
