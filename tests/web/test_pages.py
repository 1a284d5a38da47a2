"""The pages, in a real browser."""

from playwright.async_api import expect

from tests.support.club import Club

expect.set_options(timeout=30_000)
HOSTILE = "<img src=x onerror=alert(1)>"


async def press(page, name):
    """Click something that asks the bot, and wait for the page to be drawn again."""
    async with page.expect_response("**/api/practice/**"):
        await page.get_by_role("button", name=name, exact=True).click()
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)


async def test_a_newcomer_plays_a_game_with_the_buttons_and_opens_its_replay(page, look):
    await page.locator("[name=version][value='2.0']").check()
    await page.get_by_label("我的身份").select_option("警察")
    await look("lobby")
    await page.get_by_role("button", name="入座开玩").click()
    private, group = page.get_by_role("log", name="私聊"), page.get_by_role("log", name="群里")
    await expect(private).to_contain_text("你是警察")
    await expect(page.locator(".seats .foe")).to_have_count(0)

    await page.get_by_role("button", name="/查", exact=True).click()
    await page.locator(".picks .small").first.click()
    await expect(page.get_by_label("发到私聊")).to_have_value("/查 1")
    await page.keyboard.press("Enter")
    await expect(private).to_contain_text("本队今夜已定：查验 1号")
    await press(page, "快进到截止")
    await expect(private).to_contain_text("警察查验 1号")
    await page.get_by_label("发到群里").fill(HOSTILE)
    await page.keyboard.press("Enter")
    await expect(group).to_contain_text(HOSTILE)

    while not await page.get_by_role("link", name="看复盘").is_visible():
        if await (vote := page.get_by_role("button", name="/投票", exact=True)).count():
            await vote.click()
            await page.locator(".picks .small").last.click()
            await look("table")
            await press(page, "发到群里")
        if await page.get_by_role("button", name="快进到截止").is_visible():
            await press(page, "快进到截止")
    await expect(group).to_contain_text("不计入战绩")

    await page.get_by_role("link", name="看复盘").click()
    await expect(page.frame_locator("iframe").locator(".timeline")).to_contain_text("查验 1号")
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
    while not await page.get_by_role("link", name="看复盘").is_visible():
        await page.get_by_role("button", name="/下一阶段").click()
        await press(page, "发到群里")
    await expect(page.locator("h1")).to_contain_text("获胜")


async def test_a_code_opens_its_own_game_only_and_only_while_its_judge_is_one(club, page, link, look):
    other = Club(club.bot, club.qq, club.archive, 600)
    club.recruit(17)
    club.recruit(1, card="<b>很长很长很长的名字🐱</b>")
    await club.deal("4.0", 18)
    await other.deal("狼人", 8)
    await club.act()
    code = (await club.ask(club.judge, "/网页")).partition("：")[2].split()[0]

    await page.evaluate("localStorage.clear()")
    await page.goto(link.partition("?")[0])
    await look("judge-code")
    await page.get_by_label("口令").fill(code.replace("500", "600", 1))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("口令不对")
    await page.get_by_label("口令").fill(code.lower())
    await page.keyboard.press("Enter")
    await expect(page.locator(".seats .foe")).to_have_count(5)
    await expect(page.locator("main")).to_contain_text("杀手（")
    await expect(page.locator(".seats")).to_contain_text("<b>很长")
    await expect(page.locator("main")).not_to_contain_text("狼人")
    await look("judge")

    await club.say(club.judge, f"/移交 {club.people[0]}")
    await expect(page.get_by_role("alert")).to_contain_text("口令不对")
    await expect(page.locator(".seats")).to_have_count(0)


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
    await page.get_by_role("link", name="第1期 1.0").click()
    await expect(page.frame_locator("iframe").locator(".cast")).to_contain_text("杀手")
