"""Stray @s, accounts that answer by themselves, stale friend lists, and the ways in which the clients differ."""

import pytest

from faguan_engine.model.snapshot import Stall
from tests.support import onebot
from tests.support.onebot import OneBot, at, text, until


@pytest.mark.parametrize("flavour", ["napcat", "llbot"])
async def test_no_at_spoils_a_ballot_or_costs_a_message(venue, flavour):
    club = await venue(qq=OneBot(flavour=flavour))
    qq = club.qq
    people = club.recruit(1, card="<&ÿÿ5@>北京 阿青<$ÿĀ>") + club.recruit(6)
    await club.say(club.judge, "/开局 2.0")
    await club.say(people[0], "/报名 青")
    for user in people[1:]:
        await club.say(user, "/报名")
    await club.say(club.judge, "/开始")
    await club.running()
    await club.say(club.judge, "/下一阶段")

    await club.say(people[1], [at(people[5]), text(" [我选：青 玩家]")])
    await club.say(people[2], [at(people[5]), text(" /投票 1")])
    await club.say(people[3], "[我选：@北京 阿青 玩家]")
    await club.say(people[4], "@北京 阿青 /投票 @北京 阿青")
    assert [player["vote"] for player in (await club.state())["players"]][1:5] == [["青"]] * 4

    del qq.groups[club.group][people[6]]
    since = len(qq.sent)
    await club.say(club.judge, "/催")
    assert not (await qq.expect(club.group, "7号 群友7君", since)).pings


async def test_a_copied_at_finds_a_player_who_has_not_spoken_under_that_card_since_we_connected(club):
    qq = club.qq
    people = club.recruit(1, card="一个长得放不进座位表里的群名片，还带着签名") + club.recruit(5)
    await club.deal("1.0", 6)
    await club.say(club.judge, "/下一阶段")
    await club.bot.stop()
    await club.bot.start()
    await qq.connect(club.bot.port)
    await until(lambda: qq.called("get_group_member_list"))
    await club.ask(people[1], "/状态")
    await qq.notice("group_card", group_id=club.group, user_id=people[5], card_new="<$ÿĀ>新名片", card_old="")

    await club.say(people[1], "[我选：@一个长得放不进座位表里的群名片，还带着签名 玩家]")
    await club.say(people[2], "[我选：@新名片 玩家]")
    first, second, third, *_, last = (await club.state())["players"]
    assert second["vote"] == [first["name"]] and third["vote"] == [last["name"]]


async def test_automatic_replies_tips_and_typing_leave_no_trace(club):
    qq = club.qq
    club.recruit(1, card="<$ÿĀ>小满")
    club.recruit(5)
    game = await club.deal("1.0", 6)
    assert game.players[0].name == "小满"
    await club.quiet()
    user, since = club.people[0], len(qq.sent)
    for _ in range(30):
        await qq.whisper(user, "[自动回复]您好，我现在有事不在")
        await qq.whisper(user, [])
    await qq.notice("notify", sub_type="input_status", user_id=user, group_id=0, status_text="对方正在输入...")
    await qq.notice("input_status", user_id=user)
    assert "你是" in await club.ask(user, "/身份")
    assert len(qq.to(user, since)) == 1 and "input_status" not in club.bot.log

    await qq.notice("group_dismiss", group_id=club.group, user_id=club.judge)
    await qq.expect(club.judge, "已暂停")


async def test_friendship_goes_by_the_newest_evidence(venue):
    club = await venue(qq=OneBot(flavour="llbot"))
    qq = club.qq
    former, new, unlucky, lucky, *_ = club.recruit(6)
    qq.friends -= {unlucky, lucky}
    await qq.notice("friend_add", user_id=former)
    await qq.ask_friendship(unlucky, flag="7")
    qq.requests["7"] = lucky
    await qq.expect(club.group, "群友3君：你的好友申请没能通过")

    await club.sign_up("1.0", 6)
    await club.ask(former, "/状态")
    qq.friends = qq.friends - {former} | {unlucky}
    qq.unlisted.add(new)
    await qq.notice("friend_add", user_id=new)
    await club.say(club.judge, "/开始")
    await qq.expect(club.group, "还不能发牌：群友1君 还不是")

    tried, fetched = len(qq.called("send_private_msg")), len(qq.called("get_friend_list"))
    await qq.whisper(former, "/状态", sub_type="friend")
    await until(lambda: len(qq.called("get_friend_list")) > fetched)
    await club.quiet()
    assert len(qq.called("send_private_msg")) == tried

    qq.friends.add(former)
    await club.say(club.judge, "/开始")
    await qq.expect(new, "你是")


async def test_a_network_that_is_down_and_a_mute_stop_the_clock_and_lose_no_message(club):
    qq = club.qq
    await club.deal("1.0", 6)
    await club.quiet()

    down = qq.spoil("send_", onebot.NETWORK_DOWN)
    await club.say(club.judge, "/公告 断网时写的")
    await club.until(lambda game: game.clock.stall is Stall.SENDS_FAIL)
    down.end()
    await qq.expect(club.group, "断网时写的")
    await club.until(lambda game: not game.clock.stall)

    for user, seconds, stall in ((0, -1, Stall.GROUP_MUTED), (qq.account, 600, Stall.BOT_MUTED)):
        ban = {"group_id": club.group, "user_id": user, "operator_id": club.judge}
        await qq.notice("group_ban", sub_type="ban", duration=seconds, **ban)
        await club.until(lambda game, stall=stall: game.clock.stall is stall)
        await club.whisper(club.judge, f"/公告 禁言{user}")
        assert f"禁言{user}" not in qq.heard(club.group)
        await qq.notice("group_ban", sub_type="lift_ban", duration=0, **ban)
        await qq.expect(club.group, f"禁言{user}")

    qq.spoil("send_group", onebot.BOT_MUTED)
    await club.say(club.judge, "/公告 没有通知的禁言")
    await club.until(lambda game: game.clock.stall is Stall.BOT_MUTED)
