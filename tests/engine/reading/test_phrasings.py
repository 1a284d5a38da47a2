"""Each line of the table has to do just what its commands do, or else no more than small talk does."""

from functools import cache
from pathlib import Path

import pytest

from faguan_engine.model.inputs import Said
from faguan_engine.offline.script.syntax import with_mentions
from faguan_engine.step import run_step
from faguan_engine.views.report import state_of
from tests.support.chat import Chat

ASKED = " ~> "
CLASSIC = "身份 杀手 杀1 杀2\n身份 警察 警\n身份 医生 医\n身份 花蝴蝶 蝶\n身份 平民 小红❤ 阿青 老白 石头 南风\n"
FORMAL, CASUAL = f"版本 4.0 爆匪=开\n{CLASSIC}", f"版本 4.0 模式=休闲\n{CLASSIC}"
TIED = "版本 2.0 模式=休闲\n身份 杀手 甲\n身份 警察 乙\n身份 平民 丙 丁 戊\n>\n甲: /投票 乙\n乙: /投票 甲\n>"
VILLAGE = "身份 狼人 狼\n身份 女巫 巫\n身份 村民 甲 乙 丙 丁\n身份 丘比特 丘\n"
BITTEN = f"{VILLAGE}>\n狼 私: /杀 甲\n>\n"
KINGDOMS = "版本 三国15\n身份 曹操 甲\n身份 刘备 乙\n身份 关羽 丙\n身份 孙权 丁\n身份 郭嘉 戊\n"
ACADEMY = "版本 紫陌\n身份 杀手A 甲1 甲2\n身份 杀手B 乙1 乙2\n身份 刺客 刺\n身份 剑侠 剑\n身份 游侠 侠1..12\n"
BOARD = "身份 狼人 狼\n身份 白狼王 王\n身份 预言家 预\n身份 女巫 巫\n身份 猎人 猎\n身份 骑士 骑\n身份 平民 民1..4\n"
STANDARD, ELECTING = f"版本 标准狼人杀 警长=关\n{BOARD}", f"版本 标准狼人杀\n{BOARD}>>\n"
KNIFED = f"{STANDARD}狼 私: /杀 猎\n>\n"
SHERIFF_OUT = f"版本 标准狼人杀\n{BOARD}狼 私: /杀 预\n>>\n预: /上警\n>"
CLUB = (
    "身份 狼人 阿飞\n身份 白狼王 大黑\n身份 预言家 老王\n身份 女巫 小红\n身份 猎人 阿强\n身份 守卫 铁柱\n"
    "身份 平民 Momo 可乐🥤\n身份 狼人 二虎\n身份 平民 三毛\n身份 骑士 小李\n身份 狼美人 别闹\n"
)
NICKNAMED = f"版本 标准狼人杀 警长=关\n{CLUB}"
SPEECHES = f"{NICKNAMED}阿飞 私: /杀 8\n>>>\n"
ELECTION = f"版本 标准狼人杀\n{CLUB}>>\n阿飞 老王: /上警\n>>\n"
PACK_WITH_KING = "身份 狼人 狼1 狼2\n身份 狼王 王\n身份 预言家 预\n身份 女巫 巫\n身份 平民 民1..4\n"

SCENES = {
    "killer": (FORMAL, "杀1 私"),
    "casual killer": (CASUAL, "杀1 私"),
    "police": (FORMAL, "警 私"),
    "doctor": (FORMAL, "医 私"),
    "doctor who has chosen": (f"{FORMAL}医 私: /扎 7", "医 私"),
    "butterfly": (FORMAL, "蝶 私"),
    "formal voter": (f"{FORMAL}>", "老白"),
    "casual voter": (f"{CASUAL}>", "老白"),
    "casual debater": (TIED, "甲"),
    "witch": (f"版本 狼人\n{BITTEN}", "巫 私"),
    "casual witch": (f"版本 狼人 模式=休闲\n{BITTEN}", "巫 私"),
    "witch who has healed": (f"版本 狼人\n{BITTEN}巫 私: /救", "巫 私"),
    "elector": (f"版本 狼人\n{VILLAGE}", "甲 私"),
    "cupid": (f"版本 狼人\n{VILLAGE}", "丘 私"),
    "vanguard": (KINGDOMS, "丙 私"),
    "vanguard who attacks": (f"{KINGDOMS}丙 私: /攻击 1", "丙 私"),
    "lord": (KINGDOMS, "甲 私"),
    "masked voter": (ACADEMY, "侠1 私"),
    "standard wolf": (STANDARD, "狼 私"),
    "standard seer": (STANDARD, "预 私"),
    "standard witch": (KNIFED, "巫 私"),
    "standard hunter": (f"{KNIFED}>", "猎 私"),
    "standard hunter in the group": (f"{KNIFED}>", "猎"),
    "standard nominee": (ELECTING, "民1"),
    "standard sheriff who is out": (SHERIFF_OUT, "预"),
    "standard white wolf king": (f"{STANDARD}>>", "王 私"),
    "standard knight": (f"{STANDARD}>>", "骑 私"),
    "standard voter": (f"{STANDARD}>>>", "民1 私"),
    "nicknamed wolf": (NICKNAMED, "阿飞 私"),
    "nicknamed seer": (NICKNAMED, "老王 私"),
    "nicknamed witch": (f"{NICKNAMED}阿飞 私: /杀 5\n>", "小红 私"),
    "nicknamed guard": (NICKNAMED, "铁柱 私"),
    "nicknamed candidate": (f"版本 标准狼人杀\n{CLUB}>>\n阿飞 老王 Momo: /上警\n>", "阿飞"),
    "nicknamed speaker": (SPEECHES, "二虎"),
    "nicknamed listener": (SPEECHES, "Momo"),
    "nicknamed knight": (SPEECHES, "小李 私"),
    "standard wolf by day": (f"{STANDARD}>>", "狼 私"),
    "nicknamed elector": (ELECTION, "Momo"),
    "nicknamed sheriff": (f"{ELECTION}Momo: /投票 3\n>", "老王"),
    "magician": (f"版本 标准狼人杀\n身份 魔术师 魔\n{PACK_WITH_KING}", "魔 私"),
    "merchant": (f"版本 标准狼人杀\n身份 奇迹商人 商\n{PACK_WITH_KING}", "商 私"),
    "nicknamed voter": (f"{NICKNAMED}>>>", "Momo"),
}


def phrasings(arrow=" => "):
    scene = ""
    for line in Path(__file__).with_name("phrasings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("== "):
            scene = line.removeprefix("== ")
        elif line and not line.startswith("#") and (ASKED in line) == (arrow == ASKED):
            typed, _, meant = line.replace("\\n", "\n").partition(arrow)
            yield scene, typed, meant


@cache
def sandbox_at(scene):
    return Chat(SCENES[scene][0]).sandbox


def after(scene, text, room=None):
    sandbox = sandbox_at(scene)
    sender, _, private = SCENES[scene][1].partition(" ")
    said = Said(sandbox.room.game.clock.last_step, sender, with_mentions(text), private=bool(private), message="typed")
    return run_step(room or sandbox.room, said, sandbox)


def state(outcome):
    game = outcome.room.game
    return bytes(game.play.state).decode(), state_of(game)["speaker"]


@pytest.mark.parametrize(("scene", "typed", "meant"), list(phrasings()))
def test_a_line_is_taken_as_it_was_meant(scene, typed, meant):
    outcome = after(scene, typed)
    if meant:
        expected = after(scene, meant)
        assert not expected.refused
        assert not outcome.refused, outcome.notices
        if "\n" not in typed:
            assert state(outcome) == state(expected)
        assert expected.notices[-1].text.splitlines()[-1] in outcome.notices[-1].text
        assert outcome.replay
    elif outcome.refused:
        assert outcome.notices
    else:
        assert state(outcome) == state(after(scene, "今天的天气真是不错啊"))


@pytest.mark.parametrize(("scene", "typed", "meant"), list(phrasings(ASKED)))
def test_a_likely_order_is_asked_about_and_given_by_a_yes(scene, typed, meant):
    asking = after(scene, typed)
    assert state(asking) == state(after(scene, "今天的天气真是不错啊"))
    assert any("回「对」" in notice.text for notice in asking.notices)
    assert state(after(scene, "对", asking.room)) == state(after(scene, meant)) != state(asking)


def test_the_table_is_broad():
    meanings = [meant for _, _, meant in phrasings()]
    assert sum(map(bool, meanings)) >= 100
    assert meanings.count("") >= 100
