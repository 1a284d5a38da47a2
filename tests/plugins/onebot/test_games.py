"""Whole games against the real process, over a real WebSocket."""

import asyncio

import pytest

from tests.support.club import Club
from tests.support.onebot import at, text


async def test_eighteen_play_4_0_through_a_deadline_and_a_restart(club):
    qq, bot = club.qq, club.bot
    game = await club.deal("4.0", 18)
    for player, role in zip(game.players, game.deal.roles, strict=True):
        (message,) = qq.to(int(player.account))
        assert f"你是{role}" in message.text and "座位：1号" in message.text
    assert sum("游戏开始" in message.text for message in qq.to(club.group)) == 1

    (killer, *_), (victim, *_) = await club.holders("杀手"), await club.holders("平民")
    seat = await club.seat(victim)
    assert f"杀 {seat}号" in await club.ask(killer, f"杀{seat}")
    await club.say(club.judge, "/设置 白天=2秒")
    await bot.stop()
    await bot.start()
    await qq.connect(bot.port)

    await club.say(club.judge, "/下一阶段")
    await qq.expect(club.group, f"昨夜出局：{seat}号")
    await qq.expect(club.group, "【第2夜】")
    await club.say(club.judge, "/设置 白天=24小时")

    state = await club.play_out()
    ending = qq.heard(club.group)
    assert f"{state['winner']}获胜" in ending and "复盘" in ending and "—— 结算 ——" in ending
    await club.assert_export_replays()


@pytest.mark.parametrize(
    ("version", "players"),
    [("1.0", 6), ("2.0", 9), ("3.0", 18), ("4.0隐", 18), ("7.0", 16), ("狼人", 16), ("三国18", 18), ("三国15", 15)],
)
async def test_a_version_is_played_to_its_end(club, version, players):
    await club.deal(version, players)
    state = await club.play_out()
    assert state["phase"] == "over" and state["winner"]
    assert all(player["prize"] is not None for player in state["players"])
    await club.assert_export_replays()


async def test_nothing_links_a_mask_to_an_account_before_the_end(club):
    qq = club.qq
    await club.deal("紫陌", 48, masked=True)
    essay = "".join(chr(0x4E00 + n) for n in range(3000))
    await club.whisper(club.people[0], f"/发言 {essay[:1500]}\n{essay[1500:]}")
    await qq.say(club.group, club.people[1], "票：1")
    await qq.expect(club.people[1], "不算数")
    await qq.decrease(club.group, club.people[2])
    await qq.expect(club.judge, "退群")
    (newcomer,) = club.recruit(1)
    await club.whisper(club.judge, f"/替补 {await club.seat(club.people[2])} {newcomer}")
    await club.say(club.judge, "/催")
    assert (await club.play_out())["winner"]
    await qq.expect(club.group, essay[-20:])
    quoted = (line.partition("｜")[2] for line in qq.heard(club.group).splitlines())
    assert essay in "".join(quoted)

    end = next(n for n, message in enumerate(qq.sent) if "期结束】" in message.text)
    before = [m.text.partition("期结束】")[0] for m in qq.sent[: end + 1] if m.to != club.judge]
    assert not [told for told in before if "群友" in told or str(club.judge)[:-2] in told]
    assert not [message for message in qq.sent if message.pings] and not qq.muted
    assert "群友48君" in qq.heard(club.group, end)
    script = await club.assert_export_replays()
    assert str(club.judge)[:-2] not in script


async def test_a_week_of_human_mishaps_replays_from_its_export(club):
    qq, judge = club.qq, club.judge
    await club.sign_up("2.0 人数=8", 10)
    await club.say(judge, "/点名")
    for user in club.people[1:]:
        await club.say(user, "/签到")
    await club.say(judge, "/下一阶段")
    await club.say(judge, "/开始")
    game = await club.running()
    assert [int(player.account) for player in game.players] == club.people[1:9]

    killer, other = await club.holders("杀手")
    await club.whisper(other, "/密谈 今晚不动手")
    spare, heir = club.people[9], club.people[0]
    await club.say(judge, [text(f"/替补 {await club.seat(killer)} "), at(spare)])
    assert "今晚不动手" in (await qq.expect(spare, "你是杀手")).text
    await club.say(judge, "/下一阶段")

    voter, target = (await club.holders("平民"))[:2]
    name = game.players[await club.seat(target) - 1].name
    await club.say(voter, f"【我选：{name} 玩家】")
    await club.say(judge, "/下一阶段")
    await club.say(judge, "/回退")
    await club.say(judge, "/确认")
    await club.whisper(judge, f"/改判 {await club.seat(voter)} 有效")
    await club.say(judge, "/移交 群友1君")
    assert "只有本局的法官" in await club.ask(judge, "/下一阶段", private=False)
    await club.say(heir, "/下一阶段")
    assert (await club.state())["tally"] == {name: 1}
    await club.assert_export_replays()

    club.judge, since = heir, len(qq.sent)
    await club.play_out()
    assert not qq.to(killer, since) and not qq.to(judge, since)
    assert all(word in qq.heard(club.group, since) for word in ("接替", "重开", "改判票有效", "主持"))
    await club.assert_export_replays()


async def test_someone_in_two_games_is_asked_which(club):
    qq, second = club.qq, Club(club.bot, club.qq, club.archive, 600)
    await club.deal("1.0", 6)
    (killer,) = await club.holders("杀手")
    second.people = [killer]
    qq.join(600, killer, "两头忙")
    second.recruit(5)
    await second.deal("1.0", 6)
    assert qq.to(killer)[-1].text.startswith("〔") and "600" in qq.to(killer)[-1].text

    assert "哪一局" in await club.ask(killer, "/杀 2")
    assert "哪一局" in await club.ask(killer, "7")
    answer = await club.ask(killer, "1")
    assert "500" in answer and "杀 2号" in answer
    assert "整条指令重发" in await club.ask(killer, "1")
    assert "哪一局" in await club.ask(killer, "/身份")
    assert "600" in await club.ask(killer, "600")
    assert "哪一局" in await club.ask(killer, "/放弃")
    assert "「/放弃」没有选定对局" in await club.ask(killer, "/身份")


async def test_a_private_sign_up_finds_the_senders_group(club):
    second = Club(club.bot, club.qq, club.archive, 600)
    (one,), (both,) = second.recruit(1), club.recruit(1)
    club.qq.join(600, both, "两边都在")
    assert "不在任何对局" in await club.ask(one, "/报名")
    await asyncio.gather(club.say(club.judge, "/开局 紫陌"), second.say(second.judge, "/开局 2.0"))
    assert "2.0" in await club.ask(one, "报名 小马")
    assert "哪一局" in await club.ask(both, "/报名 青衣")
    assert "青衣" in await club.ask(both, "1")
    assert [player.name for player in (await club.game()).players] == ["青衣"]


async def test_eighteen_ballots_take_three_messages_at_most(club):
    await club.deal("4.0", 18)
    await club.say(club.judge, "/下一阶段")
    await club.quiet()
    since = len(club.qq.sent)
    for user in club.people:
        await club.qq.say(club.group, user, "/投票 1")
    await club.qq.expect(club.group, "18号", since)
    assert len(club.qq.to(club.group, since)) <= 3
    assert club.qq.heard(club.group, since).count(" 投 1号") == 18
