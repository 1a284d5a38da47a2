"""Sends that are refused, lost or slow."""

import asyncio
import io

import pytest
from PIL import Image

from nonebot_plugin_faguan.pictures import find_font
from tests.support import onebot
from tests.support.club import Club
from tests.support.onebot import until


@pytest.mark.parametrize("fault", [onebot.TIMED_OUT, onebot.NO_SUCH_USER], ids=str)
async def test_a_card_is_retried_the_judge_is_warned_and_the_warning_is_taken_back(club, fault):
    unlucky = club.recruit(6)[2]
    trouble = club.qq.spoil("send_private", fault, when=lambda params: params["user_id"] == unlucky)
    await club.deal("1.0", 6)
    await club.qq.expect(club.judge, "3号 群友3君 的私聊没能确认送达")
    assert trouble.hits == 3 and "没能确认送达" in (await club.game()).desk.flags[0]
    trouble.end()
    await club.whisper(unlucky, "/状态")
    assert "你是" in (await club.qq.expect(unlucky, "补发")).text
    await club.qq.expect(club.judge, "补发成功")


async def test_a_stuck_group_holds_up_no_other_chat_and_its_deadline_does_not_fire(venue):
    club = await venue(API_TIMEOUT="4")
    qq, other = club.qq, Club(club.bot, club.qq, club.archive, 600)
    await club.sign_up("1.0 夜晚=1秒", 6)
    await club.quiet()
    trouble = qq.spoil("send_group", onebot.NO_ANSWER, when=lambda params: params["group_id"] == club.group)
    await club.say(club.judge, "/开始")
    await other.say(other.judge, "/开局 2.0")
    await qq.expect(other.group, "开始报名")
    await qq.expect(club.people[5], "你是")
    assert not qq.to(club.judge)

    await qq.expect(club.judge, "没能确认送达")
    assert (await club.state())["phase"] == "night"
    trouble.end()
    await qq.expect(club.group, "天亮了")
    assert "游戏开始" in qq.heard(club.group)


async def test_an_announcement_that_never_goes_out_pauses_the_game(club):
    await club.deal("1.0 白天=1秒", 6)
    trouble = club.qq.spoil("send_group", onebot.BAD_REQUEST)
    await club.say(club.judge, "/下一阶段")
    for failures in (2, 3):
        await until(lambda n=failures: trouble.hits >= n)
        await asyncio.sleep(0.5)
        await club.say(club.judge, "/状态")
    await club.qq.expect(club.judge, "对局已暂停")
    trouble.end()
    assert (await club.state())["phase"] == "day"
    await club.whisper(club.judge, "/继续")
    await club.qq.expect(club.group, "【第2夜】")
    await club.assert_export_replays()


async def test_under_pacing_the_first_night_starts_with_the_last_role(venue):
    club = await venue(FAGUAN_SEND_INTERVAL="0.6")
    await club.sign_up("1.0 节奏=快速", 6)
    await club.quiet()
    since = len(club.qq.sent)
    await club.say(club.judge, "/开始")
    game = await club.running()
    assert [message.private for message in club.qq.sent[since : since + 7]] == [False] + [True] * 6
    assert game.deadline - game.deal.at >= 90 + 3
    assert len(club.qq.to(club.group)) < 8  # sign-ups that waited together went as one


async def test_mutes_lapse_by_themselves_and_are_lifted(club):
    qq = club.qq
    club.recruit(5)
    club.recruit(1, role="owner")
    await club.deal("1.0 禁言=开 节奏=快速", 6)
    await until(lambda: len(qq.muted) == 5)
    assert all(90 < seconds <= 150 for seconds in qq.muted.values())
    await club.say(club.judge, "/下一阶段")
    await until(lambda: not any(qq.muted.values()))
    await club.say(club.judge, "/下一阶段")
    await until(lambda: all(qq.muted.values()))
    await club.say(club.judge, "/结束游戏")
    await club.say(club.judge, "/确认")
    await until(lambda: not any(qq.muted.values()))


@pytest.mark.skipif(not find_font(), reason="needs a CJK font")
async def test_a_picture_rides_on_the_text_and_text_replaces_a_failed_one(venue):
    club = await venue(FAGUAN_PICTURES="开")
    qq = club.qq
    await club.deal("1.0", 6)
    deal = await qq.expect(club.group, "座位：1号")
    assert Image.open(io.BytesIO(*deal.images)).format == "PNG" and "截止" in deal.text
    await club.say(club.judge, "/下一阶段")
    await club.say(club.people[0], "/投票 2")
    qq.spoil("send_group", onebot.UPLOAD_FAILED, when=lambda params: params["message"][-1]["type"] == "image")
    await club.say(club.judge, "/下一阶段")
    count = await qq.expect(club.group, "投票截止")
    assert "2号 群友2君：1 票" in count.text and not count.images


async def test_a_refused_part_of_a_long_message_is_sent_again_in_its_place(club):
    await club.deal("1.0", 6)
    await club.quiet()
    club.qq.spoil("send_group", onebot.CHECKER_FAILED, times=1)
    await club.whisper(club.judge, "/公告 " + "\n".join(char * 900 for char in "甲乙丙"))
    await club.qq.expect(club.group, "丙")
    assert [message.text[-1] for message in club.qq.to(club.group)[-3:]] == ["甲", "乙", "丙"]


async def test_no_link_is_sent(club):
    await club.say(club.judge, "/开局 1.0")
    told = await club.ask(club.judge, "/公告 看 https://example.com/a?b=1 和 www.example.org，1.0 版", private=False)
    assert told.endswith("看 https：//example．com/a?b=1 和 www．example．org，1.0 版")
