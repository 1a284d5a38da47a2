"""Seven ordinary members, who have read nothing, play an evening with pacing on."""

from tests.support.onebot import at, text, until

NICKNAMES = ["阿狸", "007", "小熊👩\u200d💻", "老王", "3", "Momo", "豆豆"]
PACED = {"FAGUAN_SEND_INTERVAL": "0.05"}


async def gather(club):
    people = club.people = [club.judge + number for number in range(1, 8)]
    for user, nickname in zip(people, NICKNAMES, strict=True):
        club.qq.join(club.group, user, nickname)
    return people


async def everyone_living(club):
    players = (await club.state())["players"]
    return [user for user, player in zip(club.people, players, strict=True) if player["alive"]]


async def test_from_an_at_to_a_result_and_a_rematch_without_a_slash(venue):
    club = await venue(**PACED)
    qq, group = club.qq, club.group
    opener, *others = await gather(club)
    late = others[2]
    qq.friends.discard(late)

    await club.say(opener, [at(qq.account), text(" 来一局 2.0")])
    await qq.expect(group, "发「报名」")
    for user in others:
        await club.say(user, "报名")
    await qq.expect(group, "老王 还不是我的好友")
    await qq.expect(group, "发「开始」")
    qq.friends.add(late)
    await club.say(others[0], "开始")
    await club.running()

    while (await club.game()).live:
        living = await everyone_living(club)
        killers = [user for user in await club.holders("杀手") if user in living]
        if (await club.state())["phase"] == "night":
            victim = next(user for user in await club.holders("平民") if user in living)
            await club.whisper(killers[0], f"今晚刀{await club.seat(victim)}吧")
            await qq.expect(killers[0], f"杀 {await club.seat(victim)}号")
            for user in living[: len(living) // 2 + 1]:
                await club.say(user, "下一阶段")
        else:
            seat = await club.seat(killers[0])
            await club.say(living[0], f"我觉得投{seat}号的人很可疑")
            for user, ballot in zip(living, ["投{}", "我投{}号", "投票 {}"] * 3, strict=False):
                await club.say(user, ballot.format(seat))
        await club.running()

    await qq.expect(group, "好人方获胜")
    await qq.expect(group, "发「再来一局」")
    await club.say(others[-1], "再来一局")
    await qq.expect(group, "上一局的 7 人")
    await club.say(others[1], "开始")
    game = await club.running()
    assert (game.number, game.playing, len(game.players)) == (2, True, 7)
    assert all("【第2期" in qq.heard(user) for user in club.people)
    assert "我选" not in qq.heard(group)


async def test_a_full_table_deals_when_its_last_stranger_becomes_a_friend(club):
    qq = club.qq
    opener, asking, added, *others = await gather(club)
    qq.friends -= {asking, added}
    await club.say(opener, "/来一局 2.0 7人")
    for user in (asking, added, *others):
        await club.say(user, "报名")
    await qq.expect(club.group, "加我为好友就发牌")

    await qq.ask_friendship(asking)
    await until(lambda: asking in qq.friends)
    assert not (await club.game()).playing
    qq.friends.add(added)
    await qq.notice("friend_add", user_id=added)
    await qq.expect(added, "的身份")
    assert qq.heard(club.group).count("还不能发牌") == 1
    await club.assert_export_replays()
