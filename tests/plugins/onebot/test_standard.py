"""Twelve people play 标准狼人杀 against the real process, with pacing on."""

from collections import namedtuple

import pytest

from faguan_engine.views.scene import Scene

Holder = namedtuple("Holder", "user seat")


async def speaker(club):
    game = await club.running()
    return int(game.players[Scene(game, game.clock.last_step).speaker - 1].account)


async def test_twelve_play_through_an_election_a_shot_and_a_restart_in_mid_speech(venue):
    club = await venue(FAGUAN_SEND_INTERVAL="0.05")
    qq, group = club.qq, club.group
    await club.sign_up("预女猎白 夜晚=10分钟 深夜=10分钟 上警=10分钟 发言=10分钟 投票=10分钟 遗言=10分钟", 12)
    await club.running()
    wolves = await club.holders("狼人")
    (seer,), (witch,), (hunter,) = [await club.holders(role) for role in ("预言家", "女巫", "猎人")]
    seats = {user: await club.seat(user) for user in club.people}

    async def close():
        await club.say(club.judge, "/下一阶段")

    async def vote(voters, target):
        for user in voters:
            await (club.say if seats[user] % 2 else club.whisper)(user, f"投{seats[target]}")

    await club.whisper(wolves[0], f"刀{seats[hunter]}")
    await qq.expect(wolves[3], f"选择刀 {seats[hunter]}号")
    await club.whisper(seer, f"验{seats[wolves[0]]}")
    await qq.expect(seer, "是狼人")
    await close()
    await qq.expect(witch, f"被刀的是 {seats[hunter]}号")
    await club.whisper(witch, "不救")
    await close()

    await club.say(seer, "上警")
    await club.whisper(wolves[0], "上警")
    await close()
    for _ in range(2):
        await club.say(await speaker(club), "过")
    await vote([user for user in club.people if user not in (seer, wolves[0])], seer)
    await qq.expect(group, f"昨夜出局：{seats[hunter]}号")
    assert f"{seats[seer]}号 群友{seats[seer]}君 当选警长" in qq.heard(group)

    await qq.expect(hunter, "可以开枪")
    await club.whisper(hunter, f"开枪{seats[wolves[0]]}")
    await qq.expect(group, f"开枪带走了 {seats[wolves[0]]}号")
    await club.say(hunter, "过")
    await club.say(wolves[0], "过")

    living = [user for user in club.people if user not in (hunter, wolves[0])]
    spoke = []
    while (await club.state())["phase"] == "speech":
        user = await speaker(club)
        await club.say(user, "我是好人。")
        if len(spoke) == 3:
            await club.quiet()
            await club.bot.stop()
            await club.bot.start()
            await qq.connect(club.bot.port)
            assert await speaker(club) == user
        await club.say(user, "过")
        spoke.append(user)
    assert sorted(spoke) == living and spoke[-1] == seer
    assert [int(ping) for message in qq.to(group) for ping in message.pings][-len(spoke) :] == spoke

    await vote(living, wolves[1])
    await qq.expect(group, "（10.5票）")
    await club.say(wolves[1], "过")
    await close()
    await club.whisper(witch, f"毒{seats[wolves[2]]}")
    await close()
    await club.say(wolves[2], "过")
    await club.whisper(wolves[3], "自爆")
    await qq.expect(group, "好人方获胜")
    await club.assert_export_replays()


async def swap_the_knife_onto_a_wolf(club, who, close):
    await club.whisper(who["魔术师"].user, f"交换{who['预言家'].seat}和{who['狼王'].seat}")
    await close()
    await club.whisper(who["狼人"].user, f"刀{who['预言家'].seat}")
    await club.whisper(who["预言家"].user, f"验{who['狼王'].seat}")
    await club.qq.expect(who["预言家"].user, "是好人")
    await close()
    await close()
    return [who["狼王"].seat]


async def pass_for_the_guard(club, who, close):
    await club.whisper(who["机械狼"].user, f"学{who['守卫'].seat}")
    await club.qq.expect(who["机械狼"].user, "他是守卫")
    await club.whisper(who["狼人"].user, f"刀{who['平民'].seat}")
    await close()
    await club.whisper(who["通灵师"].user, f"查{who['机械狼'].seat}")
    await club.qq.expect(who["通灵师"].user, "是守卫")
    await close()
    return [who["平民"].seat]


async def lose_two_lovers(club, who, close):
    await club.qq.expect(who["盗贼"].user, "底牌：")
    await club.whisper(who["丘比特"].user, f"连{who['盗贼'].seat}和{who['平民'].seat}")
    await close()
    await club.qq.expect(who["盗贼"].user, "你现在是")
    await club.qq.expect(who["平民"].user, "被连在了一起")
    await club.whisper(who["狼人"].user, f"刀{who['平民'].seat}")
    await close()
    await close()
    return sorted([who["盗贼"].seat, who["平民"].seat])


@pytest.mark.parametrize(
    ("board", "first_night"),
    [("狼王魔术师", swap_the_knife_onto_a_wolf), ("机械狼通灵师", pass_for_the_guard), ("盗贼丘比特", lose_two_lovers)],
)
async def test_a_later_board_is_played_to_its_end(venue, board, first_night):
    club = await venue(FAGUAN_SEND_INTERVAL="0.02")
    await club.sign_up(f"{board} 警长=关 入夜=10分钟 夜晚=10分钟 深夜=10分钟", 12)
    roles = (await club.running()).deal.roles
    who = {role: Holder(club.people[seat - 1], seat) for seat, role in enumerate(roles[:12], 1)}

    async def close():
        await club.say(club.judge, "/下一阶段")
        await club.running()

    dead = await first_night(club, who, close)
    assert [player["seat"] for player in (await club.state())["players"] if not player["alive"]] == dead
    assert (await club.play_out())["winner"]
    await club.assert_export_replays()
