"""The real process through what other bots have met on the platform."""

import asyncio

import httpx

from tests.support import official
from tests.support.official import Limits, Platform
from tests.support.onebot import until
from tests.support.process import free_port

OTHER_BOT = {"id": "X", "member_openid": "X", "username": "小冰", "bot": True}


async def hosts_problems(bot):
    key = (bot.folder / "data" / "web.key").read_text()
    async with httpx.AsyncClient(trust_env=False) as client:
        page = await client.get(f"http://127.0.0.1:{bot.port}/faguan/api/host", headers={"X-Faguan-Key": key})
    return "\n".join(page.json()["problems"])


async def assert_named_everywhere(bot, *words):
    await until(lambda: all(word in bot.log for word in words), words)
    doctor, page = await bot.cli("doctor"), await hosts_problems(bot)
    assert all(word in doctor.stdout and word in page for word in words), doctor.stdout
    assert doctor.returncode == 1 and "[正常] 连接" not in doctor.stdout and "[正常] 官方" not in doctor.stdout


async def test_a_game_goes_on_through_odd_messages_and_refusals(platform_venue):
    qq = Platform(markdown=True, limits=Limits(longest=300))
    qq.dots_are_links = True
    club = await platform_venue(qq)
    people = club.recruit(6)
    qq.join(club.group, people[0], "Mr.Wang")
    await club.sign_up("2.0", 6)
    await qq.say(club.group, people[1], "<@X> /退出", mentions=[OTHER_BOT])
    await qq.say(club.group, people[2], "[@小冰](mqqapi://markdown/mention?at_tinyid=9) /退出")
    qq.kill_token()
    await club.say(club.judge, "[@法官](mqqapi://markdown/mention?at_tinyid=7) 开始")
    game = await club.running()
    assert len(game.players) == 6 and all("你是" in qq.heard(person) for person in people)

    killer, _ = await club.holders("杀手")
    victim = next(person for person in await club.holders("平民") if person not in people[:1])
    await club.stored(await qq.speak(killer, f"我杀{await club.seat(victim)}号。"))
    await qq.expect(killer, f"杀 {await club.seat(victim)}号")
    for _ in range(2):
        await club.handled(await qq.speak(killer, None))
    await qq.expect(killer, "没能转成文字")

    dawn = qq.message(club.judge, "/下一阶段", club.group)
    qq.spoil(official.UNANSWERABLE, when=lambda _, body: body.get("msg_id") == dawn["d"]["id"])
    await qq.emit(dawn)
    await qq.expect(club.group, "昨夜出局")
    voter = next(person for person in people[1:] if person != victim)
    await club.stored(await qq.forward(club.group, voter, ["阿青：", "[我选：群友2君 玩家]"]))
    await club.say(voter, "[我选：Mr．Wang 玩家]")
    await club.say(club.judge, "/公告 " + "很长的话。" * 90 + "完")
    await qq.expect(club.group, "完")
    state = await club.state()
    assert state["players"][people.index(voter)]["vote"] == ["Mr.Wang"] and not state["paused"]
    assert qq.heard(killer).count("没能转成文字") == 1

    # Unofficial clients show a button's data, so a group's buttons hold nothing but public commands.
    commands = {command.split()[0] for each in qq.to(club.group) for command in each.buttons.values()}
    assert "/报名" in commands and commands <= {"/报名", "/投票", "/弃权"}


async def test_an_order_is_taken_though_other_things_wait_and_replies_are_not_wasted(platform_venue):
    club = await platform_venue(Platform(private_pushes=False, markdown=True), LOG_LEVEL="TRACE")
    qq = club.qq
    await club.deal("标准狼人杀 模式=正式", 9)
    wolf, mate, _ = await club.holders("狼人")
    await asyncio.sleep(0.2)
    log = club.bot.log
    assert not any(message.buttons for message in qq.to(wolf))
    qq.forget_messages(wolf)
    await club.whisper(mate, "/密谈 刀谁")
    await until(lambda: any(wolf[3:] in path and "刀谁" in body.get("content", "") for _, path, body in qq.calls))
    await club.noted(wolf, "refused_until")
    seat = await club.seat((await club.holders("平民"))[0])
    assert await club.handled(await qq.whisper(wolf, f"刀{seat}")) == "taken"
    await qq.expect(wolf, "已记下")
    assert "刀谁" in qq.heard(wolf) and "没有当作指令" not in qq.heard(wolf) and club.bot.log == log


async def test_a_first_message_that_draws_the_card_draws_no_greeting(platform_venue):
    club = await platform_venue(Platform(private_pushes=False))
    qq, (member,) = club.qq, club.recruit(1)
    await club.say(member, "/来一局 6人")
    await club.say(member, "/补位")
    await club.knock(member)
    await club.knock(club.judge)
    await qq.expect(club.judge, "我能私聊你了")
    assert "你是" in qq.heard(member) and "我能私聊你了" not in qq.heard(member)
    await club.bot.stop()  # with the session open, and no traceback


async def test_a_group_wide_mute_stops_the_clock_before_a_deadline(platform_venue):
    club = await platform_venue()
    qq, group = club.qq, club.qq.groups[club.group]
    await club.deal("2.0", 6)
    await club.say(club.judge, "/设置 白天=4秒")
    group.mute_rule = {"mode": "always"}
    await club.say(club.judge, "/下一阶段")
    await qq.expect(club.judge, "全员禁言")
    assert (await club.state())["phase"] == "day"
    group.mute_rule = {"mode": "none"}
    await qq.expect(club.group, "已补回")


async def test_whatever_stops_all_sending_is_named_with_its_remedy_and_loses_nothing(platform_venue):
    qq = Platform()
    # The proxy is never dialled: the stand-in's address is exempt.
    club = await platform_venue(qq, all_proxy=f"socks5://127.0.0.1:{free_port()}")
    await club.say(club.judge, "/开局 1.0")
    await qq.expect(club.group, "开始报名")
    trouble = qq.spoil(official.NOT_WHITELISTED)
    await club.say(club.judge, "/报名")
    await assert_named_everywhere(club.bot, "11298", "白名单", "加进去")
    trouble.end()
    await qq.expect(club.group, "老法 报名")
    await until(lambda: "又能发出消息" in club.bot.log)
    assert not await hosts_problems(club.bot) and qq.token_requests == 1

    await qq.drop(code=4915)
    await assert_named_everywhere(club.bot, "4915", "申请解封")
    assert len(qq.greetings) == 1


async def test_someone_with_another_id_in_each_group_is_asked_which_game(platform_venue):
    first = await platform_venue()
    qq, second = first.qq, type(first)(first.bot, first.qq, first.archive, 501)
    for club in (first, second):
        qq.private_ids[club.judge] = "qq:Both"
        await club.say(club.judge, "/开局 1.0")
        since = len(qq.sent)
        await qq.whisper(club.judge, "/配对")
        code = (await qq.expect(club.judge, "/配对 ", since)).text.partition("/配对 ")[2].split()[0]
        await qq.say(club.group, club.judge, f"/配对 {code}")
        await qq.expect(club.group, "配对好了")
    await qq.whisper(first.judge, "/公告 八点开始")
    assert f"1. {first.group}" in (await qq.expect(first.judge, "哪一局")).text
    await qq.whisper(first.judge, "1")
    await qq.expect(first.group, "八点开始")
    assert "八点开始" not in qq.heard(second.group)
