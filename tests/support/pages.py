"""Helps to drive the pages in a browser."""

import re
import shutil
from contextlib import suppress

from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import expect

from tests.support.onebot import until

# The shell comes first: the whole browser spends more on each window's address bar than a test does on its page.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")

expect.set_options(timeout=30_000)


async def link_of(bot):
    """The link that the bot printed at start."""
    return (await until(lambda: re.search(r"http://\S+/faguan/#key=\S+", bot.log), "the link"))[0]


def turns(most=300):
    """For a loop that has to be left before they run out."""
    yield from range(most)
    raise AssertionError(f"the game has not ended in {most} turns")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def timeline(page):
    return page.get_by_role("log")


def box(page):
    return page.get_by_label("要说的话")


def seat(page, number):
    return page.locator(f".seat[data-seat='{number}']")


async def press(page, target):
    """Press a button that sends something, and wait for the answer."""
    async with page.expect_response(lambda response: response.request.method == "POST"):
        await target.click()
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)


async def confirm(page):
    await press(page, page.locator(".confirm"))


async def skip(page):
    await press(page, button(page, "快进"))


async def choose(page, label):
    """An action, from the chips or else from the menu."""
    if await button(page, label).count():
        await button(page, label).first.click()  # the big button may have the same label
    else:
        await button(page, "更多").click()
        await page.locator(".item", has=page.get_by_text(label, exact=True)).click()


async def take_turn(page, dice, speech=""):
    """Do what the big button offers, if it is this player's turn. The game may move on under the finger."""
    with suppress(PlaywrightTimeout):
        if not await page.locator(".dock.turn[aria-busy=false]").count():
            return
        if speech and "发言" in await page.locator(".todo").inner_text():
            await box(page).fill(speech, timeout=2000)
        targets = await page.locator(".seat.target:not(.own)").all()
        if targets and not await page.locator(".seat[aria-pressed=true]").count():
            await dice.choice(targets).click(timeout=2000)
        await page.locator(".confirm").click(timeout=2000)


async def another_tab(page, address):
    tab = await page.context.new_page()
    await tab.goto(address)
    return tab


async def open_judges_page(page, pasted):
    await page.get_by_role("link", name="法官", exact=True).click()
    await page.get_by_label("口令").fill(pasted)
    await page.keyboard.press("Enter")
    await expect(page.locator("h1")).not_to_be_empty()


async def open_hosts_page(page):
    await page.get_by_role("link", name="机器人").click()
    return page.locator("main")
