"""Opening, joining and filling a table in whole sentences."""

import pytest

from tests.support.chat import Chat

SIGNUP = "甲: /来一局\n乙 丙 丁 戊 己: /报名\n"


def standing(script):
    chat = Chat(f"{script}\n路人: 你好")
    game = chat.game
    return game and (game.stage, dict(game.options), [player.name for player in game.players])


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("来把狼人杀", ""),
        ("都下班了，给我们组个局吧", ""),
        ("开个九人局", "9人"),
        ("我们9个人 开一局", "9人"),
        ("来一桌9人标准局", "9人"),
        ("来局狼人沙", ""),
        ("来局狼人", "狼人"),
        ("狼美骑士", "狼美骑士"),
        ("来一局狼人杀，12人 狼美骑士", "12人 狼美骑士"),
        ("玩一把4.0", "4.0"),
        ("开个10人局，不对，9人局", "9人"),
        ("来把狼王守卫，不对，狼美骑士", "狼美骑士"),
        ("开个9人局，不是12人", "9人"),
        ("开个10人局，啊不是，9人局", "9人"),
        ("来把狼美骑士，不是狼王守卫", "狼美骑士"),
        ("我们10个人，开个9人的", "9人"),
        ("先来个六人局热热身", "6人"),
    ],
)
def test_a_game_is_opened_as_people_ask(line, command):
    assert standing(f"甲 @: {line}") == standing(f"甲: /来一局 {command}")


@pytest.mark.parametrize(
    "line",
    [
        "狼人杀真好玩",
        "明天开一局",
        "晚上人多了再来一局",
        "别开局",
        "昨天玩了一把狼人杀",
        "你会玩狼人杀吗",
        "开9人局还是12人局",
    ],
)
def test_talk_of_a_game_opens_none(line):
    assert not standing(f"甲 @: {line}")


@pytest.mark.parametrize("line", ["来把狼王天师", "打一把王者吧"])
def test_an_unknown_board_in_a_sentence_is_answered_with_boards(line):
    assert "预女猎白" in Chat("甲: 你好").refused(f"甲 @: {line}")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("庚: 好久没玩了，我也来", "/报名"),
        ("庚: 给我留个位置", "/报名"),
        ("乙: 你们玩吧 我退出", "/退出"),
        ("乙: 我有事先走了", "/退出"),
        ("乙: 补到9人", "/补位 到9人"),
        ("乙: 补到7个人吧", "/补位 到7人"),
        ("乙: 再来两个人机吧", "/补位 2"),
        ("乙: 补一个电脑玩家", "/补位 1"),
        ("乙: 人够了直接开吧", "/开始"),
    ],
)
def test_a_sign_up_takes_sentences(line, command):
    assert standing(SIGNUP + line) == standing(f"{SIGNUP}{line[0]}: {command}") != standing(SIGNUP)


@pytest.mark.parametrize(
    "line",
    ["庚: 我打个电话", "庚: 快来报名", "庚: 下把再来", "乙: 我电脑卡了", "乙: 再来一个就开", "乙: 不好玩我就退出"],
)
def test_talk_in_a_sign_up_changes_nothing(line):
    assert standing(SIGNUP + line) == standing(SIGNUP)


def test_a_request_for_time_needs_no_slash(table):
    assert "2分钟" in table(">\n民1: 延时2分钟", "模式=休闲").told("群")


@pytest.mark.parametrize("line", ["退出", "我不玩了", "我也来玩", "签到", "青衣客报名"])
def test_a_masked_sign_up_answers_the_group_alike_whoever_has_joined(line):
    chat = Chat("法官: /开局 紫陌\n甲 私: /报名 青衣客")
    assert len({chat.taken_or_not(f"{who}: {line}").told("群").replace(who, "") for who in "甲乙"}) == 1
