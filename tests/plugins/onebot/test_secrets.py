"""What QQ and the network would do with secrets, given the chance."""

import asyncio
import hashlib
import hmac
import json
import stat
import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support import onebot
from tests.support.onebot import OneBot, until


async def test_a_private_answer_never_carries_a_group_and_a_stranger_gets_none(club):
    qq = club.qq
    await club.deal("2.0", 6)
    killer, mate = await club.holders("杀手")
    qq.friends.remove(killer)
    since = len(qq.calls)
    await club.whisper(killer, "/杀 1")
    await qq.expect(mate, "杀 1号")
    await qq.expect(club.judge, "没能确认送达")
    assert not [params for _, params in qq.calls[since:] if params.get("user_id") == killer]
    assert all("group_id" not in params for params in qq.called("send_private_msg")) and not qq.called("send_msg")
    assert "杀 1号" not in qq.heard(club.group)


async def test_the_deal_waits_for_friends_and_a_failed_list_is_not_an_empty_one(club):
    qq = club.qq
    club.recruit(5)
    (stranger,) = club.recruit(1, friend=False)
    await club.sign_up("1.0", 6)
    assert "群友6君 还不是我的好友" in await club.ask(club.judge, "/开始", private=False)
    qq.spoil("get_friend_list", onebot.BROKEN, times=1)
    assert "取不到好友名单" in await club.ask(club.judge, "/开始", private=False)

    await qq.ask_friendship(77777)
    qq.doubles = True
    await qq.ask_friendship(stranger)
    await until(lambda: stranger in qq.friends)
    await club.say(club.judge, "/开始")
    await qq.expect(stranger, "你是")
    assert 77777 not in qq.friends
    fetched = len(qq.called("get_friend_list"))
    await club.ask(stranger, "/身份")
    assert len(qq.called("get_friend_list")) == fetched


async def test_players_text_is_never_read_as_cq_code(club):
    club.recruit(6, card="[CQ:at,qq=all]")
    await club.deal("2.0", 6)
    killer, mate = await club.holders("杀手")
    await club.whisper(killer, "/密谈 [CQ:image,file=file:///etc/passwd]")
    assert "[CQ:image" in (await club.qq.expect(mate, "密谈·")).text
    assert all(segment["type"] == "text" for message in club.qq.sent for segment in message.segments)


async def test_a_stale_admin_cannot_open_a_game_and_a_superuser_can(venue):
    club = await venue(SUPERUSERS='["424242"]')
    club.qq.join(club.group, 424242, "超管")
    member = club.qq.groups[club.group][club.judge]
    member.role, member.cached_role = "member", "admin"
    assert "只有群主" in await club.ask(club.judge, "/开局 1.0", private=False)
    assert "开始报名" in await club.ask(424242, "/开局 1.0", private=False)


@pytest.mark.parametrize("level", ["INFO", "DEBUG"])
async def test_the_log_holds_no_private_text_and_the_data_is_private(venue, level):
    club = await venue(LOG_LEVEL=level)
    await club.deal("2.0", 6)
    killer, _ = await club.holders("杀手")
    await club.whisper(killer, "/密谈 暗号芝麻")
    await club.qq.whisper(club.judge, "闲聊绿豆")
    await club.qq.emit(club.qq.message(killer, "残缺红豆") | {"time": "never"})
    await club.qq.emit(club.qq.message(killer, "你是杀手") | {"post_type": "message_sent"})
    await club.ask(killer, "/杀 1")
    assert not [word for word in ("芝麻", "绿豆", "红豆", "杀手", "/杀") if word in club.bot.log]
    data = club.bot.folder / "data"
    assert sys.platform == "win32" or not [
        path for path in (data, *data.iterdir()) if stat.S_IMODE(path.stat().st_mode) & 0o077
    ]


async def test_no_route_takes_an_unauthenticated_event(venue):
    club = await venue(ONEBOT_ACCESS_TOKEN="sesame")
    forged = club.qq.message(club.judge, "/开局 1.0", club.group)
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{club.bot.port}", trust_env=False) as client:
        for path in ("/onebot/v11/", "/onebot/v11/http", "/onebot/v11/http/"):
            assert (await client.post(path, json=forged, headers={"X-Self-ID": "10000"})).status_code == 403
    for token in ("", "wrong"):
        with pytest.raises(InvalidStatus):
            await OneBot(10001).connect(club.bot.port, token)
    assert "没有对局" in await club.ask(club.judge, "/状态", private=False)


async def test_a_signed_post_is_taken_and_a_web_page_cannot_dial_in(venue):
    club = await venue(ONEBOT_SECRET="sesame")
    with pytest.raises(InvalidStatus):
        await OneBot(10001).connect(club.bot.port, "", headers={"Origin": "https://example.com"})
    body = json.dumps(club.qq.message(club.judge, "/开局 1.0", club.group)).encode()
    signed = {"X-Self-ID": "10000", "X-Signature": "sha1=" + hmac.new(b"sesame", body, hashlib.sha1).hexdigest()}
    async with httpx.AsyncClient(trust_env=False) as client:
        await client.post(f"http://127.0.0.1:{club.bot.port}/onebot/v11/http", content=body, headers=signed)
    await asyncio.wait_for(club.qq.expect(club.group, "开始报名"), 30)
