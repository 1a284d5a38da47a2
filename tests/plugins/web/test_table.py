"""The lobby and the practice table, in a real browser."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.pages import (
    another_tab,
    answered,
    box,
    button,
    command,
    link_of,
    log,
    open_judges_page,
    press,
    send,
    sit_down,
    turns,
)
from tests.support.process import BotProcess

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    """Tables know nothing of each other, so these tests share a bot."""
    bot = BotProcess(tmp_path_factory.mktemp("tables"))
    try:
        asyncio.run(bot.start())
        yield asyncio.run(link_of(bot))
    finally:
        bot.kill()
    assert "Traceback" not in bot.log, bot.log[-6000:]


async def test_one_click_opens_a_game_whose_computers_talk_and_which_says_what_to_do(page, look):
    await expect(button(page, "马上玩一局")).to_be_visible()
    await look("lobby")
    await button(page, "马上玩一局").click()
    await expect(page.locator(".phase")).to_contain_text("标准狼人杀")
    await expect(page.locator(".next")).to_contain_text("/验")
    await page.get_by_text("我的身份和各角色的规则").click()
    for role in ("狼人", "预言家", "女巫", "猎人"):
        await expect(page.locator(".rules p", has_text=re.compile(f"^.?{role}")).first).to_be_visible()
    await look("first-night")

    await page.locator(".picks .small").first.click()
    await press(page, "私聊发出")
    await expect(log(page, "私聊")).to_contain_text("查验结果")
    for _ in turns():
        if not await button(page, "快进到截止").is_visible():
            break
        await expect(page.locator(".next")).to_contain_text(re.compile("/|快进到截止"))
        if await log(page, "群里").locator(".speaker", has_text="号 电脑").count():
            return
        await press(page, "快进到截止")
    # Killed on the first night, the visitor has left the computers nobody to talk to.
    await expect(log(page, "群里")).to_contain_text("电脑直接打完")


async def test_the_lobby_keeps_a_role_and_says_what_it_needs(page):
    await page.locator("[name=version][value=狼人]").check()
    players, role = page.get_by_label("人数", exact=True), page.get_by_label("我的身份")
    await players.fill("16")
    await role.select_option("丘比特")
    await players.fill("15")
    await expect(role).to_have_value("丘比特")
    await players.fill("8")
    await expect(role).to_have_value("丘比特")
    await expect(page.get_by_role("status")).to_contain_text(re.compile(r"丘比特：至少要 \d+ 人"))
    await button(page, "入座开玩").click()
    await expect(page.get_by_role("alert")).to_contain_text("这一局没有丘比特")


async def test_a_second_tab_gets_in_finds_the_table_and_stays_live(page, link):
    await sit_down(page, "2.0", role="平民")
    other = await another_tab(page, link.partition("?")[0])
    await other.locator(f"a[href='#{page.url.partition('#')[2]}']").click()
    await expect(other.locator("h1")).to_contain_text("第1夜")
    await press(page, "快进到截止")
    await expect(other.locator("h1")).to_have_text(await page.locator("h1").inner_text())
    await expect(other.locator("h1")).not_to_contain_text("第1夜")


async def test_a_tab_that_is_behind_can_neither_skip_nor_act(page):
    await sit_down(page, "2.0", role="杀手")
    behind = await another_tab(page, page.url)
    await behind.locator(".picks .small").first.click()
    await behind.route("**/api/**", lambda route: route.continue_() if route.request.post_data else route.abort())
    await press(page, "快进到截止")
    await expect(page.locator("h1")).to_contain_text("第1天")

    for name in ("快进到截止", "私聊发出"):
        async with behind.expect_response(lambda response: response.request.method == "POST") as refusal:
            await button(behind, name).click()
        assert "之前的，没有执行" in (await (await refusal.value).json())["error"]
        await expect(behind.locator("[aria-busy=true]")).to_have_count(0)
    await behind.unroute("**/api/**")
    await expect(behind.locator("h1")).to_contain_text("第1天")
    await expect(behind.locator(".mine")).to_have_count(0)


async def test_a_dropped_link_is_shown_and_costs_no_words(page, look):
    await sit_down(page, "2.0", judge=True)
    await page.context.set_offline(True)
    await expect(page.get_by_role("timer")).to_contain_text("连接中断")
    await box(page, "群里").fill("还在吗")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("连不上机器人")
    await look("table-offline")

    await page.context.set_offline(False)
    await expect(page.get_by_role("alert")).to_be_hidden()
    await expect(page.get_by_role("timer")).to_contain_text("还有")
    await answered(page, box(page, "群里").press("Enter"))
    await expect(page.locator(".mine p")).to_have_text(["还在吗"])


async def test_a_second_enter_or_click_does_nothing_and_nor_does_an_input_methods_enter(page):
    await sit_down(page, "1.0", players=16, judge=True)
    posted = []
    page.on("request", lambda request: request.method == "POST" and posted.append(request.post_data_json))
    await box(page, "群里").fill("你好")
    await box(page, "群里").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await box(page, "群里").dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    await box(page, "群里").fill("你好吗")
    await page.keyboard.press("Enter")
    await page.keyboard.press("Enter")
    await expect(box(page, "群里")).to_be_empty()

    await answered(page, button(page, "快进到截止").dblclick(delay=300))
    await answered(page, button(page, "快进到截止").press("Enter"))
    await page.keyboard.press("Enter")
    await button(page, "/状态").click()
    await page.keyboard.press("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator(".mine p")).to_have_text(["你好吗", "/状态"])
    assert [body.get("text", "skip") for body in posted] == ["你好吗", "skip", "skip", "/状态"]


async def test_an_essay_has_room_and_outlasts_buttons_a_refusal_and_a_reload(page, look):
    await sit_down(page, "紫陌", role="游侠")
    essay = box(page, "私聊")
    one_line = (await essay.bounding_box())["height"]
    await essay.fill("/杀帖 那一夜")
    await page.keyboard.press("Enter")
    await page.keyboard.insert_text("风雪很大")
    written = "/杀帖 那一夜\n风雪很大"
    assert (await essay.bounding_box())["height"] > 4 * one_line
    await look("essay")

    await command(page, "/身份")
    await expect(page.locator(".mine p")).to_have_text(["/身份"])
    await answered(page, essay.press("Control+Enter"))
    await expect(log(page, "私聊").locator(".line").last).to_contain_class("refused")
    await press(page, "快进到截止")
    await expect(essay).to_have_value(written)
    await page.reload()
    await expect(essay).to_have_value(written)


async def test_on_a_phone_the_buttons_do_not_cover_an_essay(page):
    await page.set_viewport_size({"width": 375, "height": 800})
    await sit_down(page, "紫陌", role="游侠")
    await button(page, "/发言").click()
    await page.keyboard.insert_text("我是好人")
    await answered(page, page.locator(".essay").get_by_role("button", name="发送").click())
    await expect(log(page, "群里")).to_contain_text("我是好人")
    await expect(box(page, "私聊")).to_be_empty()


async def test_a_phase_that_waits_for_the_visitor_does_not_run_out(page):
    await sit_down(page, "2.0", role="杀手", options="夜晚=5秒")
    await expect(page.get_by_role("timer")).to_contain_text("练习桌会等你")
    await page.locator(".picks .small", has_not_text="新人").first.click()
    await press(page, "私聊发出")
    await expect(log(page, "私聊")).to_contain_text("本队今夜已定")
    await expect(page.locator("h1")).to_contain_text("第1天")


async def test_a_skip_stops_at_the_first_new_message(page):
    await page.set_viewport_size({"width": 375, "height": 720})
    await sit_down(page, "1.0", players=16, judge=True)
    for _ in range(3):
        seen = await log(page, "群里").locator(".line").count()
        await press(page, "快进到截止")
        await expect(log(page, "群里").locator(".line").nth(seen).locator(".speaker")).to_be_in_viewport()
        await expect(page.locator("h1")).to_be_in_viewport()


async def test_the_countdown_ticks_and_the_wait_between_changes_of_vote_runs_down(page):
    await sit_down(page, "紫陌", role="游侠")
    clock = page.get_by_role("timer")
    await expect(clock).not_to_have_text(await clock.inner_text())

    own = int(await page.locator(".seats .own b").inner_text())
    first, second = [seat for seat in (1, 2, 3) if seat != own][:2]
    await send(page, "私聊", f"/投票 {first}")
    await send(page, "私聊", f"/改票 {second}")

    async def wait():
        await send(page, "私聊", f"/改票 {first}")
        return int(re.search(r"请 (\d+) 秒后", await page.locator(".refused").last.inner_text())[1])

    before = await wait()
    for _ in range(3):
        await expect(clock).not_to_have_text(await clock.inner_text())
    assert await wait() < before


async def test_a_judge_has_buttons_to_cancel_end_and_undo_the_end(page):
    await sit_down(page, "2.0", judge=True, options="提前结束=开")
    await expect(page.locator("h1")).to_contain_text("第1夜")
    await command(page, "/结束游戏")
    await command(page, "/取消")
    await expect(page.locator("h1")).to_contain_text("第1夜")

    await command(page, "/结束游戏")
    await button(page, "/确认").click()
    await expect(page.locator(".picks")).to_contain_text("确认结束游戏")
    await press(page, "发到群里")
    await expect(page.locator("h1")).to_contain_text("中止")

    await command(page, "/回退")
    await button(page, "/确认").click()
    await expect(page.locator(".picks")).to_contain_text("确认回退")
    await press(page, "发到群里")
    await expect(page.locator("h1")).to_contain_text("第1夜")


async def test_a_tables_code_opens_the_judges_page(page):
    await sit_down(page, "2.0", players=9, judge=True)
    await press(page, "快进到截止")
    await command(page, "/网页")
    await open_judges_page(page, await log(page, "私聊").locator("p").last.inner_text())
    await expect(page.locator(".phase")).to_contain_text("练习桌")
    await expect(page.locator(".seats .tag")).to_have_count(9)


async def test_a_table_lost_to_a_restart_says_so_and_hands_back_the_draft(club, tab, look):
    await tab.goto(await link_of(club.bot))
    await sit_down(tab, "2.0")
    await box(tab, "群里").fill("写了一半")
    await club.bot.stop()
    await club.bot.start()
    await expect(tab.get_by_role("heading", name="练习桌不在了")).to_be_visible()
    await expect(tab.get_by_label("你写了一半的内容")).to_have_value("写了一半")
    await look("table-lost")
    await tab.get_by_role("link", name="另开一局").click()
    await expect(button(tab, "马上玩一局")).to_be_visible()


async def test_a_newcomer_plays_a_game_with_the_buttons_and_opens_its_replay(page, look):
    await page.locator("[name=version][value='2.0']").check()
    await page.get_by_label("我的身份").select_option("警察")
    await page.get_by_role("button", name="入座开玩").click()
    private, group = page.get_by_role("log", name="私聊"), page.get_by_role("log", name="群里")
    await expect(private).to_contain_text("你是警察")
    await expect(page.locator(".seats .tag.red")).to_have_count(0)

    await page.get_by_role("button", name="/查", exact=True).click()
    await page.locator(".picks .small").first.click()
    seat = (await page.locator(".picks .small").first.inner_text()).partition("号")[0]
    await expect(page.get_by_label("发到私聊")).to_have_value(f"/查 {seat}")
    await page.keyboard.press("Enter")
    await expect(private).to_contain_text(f"本队今夜已定：查验 {seat}号")
    await press(page, "快进到截止")
    await expect(private).to_contain_text(f"警察查验 {seat}号")
    await page.get_by_label("发到群里").fill(HOSTILE)
    await page.keyboard.press("Enter")
    await expect(group).to_contain_text(HOSTILE)

    for _ in turns():
        if await page.get_by_role("link", name="看复盘").is_visible():
            break
        if await (vote := page.get_by_role("button", name="/投票", exact=True)).count():
            await vote.click()
            await page.locator(".picks .small").last.click()
            await look("table")
            await press(page, "发到群里")
        if await page.get_by_role("button", name="快进到截止").is_visible():
            await press(page, "快进到截止")
    await expect(group).to_contain_text("不计入战绩")

    await page.get_by_role("link", name="看复盘").click()
    await expect(page.frame_locator("iframe").locator(".timeline")).to_contain_text(f"查验 {seat}号")
    await look("replay")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="存为网页文件").click()
    saved = (await (await download.value).path()).read_text("utf-8")
    assert "获胜" in saved and not any(word in saved for word in ("<script", "http:", "https:", "<link"))


async def test_a_judge_runs_a_game_and_looks_through_a_players_eyes(page, look):
    await page.locator("[name=version][value=狼人]").check()
    await page.get_by_role("button", name="我当法官").click()
    await expect(page.locator(".seats .tag")).to_have_count(9)
    await page.get_by_label("视角").select_option("3")
    await expect(page.get_by_role("log", name="私聊")).to_contain_text("3号 电脑小满 的身份")
    assert await page.locator(".seats .tag").count() <= 2
    await expect(page.get_by_label("发到私聊")).to_be_disabled()
    await page.get_by_label("视角").select_option("0")

    await page.get_by_role("button", name="/局面").click()
    await press(page, "私聊发出")
    await look("table-judge")
    for _ in turns():
        if await page.get_by_role("link", name="看复盘").is_visible():
            break
        await page.get_by_role("button", name="/下一阶段").click()
        await press(page, "发到群里")
    await expect(page.locator("h1")).to_contain_text("获胜")
