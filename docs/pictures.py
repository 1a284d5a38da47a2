"""Plays a practice game in a browser and takes the pictures in docs/images: `python -m docs.pictures`."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import Page, async_playwright

from faguan_engine.views import chart
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan import pictures
from tests.support import pages
from tests.support.club import archive_of
from tests.support.process import BotProcess

IMAGES = Path(__file__).with_name("images")
FEWEST_VOTES = 2  # of the visitor's. A game with fewer is dealt again


async def play(page: Page) -> int:
    """As the seer, who tells the group every answer. Returns how often they voted."""
    await pages.button(page, "马上玩一局").click()
    await page.locator(".next").wait_for()
    votes = 0
    while await pages.button(page, "快进到截止").is_visible():
        targets = await page.locator(".picks .small", has_not_text="新人").all()
        if "轮到你发言" in await page.locator(".next").inner_text():
            answer = await pages.log(page, "私聊").get_by_text("查验结果：").last.inner_text()
            seat = answer.partition("查验结果：")[2].split()[0]
            await pages.send(page, "群里", f"我是预言家，{seat}{'查杀' if '狼人' in answer else '金水'}")
            await pages.command(page, "/过")
        elif targets:
            await Random().choice(targets).click()
            if await pages.button(page, "/投票").is_visible():
                votes += 1
                if votes == 1:
                    await page.screenshot(path=IMAGES / "table.png")
            await pages.answered(page, page.locator(".picks .primary").click())
        else:
            await pages.press(page, "快进到截止")
    return votes


async def take(bot: BotProcess, page: Page) -> None:
    link = await pages.link_of(bot)
    await page.goto(link)
    while await play(page) < FEWEST_VOTES:
        await page.goto(link)
    table = page.url.rpartition("/")[2]
    await page.get_by_role("link", name="看复盘").click()
    await page.frame_locator("iframe").locator(".timeline").wait_for()
    await page.screenshot(path=IMAGES / "replay.png")

    archive = archive_of(bot)
    game = await archive.game(table, 1)
    await archive.engine.dispose()
    font = pictures.find_font()
    assert font, "needs a CJK font"
    (IMAGES / "chart.png").write_bytes(pictures.draw(chart.sheet(Scene(game, game.ended)), font))


async def main() -> None:
    with TemporaryDirectory() as folder:
        bot = BotProcess(folder)
        try:
            await bot.start()
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=pages.CHROMIUM)
                await take(bot, await browser.new_page(viewport={"width": 1160, "height": 860}))
        finally:
            bot.kill()


if __name__ == "__main__":
    asyncio.run(main())
