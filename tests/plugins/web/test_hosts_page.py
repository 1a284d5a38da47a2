"""The host's page, in a real browser."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect
from websockets import WebSocketException

from faguan_engine.store.location import Location
from tests.support.official import Platform
from tests.support.onebot import OneBot
from tests.support.pages import another_tab, link_of, open_hosts_page
from tests.support.process import BotProcess


async def test_the_hosts_page_says_how_to_connect_and_shows_no_secret(club, page, look):
    await club.deal("1.0", 6)
    await club.play_out()
    await club.deal("4.0", 6)
    await page.get_by_role("link", name="机器人").click()
    await expect(page.locator("main")).to_contain_text("第2期 4.0")
    shown = await page.locator("main").inner_text()
    assert not any(word in shown for word in ("杀手", "群友", str(club.people[0])))
    await look("host")
    await club.qq.drop()
    await expect(page.locator("main")).to_contain_text(f"ws://127.0.0.1:{club.bot.port}/onebot/v11/ws")
    await expect(page.locator("main")).to_contain_text("第2期 4.0")
    await look("host-offline")
    link = page.get_by_role("link", name="第1期 1.0")
    other = await another_tab(page, await link.evaluate("link => link.href"))
    await link.click()
    for each in (page, other):
        await expect(each.frame_locator("iframe").locator(".cast")).to_contain_text("杀手")


async def test_a_drop_is_no_first_start_and_neither_a_spare_nor_a_stopped_bot_is_green(club, page, look):
    game = await club.deal("1.0", 6)
    shown = await open_hosts_page(page)
    await expect(shown.locator(".good")).to_have_text("10000 在线")
    deadline = datetime.fromtimestamp(game.deadline, ZoneInfo("Asia/Shanghai"))
    await expect(shown.locator("[data-label=截止]")).to_contain_text(f"{deadline:%H:%M}")
    await expect(shown).to_contain_text("北京时间")

    await club.qq.drop()
    await expect(shown.locator("h2").first).to_have_text("QQ 已掉线")
    await expect(shown).not_to_contain_text("新建")

    spare = OneBot(10001)
    await spare.connect(club.bot.port)
    await expect(shown.locator("h2").first).to_have_text("QQ 已连接，但有问题")
    await expect(shown).to_contain_text("计时已停：主持这一局的 QQ 账号不在线")
    await expect(shown.locator(".good")).to_have_count(0)
    await look("host-spare")

    await spare.drop()
    await club.qq.connect(club.bot.port)
    await expect(shown.locator(".good")).to_have_text("10000 在线")
    await club.bot.stop()
    await expect(shown.locator("h2").first).to_have_text("机器人没有响应")
    await expect(shown.locator(".good")).to_have_count(0)
    await look("host-stopped")
    await club.bot.start()
    await expect(shown.locator("h2").first).to_have_text("QQ 已掉线")


async def test_a_first_start_says_how_to_connect_and_names_a_wrong_token(tab, look, tmp_path):
    bot = BotProcess(tmp_path, ONEBOT_ACCESS_TOKEN="the-right-token")
    try:
        await bot.start()
        await tab.goto(await link_of(bot))
        shown = await open_hosts_page(tab)
        await expect(shown).to_contain_text(f"ws://127.0.0.1:{bot.port}/onebot/v11/ws")
        with suppress(WebSocketException):
            await OneBot().connect(bot.port, "mistyped")
        await expect(shown.locator(".bad")).to_contain_text("Token 不对")
        await expect(shown).not_to_contain_text("the-right-token")
        await look("host-first")
    finally:
        bot.kill()


async def test_a_room_that_was_set_aside_is_named(club, page, look):
    await club.deal("1.0", 6)
    await club.bot.stop()
    with closing(sqlite3.connect(Location(club.bot.folder / "data", "").file)) as database, database:
        database.execute("UPDATE faguan_rooms SET snapshot = substr(snapshot, 1, 200)")
    await club.bot.start()
    await club.qq.connect(club.bot.port)
    shown = await open_hosts_page(page)
    await expect(shown.locator(".card", has_text="另存的存档").locator("[data-label=群]")).to_have_text("500")
    await look("host-set-aside")


async def test_a_wrong_secret_is_named(platform_venue, tab, look):
    club = await platform_venue(connects=False, FAGUAN_QQ_SECRET="wrong-one")
    await tab.goto(await link_of(club.bot))
    shown = await open_hosts_page(tab)
    await expect(shown.locator(".bad")).to_contain_text("FAGUAN_QQ_SECRET")
    await expect(shown).not_to_contain_text("wrong-one")
    await look("host-secret")


async def test_whichever_of_the_owners_switches_is_off_is_named(platform_venue, tab, look):
    club = await platform_venue(Platform(tells_state=True))
    group = club.qq.groups[club.group]
    group.hears_all = False
    await tab.goto(await link_of(club.bot))
    problem = (await open_hosts_page(tab)).locator(".bad")
    for user, text in [(club.judge, "/开局 1.0"), *((user, "/报名") for user in club.recruit(6))]:
        await club.say(user, text, at_bot=True)
    await club.say(club.judge, "/开始", at_bot=True)
    await expect(problem).to_contain_text("接收全部消息")
    await look("host-switch")

    group.hears_all = True
    group.pushes = False
    await club.say(club.judge, "/开始")
    await expect(problem.first).to_contain_text("主动发言")
    await expect(problem).to_have_count(1)
