"""The judge's page, in a real browser."""

from playwright.async_api import expect

from tests.support import onebot
from tests.support.club import Club
from tests.support.pages import another_tab, open_judges_page


async def watch(club, page):
    """By pasting the whole of the bot's answer."""
    await open_judges_page(page, await club.ask(club.judge, "/网页"))


async def test_a_code_opens_its_own_game_only_and_only_while_its_judge_is_one(club, page, link, look):
    other = Club(club.bot, club.qq, club.archive, 600)
    club.recruit(17)
    club.recruit(1, card="<b>很长很长很长的名字🐱</b>")
    await club.deal("4.0", 18)
    await other.deal("狼人", 8)
    await club.act()
    code = (await club.ask(club.judge, "/网页")).partition("：")[2].split()[0]

    await page.evaluate("localStorage.clear()")
    await page.goto(link.partition("#")[0])
    await look("judge-code")
    await page.get_by_label("口令").fill(code.replace("500", "600", 1))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("口令不对")
    await page.get_by_label("口令").fill(code.lower())
    await page.keyboard.press("Enter")
    await expect(page.locator(".seats .tag.red")).to_have_count(5)
    await expect(page.locator("main")).to_contain_text("杀手（")
    await expect(page.locator(".seats")).to_contain_text("<b>很长")
    await expect(page.locator("main")).not_to_contain_text("狼人")
    await look("judge")

    await club.say(club.judge, f"/移交 {club.people[0]}")
    await expect(page.get_by_role("alert")).to_contain_text("口令不对")
    await expect(page.locator(".seats")).to_have_count(0)


async def test_a_stopped_clock_is_shown_with_its_reason(club, page, look):
    await club.deal("1.0", 6)
    await watch(club, page)
    clock = page.get_by_role("timer")
    await expect(page.locator(".phase")).to_contain_text("群500（500） · 第1期 1.0")
    await expect(clock).to_contain_text("截止（北京时间），还有")

    await club.qq.drop()
    await expect(clock).to_contain_text("计时已停：主持这一局的 QQ 账号不在线")
    await look("judge-stopped")
    await club.qq.connect(club.bot.port)
    await expect(clock).to_contain_text("还有")

    await club.say(club.judge, "/暂停")
    await expect(clock).to_contain_text("计时已停：对局已暂停")
    await club.say(club.judge, "/继续")
    await club.quiet()
    club.qq.spoil("send_group", onebot.NO_ANSWER)
    await club.say(club.judge, "/下一阶段")
    await expect(clock).to_contain_text("计时已停：本阶段的公告和提示还没发完")

    await page.context.set_offline(True)
    await expect(clock).to_contain_text("连接中断")


async def test_kingdoms_are_named_and_keep_their_colours_and_a_substitute_is_shown(club, page, look):
    await club.deal("三国15", 15)
    await watch(club, page)

    async def check_kingdoms():
        for colour, kingdom in (("blue", "魏"), ("green", "蜀"), ("red", "吴")):
            assert set(await page.locator(f".seats .side.{colour}").all_inner_texts()) == {kingdom}

    await check_kingdoms()
    (newcomer,) = club.recruit(1)
    await club.say(club.judge, [onebot.text("/替补 2 "), onebot.at(newcomer)])
    await club.say(club.judge, "/移出 1")
    await expect(page.locator(".seats li").nth(1)).to_contain_text("替补：群友16君")
    await expect(page.locator(".seats li").first).to_contain_text("出局")
    await check_kingdoms()
    await look("judge-sanguo")


async def test_the_nights_orders_stay_by_day_and_the_replay_outlasts_the_next_game(club, page, link, look):
    await club.deal("1.0", 6)
    await watch(club, page)
    (killer, *_), (victim, *_) = await club.holders("杀手"), await club.holders("平民")
    seat = await club.seat(victim)
    await club.whisper(killer, f"/杀 {seat}")
    await club.say(club.judge, "/下一阶段")
    await expect(page.locator("h1")).to_contain_text("第1天")
    await expect(page.locator(".card", has_text="经过").last).to_contain_text(f"杀 {seat}号")
    await expect(page.locator("main")).not_to_contain_text("还没有指令")

    for text in ("/回退", "/确认"):
        await club.say(club.judge, text)
    await expect(page.locator("del")).to_contain_text(f"杀 {seat}号")
    await club.play_out()
    await expect(page.frame_locator("iframe").locator("del")).to_contain_text(f"杀 {seat}号")
    await look("judge-replay")

    await club.say(club.judge, "/再来一局")
    other = await another_tab(page, link.partition("#")[0] + "#judge")
    for each in (other, page):
        await expect(each.frame_locator("iframe").locator(".cast")).to_contain_text("杀手")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="存为网页文件").click()
    assert (await download.value).suggested_filename == "500-第1期-1.0-复盘.html"


async def test_the_judge_is_told_of_a_replaced_code_and_a_later_game_and_no_question_turns_a_line_round(club, page):
    await club.deal("1.0", 6)
    assert "作废" not in await club.ask(club.judge, "/网页")
    second = await club.ask(club.judge, "/网页")
    assert "上一个口令已经作废" in second
    await open_judges_page(page, second)
    await club.whisper(club.people[0], "/问法官 \u202e几点截止")
    await expect(page.locator(".card", has_text="待办")).to_contain_text("几点截止")
    assert "\u202e" not in await page.locator("main").inner_text() + await club.ask(club.judge, "/待办")
    for text in ("/结束游戏", "/确认", "/再来一局"):
        await club.say(club.judge, text)
    await expect(page.get_by_role("status")).to_contain_text("已经开了第2期")


async def test_a_link_that_was_cut_short_does_not_replace_a_good_key(page, link):
    await page.goto(link[:-5])
    await expect(page.get_by_role("alert")).to_contain_text("不完整")
    await expect(page.get_by_role("button", name="马上玩一局")).to_be_visible()
