"""What QQ adds to a line, or garbles in it, spoils no command, ballot or name."""

import pytest

from faguan_engine.model.inputs import mention
from nonebot_plugin_faguan.typed import command_text, is_auto_reply, shown_name

AT = mention("20002")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (f"{AT} [我选：甲 玩家]", "[我选：甲 玩家]"),
        (f"{AT} {AT}［我宣布废票］", "［我宣布废票］"),
        (f"[我选：甲 玩家] {AT} ", "[我选：甲 玩家]"),
        (f"我怀疑他\n{AT} [我选：{AT} 玩家]", f"我怀疑他\n[我选：{AT} 玩家]"),
        ("@乙 [我选：甲 玩家]", "[我选：甲 玩家]"),
        (f"{AT} /投票 {AT}", f"/投票 {AT}"),
        ("@机器人 !投票 3", "/投票 3"),
        ("@乙／投票 3", "/投票 3"),
    ],
)
def test_a_stray_at_is_dropped(typed, read):
    assert command_text(typed, ["!"], private=False) == read


@pytest.mark.parametrize("talk", [f"{AT} 你说呢", "@乙 你应该发 /投票 3", f"{AT} [狗头]", f"{AT} /天气", "a@b.cn"])
def test_talk_keeps_its_ats(talk):
    assert command_text(talk, ["!"], private=False) == talk


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        ("<$ÿĀ>小满", "小满"),
        ("<&ÿÿ5@>阿青<$ÿ\x00\x11>", "阿青"),
        ("<&ÿ>\n5>老白", "老白"),
        ("<$ÿĀ>", ""),
        ("<石头>", "<石头>"),
    ],
)
def test_a_card_is_read_as_qq_shows_it(card, shown):
    assert shown_name(card) == shown


def test_only_a_line_that_starts_as_one_is_an_automatic_reply():
    assert is_auto_reply("[自动回复]您好，我现在有事不在") and is_auto_reply("[自動回覆] 忙")
    assert not is_auto_reply("/密谈 他开着[自动回复]")
