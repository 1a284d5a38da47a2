"""Starting the bot: settings as people save them, the doctor, and someone else's NoneBot project."""

import sys
from pathlib import Path

import pytest

from tests.support.process import PYTHON, RUN, BotProcess

ROOT = Path(__file__).parents[3]
HOST_PROJECT = """
import nonebot
from nonebot.adapters.onebot.v11 import Adapter, MessageEvent

nonebot.init()
nonebot.get_driver().register_adapter(Adapter)
nonebot.load_plugin("nonebot_plugin_faguan")
parrot = nonebot.on_message()


@parrot.handle()
async def _(event: MessageEvent):
    await parrot.send("学舌：" + event.get_plaintext())


nonebot.run()
"""


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"FAGUAN_QQ_APP_ID": "1"}, "FAGUAN_QQ_SECRET"), ({"FAGUAN_SEND_INTERVAL": "快"}, "FAGUAN_SEND_INTERVAL=1.5")],
)
async def test_a_bad_setting_stops_the_start_with_its_name_and_an_example(tmp_path, settings, named):
    bot = BotProcess(tmp_path, RUN, **settings)
    bot.spawn()
    assert await bot.exit_code() == 2 and named in bot.log and "Traceback" not in bot.log
    assert named in (await bot.cli("doctor")).stdout


async def test_bot_py_starts_from_an_env_file_that_notepad_saved(venue, tmp_path):
    (tmp_path / ".env").write_text(
        "# 设置\r\nFAGUAN_DATA_DIR ＝ 数据\r\n\r\nONEBOT_ACCESS_TOKEN=“sesame”\r\n", "utf-16"
    )
    club = await venue(command=(sys.executable, str(ROOT / "bot.py")), token="sesame", ONEBOT_ACCESS_TOKEN=None)
    await club.qq.say(club.group, club.judge, "/开局 1.0")
    await club.qq.expect(club.group, "开始报名")
    assert (tmp_path / "数据" / "faguan.db").exists() and f":{club.bot.port}/onebot/v11/ws" in club.bot.log
    doctor = await club.bot.cli("doctor")
    assert doctor.returncode == 0 and "QQ 10000 已连接" in doctor.stdout and "1 局进行中" in doctor.stdout


async def test_beside_a_plugin_that_answers_all_chat(venue, tmp_path):
    (tmp_path / "host.py").write_text(HOST_PROJECT, "utf-8")
    club = await venue(command=(str(PYTHON), "host.py"), PYTHONTZPATH="")
    assert await club.ask(club.judge, "/查天气", private=False) == "学舌：/查天气"
    assert await club.ask(club.judge, "/签到", private=False) == "学舌：/签到"
    assert await club.ask(club.judge, "/签到") == "学舌：/签到"
    await club.deal("1.0", 6)
    (killer,) = await club.holders("杀手")
    assert await club.ask(club.judge, "你好") == "学舌：你好"
    assert "杀 2号" in await club.ask(killer, "杀 2")
    assert "不能再改" in await club.ask(killer, "今晚刀二号")
    assert "没看懂" in await club.ask(killer, "谁像警察")
    await club.say(club.judge, "/下一阶段")
    assert await club.ask(killer, "大家早", private=False) == "学舌：大家早"
    assert await club.ask(killer, "/天气", private=False) == "学舌：/天气"
    await club.play_out()
    assert sum("学舌" in message.text for message in club.qq.sent) == 6
