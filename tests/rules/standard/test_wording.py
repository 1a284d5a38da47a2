"""What someone who has never played a role is told, and can look up."""

import pytest

from tests.rules.standard.tables import Table, seated


@pytest.mark.parametrize(
    ("word", "board"),
    [
        ("梦魇", "噩梦之影"),
        ("赤月使徒", "血月猎魔人"),
        ("血月使徒", "血月猎魔人"),
        ("熊", "熊隐狼"),
        ("狼巫", "纯白夜影"),
    ],
)
def test_a_board_can_be_asked_for_by_a_role_of_its_own(word, board):
    assert f"板子={board}\n" in Table(f"法官: /开局 标准狼人杀 板子={word}").told("群")


def test_a_role_of_several_boards_is_answered_with_them():
    assert "板子有：隐狼乌鸦、熊隐狼" in Table("甲: /板子").refused("甲: /来一局 隐狼")


def test_another_board_is_explained_without_the_defaults_of_the_board_in_play():
    chat = seated("狼1..2 预 猎 民1..2", "板子=六人明牌")
    assert "出局公布身份；狼人可以交牌" in chat("民1: /规则 六人明牌").told("群")
    assert "有警长；狼人屠边获胜；女巫不能自救。" in chat("民1: /规则 预女猎白").told("群").splitlines()


@pytest.mark.parametrize(("word", "told"), [("幸运儿", "奇迹商人"), ("舞池", "落单"), ("交换", "魔术师")])
def test_the_words_of_cards_and_announcements_can_be_looked_up(word, told):
    assert told in seated("狼1 预 民1..2")(f"民1: /规则 {word}").told("群")


def test_naming_one_player_twice_is_answered_with_how_many_it_takes():
    assert "2 个不同的人" in seated("狼1 术 民1..2").refused("术 私: /交换 1 1")


def test_the_dreamweaver_is_reminded_whom_a_second_dream_would_kill():
    chat = seated("狼1 摄 民1..3").nights("摄 摄梦 民2").nightfall()
    assert "4号 昨夜梦游过" in chat.told("摄")
    assert "昨夜梦游过" not in chat.nights("").nightfall().told("摄")


def test_the_wild_child_and_the_pack_are_told_why_he_has_joined_it():
    chat = seated("狼1 野 预 民1..3").nights("野 榜样 民1").exile("民1")
    assert "榜样 4号 民1 出局了" in chat.told("野") and "野孩子 2号 野 变成狼人" in chat.told("狼1")
    assert chat.written_to <= {"群", "法官", "野", "狼1"}


def test_a_lone_wolf_hears_of_his_own_skill_and_knife():
    chat = seated("狼1 机 守 民1..3").send("机 学习 守")
    assert "学习过了" in chat.refused("机 私: /放弃")
    chat.exile("狼1").nightfall().send("机 刀 民1")
    assert "你选择刀 4号 民1" in chat.notes("机") and "【狼队】" not in chat.notes("机")


def test_the_judge_reads_of_a_players_skills_and_not_their_instructions():
    told = seated("狼1 机 守 民1..3").send("机 学习 守")("法官 私: /局面").told("法官")
    assert "（机械狼）学习了 3号 守" in told and "（机械狼）还可以「守」" in told and "你" not in told


def test_the_rules_give_a_roles_own_goal_in_place_of_a_side():
    told = seated("狼1 预 民1..2")("民1: /规则 混血儿").told("群")
    assert "你的榜样那一方获胜" in told and "好人方" not in told
