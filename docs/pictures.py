"""Plays a practice game in a browser and takes the pictures in docs/images: `python -m docs.pictures`."""

import asyncio
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page, async_playwright

from faguan_engine.views import chart
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan import pictures
from tests.support import pages
from tests.support.club import archive_of
from tests.support.process import BotProcess
from tests.support.tables import Site, Visitor, first_order

IMAGES = Path(__file__).with_name("images")
PHONE = {"width": 375, "height": 720}
MARGIN = 16


async def shot(page: Page) -> Image.Image:
    await page.wait_for_timeout(1200)  # buttons settle, and the card turns over
    return Image.open(BytesIO(await page.screenshot()))


async def picking(page: Page, title: str, seat: int) -> Image.Image:
    await page.locator("h1", has_text=title).wait_for()
    await pages.seat(page, seat).click()
    return await shot(page)


async def play(page: Page, seer: Visitor) -> list[Image.Image]:
    """As the seer, who tells the table every answer. There are three screens if they lived to vote."""
    await page.goto(f"{seer.site.address}#table/{seer.room}")
    screens = []
    dice = Random()
    checked = 0
    while (screen := await seer.screen())["stage"] != "over":
        order = first_order(screen, dice)
        verb, _, target = order["text"].partition(" ") if order else ("", "", "")
        wolves = [seat["seat"] for seat in screen["seats"] if seat["alive"] and seat["secret_tone"] == "red"]
        if verb == "/验":
            checked = int(target)
            if not screens:
                screens.append(await picking(page, screen["title"], checked))
                await pages.button(page, "身份牌").click()
                screens.append(await shot(page))
                await pages.button(page, "关闭").click()
        elif verb == "/过":
            await seer.say(f"我是预言家，{checked}号{'查杀' if checked in wolves else '金水'}")
        elif verb == "/投票":
            others = [seat["seat"] for seat in screen["seats"] if seat["alive"] and not seat["secret"]]
            suspect = (wolves or others or [int(target)])[0]
            order["text"] = f"/投票 {suspect}"
            if len(screens) == 2:
                screens.append(await picking(page, screen["title"], suspect))
        if order:
            await seer.send(**order)
        await seer.send(hurry=screen["moment"])
    return screens


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    step = PHONE["width"] + MARGIN
    whole = Image.new("RGB", (step * len(screens) + MARGIN, PHONE["height"] + 2 * MARGIN), "#d9d2c5")
    for place, screen in enumerate(screens):
        whole.paste(screen, (MARGIN + place * step, MARGIN))
    return whole


async def take(site: Site, page: Page) -> None:
    await page.goto(await pages.link_of(site.bot))
    await pages.button(page, "马上玩一局").wait_for()
    screens = []
    while len(screens) < 3:
        seer = await site.open("标准狼人杀", 9, practice=True, role="预言家")
        screens = await play(page, seer)
    side_by_side(screens).save(IMAGES / "table.png", optimize=True)

    await page.set_viewport_size({"width": 1160, "height": 860})
    await page.goto(f"{site.address}#replay/{seer.room}/1")
    await page.frame_locator("iframe").locator(".timeline").wait_for()
    await page.screenshot(path=IMAGES / "replay.png")

    archive = archive_of(site.bot)
    game = await archive.game(seer.room, 1)
    await archive.engine.dispose()
    font = pictures.find_font()
    assert font, "needs a CJK font"
    (IMAGES / "chart.png").write_bytes(pictures.draw(chart.sheet(Scene(game, game.ended)), font))


async def main() -> None:
    with TemporaryDirectory() as folder:
        bot = BotProcess(folder)
        try:
            await bot.start()
            async with Site(bot) as site, async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=pages.CHROMIUM)
                await take(site, await browser.new_page(viewport=PHONE))
        finally:
            bot.kill()


if __name__ == "__main__":
    asyncio.run(main())
