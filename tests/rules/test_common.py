"""What reads the same in every family."""

import pytest

from faguan_engine.model import registry
from tests.support.chat import Chat
from tests.support.rules_chat import RulesChat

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


def test_a_night_that_is_cut_short_lists_its_own_orders_and_no_earlier_check():
    chat = RulesChat("版本 狼人\n身份 狼人 狼1 狼2\n身份 先知 先\n身份 守护 守\n身份 村民 民1..5")
    chat(">\n先 私: /查 狼1\n守 私: /守 民1\n>>\n" + f"{chat.living}: /弃权\n>\n先 私: /查 民2")
    unsettled = chat.review().partition("（未结算）】")[2]
    assert "民2" in unsettled and "狼1" not in unsettled and "民1" not in unsettled


def test_a_game_of_wolves_calls_their_side_by_their_name_and_the_json_does_not():
    chat = RulesChat("版本 狼人\n身份 狼人 狼\n身份 先知 先\n身份 村民 民1..4")("法官 私: /局面\n法官: /移出 先")
    assert chat.winner == "杀手方" and "狼人方获胜" in chat.told("群")
    assert not any("杀手" in chat.heard(who) for who in ("群", "狼", "法官"))
