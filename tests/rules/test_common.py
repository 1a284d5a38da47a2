"""What reads the same in every family."""

import pytest

from faguan_engine.model import registry
from tests.support.chat import Chat

FAMILIES = ["2.0", "狼人", "三国15", "紫陌 马甲=关"]


def seated(version):
    found = registry.take_version(version)[0]
    seats = "".join(f"身份 {role} 人{seat}\n" for seat, role in enumerate(found.deck(found.usual_players or 15), 1))
    return Chat(f"版本 {version}\n{seats}")


@pytest.mark.parametrize("version", FAMILIES)
def test_a_removal_is_announced_with_its_reason_and_can_be_reversed(version):
    chat = seated(version)
    assert "还在场上" in chat.refused("法官 私: /改判 2 复活")
    assert "移出游戏。理由：晒聊天记录" in chat("法官 私: /移出 2 晒聊天记录").told("群")
    assert "已经出局" in chat.refused("法官 私: /移出 2")
    assert "2号 人2 回到场上" in chat("法官 私: /改判 2 复活").told("群")


def test_under_masks_the_reason_waits_for_the_review():
    chat = seated("紫陌")("法官 私: /移出 2 自曝是张三")
    assert "移出游戏" in chat.told("群") and "张三" not in chat.heard("群")
    assert "张三" in chat("法官: /结束游戏\n法官: /确认").told("群")


@pytest.mark.parametrize("version", FAMILIES)
def test_the_end_says_why(version):
    chat = seated(version)
    for seat in range(1, len(chat.game.players) + 1):
        if chat.game.live:
            chat(f"法官: /移出 {seat}")
    why = chat.told("群").partition("\n【第1期结束】")[0]
    assert "已全部出局" in why or "全军覆没" in why
