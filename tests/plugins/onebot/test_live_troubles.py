"""The real process through what other bots have met behind OneBot: voice, odd @s, failing sends, a blocked console."""

import asyncio
import subprocess

import pytest

from tests.plugins.official.test_live_troubles import assert_named_everywhere, hosts_problems
from tests.support import onebot
from tests.support.onebot import OneBot, at, text, until
from tests.support.process import BotProcess


@pytest.mark.parametrize("flavour", ["napcat", "llbot"])
async def test_voice_is_read_as_its_transcript_and_in_its_turn(venue, flavour):
    club = await venue(qq=OneBot(flavour=flavour))
    qq = club.qq
    await club.deal("标准狼人杀 模式=正式", 9)
    wolf, *_ = await club.holders("狼人")
    first, second, *_ = [await club.seat(user) for user in await club.holders("平民")]
    await qq.speak(wolf, f"今晚刀{first}号。")
    await club.whisper(wolf, f"刀{second}")
    await qq.expect(wolf, f"刀 {second}号")
    assert qq.heard(wolf).index(f"刀 {first}号") < qq.heard(wolf).index(f"刀 {second}号")

    for _ in range(2):
        await qq.speak(wolf, None)
        await qq.speak(wolf, None, club.group)
    await club.stored(await qq.speak(wolf, "/状态", club.group))
    await club.quiet()
    assert qq.heard(wolf).count("没能转成文字") == qq.heard(club.group).count("没能转成文字") == 1


async def test_another_bots_command_is_left_alone_and_an_unresolved_at_voids_no_ballot(club):
    qq, people = club.qq, club.recruit(6)
    robot, plain_account = 3889000001, 77777
    for user in (robot, plain_account):
        qq.join(club.group, user, "小冰", friend=False)
    qq.groups[club.group][robot].is_robot = True
    await club.sign_up("2.0", 6)
    await qq.say(club.group, people[0], [at(robot), text(" /退出")])
    await qq.say(club.group, people[1], [at(plain_account), text(" /退出")])
    await qq.say(club.group, club.judge, [at(robot), text(" /结束游戏")])
    await club.say(club.judge, "/开始")
    assert len((await club.running()).players) == 6 and "/确认" not in qq.heard(club.group)

    await club.say(club.judge, "/下一阶段")
    named = {"type": "at", "data": {"qq": "0", "name": "群友1君"}}
    await club.say(people[0], [at(0), text(" [我选：群友1君 玩家]")])
    await club.say(people[1], [text("[我选：群友1君 "), at(0), text("玩家]")])
    await club.say(people[2], [text("[我选："), named, text(" 玩家]")])
    await club.say(people[3], [at(plain_account), text(" /投票 1")])
    await qq.say(club.group, people[4], [text("[我选："), at(0), text(" 玩家]")])
    await qq.expect(club.group, "群友5君：没认出")
    await club.say(people[4], "[我选：群友1君 玩家]")
    assert [player["vote"] for player in (await club.state())["players"]] == [["群友1君"]] * 5 + [[]]


async def test_sends_that_fail_under_a_healthy_heartbeat_are_named_with_their_remedy(club):
    trouble = club.qq.spoil("send_", onebot.NETWORK_DOWN)
    await club.say(club.judge, "/开局 1.0")
    await assert_named_everywhere(club.bot, "连不上 QQ 的服务器", "重新登录")
    trouble.end()
    await until(lambda: "又能发出消息" in club.bot.log)
    assert not await hosts_problems(club.bot)


async def test_a_console_that_takes_no_more_stops_no_game(tmp_path):
    bot, qq = BotProcess(tmp_path), OneBot()
    qq.join(500, 50001, "老法", role="admin")

    def spawn_into_a_pipe_that_nobody_reads():
        (tmp_path / f"{bot.port}.log").touch()
        pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        bot.child = subprocess.Popen(bot.command, cwd=tmp_path, env=bot.environment, **pipe)

    bot.spawn = spawn_into_a_pipe_that_nobody_reads
    try:
        await bot.start()
        await qq.connect(bot.port)
        for _ in range(1500):  # NoneBot logs each, and they come to more than a pipe holds
            await qq.say(500, 50001, "闲聊" * 30)
        await asyncio.sleep(0.5)
        await qq.say(500, 50001, "/开局 1.0")
        await qq.expect(500, "开始报名")
    finally:
        await qq.drop()
        bot.kill()
        bot.child.stdout.close()
