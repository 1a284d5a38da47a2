"""No deadline fires while players cannot reach the bot, and the time is given back."""

import asyncio
import time

import pytest

from tests.support.onebot import OneBot


async def night_about_to_end(club):
    await club.deal("1.0 夜晚=6秒", 6)
    await club.say(club.judge, "/设置 夜晚=12小时")
    return await club.game()


async def cut_link(club):
    await club.qq.drop()
    return lambda: club.qq.connect(club.bot.port)


async def kill(club):
    club.bot.kill()

    async def restart():
        await club.bot.start()
        await club.qq.connect(club.bot.port)

    return restart


async def go_offline(club):
    await club.qq.heartbeat(online=False)
    return club.qq.heartbeat


async def log_out(club):
    await club.qq.log_out()
    return club.qq.heartbeat


async def fall_silent(club):
    await club.qq.heartbeat(interval=0.5)
    return club.qq.heartbeat


@pytest.mark.parametrize("outage", [cut_link, kill, go_offline, log_out, fall_silent])
async def test_an_outage_across_a_deadline(club, outage):
    before = await night_about_to_end(club)
    recover = await outage(club)
    await asyncio.sleep(8)
    assert (await club.game()).play.phase == "night"
    await recover()
    told = await club.qq.expect(club.group, "掉线")
    assert "重发" in told.text and "已补回" in told.text
    await club.qq.expect(club.group, "天亮了")
    assert (await club.game()).clock.last_step >= before.deadline + 6
    await club.assert_export_replays()


async def test_a_blip_in_a_long_phase_bothers_nobody(club):
    before = await club.deal("1.0", 6)
    await club.qq.drop()
    await asyncio.sleep(2)
    await club.qq.connect(club.bot.port)
    await club.ask(club.people[0], "/身份")
    assert (await club.game()).deadline == before.deadline and "掉线" not in club.qq.heard(club.group)


async def test_an_order_sent_before_the_deadline_counts_though_it_arrives_after(club):
    game = await night_about_to_end(club)
    (killer,), (victim, *_) = await club.holders("杀手"), await club.holders("平民")
    order = club.qq.message(killer, f"/杀 {game.seat_of(str(victim))}", time=game.deadline - 1)
    await asyncio.sleep(game.deadline + 0.05 - time.time())
    await club.qq.emit(order)
    assert "昨夜出局" in (await club.qq.expect(club.group, "天亮了")).text


async def test_two_accounts_judge_once_and_a_game_moves_to_the_spare(database_url, venue, tmp_path):
    club = await venue(folder=tmp_path / "first", FAGUAN_DATABASE_URL=database_url)
    main, spare = club.qq, OneBot(10001)
    spare.groups, spare.friends = main.groups, main.friends
    if database_url:
        await venue(folder=tmp_path / "second", qq=spare, FAGUAN_DATABASE_URL=database_url)
    else:
        await spare.connect(club.bot.port)
    await club.deal("1.0", 6)
    await spare.say(club.group, club.judge, "/下一阶段")
    await club.say(club.judge, "/下一阶段")
    await club.running()
    assert (await club.state())["phase"] == "day" and not spare.sent

    await main.drop()
    for _ in range(30):
        await spare.say(club.group, club.judge, "/换号")
        await asyncio.sleep(0.5)
        if "改由我" in spare.heard(club.group):
            break
    club.qq = spare
    assert (await club.play_out())["winner"] and "获胜" in spare.heard(club.group)
    await spare.drop()
