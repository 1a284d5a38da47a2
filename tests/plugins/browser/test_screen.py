"""The lobby and the game's screen, in a real browser."""

import re
from pathlib import Path
from random import Random

import pytest
from playwright.async_api import expect

import nonebot_plugin_faguan.web
from tests.support.club import eventually
from tests.support.pages import another_tab, box, button, choose, confirm, link_of, seat, skip, timeline, turns
from tests.support.tables import Visitor, first_order

HOSTILE = "<img src=x onerror=alert(1)>"
TOO_NEW = {
    ".js": r"\?\.[\w(\[]|\?\?|this\.#|\.(flat|flatMap|at|replaceAll|replaceChildren|finally)\("
    r"|hasOwn|catch \{|\{ \.\.\.|\d_\d",
    ".css": r"light-dark\(#|:has\(|:is\(|[ ;]gap:|inset:|[ :](min|max|clamp)\([\d]|\ddvh|aspect-ratio|-inline:",
}


@pytest.fixture
async def link(shared_bot):
    return await link_of(shared_bot)


@pytest.fixture
def sit(site, page):
    """Opens a practice table on a phone."""

    async def at(version, players, **wish):
        player = await site.open(version, players, practice=True, **wish)
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.goto(f"{site.address}#table/{player.room}")
        await expect(page.locator(".todo")).not_to_be_empty()
        return player

    return at


def test_scripts_and_styles_keep_to_what_an_old_browser_knows():
    for file in Path(nonebot_plugin_faguan.web.__file__).with_name("static").rglob("*.*"):
        if file.suffix in TOO_NEW:
            assert not re.search(TOO_NEW[file.suffix], file.read_text("utf-8")), file


async def test_a_newcomer_plays_from_one_click_to_the_replay(page, site, look):
    await look("lobby")
    await button(page, "马上玩一局").click()
    await expect(page.locator(".todo")).to_have_text("轮到你了：验")
    await expect(page.locator(".clock-note")).to_contain_text("会等你")
    await button(page, "身份牌").click()
    await expect(page.get_by_role("dialog")).to_contain_text("你是预言家")
    await expect(page.locator(".mark.secret")).to_have_text(["预言家"])
    for key in ("Tab", "Space", "Escape"):  # to the switch that marks known roles on the seats
        await page.keyboard.press(key)
    await expect(page.locator(".mark.secret")).to_have_count(0)
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await look("first-night")

    await page.locator(".seat.target").first.focus()
    await page.keyboard.press("Enter")
    await expect(page.locator(".confirm")).to_contain_text(re.compile(r"验 \d号"))
    await page.locator(".confirm").press("Enter")
    await expect(timeline(page).locator(".private", has_text="查验结果")).to_contain_text("仅你可见")
    await page.get_by_label("发给谁").select_option("公开")
    await box(page).fill(HOSTILE)
    await box(page).press("Enter")
    await expect(timeline(page)).to_contain_text(HOSTILE)

    player = Visitor(site, page.url.rpartition("/")[2], site.key)
    for _ in turns():
        if (await player.screen())["stage"] == "over":
            break
        await player.hurry()
    await expect(timeline(page).get_by_role("table").last).to_contain_text("预言家")
    await look("over")
    await button(page, "看复盘").click()
    await expect(page.frame_locator("iframe").locator(".timeline")).to_contain_text("验")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="存为网页文件").click()
    saved = (await (await download.value).path()).read_text("utf-8")
    assert "获胜" in saved and not any(word in saved for word in ("<script", "http:", "https:", "<link"))


async def test_the_lobby_keeps_a_role_and_says_what_it_needs(page):
    await page.get_by_role("combobox", name="板子").select_option("预女猎白")
    await expect(page.locator("main")).to_contain_text("狼人4")
    await page.locator("[name=version][value=狼人]").check()
    players, role = page.get_by_label("人数", exact=True), page.get_by_label("我的身份")
    await players.fill("16")
    await role.select_option("丘比特")
    await players.fill("8")
    await expect(role).to_have_value("丘比特")
    await expect(page.get_by_role("status")).to_contain_text(re.compile(r"丘比特：至少要 \d+ 人"))
    await button(page, "开始练习").click()
    await expect(page.get_by_role("alert")).to_contain_text("这一局没有丘比特")


async def test_buttons_keep_to_the_prompt_and_fit_a_phone_and_a_skip_keeps_the_target(page, sit):
    await sit("三国18", 18, role="曹操")
    await page.locator(".seat.target").first.click()
    for each in (page.locator(".confirm"), button(page, "发送"), page.locator(".todo"), page.locator("h1")):
        await expect(each).to_be_in_viewport(ratio=1)

    killer = await sit("2.0", 9, role="杀手")
    await expect(page.locator("h1")).to_have_text("第1夜")
    team = [each["seat"] for each in (await killer.screen())["seats"] if each["secret"]]
    await expect(page.locator(".seat.target")).to_have_count(9 - len(team))
    for number in team:
        await expect(seat(page, number)).not_to_contain_class("target")
    await page.locator(".seat.target").last.click()
    picked = await page.locator(".seat[aria-pressed=true]").get_attribute("data-seat")
    await skip(page)
    await expect(seat(page, picked)).to_contain_text("出局")


async def test_an_order_may_take_a_seat_and_a_word_or_several_seats(page, sit):
    await sit("标准狼人杀", 12, role="奇迹商人", options="板子=奇迹商人")
    await page.locator(".seat.target").first.click()
    await expect(page.locator(".dock")).to_contain_text("选一项")
    await button(page, "查验").click()
    await confirm(page)
    await expect(timeline(page).locator(".private:not(.refused)").last).to_contain_text("交易")

    await sit("标准狼人杀", 12, role="魔术师", options="配置=狼人4,预言家,女巫,猎人,魔术师,平民4")
    await expect(page.locator(".dock")).to_contain_text("点 2 个座位")
    for number in (1, 5, 3):
        await seat(page, number).click()
    await expect(page.locator(".confirm")).to_have_text("交换 5号、3号")
    await confirm(page)
    await expect(timeline(page).locator(".private:not(.refused)").last).to_contain_text("3号")


async def test_the_witch_is_shown_whom_she_may_heal_and_can_withdraw(page, site, sit, look):
    for _ in turns(20):  # until the wolves have chosen somebody else
        witch = await site.open("标准狼人杀", 9, practice=True, role="女巫")
        await witch.hurry()
        if heal := next((each for each in (await witch.screen())["actions"] if each["about"]), None):
            break
    await page.goto(f"{site.address}#table/{witch.room}")
    await expect(page.locator(".confirm")).to_contain_text(f"救 {heal['about']}号")
    await look("witch")
    await seat(page, heal["about"]).click()
    await expect(page.locator(".confirm")).to_contain_text("救")
    await confirm(page)
    await choose(page, "不用药")
    await confirm(page)
    await skip(page)
    assert any("还有解药" in note for note in (await witch.screen())["card"]["notes"])


async def test_a_speech_goes_before_the_pass_and_a_vote_and_the_direction_can_be_changed(page, site, device, look):
    host = await site.open("标准狼人杀", 6, judge=True, options="警长=开")
    players = [await site.join(host, f"客{number}君") for number in range(1, 7)]
    await page.evaluate("([table, key]) => localStorage.setItem(`guest ${table}`, key)", [host.room, players[0].key])
    await page.goto(f"{site.address}#table/{host.room}")
    await expect(page.locator("h1")).to_contain_text("第1夜")
    role = (await players[0].screen())["card"]["role"]
    assert role not in await page.locator(".felt").inner_text()
    assert f"你是{role}" not in await page.locator(".game").text_content()

    async def until_title(word):
        while word not in (await host.screen())["title"]:
            assert await host.say("/下一阶段") == ""
        await expect(page.locator("h1")).to_contain_text(word)

    await until_title("上警")
    await confirm(page)
    await until_title("第1天 发言")
    await expect(seat(page, 1).locator(".badge")).to_be_visible()
    await choose(page, "发言顺序")
    await button(page, "逆").click()
    await confirm(page)
    while (speaker := next(each["seat"] for each in (await host.screen())["seats"] if each["speaking"])) != 1:
        await expect(seat(page, speaker)).to_contain_text("发言")
        await players[speaker - 1].say("/过")
    await expect(page.locator(".todo")).to_have_text("轮到你发言了")
    await box(page).fill("我是警长，过")
    await expect(page.locator(".confirm")).to_have_text("发送并过")
    await confirm(page)
    await expect(page.locator("h1")).to_contain_text("投票")
    await expect(page.locator(".dock")).to_contain_text("投票")
    assert "我是警长，过" in await host.texts()
    assert not any(line["refused"] for line in (await players[0].look())["lines"])  # its last word had ended the turn

    for target in (2, 3):
        await seat(page, target).click()
        await confirm(page)
        await expect(seat(page, 1)).to_contain_text(f"→{target}")
    assert [each["ballot"] for each in (await players[1].screen())["seats"][:2]] == ["已投", "待投"]
    await look("vote")
    await host.say("/下一阶段")
    await expect(timeline(page).get_by_role("table").last).to_contain_text("3号 客3君")


async def test_a_lost_answer_a_dropped_network_a_reload_and_a_second_tab_lose_and_double_nothing(page, sit, look):
    judge = await sit("2.0", 9, judge=True)
    other = await another_tab(page, page.url)
    lost = []

    async def lose_the_answer(route):
        if route.request.method == "POST" and len(lost) < 2:
            lost.append(await route.fetch())
            await route.abort()
        else:
            await route.continue_()

    await page.route("**/api/play/*", lose_the_answer)
    await box(page).fill("你好")
    await box(page).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await box(page).dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    await box(page).fill("你好吗")
    for _ in range(2):
        await box(page).press("Enter")
    await expect(page.locator(".mine:not(.unsent) p")).to_have_text(["你好吗"])
    await page.reload()
    await expect(page.locator(".mine p")).to_have_text(["你好吗"])
    await page.unroute("**/api/play/*")

    await page.context.set_offline(True)
    await expect(page.locator(".clock-note")).to_contain_text("连接中断")
    await box(page).fill("还在吗")
    await box(page).press("Enter")
    await look("offline")
    await judge.say("这边还在")
    await page.context.set_offline(False)
    for each in (page, other):
        await expect(each.locator(".mine p")).to_have_text(["你好吗", "这边还在", "还在吗"])


async def test_a_long_speech_is_read_from_its_start_and_holds_up_only_a_reader_who_has_scrolled(page, sit):
    judge = await sit("2.0", 9, judge=True)
    await judge.say("开头" + "很长" * 300)
    await expect(timeline(page).locator(".who").last).to_be_in_viewport()
    await expect(button(page, "↓ 新消息")).to_be_visible()
    await judge.say("下一句")
    await expect(timeline(page).get_by_text("下一句")).to_be_in_viewport()

    await page.locator(".scroller").evaluate(
        "(node) => new Promise((done) => { node.addEventListener('scroll', done); node.scrollTop = 0; })"
    )
    await judge.say("又一句")
    await expect(button(page, "↓ 新消息")).to_be_visible()
    await expect(timeline(page).get_by_text("又一句")).not_to_be_in_viewport()


async def test_without_a_socket_the_page_still_follows(page, sit):
    await page.route_web_socket("**/news", lambda socket: socket.close())
    await page.reload()
    judge = await sit("2.0", 9, judge=True)
    await judge.hurry()
    await expect(page.locator("h1")).to_contain_text("第1天")


async def test_a_draft_stays_in_its_channel_through_a_refusal_a_new_phase_and_a_reload(page, sit, look):
    wolf = await sit("标准狼人杀", 9, role="狼人")
    await expect(page.get_by_label("发给谁")).to_have_value("密谈")
    await box(page).fill("明天我跳预言家")
    await wolf.send(**first_order(await wolf.screen(), Random(1)))
    await wolf.hurry()
    await expect(page.locator("h1")).to_contain_text("第1天")
    await expect(page.get_by_label("发给谁")).to_have_value("密谈")
    await expect(button(page, "发送")).to_be_disabled()

    await sit("紫陌", 12, role="游侠")
    await expect(page.locator("h1")).to_have_text("第1轮")
    await page.get_by_label("发给谁").select_option("私聊")
    await box(page).fill("/杀帖 那一夜\n风雪很大")
    await look("essay")
    await box(page).press("Control+Enter")
    await expect(timeline(page).locator(".refused")).to_have_count(1)
    await expect(box(page)).to_have_value("/杀帖 那一夜\n风雪很大")
    await page.reload()
    await expect(box(page)).to_have_value("/杀帖 那一夜\n风雪很大")
    await choose(page, "发言")
    await page.keyboard.insert_text("我是好人")
    await button(page, "发送").click()
    await expect(timeline(page).locator(".notice:not(.private)", has_text="我是好人")).to_have_count(1)


async def test_a_judge_looks_through_a_players_eyes_while_the_game_goes_on_and_ends_it(page, sit, look):
    judge = await sit("2.0", 9, judge=True)
    await expect(page.locator(".mark.secret")).to_have_count(9)
    await look("judge")
    await button(page, "法官席").click()
    await page.get_by_label("视角").select_option("3")
    await expect(page.locator(".todo")).to_contain_text("这是 3号")
    assert await page.locator(".mark.secret").count() <= 3
    await judge.hurry()
    await expect(page.locator("h1")).to_contain_text("第1天")
    await button(page, "法官席").click()
    await page.get_by_label("视角").select_option("0")
    await expect(box(page)).to_be_visible()

    for command, title in (("结束游戏", "中止"), ("回退", "第1天")):
        await choose(page, command)
        await confirm(page)
        await expect(page.locator(".confirm")).to_have_text("确认")
        await confirm(page)
        await expect(page.locator("h1")).to_contain_text(title)

    async def code():
        return next((text for text in await judge.texts() if "口令" in text), "")

    await judge.send("/网页")
    await page.goto(page.url.partition("#")[0] + "#judge")
    await page.get_by_label("口令").fill(await eventually(code))
    await page.keyboard.press("Enter")
    await expect(page.locator(".seats .tag")).to_have_count(9)


async def test_every_phone_buzzes_at_nightfall_and_by_day_only_the_one_whose_turn_it_is(page, site):
    await page.goto(site.address)
    due = await page.evaluate(
        """async () => {
          const { isDue } = await import("./static/game/chime.js");
          const day = { seat: 1, phase: 1, moment: "1.2", dark: false, turn: false };
          const later = (more) => isDue(day, Object.assign({}, day, more));
          return [later({ dark: true, phase: 2 }), later({ turn: true }), later({ moment: "1.3" })];
        }"""
    )
    assert due == [True, True, False]
