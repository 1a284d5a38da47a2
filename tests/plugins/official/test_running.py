"""The real process against the stand-in: fetching, the owner's switches, pairing, screening, outages and logs."""

import json

import httpx

from tests.support import official
from tests.support.official import Platform
from tests.support.onebot import OneBot, until
from tests.support.process import PYTHON, BotProcess

HOST_PROJECT = """
import nonebot
from nonebot.adapters.onebot.v11 import Adapter

nonebot.init(driver="~fastapi+~httpx+~websockets")
nonebot.get_driver().register_adapter(Adapter)
nonebot.load_plugin("nonebot_plugin_faguan")
parrot = nonebot.on_message()


@parrot.handle()
async def _(event: nonebot.adapters.Event):
    await parrot.send("学舌：" + event.get_plaintext())


nonebot.run()
"""
ONEBOT_PROJECT = """
import sys

import nonebot
from nonebot.adapters.onebot.v11 import Adapter

sys.modules["nonebot.adapters.qq"] = None
nonebot.init()
nonebot.get_driver().register_adapter(Adapter)
nonebot.load_plugin("nonebot_plugin_faguan")
nonebot.run()
"""


async def test_a_witch_who_cannot_be_pushed_to_is_waited_for_like_anyone(platform_venue):
    club = await platform_venue(Platform(private_pushes=False), LOG_LEVEL="TRACE")
    qq = club.qq
    await club.deal("标准狼人杀 模式=正式", 9)
    (witch,), (wolf, *_), (villager, *_) = [await club.holders(role) for role in ("女巫", "狼人", "平民")]
    victim = await club.seat(villager)
    await club.whisper(wolf, "/密谈 月黑风高")
    await club.whisper(wolf, f"/杀 {victim}")
    for user in (witch, villager):
        qq.forget_messages(user)
    since = len(qq.sent)
    await club.say(club.judge, "/下一阶段")
    assert "群友" not in (await qq.expect(club.group, "私聊我任意一句", since)).text

    # What waits outlives a crash, and the line that fetches it is no order, nor is a copy of that line.
    for user in (witch, villager):
        await club.noted(user, "refused_until")
    club.bot.kill()
    await qq.drop()
    await club.bot.start()
    await qq.connected()
    qq.doubles = True
    assert await club.handled(await qq.whisper(witch, "/救")) == "answered"
    await qq.expect(witch, "没有当作指令", since)
    assert f"{victim}号" in qq.heard(witch, since) and (await club.game()).clock.gate
    await club.knock(villager)
    await club.running()
    await club.whisper(witch, "/救")
    while (await club.game()).play.dark:
        await club.say(club.judge, "/下一阶段")
    assert all(player["alive"] for player in (await club.state())["players"])

    await qq.emit({"t": "C2C_MESSAGE_CREATE", "d": {"id": 7, "content": "读不懂的秘密"}})
    await until(lambda: "读不懂，已跳过" in club.bot.log)
    assert not any(secret in club.bot.log for secret in ("月黑风高", "/救", "你是", "读不懂的秘密"))


async def test_the_wait_has_a_limit_and_a_judge_need_not_wait(platform_venue):
    club = await platform_venue(Platform(private_pushes=False), FAGUAN_QQ_NIGHT_WAIT="3")
    await club.sign_up("4.0 节奏=快速", 7)
    away = club.people[0]
    club.qq.forget_messages(away)
    await club.say(club.judge, "/开始")
    dealt = await club.game()
    started = await club.until(lambda game: not game.clock.gate)
    assert started.deadline - dealt.deadline >= 2 and "你是" not in club.qq.heard(away)
    for _ in range(3):
        saves = (await club.game()).desk.saves
        await club.say(club.judge, "/下一阶段")
        assert (await club.game()).desk.saves == saves + 1
    await club.knock(away)
    assert "没有要做的事" not in (await club.qq.expect(away, "你是")).text


async def test_the_suggested_knock_is_never_team_talk_and_needs_no_apology(platform_venue):
    club = await platform_venue(Platform(private_pushes=False))
    qq = club.qq
    await club.deal("标准狼人杀 模式=正式", 6)
    wolf, mate = await club.holders("狼人")
    assert "/身份" not in qq.heard(club.group)
    await qq.whisper(wolf, "取")
    await qq.expect(wolf, "没有更多消息")

    qq.forget_messages(mate)
    since = len(qq.sent)
    await club.whisper(wolf, "/密谈 刀谁")
    await club.noted(mate, "refused_until")
    await qq.whisper(mate, "「取」")
    await qq.expect(mate, "刀谁", since)
    await club.whisper(wolf, "/密谈 完毕")
    await qq.expect(mate, "完毕", since)
    assert "取" not in qq.heard(mate, since) and "：取" not in qq.heard(mate)


async def test_the_deal_needs_both_switches_and_a_private_chat_with_everyone(platform_venue):
    club = await platform_venue(Platform(markdown=True))
    qq, group = club.qq, club.qq.groups[club.group]
    group.hears_all = group.pushes = False
    *others, silent, twofold = club.recruit(6)
    qq.private_ids[twofold] = "qq:Elsewhere"

    async def start():
        since = len(qq.sent)
        await club.say(club.judge, "/开始", at_bot=True)
        return (await qq.expect(club.group, "还不能发牌", since)).text

    await club.say(club.judge, "/开局 1.0", at_bot=True)
    buttons = await until(lambda: next((each.buttons for each in qq.sent if each.buttons), None))
    for user in club.people:
        await club.say(user, buttons["报名"], at_bot=True)
    told = await start()
    assert "接收全部消息" in told and "主动发言" in told
    assert "主动发言" in (await club.bot.cli("doctor")).stdout

    qq.tells_state, group.pushes = True, True
    told = await start()
    assert "接收全部消息" in told and "主动发言" not in told

    group.hears_all = True
    for user in (*others, twofold):
        await club.knock(user)
    assert "群友5君、群友6君" in await start()
    await club.knock(silent)
    code = (await qq.expect(twofold, "/配对 ")).text.partition("/配对 ")[2].split()[0]
    await qq.say(club.group, twofold, f"/配对 {code}")
    await qq.expect(club.group, "群友6君 配对好了")
    await club.say(club.judge, "/开始")
    await qq.expect(twofold, "你是")
    await club.whisper(twofold, "/身份")

    await qq.notice("GROUP_MEMBER_REMOVE", group_openid=club.group, member_openid=silent)
    await club.knock(club.judge)
    await qq.expect(club.judge, "群友5君 退群")


async def test_screening_is_told_to_the_judge_and_an_unannounced_phase_pauses(platform_venue):
    club = await platform_venue()
    qq = club.qq
    await club.deal("2.0", 6)
    qq.spoil(official.SCREENED, when=lambda to, body: "违禁" in body.get("content", ""))
    await club.say(club.judge, "/公告 违禁词")
    await qq.expect(club.judge, "内容审核")
    assert not (await club.game()).clock.paused

    await club.quiet()
    screening = qq.spoil(official.SCREENED, when=lambda to, body: to == club.group)
    await club.say(club.judge, "/下一阶段")
    await qq.expect(club.judge, "内容审核，游戏已暂停")
    assert (await club.game()).clock.paused and screening.hits <= 2


async def test_a_secret_outlasts_a_few_seconds_of_failed_sends(platform_venue):
    club = await platform_venue()
    await club.deal("2.0", 6)
    police, *_ = await club.holders("警察")
    killer, *_ = await club.holders("杀手")
    await club.running()
    club.qq.spoil(official.BUSY, times=3, when=lambda to, body: to == police)
    since = len(club.qq.sent)
    await club.whisper(police, f"/查 {await club.seat(killer)}")
    await club.qq.expect(police, "本队今夜已定", since)


async def test_a_resumed_session_is_no_outage_and_a_lost_one_stops_the_clock(platform_venue):
    qq = Platform()
    qq.gateway_failures, qq.intents = 1, official.MESSAGES_INTENT
    club = await platform_venue(qq)
    await club.deal("2.0 节奏=快速", 6)
    (killer, *_) = await club.holders("杀手")
    await qq.drop()
    await club.whisper(killer, "/身份")
    assert qq.resumed == 1 and "掉线" not in qq.heard(club.group)

    await club.say(club.judge, "/设置 白天=6秒")
    while (await club.game()).play.dark:
        await club.say(club.judge, "/下一阶段")
    qq.deaf = True
    day = await club.until(lambda game: not game.clock.gate)
    await until(lambda: "断线期间" in club.bot.log)
    assert (await club.game()).desk.saves == day.desk.saves
    await qq.drop(resumable=False)
    qq.deaf = False
    assert (await club.until(lambda game: game.deadline != day.deadline)).desk.saves == day.desk.saves


async def test_a_wrong_secret_is_named_and_onebot_runs_beside_it(platform_venue):
    club = await platform_venue(connects=False, FAGUAN_QQ_SECRET="wrong-one", LOG_LEVEL="DEBUG")
    bot, onebot = club.bot, OneBot()
    await until(lambda: "不接受这组" in bot.log)
    doctor = await bot.cli("doctor")
    assert doctor.returncode == 1 and "FAGUAN_QQ_SECRET" in doctor.stdout and "wrong-one" not in bot.log + doctor.stdout

    onebot.join(500, 50001, "老法", role="admin")
    await onebot.connect(bot.port)
    await onebot.say(500, 50001, "/开局 1.0")
    await onebot.expect(500, "开始报名")
    await onebot.drop()

    async with httpx.AsyncClient(trust_env=False, base_url=f"http://127.0.0.1:{bot.port}") as client:
        for route in ("/qq/", "/qq/webhook", "/qq/webhook/"):
            body = json.dumps({"op": 13, "d": {"plain_token": "a", "event_ts": "1"}})
            assert (await client.post(route, content=body, headers={"X-Bot-Appid": official.APP_ID})).status_code == 404

    await bot.stop()
    assert "FAGUAN_QQ_SECRET" in (await bot.cli("doctor")).stdout


async def test_in_another_project_what_is_not_ours_goes_on(platform_venue, tmp_path):
    (tmp_path / "host.py").write_text(HOST_PROJECT, "utf-8")
    club = await platform_venue(command=(str(PYTHON), "host.py"))
    named = {"id": "T", "member_openid": "T", "username": "阿青", "bot": False}
    await club.qq.say(club.group, club.judge, "/查天气", mentions=[named])
    await club.qq.expect(club.group, "学舌：/查天气")
    await club.say(club.judge, "/开局 1.0", group_id="G500aB")
    await club.qq.expect(club.group, "开始报名")
    assert club.qq.heard(club.group).count("学舌") == 1


async def test_a_project_without_the_qq_adapter_loads_us(tmp_path):
    (tmp_path / "host.py").write_text(ONEBOT_PROJECT, "utf-8")
    bot, onebot = BotProcess(tmp_path, (str(PYTHON), "host.py")), OneBot()
    onebot.join(500, 50001, "老法", role="admin")
    try:
        await bot.start()
        await onebot.connect(bot.port)
        await onebot.say(500, 50001, "/开局 1.0")
        await onebot.expect(500, "开始报名")
    finally:
        await onebot.drop()
        bot.kill()
    assert "Traceback" not in bot.log


async def test_a_newcomer_is_led_from_adding_the_bot_to_a_role(platform_venue):
    club = await platform_venue(Platform(private_pushes=False))
    qq, (member,) = club.qq, club.recruit(1)
    qq.doubles = True
    await qq.notice("GROUP_ADD_ROBOT", group_openid=club.group)
    await qq.expect(club.group, "/来一局")
    await club.say(member, " 来一局", at_bot=True)
    await qq.expect(club.group, "群友1君 还没私聊过我，请先加我、私聊一句")
    qq.added.add(member)
    await qq.notice("FRIEND_ADD", openid=member)
    await qq.expect(member, "请回我任意一句")
    await club.knock(member)

    await qq.notice("FRIEND_DEL", openid=member)
    await club.say(member, "补位")
    await club.say(member, "开始")
    await qq.expect(club.group, "群友1君 还没私聊过我")
    await club.knock(member)
    await club.say(member, "开始")
    await qq.expect(member, "你是")
    assert qq.heard(club.group).count("游戏开始") == qq.heard(club.group).count("开始报名") == 1


async def test_a_full_table_deals_when_its_last_player_has_written(platform_venue):
    club = await platform_venue(Platform(private_pushes=False))
    qq, (member,) = club.qq, club.recruit(1)
    await club.say(member, " 来一局 6人", at_bot=True)
    await club.say(member, "补位")
    await qq.expect(club.group, "私聊一句就发牌")
    await club.knock(member)
    await qq.expect(member, "你是")


async def test_players_with_no_judge_go_on_after_a_screened_announcement(platform_venue):
    club = await platform_venue()
    qq, (member,) = club.qq, club.recruit(1)
    await club.say(member, "/来一局")
    await club.knock(member)
    await club.say(member, "/补位")
    qq.spoil(official.SCREENED, when=lambda to, body: to == club.group and "天黑" in body.get("content", ""))
    await club.say(member, "/开始")
    await qq.expect(club.group, "游戏已暂停")
    assert (await club.game()).clock.paused
    await club.say(member, "/继续")
    assert not (await club.game()).clock.paused
