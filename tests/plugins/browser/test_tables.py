"""Tables for friends, through the real process: who gets in, what their keys open, and what is stored."""

import asyncio
import json
import secrets
import sqlite3
from contextlib import closing

import pytest

from faguan_engine.model import limits as game_limits
from faguan_engine.store.location import Location
from nonebot_plugin_faguan.browser import limits
from nonebot_plugin_faguan.web.access import GUESSES_A_MINUTE
from tests.support.onebot import until
from tests.support.process import BotProcess
from tests.support.tables import Site


@pytest.fixture
async def own_site(tmp_path):
    """For a test that stops the bot, or uses up a limit."""
    bot = BotProcess(tmp_path, LOG_LEVEL="DEBUG")
    try:
        await bot.start()
        async with Site(bot) as site:
            yield site
    finally:
        bot.kill()
    assert "Traceback" not in bot.log, bot.log[-6000:]


async def test_guests_sign_up_by_invitation_and_each_is_pushed_their_own_card(site):
    host = await site.open("2.0", 9, name="阿主")
    guest = await (await site.join(host, "<b>阿花</b>")).listen()
    onlooker = await (await site.join(host, "看客", plays=False)).listen()
    assert [seat["name"] for seat in (await host.screen())["seats"]] == ["阿主", "<b>阿花< b>"]
    assert await guest.say("/补位") == ""
    await until(lambda: all(each.pushed[-1]["screen"]["stage"] == "playing" for each in (guest, onlooker)), "the deal")
    assert guest.pushed[-1]["screen"]["card"]["role"] and guest.pushed[-1]["screen"]["seat"] == 2
    seen = onlooker.pushed[-1]["screen"]
    assert not seen["card"] and not seen["guests"] and not any(seat["secret"] for seat in seen["seats"])
    assert not any(line["private"] for news in onlooker.pushed for line in news["lines"])


async def test_a_rematch_says_that_it_has_enough_players(site):
    host = await site.open("标准狼人杀", 9, name="阿主")
    assert (await host.screen())["title"] == "报名 1/9"
    for command in ("/补位", "/结束游戏", "/再来一局"):
        assert await host.say(command) == ""
        if (await host.screen())["actions"][0]["label"] == "确认":
            await host.say("/确认")
    screen = await host.screen()
    assert (screen["title"], screen["todo"]) == ("已报名 9 人", "你已入座（阿主），人够了，可以开始。")


async def test_a_mistake_or_a_look_up_in_public_is_shown_to_its_sender_alone(site):
    host = await site.open("2.0", 9)
    guest = await site.join(host, "阿花")
    await host.say("/补位")
    before = await host.texts()
    assert "私聊" in await guest.say("/杀 3", draft="/杀 3")
    assert await guest.say("/状态") == ""
    assert await host.texts() == before
    assert "第1夜" in (await guest.texts())[-1]


async def test_a_seat_cannot_be_taken_by_its_name_even_once_its_guest_is_gone(site):
    host = await site.open("2.0", 9, name="阿主")
    guest = await (await site.join(host, "Ann")).listen()
    invitation = await site.invitation(host)

    async def join(name, key=None):
        return await site.ask(f"join/{host.room}", invitation, {"name": name, "key": key or secrets.token_hex(16)})

    assert (await join("别的名字", guest.key)).json() == {"name": "Ann"}
    await site.get(f"tables/{host.room}/dismiss", body={"name": "Ann"})
    await asyncio.wait_for(guest.listening, 30)
    assert (await guest.post(text="/状态")).status_code == 403
    for name in ("Ann", "ＡＮＮ", "a\u200bnn", "阿主", "法官", "3号", "", "长" * 17):
        assert (await join(name)).status_code == 400
    assert (await join("阿花", "short")).status_code == 400


async def test_each_key_opens_only_its_own(own_site):
    site = own_site
    host, elsewhere = await site.open("2.0", 9), await site.open("2.0", 9)
    guest = await site.join(host, "阿花")
    invitation = await site.invitation(host)
    await site.get(f"tables/{host.room}/invitation", body={})
    for path, key in [
        ("host", guest.key),
        ("judge", guest.key),
        (f"tables/{host.room}/invitation", guest.key),
        (f"play/{elsewhere.room}", guest.key),
        ("play/seat", guest.key),
        (f"join/{host.room}", invitation),
        (f"play/{host.room}", await site.invitation(host)),
        (f"join/{elsewhere.room}", await site.invitation(host)),
        ("tables", await site.invitation(host)),
    ]:
        assert (await site.ask(path, key)).status_code == 403, path
    assert (await site.ask(f"play/{host.room}/replay", guest.key)).status_code == 400
    assert (await guest.post(hurry=(await guest.screen())["moment"])).status_code == 400
    await guest.listen()
    assert not any(key in site.bot.log for key in (guest.key, invitation)) and "connection open" not in site.bot.log
    assert site.bot.log.count(site.key) == 1


async def test_only_the_host_seats_a_judge(site):
    host = await site.open("2.0", 9)
    guest, ally = await site.join(host, "阿花"), await site.join(host, "小号", plays=False)
    assert await guest.say("/副法官 小号") and await guest.say("/接管")
    await host.say("/结束游戏")
    assert [action["label"] for action in (await host.screen())["actions"]] == ["重新报名"]
    assert await ally.say("/开局 2.0")
    assert await guest.say("/来一局 2.0 9人") == ""
    for command in ("/副法官 小号", "/移交 小号"):
        assert "只有房主" in await guest.say(command)
    await site.get(f"tables/{host.room}/judge", body={"name": "小号"})
    await guest.say("/补位")
    assert (await ally.screen())["judging"] and not (await guest.screen())["judging"]


async def test_under_masks_no_page_links_a_guest_to_a_seat(site):
    host = await site.open("紫陌", 12, name="阿主", options="马甲=开")
    guest = await site.join(host, "阿花")
    await site.join(host, "看客", plays=False)
    screen = await host.screen()
    assert {seat["name"] for seat in screen["seats"]} == {"蒙面"}
    assert [each["may_judge"] for each in screen["guests"]] == [False, True, True]
    await host.send("/补位")
    assert await guest.send("/发言 我先说两句") == ""
    await guest.say("大家好")
    news = await host.look()
    assert "阿花" not in json.dumps(news["screen"]["seats"], ensure_ascii=False)
    assert [(line["text"], line["seat"]) for line in news["lines"] if "阿花" in str(line)] == [("大家好", 0)]


async def test_where_the_host_has_turned_mutes_on_nobody_talks_at_night(site):
    host = await site.open("2.0", 9, options="禁言=开")
    guest = await site.join(host, "阿花")
    await host.say("/补位")
    assert "禁言" in (await guest.post(text="我是好人", private=False)).json()["error"]
    assert await guest.send("/身份") == ""


async def test_sixty_people_get_their_cards(site):
    host = await site.open("1.0", 60)
    guests = [await site.join(host, f"客{number}君") for number in range(59)]
    screens = [await each.screen() for each in (host, *guests)]
    assert [screen["seat"] for screen in screens if screen["card"]] == list(range(1, 61))


async def test_a_repeat_is_taken_once_even_across_a_crash_and_an_idle_table_expires(own_site):
    site = own_site
    host, idle = await site.open("2.0", 9), await site.open("2.0", 9, practice=True)
    guest = await site.join(host, "阿花")
    speech, mistake = {"id": "a1", "text": "只说一遍", "private": False}, {"id": "a2", "text": "/杀 1"}
    await asyncio.gather(*(guest.send(**speech) for _ in range(3)))
    refusal = await guest.send(**mistake)
    site.bot.kill()

    with closing(sqlite3.connect(Location(site.bot.folder / "data", "").file)) as database, database:
        long_ago = "json_set(value, '$.used', value ->> 'used' - 8 * 86400)"
        database.execute(f"UPDATE faguan_memos SET value = {long_ago} WHERE key = ?", [f"table:{idle.room}"])
    await site.bot.start()
    for _ in range(100):  # a page tries again until the table has been loaded
        if (await guest.post(**speech)).status_code == 200:
            break
        await asyncio.sleep(0.1)
    assert refusal and await guest.send(**mistake) == refusal
    assert (await host.texts()).count("只说一遍") == 1
    assert [table["id"] for table in (await site.get("tables"))["tables"]] == [host.room]
    assert (await site.bot.cli("export", "--group", idle.room)).returncode


async def test_a_table_outlasts_a_restart_on_either_database_and_is_deleted_whole(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    async with Site(club.bot) as site:
        host = await site.open("2.0", 9)
        guest = await site.join(host, "阿花")
        await host.say("/补位")
        card = (await guest.screen())["card"]["role"]
        await club.bot.stop()
        await club.bot.start()
        assert (await guest.screen())["card"]["role"] == card
        await site.get(f"tables/{host.room}/close", body={})
    assert not await club.archive.room(host.room) and not await club.archive.last_stamp(host.room)


async def test_a_long_timeline_comes_a_part_at_a_time(site):
    host = await site.open("2.0", 9)
    await asyncio.gather(*(host.say(f"第{number}句") for number in range(230)))
    latest = await host.look()
    earlier = await host.look(before=latest["start"])
    assert len(latest["lines"]) == 200 and earlier["start"] == 0
    assert sum(1 for line in earlier["lines"] + latest["lines"] if line["name"]) == 230


async def test_size_rate_tables_and_guesses_are_limited(own_site):
    site = own_site
    host = await site.open("2.0", 9)
    guest = await site.join(host, "阿花")
    assert (await guest.post(text="长" * (game_limits.MESSAGE + 1))).status_code == 400
    assert (await guest.post(text="长" * 100_000)).status_code == 413
    codes = [(await guest.post(text="长" * game_limits.MESSAGE, private=False)).status_code for _ in range(6)]
    assert codes == [200] * 5 + [429]
    answers = await asyncio.gather(*(host.post(text="快", private=False) for _ in range(125)))
    assert [answer.status_code for answer in answers].count(429) == 5

    async def guess(address):
        return (await site.ask(f"play/{host.room}", secrets.token_hex(16), **{"X-Forwarded-For": address})).status_code

    assert [await guess("192.0.2.1") for _ in range(12)] == [403] * GUESSES_A_MINUTE + [429] * 2
    assert await guess("192.0.2.2") == 403
    assert (await site.ask(f"play/{host.room}", guest.key, **{"X-Forwarded-For": "192.0.2.1"})).status_code == 200

    practice = await site.open("2.0", 9, practice=True)
    for _ in range(limits.TABLES - 1):
        await site.open("2.0", 9)
    assert (await site.ask(f"play/{practice.room}")).status_code == 403
    assert "先收起一桌" in (await site.ask("tables", body={"version": "2.0", "players": 9})).json()["error"]
    await site.get(f"tables/{host.room}/close", body={})
    assert (await site.ask(f"play/{host.room}", guest.key)).status_code == 403
    await site.open("2.0", 9)
