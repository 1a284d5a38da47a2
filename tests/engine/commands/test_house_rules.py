"""A group's defaults, for every version and for one."""

import pytest

from faguan_engine.model import registry
from tests.support.chat import Chat

DECK = "配置=杀手2,警察2,平民5"
END = "法官: /结束游戏"


def values(chat, *names):
    return [chat.game.options.get(name) for name in names]


def test_a_versions_rules_are_its_own_and_outrank_the_general_ones():
    chat = Chat(f"法官: /默认 节奏=快速 获胜奖金=10\n法官: /默认 2.0 获胜奖金=20\n法官: /默认 2.0 {DECK}")
    assert "节奏=快速 获胜奖金=10" in chat("甲: /默认").told("群") and f"获胜奖金=20 {DECK}" in chat.told("群")
    assert values(chat("法官: /开局 2.0"), "节奏", "获胜奖金", "配置") == ["快速", "20", "杀手2,警察2,平民5"]
    assert "没有采用" not in chat.told("群")
    assert values(chat(f"{END}\n法官: /开局 3.0"), "节奏", "获胜奖金", "配置") == ["快速", "10", "自动"]
    chat(f"{END}\n法官: /开局 2.0 获胜奖金=30\n人1..9: /报名\n法官: /开始")
    assert values(chat, "获胜奖金") == ["30"] and chat.game.deal.roles.count("警察") == 2


@pytest.mark.parametrize(
    ("default", "opening", "left_out"),
    [
        ("小黑屋=开", "/开局 狼人", "小黑屋=开"),
        ("人数=12", "/开局 三国15", "人数=12"),
        ("人数=12", f"/开局 2.0 {DECK}", "人数=12"),
        (f"2.0 {DECK}", "/开局 2.0 人数=12", DECK),
        ("2.0 持平即胜=开", "/开局 2.0 配置=杀手2,警察,平民", "持平即胜=开"),
        ("4.0 纪律=严格 爆匪=开", "/来一局 4.0", "纪律=严格"),
    ],
)
def test_a_default_that_does_not_suit_a_game_is_named(default, opening, left_out):
    told = Chat(f"法官: /默认 {default}\n法官: {opening}").told("群")
    assert f"没有采用的本群默认：{left_out}" in told.splitlines()


def test_the_rules_of_a_casual_version_hold_in_its_casual_games():
    chat = Chat("法官: /默认 标准狼人杀 节奏=标准 板子=预女猎白\n甲: /来一局")
    assert values(chat, "节奏", "板子") == ["标准", "预女猎白"]


def test_a_deck_may_need_another_of_the_rules():
    chat = Chat("法官: /默认 人数=12\n法官: /默认 4.0 配置=杀手2,警察,平民 持平即胜=关\n法官: /开局 4.0")
    assert values(chat, "配置", "人数") == ["杀手2,警察,平民", "自动"]
    assert "已有的默认" in chat.refused("法官: /默认 4.0 清空 持平即胜")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (DECK, "写明版本"),
        ("狼人 小黑屋=开", "没有「小黑屋」"),
        ("2.0 配置=狼人2", "可用的身份"),
        ("三国15 人数=12", "15"),
        ("三国 获胜奖金=1", "三国15 三国18"),
        ("2.0 清空 PK", "没有设过"),
    ],
)
def test_a_rule_that_could_never_hold_is_refused(text, advice):
    assert advice in Chat("法官: /默认").refused(f"法官: /默认 {text}")


def test_only_those_who_may_open_a_game_change_them_and_each_can_be_cleared():
    chat = Chat("法官: /默认 节奏=快速\n法官: /默认 2.0 PK=关 爆匪=开\n法官: /默认 3.0 PK=关")
    chat.refused("甲: /默认 2.0 清空")
    group = chat("法官: /默认 2.0 清空 pk\n法官: /默认 3.0 清空\n法官: /默认 清空").sandbox.room.group
    assert (group.defaults, group.house_rules) == ({}, {"2.0": {"爆匪": "开"}})


def test_a_game_keeps_the_rules_that_it_began_with_and_the_next_takes_the_new_ones():
    chat = Chat("法官: /默认 1.0 获胜奖金=10 罚金=1\n法官: /开局 1.0 罚金=2\n人1..6: /报名\n法官: /开始")
    assert "下一局" in chat("法官: /默认 1.0 获胜奖金=20 罚金=3").told("群")
    assert "获胜奖金=10" in chat("人1: /规则").told("群")
    chat.refused("法官: /设置 获胜奖金=20")
    chat(f"法官: /移出 {chat.game.deal.roles.index('杀手') + 1}")
    assert max(player["prize"] for player in chat.state["players"]) == 10
    assert values(chat("法官: /再来一局"), "获胜奖金", "罚金") == ["20", "2"]


def test_the_rules_that_are_shown_are_the_groups():
    told = Chat(f"法官: /默认 PK=关\n法官: /默认 2.0 {DECK} 遗言夜数=2\n甲: /规则 2.0").told("群")
    assert "平票：无人出局" in told and "前 2 夜" in told and "杀手2 警察2 平民5" in told


def test_an_exact_name_beats_a_near_one(monkeypatch):
    monkeypatch.setattr(registry, "names", lambda: ["4.0", "4.0版", "狼人", "狼人杀"])
    monkeypatch.setattr(registry, "version", lambda name: name)
    typed = ["狼人杀", "狼人", "4.0版", "4"]
    assert [registry.take_version(word)[0] for word in typed] == ["狼人杀", "狼人", "4.0版", "4.0"]
