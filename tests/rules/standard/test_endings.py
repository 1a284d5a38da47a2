"""Who wins, and when."""

import pytest

from tests.rules.standard.tables import Table, table

SMALL = "狼人 狼1 狼2, 预言家 预, 猎人 猎, 平民 民1 民2"


@pytest.mark.parametrize(
    ("goal", "removed", "winner", "told"),
    [
        ("屠边", "狼1 狼2", "好人方", "狼全部出局"),
        ("屠城", "狼1 狼2", "好人方", "狼全部出局"),
        ("屠边", "预 猎", "杀手方", "神全部出局"),
        ("屠边", "民1 民2", "杀手方", "平民全部出局"),
        ("屠边", "预 民1", None, "移出"),
        ("屠城", "预 猎 民1", None, "移出"),
        ("屠城", "民1 民2 预", None, "移出"),
        ("屠城", "民1 民2 预 猎", "杀手方", "好人全部出局"),
    ],
)
def test_the_goals_and_that_numbers_alone_end_nothing(goal, removed, winner, told):
    chat = table("", f"胜利={goal}", SMALL)
    for name in removed.split():
        chat(f"法官: /移出 {name}")
    assert chat.winner == winner and told in chat.told("群")
    if winner:
        assert [result.won for result in chat.game.play.results] == [winner == "杀手方"] * 2 + [winner == "好人方"] * 4
        assert [result.side for result in chat.game.play.results] == ["杀手方"] * 2 + ["好人方"] * 4
        assert told in chat.review()


@pytest.mark.parametrize("good", ["平民", "预言家"])
def test_a_kind_that_was_not_dealt_does_not_count(good):
    chat = table("狼 私: /杀 甲\n>", "胜利=屠边", f"狼人 狼, {good} 甲 乙")
    assert chat.winner is None
    assert chat.exile("乙").winner == "杀手方"


def test_victory_comes_before_a_shot():
    deck = "狼王 王, 猎人 猎, 平民 民1..3"
    chat = table("王 私: /杀 猎\n>", "胜利=屠边", deck)
    assert (chat.winner, chat.phase, chat.having("last_words")) == ("杀手方", "over", set())
    assert "可以开枪" not in chat.told("猎") and "遗言" not in chat.told("群")
    assert table("", "胜利=屠边", deck).exile("王").winner == "好人方"


def test_a_shot_can_end_the_game():
    chat = table("王 私: /杀 猎\n>\n猎 私: /开枪 王", "胜利=屠城", "狼王 王, 猎人 猎, 平民 民")
    assert chat.winner == "好人方" and "可以开枪" not in chat.told("王") and "留遗言" not in chat.told("群")


@pytest.mark.parametrize(
    ("deck", "lines", "winner"),
    [
        ("狼人 狼, 女巫 巫, 平民 民1..3", "狼 私: /杀 巫\n>\n巫 私: /毒 狼\n>", "杀手方"),
        ("狼美人 美, 预言家 预, 平民 民1..3", "美 私: /魅惑 预\n>>\n民1: /投票 美\n>", "杀手方"),
        ("白狼王 白, 预言家 预, 平民 民1..3", ">\n白 私: /自爆 预", "杀手方"),
        ("白狼王 白, 预言家 预, 平民 民1..3", ">\n白 私: /自爆 民1", "好人方"),
        ("狼人 狼, 骑士 骑, 平民 民1..3", ">\n骑 私: /决斗 民1", "杀手方"),
        ("狼人 狼, 骑士 骑, 平民 民1..3", ">\n骑 私: /决斗 狼", "好人方"),
    ],
)
def test_those_who_leave_by_one_event_leave_together_and_wolves_win_a_tie(deck, lines, winner):
    chat = table(lines, "胜利=屠边", deck)
    assert (chat.winner, chat.phase, chat.state["deadline"]) == (winner, "over", None)


def test_the_nights_dead_leave_together_with_a_wolf_who_self_destructs_in_the_campaign():
    chat = table("狼 私: /杀 预\n>\n民1 民2: /上警\n>", "胜利=屠边 警长=开", "狼人 狼, 预言家 预, 平民 民1..3")
    assert chat("狼 私: /自爆").winner == "杀手方"


def test_three_nights_and_days_in_which_nobody_leaves_are_a_draw():
    chat = table("", "", SMALL)(">>>" * 2 + ">>")
    assert (chat.phase, chat.winner) == ("vote", None)
    assert chat(">").winner == "平局" and "连续三个昼夜" in chat.told("群")
    assert not any(result.won for result in chat.game.play.results)


@pytest.mark.parametrize("round_three", ["狼1 私: /杀 民1\n>>>>", ">>\n预: /投票 民1\n>>", ">\n法官: /移出 民1\n>>"])
def test_anyone_leaving_starts_the_count_again(round_three):
    chat = table("", "", SMALL)(">>>" * 2)(round_three)(">>>" * 2)
    assert (chat.phase, chat.winner) == ("night", None)
    assert chat(">>>").winner == "平局"


def test_a_spared_idiot_is_nobody_leaving():
    assert table("", "", "狼人 狼, 白痴 痴, 平民 民1..3")(">>>" * 2).exile("痴").winner == "平局"


@pytest.mark.parametrize("mode", ["正式", "休闲"])
def test_it_is_counted_as_a_version_of_its_own_and_pays_no_gold(mode):
    chat = Table(f"法官: /开局 预女猎 模式={mode}\n人1..9: /报名")
    if not chat.game.playing:
        chat("法官: /开始")
    roles = {player["name"]: player["role"] for player in chat.state["players"]}
    for name in (name for name, role in roles.items() if role == "狼人"):
        chat(f"法官: /移出 {name}")
    assert chat.winner == "好人方" and all(player["prize"] is None for player in chat.state["players"])
    assert not [entry for entry in chat.sandbox.ledger if entry.kind == "金币"]
    seer = next(name for name, role in roles.items() if role == "预言家")
    record = chat(f"{seer}: /战绩").told("群")
    if mode == "正式":
        assert "标准狼人杀 1/1" in record and "8 场" in record  # still eight games short of the first medal
    else:
        assert "休闲" in record
    assert (seer in chat("法官: /排行 标准狼人杀").told("群")) == (mode == "正式")
    assert seer not in chat("法官: /排行 狼人").told("群")
