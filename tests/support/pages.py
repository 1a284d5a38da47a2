"""Helps to drive the pages in a browser."""

import re
import shutil

from playwright.async_api import expect

from tests.support.onebot import until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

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


def log(page, chat):
    return page.get_by_role("log", name=chat)


def box(page, chat):
    return page.get_by_label(f"发到{chat}")


async def answered(page, action):
    """Do something that sends to a practice table, and wait for the page to be drawn again."""
    async with page.expect_response(lambda response: response.request.method == "POST"):
        await action
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)


async def press(page, name):
    await answered(page, button(page, name).click())


async def send(page, chat, text):
    await box(page, chat).fill(text)
    await answered(page, box(page, chat).press("Enter"))


async def command(page, name):
    """Press a command's button, and then the one that sends it."""
    await button(page, name).click()
    await answered(page, page.locator(".picks .primary").click())


async def sit_down(page, version, *, players=0, role="", options="", judge=False):
    """From the lobby."""
    await page.locator(f"[name=version][value='{version}']").check()
    if players:
        await page.get_by_label("人数", exact=True).fill(str(players))
    await page.get_by_label("我的身份").select_option(role)
    await page.get_by_role("textbox", name="选项").fill(options)
    await button(page, "我当法官" if judge else "入座开玩").click()
    await expect(page.locator(".next")).not_to_be_empty()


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
