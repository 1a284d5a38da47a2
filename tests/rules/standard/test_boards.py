"""Boards, options, and the ways to open the game."""

from collections import Counter

import pytest

from faguan_engine.offline.script.syntax import ScriptError
from faguan_engine.reading.options import deck_text
from faguan_rules.standard import STANDARD
from tests.rules.standard.tables import Table, table

BOARDS = {
    "预女猎": "狼人3 预言家 女巫 猎人 平民3",
    "预女猎白": "狼人4 预言家 女巫 猎人 白痴 平民4",
    "预女猎守": "狼人4 预言家 女巫 猎人 守卫 平民4",
    "狼王守卫": "狼人3 狼王 预言家 女巫 猎人 守卫 平民4",
    "白狼王守卫": "狼人3 白狼王 预言家 女巫 猎人 守卫 平民4",
    "狼美人骑士": "狼人3 狼美人 预言家 女巫 骑士 守卫 平民4",
}
BY_SIZE = {
    6: "狼人2 预言家 守卫 平民2",
    7: "狼人2 预言家 女巫 平民3",
    8: "狼人3 预言家 女巫 猎人 平民2",
    9: BOARDS["预女猎"],
    10: "狼人3 预言家 女巫 猎人 平民4",
    11: "狼人4 预言家 女巫 猎人 守卫 平民3",
    12: BOARDS["预女猎白"],
    13: "狼人3 狼王 预言家 女巫 猎人 守卫 平民5",
    14: "狼人3 狼王 预言家 女巫 猎人 守卫 平民6",
    15: "狼人4 狼王 预言家 女巫 猎人 守卫 白痴 平民5",
    16: "狼人4 狼王 预言家 女巫 猎人 守卫 白痴 平民6",
    17: "狼人4 狼王 预言家 女巫 猎人 守卫 白痴 平民7",
    18: "狼人5 狼王 预言家 女巫 猎人 守卫 白痴 平民7",
}


def dealt(opening, players):
    chat = Table(f"法官: {opening}\n人1..{players}: /报名")
    return chat if chat.game.playing else chat("法官: /开始")


def test_the_tables_size_picks_the_deck():
    assert {size: deck_text(STANDARD.deck(size)) for size in STANDARD.players} == BY_SIZE


@pytest.mark.parametrize("board", BOARDS)
def test_a_boards_name_opens_the_game_and_fixes_its_size_and_deck(board):
    size = 9 if board == "预女猎" else 12
    chat = Table(f"法官: /开局 {board}\n人1..{size - 1}: /报名")
    chat.refused("法官: /开始")
    chat(f"人{size}: /报名")
    assert chat.game.version == "标准狼人杀"
    assert f"配置：{BOARDS[board]}\n" in chat.told("群")
    assert Counter(chat.game.deal.roles) == Counter(STANDARD.boards[board])


@pytest.mark.parametrize("opening", ["标准狼人杀 板子=狼王守卫", "标准狼人 狼王守卫", "狼王守卫 警长=关"])
def test_a_board_is_an_option_too(opening):
    assert Table(f"法官: /开局 {opening}").game.options["板子"] == "狼王守卫"


def test_a_board_cannot_go_with_another_size_or_deck():
    chat = Table("法官: /规则")
    assert "12" in chat.refused("法官: /开局 预女猎白 人数=9")
    assert "只能选一个" in chat.refused("法官: /开局 预女猎白 配置=狼人2,平民4")
    assert "预女猎白" in chat.refused("法官: /开局 标准狼人杀 板子=预女猫")
    chat.refused("法官: /开局 4.0 板子=预女猎白")


def test_a_script_may_name_a_board_and_roles_by_their_other_names():
    chat = Table("版本 预女猎\n身份 狼人 狼1..3\n身份 先知 预\n身份 守护 守\n身份 村民 民1..4")
    assert chat.of("role", "预 守 民1") == ["预言家", "守卫", "平民"]


def test_any_deck_of_these_roles_may_be_given():
    chat = dealt("/开局 标准狼人杀 配置=白狼王,狼王,先知,守护,村民2", 6)
    assert Counter(chat.game.deal.roles) == Counter(["白狼王", "狼王", "预言家", "守卫", "平民", "平民"])


@pytest.mark.parametrize("deck", ["狼人2,狼王", "预言家,平民5"])
def test_a_deck_needs_both_sides(deck):
    assert "至少" in Table("法官: /规则").refused(f"法官: /开局 标准狼人杀 配置={deck}")


def test_the_word_for_werewolf_still_opens_the_released_version_and_points_to_this_one():
    chat = Table("法官: /开局 狼人杀")
    assert chat.game.version == "狼人"
    (pointer,) = [line for line in chat.told("群").splitlines() if "标准狼人杀" in line]
    assert "/来一局" in pointer
    assert "标准狼人杀" not in Table("法官: /开局 狼人").told("群")
    assert pointer in Table("版本 狼人杀\n身份 狼人 狼\n身份 先知 先\n身份 村民 民1..4").told("群")
    with pytest.raises(ScriptError, match="标准狼人杀"):
        Table("版本 狼人杀\n身份 预言家 预")


@pytest.mark.parametrize(
    ("players", "options", "rules"),
    [
        (6, "", "没有警长；狼人屠城获胜。"),
        (8, "", "没有警长；狼人屠城获胜；女巫只有首夜可以自救。"),
        (9, "", "没有警长；狼人屠边获胜；女巫只有首夜可以自救。"),
        (10, "", "有警长；狼人屠边获胜；女巫只有首夜可以自救。"),
        (11, "", "有警长；狼人屠边获胜；女巫只有首夜可以自救。"),
        (12, "", "有警长；狼人屠边获胜；女巫不能自救。"),
        (7, "警长=开 胜利=屠边 自救=不可", "有警长；狼人屠边获胜；女巫不能自救。"),
        (12, "警长=关 胜利=屠城 自救=可以 公布身份=开", "没有警长；狼人屠城获胜；女巫可以自救；出局公布身份。"),
    ],
)
def test_the_defaults_follow_the_tables_size(players, options, rules):
    chat = dealt(f"/开局 标准狼人杀 {options}", players)
    assert rules in chat.told("群").splitlines()
    assert rules in chat("人1: /规则").told("群").splitlines()
    while chat.phase in ("night", "late_night"):
        chat(">")
    assert chat.phase == ("nomination" if rules.startswith("有警长") else "speech")


@pytest.mark.parametrize(
    ("options", "lengths"),
    [
        ("", [45, 20, 20, 90, 45, 90, 90, 45]),
        ("模式=正式", [45, 20, 20, 90, 45, 90, 90, 45]),
        ("夜晚=31秒 深夜=32秒 上警=33秒 发言=34秒 投票=35秒 遗言=36秒", [31, 32, 33, 34, 35, 36, 34, 35]),
    ],
)
def test_the_phases_come_in_order_and_last_their_lengths(options, lengths):
    chat = table("狼1 私: /杀 民4", options)
    seen = []
    for _ in lengths:
        seen.append((chat.phase, chat.seconds_left))
        chat("预 狼1: /上警\n>" if chat.phase == "nomination" else ">")
    phases = ["night", "late_night", "nomination", "campaign", "election", "parting", "speech", "vote"]
    assert seen == list(zip(phases, lengths, strict=True))
    assert chat.phase == "night"


def test_it_is_casual_unless_the_opener_says_otherwise():
    assert table().game.options["模式"] == "休闲"


def test_each_role_and_board_has_its_rules():
    chat = Table("法官: /规则")
    for role in STANDARD.roles:
        assert chat(f"甲: /规则 标准狼人杀 {role}").told("群").startswith(f"【{role}】")
    assert "同守同救" in chat("甲: /规则 女巫").told("群")
    assert chat("甲: /规则 先知").told("群").startswith("【预言家】好人方\n每夜私聊我「验 3」")
    assert chat("甲: /规则 平民").told("群").count("\n") == 1
    for board, deck in BOARDS.items():
        assert f"人：{deck}\n" in chat(f"甲: /规则 {board}").told("群")
        assert f"/来一局 {board}" in chat.told("群")
        assert f"【{board}】" in chat("甲: /规则 板子").told("群")
    told = chat("甲: /规则 狼美人骑士").told("群")
    assert "12人" in told and "骑士：白天" in told and "女巫不能自救" in told and "平民：" not in told
    assert "1.5" in chat("甲: /规则 警长").told("群")
    assert "没有「巫师」" in chat.refused("甲: /规则 巫师")


def test_a_role_is_explained_by_the_version_that_is_being_played():
    assert table("民1: /规则 狼人").told("群").startswith("【狼人】狼队")
    assert "村长" in Table("法官: /规则 狼人").told("群")
    assert "好药和毒药" in Table("法官: /开局 狼人\n甲: /规则 女巫").told("群")
