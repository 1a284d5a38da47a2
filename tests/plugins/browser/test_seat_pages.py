"""`/入座`: a QQ player's private side on a page, through the real process."""

import asyncio

import pytest

from tests.support.club import Club, eventually
from tests.support.tables import Site, Visitor

PUBLIC = {"FAGUAN_PUBLIC_URL": "https://example.com"}


@pytest.fixture
async def club(venue):
    return await venue(groups=[600], **PUBLIC)


@pytest.fixture
async def site(club):
    async with Site(club.bot) as site:
        yield site


async def has_seat(page):
    return (await page.site.ask("play/seat", page.key)).status_code == 200


async def test_a_code_binds_its_first_sender_once_they_confirm(club, site):
    first, second = club.recruit(2)
    await club.say(club.judge, "/开局 1.0")
    assert "群公告" in await club.ask(first, "/入座", private=False)
    page, code = await site.seat_page()
    warning = await club.ask(first, f"/入座 {code.lower()}", private=False)
    assert "群友1君" in warning and "替你行动" in warning and "/确认" in warning
    assert "已有人用过" in await club.ask(second, f"/入座 {code}", private=False)
    await club.say(second, "/确认")
    assert await site.get("seat", page.key, {}) == {"name": "群友1君", "group": "群500"}
    assert not await has_seat(page)

    await club.say(first, "/取消")
    await club.say(first, "/确认")
    assert not await has_seat(page)
    await club.say(first, f"/入座 {(await site.get('seat', page.key, {}))['code']}")
    await club.say(first, "确认")
    assert await site.get("seat", page.key, {}) == {"seated": True}
    assert not any("入座" in text for text in await page.texts())


async def test_guessing_codes_is_throttled(club, site):
    guesser, owner = club.recruit(2)
    await club.say(club.judge, "/开局 1.0")
    page, code = await site.seat_page()
    for typed in ("AAAAA2", "AAAAA3", "AAAAA4", "AAAAA5", "AAAAA6", code):
        await club.say(guesser, f"/入座 {typed}")
    assert "code" in await site.get("seat", page.key, {})
    await club.say(owner, f"/入座 {code}")
    assert (await site.get("seat", page.key, {}))["name"] == "群友2君"


async def test_pages_and_private_chats_mix_in_a_game_and_its_rematch_but_not_the_next(club, site):
    strangers = club.recruit(3, friend=False)
    club.recruit(3)
    await club.sign_up("1.0 配置=杀手2,平民4", 6)
    assert "/入座" in await club.ask(club.judge, "/开始", private=False)
    pages = {user: await site.seat(club, user) for user in strangers}
    await club.say(club.judge, "/开始")
    await club.running()

    async def whisper(user, text):
        await (pages[user].send(text) if user in pages else club.whisper(user, text))

    async def has_heard(user, text):
        return text in ("\n".join(await pages[user].texts()) if user in pages else club.qq.heard(user))

    one, other = await club.holders("杀手")
    await whisper(one, "/密谈 今晚听我的")
    await eventually(lambda: has_heard(other, "今晚听我的"))
    victim = await club.seat((await club.holders("平民"))[0])
    await whisper(other, f"/杀 {victim}")
    await eventually(lambda: has_heard(one, f"杀 {victim}号"), "the order to reach the teammate")
    for user, page in pages.items():
        screen = await page.screen()
        assert screen["card"]["role"] == ("杀手" if user in (one, other) else "平民")
        assert user in (one, other) or not await has_heard(user, "听我的")

    await club.bot.stop()
    await club.bot.start()
    await club.qq.connect(club.bot.port)
    for text in ("/结束游戏", "/确认", "/再来一局", "/开始"):
        await club.say(club.judge, text)
    assert (await club.running()).number == 2
    assert all([(await page.screen())["card"] for page in pages.values()])
    await club.quiet()
    assert not [call for call in club.qq.sent if call.private and call.to in strangers]

    for text in ("/结束游戏", "/确认", "/开局 1.0"):
        await club.say(club.judge, text)
    assert not any([await has_seat(page) for page in pages.values()])


async def test_a_page_that_is_taken_back_hears_no_more_and_does_not_return(club, site):
    await club.deal("1.0", 6)
    user, other = club.people[:2]
    page = await (await site.seat(club, user)).listen()
    assert page.pushed[0]["screen"]["card"]
    since = len(club.qq.sent)
    await club.say(user, "/离座")
    await asyncio.wait_for(page.listening, 30)
    assert (await page.post(text="/身份")).status_code == 403
    await club.qq.expect(user, "你是", since=since)

    page = await site.seat(club, other)
    assert (await page.screen())["actions"][-1]["command"] == "/离座"
    assert await page.send("/离座") == "" and not await has_seat(page)

    page = await site.seat(club, other)
    for who, text in [(club.judge, "/结束游戏"), (club.judge, "/确认"), (club.judge, "/再来一局"), (other, "/离座")]:
        await club.say(who, text)
    for text in ("/结束游戏", "/确认"):
        await club.say(club.judge, text)
    assert (await club.game()).number == 1 and not await has_seat(page)


async def test_a_page_acts_only_as_a_player_and_only_in_its_group(club, site):
    await club.deal("1.0", 6)
    page = await site.seat(club, club.judge)
    for command in ("/局面", "/票型", "/下一阶段", "/网页", "/任命 所有人", "/观战"):
        assert "只替你当玩家" in await page.send(command)
    (killer, *_) = await club.holders("杀手")
    await club.whisper(killer, "/问法官 一个秘密")
    await club.qq.expect(club.judge, "一个秘密")
    news = await page.look()
    assert "秘密" not in str(news["lines"]) and not any(seat["secret"] for seat in news["screen"]["seats"])
    assert (await site.ask("play/seat?eyes=1", page.key)).status_code == 403

    elsewhere = Club(club.bot, club.qq, club.archive, 600)
    await elsewhere.say(elsewhere.judge, "/开局 1.0")
    playing_judge = await site.seat(elsewhere, elsewhere.judge)
    assert await playing_judge.send("/报名") == ""
    for user in elsewhere.recruit(5):
        await elsewhere.say(user, "/报名")
    await elsewhere.say(elsewhere.judge, "/开始")
    assert (await playing_judge.screen())["card"]
    assert "只替你当玩家" in await playing_judge.send("/下一阶段")
    assert (await Visitor(site, "500", playing_judge.key).post(text="/状态")).status_code == 403


async def test_under_masks_a_player_and_an_outsider_get_the_same_answers(club, site):
    await club.deal("紫陌 马甲=开", 12, masked=True)
    (outsider,) = club.recruit(1)
    answers = []
    for user, name in ((club.people[0], "群友1君"), (outsider, "群友13君")):
        page, code = await site.seat_page()
        told = [await club.ask(user, text, private=False) for text in (f"/入座 {code}", "/确认")]
        assert bool((await page.screen())["card"]) == (user != outsider)
        told.append(await club.ask(user, "/离座", private=False))
        answers.append("\n".join(told).replace(name, "某人"))
    assert answers[0] == answers[1]


async def test_without_a_public_address_there_are_no_pages_and_secrets_go_back_to_the_chat(club, site):
    await club.deal("1.0", 6)
    (killer, *_) = await club.holders("杀手")
    page = await site.seat(club, killer)
    await club.qq.expect(club.group, "已在网页入座")  # or it would come after the restart, as if it were an answer
    await club.bot.stop()
    club.bot.settings["FAGUAN_PUBLIC_URL"] = None
    await club.bot.start()
    await club.qq.connect(club.bot.port)
    assert not await has_seat(page) and (await site.ask("seat", page.key, {})).status_code == 403
    assert "不能在网页上入座" in await club.ask(killer, "/入座 AAAAAA", private=False)
    await club.whisper(club.judge, f"/私信 {await club.seat(killer)} 还在吗")
    await club.qq.expect(killer, "还在吗")
