"""Whole games in real browsers."""

import asyncio
import json
from random import Random

from playwright.async_api import expect

from tests.support.chat import final_state
from tests.support.official import Platform
from tests.support.pages import box, button, choose, confirm, link_of, take_turn, timeline, turns
from tests.support.process import BotProcess
from tests.support.tables import Site, Visitor, first_order

# A night always runs its length, and the game goes on whether or not a busy machine got its orders in.
SHORT_NIGHTS = "夜晚=5秒 深夜=5秒"


async def test_four_phones_and_five_computers_finish_a_game_across_a_kill(device, tmp_path):
    bot = BotProcess(tmp_path)
    try:
        await bot.start()
        host, *guests = phones = [await device(has_touch=True, is_mobile=True) for _ in range(4)]
        await host.goto(await link_of(bot))
        await host.get_by_role("textbox", name="选项").fill(SHORT_NIGHTS)
        await button(host, "开桌邀请").click()
        await expect(host.get_by_role("img", name="邀请的二维码")).to_be_visible()
        invitation = await host.get_by_label("邀请链接").input_value()
        await button(host, "关闭").click()
        for phone, name in zip(guests, ("阿花", "阿草", "阿树"), strict=True):
            await phone.goto(invitation)
            await phone.get_by_label("你的名字").fill(name)
            await button(phone, "入座").click()
            await expect(phone.locator(".todo")).to_contain_text("你已入座")
        await choose(host, "电脑补位")
        await confirm(host)
        for phone in phones:
            await expect(button(phone, "身份牌")).to_be_visible()
        dice = Random(1)

        async def play_until(title):
            for turn in turns(1000):
                for phone in phones:
                    if title in await phone.locator("h1").inner_text():
                        return
                    await take_turn(phone, dice, speech=f"我是好人，这是我的第{turn}句")
                await asyncio.sleep(0.5)  # most of the game is spent waiting, and every look at a page is costly

        await play_until("第1天")
        bot.kill()
        for phone in phones:
            await expect(phone.locator(".clock-note")).to_contain_text("连接中断")
        await host.get_by_label("发给谁").select_option("公开")
        await box(host).fill("断线时说的话")
        await box(host).press("Enter")
        await bot.start()
        await guests[0].reload()
        await expect(timeline(guests[0])).to_contain_text("断线时说的话")
        await play_until("获胜")
        for phone in phones:
            await expect(phone.locator("h1")).to_contain_text("获胜")
        while await button(guests[0], "更早的消息").is_visible():
            await button(guests[0], "更早的消息").click()
        public = [await timeline(phone).locator(".talk:not(.private) p").all_text_contents() for phone in phones]
        assert all(seen == public[0] for seen in public)
        assert (await timeline(host).locator(".talk p").all_text_contents()).count("断线时说的话") == 1

        table = host.url.rpartition("/")[2]
        script, state = [await bot.cli("export", "--group", table, *more) for more in ([], ["--json"])]
        assert final_state(script.stdout)["winner"] == json.loads(state.stdout)["winner"]
    finally:
        bot.kill()
    assert "Traceback" not in bot.log, bot.log[-6000:]


async def test_a_masked_zimo_is_played_on_the_official_platform_with_no_private_message(platform_venue, device):
    """Nobody has written to the bot. The judge plays too, in a real browser."""
    club = await platform_venue(Platform(private_pushes=False), FAGUAN_PUBLIC_URL="https://example.com")
    await club.say(club.judge, "/开局 紫陌 马甲=开")
    async with Site(club.bot) as site:
        phone = await device(has_touch=True, is_mobile=True)
        await phone.goto(site.address)
        await club.say(club.judge, await phone.get_by_label("要发到群里的话").input_value())
        await expect(phone.locator("h1")).to_have_text("是 老法 吗？")
        await club.say(club.judge, "/确认")
        await expect(phone.locator(".confirm")).to_have_text("报名")
        await confirm(phone)
        pages = [await site.seat(club, user) for user in club.recruit(11)]
        for page in pages:
            assert await page.send("/报名") == ""
        await club.say(club.judge, "/开始")
        await button(phone, "身份牌").click()
        await expect(phone.get_by_role("dialog")).to_contain_text("你是")
        await button(phone, "关闭").click()
        await box(phone).fill("我从网页上发言")
        await button(phone, "发送").click()
        await club.qq.expect(club.group, "我从网页上发言")
        await take_turn(phone, Random(1))
        await expect(phone.locator(".seat.own")).to_contain_text("→")

        pages.append(Visitor(site, "seat", await phone.evaluate("localStorage.getItem('seat 1')")))
        dice = Random(1)
        for _ in turns(60):
            if not (await club.game()).live:
                break
            for page in pages:
                screen = await page.screen()
                if order := first_order(screen, dice):
                    await page.send(**order)
                if any(action["label"] == "杀帖" for action in screen["actions"]):
                    await page.send("/杀帖 " + "那一夜风雪很大，" * 130)
            await club.say(club.judge, "/下一阶段")
        winner = (await club.state())["winner"]
        await expect(phone.locator("h1")).to_contain_text(winner)
        await club.qq.expect(club.group, winner)
    assert "风雪很大" in club.qq.heard(club.group)
    assert not [path for _, path, _ in club.qq.calls if "/users/" in path and path.endswith("messages")]
    assert not await club.waiting()
