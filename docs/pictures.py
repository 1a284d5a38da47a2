"""Plays a practice game in a browser and takes the pictures in docs/images: `python -m docs.pictures`."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import Locator, Page, async_playwright

from faguan_engine.views import chart
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan import pictures
from tests.support import pages
from tests.support.club import archive_of
from tests.support.process import BotProcess

IMAGES = Path(__file__).with_name("images")


async def known_wolf(page: Page) -> Locator | None:
    """Their button among the targets."""
    for name in await page.locator(".seats li:has(.red) .name").all_inner_texts():
        target = page.locator(".picks .small", has_text=name)
        if await target.count():
            return target
    return None


async def play(page: Page) -> bool:
    """As the seer, who tells the group every answer. False if they did not live to vote."""
    await pages.button(page, "马上玩一局").click()
    await page.locator(".next").wait_for()
    voted = False
    while await pages.button(page, "快进到截止").is_visible():
        targets = await page.locator(".picks .small", has_not_text="新人").all()
        if "轮到你发言" in await page.locator(".next").inner_text():
            answer = await pages.log(page, "私聊").get_by_text("查验结果：").last.inner_text()
            seat = answer.partition("查验结果：")[2].split()[0]
            await pages.send(page, "群里", f"我是预言家，{seat}{'查杀' if '狼人' in answer else '金水'}")
            await pages.command(page, "/过")
        elif targets:
            await (await known_wolf(page) or Random().choice(targets)).click()
            if not voted and await pages.button(page, "/投票").is_visible():
                voted = True
                await page.screenshot(path=IMAGES / "table.png")
            await pages.answered(page, page.locator(".picks .primary").click())
        else:
            await pages.press(page, "快进到截止")
    return voted


async def take(bot: BotProcess, page: Page) -> None:
    link = await pages.link_of(bot)
    await page.goto(link)
    while not await play(page):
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
