"""Events that repeat, overtake each other or come in odd shapes give the same result as clean ones."""

from types import SimpleNamespace

import pytest

from nonebot_plugin_faguan.onebot.reading import text_of
from tests.support import onebot
from tests.support.onebot import OneBot, at, reply, text


async def votes(club):
    return [player["vote"] for player in (await club.state())["players"]]


@pytest.mark.parametrize("flavour", ["napcat", "llbot"])
async def test_ballots_in_every_shape(venue, flavour):
    club = await venue(qq=OneBot(flavour=flavour), COMMAND_START='["/", "!"]')
    qq, people = club.qq, club.recruit(9)
    await club.deal("2.0", 9)
    await club.say(club.judge, "/下一阶段")
    qq.spoil("get_msg", onebot.NO_ANSWER)
    qq.doubles, qq.cq_strings = True, flavour == "llbot"
    target = people[0]
    await club.say(people[0], "[我选：群友1君 玩家]")
    await club.say(people[1], [text("[我选："), at(target), text(" 玩家]")])
    await club.say(people[2], [text("/投票"), at(target)])
    await club.say(people[3], [reply(123), at(people[5]), text(" /投票 1")])
    await club.say(people[4], [at(qq.account), text(" /投票 "), text("1")])
    await club.say(people[5], "!投票 1")
    await club.say(people[6], [{"type": "image", "data": {"file": "x"}}, text("[我选：群友1君 玩家]")])
    bare = qq.message(people[7], "/投票 1", club.group)
    del bare["font"]
    await club.stored(await qq.emit(bare))
    assert await votes(club) == [["群友1君"]] * 8 + [[]]
    await qq.expect(club.group, "8号 群友8君 投")
    assert qq.heard(club.group).count(" 投 1号") == 8


async def test_a_quoted_ballot_is_not_the_quoters(club):
    people = club.recruit(6)
    await club.deal("2.0", 6)
    await club.say(club.judge, "/下一阶段")
    ballot = await club.say(people[0], "[我选：群友1君 玩家]")
    await club.say(people[1], [reply(ballot["message_id"]), at(people[0]), text(" 你怎么投自己")])
    await club.say(people[1], "/投票 3")
    assert (await votes(club))[:2] == [["群友1君"], ["群友3君"]]


async def test_only_ones_own_recall_voids_a_ballot_even_if_it_comes_first_or_after_a_restart(club):
    qq, people = club.qq, club.recruit(6)
    await club.deal("2.0", 6)
    await club.say(club.judge, "/下一阶段")
    overtaken = qq.message(people[0], "/投票 6", club.group)
    await qq.recall(overtaken)
    await club.stored(await qq.emit(overtaken))
    await qq.recall(await club.say(people[1], "/投票 6"), by=club.judge)
    await qq.recall(qq.message(people[1], "never seen", club.group))
    late, close = await club.say(people[2], "/投票 6"), await club.say(club.judge, "/延时 1小时")
    before = (await club.game()).deadline

    await club.bot.stop()
    await club.bot.start()
    await qq.connect(club.bot.port)
    await qq.emit(close)
    await qq.recall(late)
    await qq.expect(club.group, "3号 群友3君 废票")
    assert (await votes(club))[:3] == [[], ["群友6君"], []]
    assert (await club.game()).deadline - before < 3600


async def test_names_are_cleaned_made_unique_and_fixed(club):
    cards = ["\u202e甲\u200b\n乙", "甲 乙", "法官", "3号", "", "长" * 40]
    for card in cards:
        club.recruit(1, card=card)
    club.qq.groups[club.group][club.people[4]].nickname = " "
    game = await club.deal("1.0", 6)
    assert [player.name for player in game.players] == ["甲 乙", "甲 乙_2", "玩家", "玩家3号", "玩家_2", "长" * 16]


async def test_a_flood_gets_one_refusal_and_delays_nobody(venue):
    club = await venue(FAGUAN_COMMANDS_PER_MINUTE="20")
    await club.deal("1.0", 6)
    flooder, other = club.people[:2]
    for _ in range(100):
        await club.qq.whisper(flooder, "/身份")
    assert "你是" in await club.ask(other, "/身份")
    assert club.qq.heard(flooder).count("太快") == 1 and len(club.qq.to(flooder)) <= 22
    assert "太长" in await club.ask(other, "/密谈 " + "长" * 7000)


async def test_leaving_is_told_to_the_judge_and_the_bots_removal_pauses(club):
    await club.deal("1.0", 6)
    await club.qq.decrease(club.group, club.people[0])
    await club.qq.expect(club.judge, "群友1君 退群")
    await club.qq.decrease(club.group, 0, "disband")
    await club.qq.expect(club.judge, "已暂停")
    tried = len(club.qq.called("send_group_msg"))
    await club.whisper(club.judge, "/公告 还有人吗")
    await club.quiet()
    assert (await club.game()).clock.paused and len(club.qq.called("send_group_msg")) == tried


@pytest.mark.parametrize(
    ("marks", "read"),
    [({"sub_type": 1}, "（表情）"), ({"subType": "1"}, "（表情）"), ({"emoji_id": "e"}, "（表情）"), ({}, "（图片）")],
)
def test_a_sticker_that_arrives_as_a_picture_is_a_sticker(marks, read):
    event = SimpleNamespace(self_id=1, message=[{"type": "image", "data": {"file": "x", **marks}}])
    assert text_of(event).strip() == read


@pytest.mark.parametrize(
    ("where", "face", "read"), [("private", "32", "刀5？"), ("private", "14", "刀5"), ("group", "32", "刀5")]
)
def test_a_puzzled_face_makes_a_private_line_a_question(where, face, read):
    message = [text("刀5"), {"type": "face", "data": {"id": face}}]
    assert text_of(SimpleNamespace(self_id=1, message_type=where, message=message)) == read
