import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from tests.support.onebot import until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SCREENSHOTS = os.environ.get("FAGUAN_SCREENSHOTS")  # a folder, for looking at the pages


@pytest.fixture
async def link(club):
    """The link that the bot printed at start."""
    return (await until(lambda: re.search(r"http://\S+/faguan/\?key=\S+", club.bot.log), "the link"))[0]


@pytest.fixture
async def page(link):
    if not CHROMIUM:
        pytest.skip("needs chromium on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1200, "height": 800})
        faults, origin = [], link.partition("/faguan")[0]
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("request", lambda request: request.url.startswith((origin, "blob:")) or faults.append(request.url))
        await page.goto(link)
        yield page
        await browser.close()
        assert not faults


@pytest.fixture
def look(page):
    """Checks that the page fits a phone and a desktop."""

    async def check(name):
        for device, width in (("phone", 375), ("desktop", 1200)):
            await page.set_viewport_size({"width": width, "height": 800})
            assert await page.evaluate("document.documentElement.scrollWidth") <= width
            if SCREENSHOTS:
                await page.wait_for_timeout(200)
                await page.screenshot(path=Path(SCREENSHOTS, f"{name}-{device}.png"), full_page=True)

    return check
