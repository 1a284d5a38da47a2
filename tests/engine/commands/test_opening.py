"""Opening and filling a table as people ask."""

import pytest

from tests.support.chat import Chat

SIX = "甲: /来一局 2.0 6人\n人2..6: /报名\n"
GIVE_UP = "甲 人2..4: /结束游戏\n"


def listed(chat):
    return [player.name for player in chat.game.players]


@pytest.mark.parametrize(
    "typed",
    [
        "/来一局 狼美骑士",
        "/来一局 12人 狼美骑士",
        "/来一局 十二人狼美騎士局",
        "/来一局 狼人杀 狼美骑士",
        "/来一局 板子=狼美骑士 警长=开",
        "/开局 狼美骑士 快速",
        "/开局 标准狼人杀 狼美骑士",
    ],
)
def test_a_board_is_known_by_its_short_name(typed):
    assert Chat(f"法官: {typed}").game.options["板子"] == "狼美人骑士"


@pytest.mark.parametrize(
    "typed", ["/来一局 12人 狼王天师", "/来一局 狼人杀 狼王天师", "/开局 狼王天师", "/来一局 板子=狼王天师"]
)
def test_an_unknown_board_is_answered_with_boards(typed):
    answer = Chat("法官: /帮助").refused(f"法官: {typed}")
    assert "狼王守卫" in answer and "预女猎白" in answer and len(answer) < 200


@pytest.mark.parametrize("typed", ["十人白痴", "10人白痴", "10人 白痴"])
def test_a_size_may_be_a_part_of_a_boards_name_or_choose_among_boards(typed):
    assert Chat(f"甲: /来一局 {typed}").game.options["板子"] == "十人白痴"


def test_a_word_that_fits_several_boards_opens_none():
    assert "狼王守卫" in Chat("法官: /帮助").refused("甲: /来一局 守卫")


@pytest.mark.parametrize("typed", ["/补到9人", "/补到 九个人", "/补位 到9人"])
def test_a_table_is_filled_up_to_a_size(typed):
    chat = Chat(f"甲: /来一局\n乙 丙: /报名\n乙: {typed}")
    assert len(chat.game.players) == 9
    assert "已经有 9 人" in chat.refused("甲: /补到 8")
    assert "最多 18 人" in chat.refused("甲: /补到 19")


def test_several_are_struck_off_the_list_by_the_seats_that_they_had():
    chat = Chat("法官: /开局 2.0\n人1..6: /报名\n法官: /移出 2 3、@{人6}")
    assert listed(chat) == ["人1", "人4", "人5"]


@pytest.mark.parametrize(
    ("typed", "out"),
    [
        ("5 6", "民1 民2"),
        ("5和6", "民1 民2"),
        ("5号6号", "民1 民2"),
        ("民1、民2 挂机", "民1 民2"),
        ("5 2 次溺水", "民1"),
        ("5 6号举报的", "民1"),
        ("1 2 5", "杀1 杀2"),
    ],
)
def test_several_seats_are_removed_but_a_reason_is_never_taken_for_one(table, typed, out):
    assert table(f"法官: /移出 {typed}").out == set(out.split())


def test_a_request_to_remove_several_counts_for_each_of_them(table):
    chat = table("杀1 杀2 警1 警2: /移出 9 10\n民1: /移出 9", options="休闲")
    assert chat.out == {"民5"}
    assert chat("民1: /移出 10").out == {"民5", "民6"}
    chat.assert_export_replays()


@pytest.mark.parametrize("opening", ["甲: /再来一局", "人2: /来一局", "法官: /开局 4.0"])
def test_a_latecomer_has_a_seat_in_the_next_game(opening):
    chat = Chat(f"{SIX}迟到: 报名")
    assert "迟到" in chat.told("群") and "迟到" not in listed(chat)
    chat(f"迟到: /报名\n变卦: /报名\n变卦: 退出\n{GIVE_UP}{opening}")
    assert listed(chat).count("迟到") == 1 and "变卦" not in listed(chat) and "迟到" in chat.told("群")


def test_a_players_plain_sign_up_is_talk():
    assert not Chat(f"{SIX}人2: 我也报名").game.lobby.latecomers


def test_the_seat_outlasts_a_sign_up_that_is_called_off_but_not_the_evening():
    chat = Chat(f"{SIX}迟到: /报名\n{GIVE_UP}甲: /来一局\n甲: /结束游戏\n甲: /来一局")
    assert listed(chat) == ["甲", "迟到"]
    assert listed(chat("甲: /结束游戏\n等待 3小时\n甲: /来一局")) == ["甲"]


def test_a_latecomer_takes_a_computers_place_in_a_rematch():
    chat = Chat("甲: /来一局 2.0 6人\n甲: /补位\n迟到: /报名\n甲: /结束游戏\n甲: /再来一局")
    assert len(listed(chat)) == 6 and "迟到" in listed(chat)


def test_under_masks_the_group_answers_a_player_like_any_latecomer():
    chat = Chat("甲: /来一局 紫陌 12人\n人2..12 私: /报名")
    assert chat("人2: /报名").told("群").replace("人2", "路人") == chat("路人: /报名").told("群")


def test_an_onlookers_agreement_is_no_sign_up():
    assert not Chat(f"{SIX}路人: +1\n路人: 11").heard("群").count("留座")
