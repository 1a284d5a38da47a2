"""`/观战`."""

import pytest

from tests.support.chat import Chat

SEATS = "身份 狼人 狼1 狼2\n身份 预言家 预\n身份 猎人 猎\n身份 平民 民1..4\n旁观 路人"
HUNTER_DIES = "狼1 私: /刀 猎\n>"


def game(lines="", options="观战=开"):
    return Chat(f"版本 标准狼人杀 警长=关 {options}\n{SEATS}\n{lines}")


def test_it_is_off_by_default_and_fixed_at_the_deal():
    chat = game(options="")
    assert "观战" not in chat.told("群")
    assert "狼1" not in chat.refused("路人 私: /观战")
    chat.refused("法官: /设置 观战=开")
    game().refused("法官: /设置 观战=关")


def test_the_opening_and_the_deal_say_that_it_is_on():
    assert "/观战" in Chat("甲: /来一局 观战=开").told("群")
    assert "/观战" in game().told("群")


def test_an_onlooker_sees_every_role_in_private_and_takes_no_seat_afterwards():
    chat = game()
    assert "狼1" not in chat.refused("路人: /观战")
    told = chat("路人 私: /观战").told("路人")
    assert "1号 狼1：狼人" in told and "3号 预：预言家" in told and not chat.told("群")
    assert "秘密" in chat.refused("法官: /替补 民1 路人")


def test_a_player_waits_until_their_exit_is_announced_and_their_parting_is_over():
    chat = game("狼1 私: /刀 猎")
    assert chat.refused("猎 私: /观战") == chat.refused("民1 私: /观战")
    assert chat(">").phase == "parting"
    chat.refused("猎 私: /观战")
    assert "狼1：狼人" in chat(">\n猎 私: /观战").told("猎")


@pytest.mark.parametrize("command", ["/改判 猎 复活", "/回退"])
def test_nothing_brings_back_a_player_who_has_watched_but_their_seat_can_be_given_away(command):
    chat = game(f"{HUNTER_DIES}\n>\n猎 私: /观战")
    assert "观战" in chat.refused(f"法官 私: {command}")
    chat(f"法官: /替补 猎 路人\n法官 私: {command}").refused("法官: /替补 4 猎")


def test_under_masks_it_shows_no_account():
    chat = Chat("甲: /来一局 紫陌 12人 观战=开\n人2..12 私: /报名\n路人 私: /观战")
    assert "游侠" in chat.told("路人") and "人2" not in chat.told("路人")


def test_an_onlookers_private_messages_find_the_game_of_their_group(world):
    table = world.table().deal("2.0 休闲 观战=开", 6)
    (onlooker,) = table.recruit(1)
    for text in ("观战", "报名"):
        table.whisper(onlooker, text)
        world.quiet()
    assert "杀手" in world.heard(onlooker) and "留座" in world.heard(onlooker)
    world.hear("999", "/观战")
    world.quiet()
    assert "杀手" not in world.heard("999")
