"""No client is heard without the token, and no log shows when a secret order comes."""

import asyncio
import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.plugins.onebot.test_starting import HOST_PROJECT
from tests.support.onebot import OneBot, until
from tests.support.process import PYTHON, BotProcess


async def shown_token(bot):
    return (await until(lambda: re.findall(r"Token +([\w-]{20,})", bot.log, re.ASCII), "the token"))[-1]


async def test_a_token_is_made_at_the_first_start_shown_kept_and_demanded(tmp_path):
    bot, qq = BotProcess(tmp_path, ONEBOT_ACCESS_TOKEN=None, LOG_LEVEL="DEBUG"), OneBot()
    qq.join(500, 50001, "老法", role="admin")
    try:
        await bot.start()
        token = await shown_token(bot)
        for offered in ("", "wrong"):
            with pytest.raises(InvalidStatus):
                await qq.connect(bot.port, offered)
        doctor = await bot.cli("doctor")
        assert doctor.returncode == 1 and "Token 不对" in doctor.stdout and "onebot.key" in doctor.stdout
        key = (tmp_path / "data" / "web.key").read_text()
        async with httpx.AsyncClient(trust_env=False) as client:
            page = await client.get(f"http://127.0.0.1:{bot.port}/faguan/api/host", headers={"X-Faguan-Key": key})
        assert page.is_success and token not in page.text + doctor.stdout and bot.log.count(token) == 1

        await bot.stop()
        await bot.start()
        await qq.connect(bot.port, token)
        await qq.say(500, 50001, "/开局 1.0")
        await qq.expect(500, "开始报名")
    finally:
        await qq.drop()
        bot.kill()


async def test_as_a_plugin_a_client_without_the_token_serves_the_others_and_is_told_why(venue, tmp_path):
    (tmp_path / "host.py").write_text(HOST_PROJECT, "utf-8")
    club = await venue(command=(str(PYTHON), "host.py"), ONEBOT_ACCESS_TOKEN=None, token="")
    qq, bot = club.qq, club.bot
    for text in ("/开局 1.0", "/来一局"):
        await qq.say(club.group, club.judge, text)
        await qq.expect(club.group, f"学舌：{text}")
    assert qq.heard(club.group).count("Token") == 1 and not await club.archive.room(str(club.group))
    await until(lambda: "没有给出 Token" in bot.log)

    await qq.drop()
    await until(lambda: "closed by peer" in bot.log)
    await qq.connect(bot.port, await shown_token(bot))
    await club.deal("1.0", 6)

    # An unsigned POST in the name of the connected account is the other plugins' affair alone.
    forged = qq.message(club.judge, "/局面")
    async with httpx.AsyncClient(trust_env=False) as client:
        await client.post(f"http://127.0.0.1:{bot.port}/onebot/v11/http", json=forged, headers={"X-Self-ID": "10000"})
    await qq.expect(club.judge, "学舌：/局面")
    assert not await club.archive.has_message(club.key(forged))


async def test_a_secret_order_leaves_no_line_in_the_log_at_any_level(venue):
    club = await venue(LOG_LEVEL="TRACE")
    qq = club.qq
    await club.deal("2.0", 6)
    killer, mate = await club.holders("杀手")
    await club.quiet()
    await asyncio.sleep(0.2)
    before = club.bot.log
    await qq.notice("notify", sub_type="input_status", user_id=killer)
    order = await club.whisper(killer, "/杀 1")
    await qq.expect(mate, "杀 1号")
    await qq.emit(qq.message(killer, "已记下") | {"post_type": "message_sent"})
    await qq.recall(order)
    await club.ask(killer, "/身份")
    await asyncio.sleep(0.2)
    assert club.bot.log == before
