"""The later boards, the defaults that they bring, and which roles go together."""

from collections import Counter

import pytest

from faguan_engine.offline.script.export import export
from faguan_engine.offline.script.syntax import ScriptError
from faguan_rules.standard import STANDARD
from tests.rules.standard.tables import ROLES, Table, seated

# The size, and the roles other than 平民.
BOARDS = {
    "预女猎白混": (12, "狼狼狼狼预巫猎痴混"),
    "狼王摄梦人": (12, "狼狼狼王预巫猎摄"),
    "石像鬼守墓人": (12, "狼狼狼鬼预巫猎墓"),
    "噩梦之影": (12, "狼狼狼影预巫猎摄"),
    "机械狼通灵师": (12, "狼狼狼机巫猎守通"),
    "血月猎魔人": (12, "狼狼狼血预巫痴魔"),
    "狼王魔术师": (12, "狼狼狼王预巫猎术"),
    "恶灵骑士": (12, "狼狼狼恶预巫猎守"),
    "假面舞会": (12, "狼狼狼假预巫痴舞"),
    "白狼王骑士": (12, "狼狼狼白预巫守骑"),
    "纯白夜影": (12, "狼狼狼妖巫猎守纯"),
    "盗贼丘比特": (12, "狼狼王预巫猎痴丘盗"),
    "奇迹商人": (12, "狼狼狼王预巫守商"),
    "孤独少女": (12, "狼狼狼狼预巫猎守混"),
    "预女猎禁": (12, "狼狼狼狼预巫猎老"),
    "梦魇守卫": (12, "狼狼狼影预巫猎守"),
    "隐狼乌鸦": (12, "狼狼狼隐预巫猎鸦"),
    "熊隐狼": (12, "狼狼狼隐巫猎痴熊"),
    "预女猎白野": (12, "狼狼狼预巫猎痴野"),
    "十人白痴": (10, "狼狼狼预巫猎痴"),
    "十人假面": (10, "狼狼假预巫舞"),
    "诸神黄昏": (8, "王白恶预巫猎守痴"),
    "末日狂徒": (8, "狼狼狼预守骑"),
    "生还者": (7, "狼白预巫猎守"),
    "六人明牌": (6, "狼狼预猎"),
}


@pytest.mark.parametrize("name", BOARDS)
def test_a_boards_name_gives_its_size_its_deck_and_its_defaults(name):
    size, special = BOARDS[name]
    chat = Table(f"法官: /开局 {name}\n人1..{size}: /报名")
    cards = size + 2 * (name == "盗贼丘比特")
    assert Counter(chat.game.deal.roles) == Counter(map(ROLES.get, special.ljust(cards, "民")))
    defaults = {
        "交牌": "关" if name == "盗贼丘比特" else "开",
        "吞警徽": "双爆" if size == 12 else "单爆",
        "深夜": "30秒" if "假" in special else "20秒",
        "胜利": "屠边" if name == "生还者" else "自动",
        "自救": "不可" if name == "生还者" else "自动",
        "公布身份": "开" if name == "六人明牌" else "关",
        "死左死右": "关",
    }
    assert {key: chat.game.options[key] for key in defaults} == defaults
    told = chat(f"人1: /规则 {name}").told("群")
    assert f"【{name}】{size}人" in told and all(ROLES[role] in told for role in special)


def test_the_opener_overrides_a_boards_default_and_an_export_keeps_that():
    chat = seated("狼1..2 预 民1..3", "板子=假面舞会 交牌=关 深夜=20秒")
    assert [chat.game.options[key] for key in ("交牌", "深夜", "吞警徽")] == ["关", "20秒", "双爆"]
    chat(">").refused("狼1 私: /交牌")
    assert (
        "深夜=20秒" in export(chat.game, [])
        and "交牌=关" in export(chat.game, [])
        and "双爆" not in export(chat.game, [])
    )


def test_the_older_boards_keep_the_older_defaults():
    options = Table("法官: /开局 预女猎白").game.options
    assert (options["交牌"], options["吞警徽"]) == ("关", "单爆")


def test_the_deal_and_a_boards_rules_say_which_customs_hold():
    told = Table("法官: /规则 狼王魔术师").told("群")
    assert "有警长；双爆吞警徽；狼人屠边获胜；女巫不能自救；狼人可以交牌。" in told
    chat = Table("法官: /开局 盗贼丘比特 死左死右=开 交牌=开 吞警徽=单爆\n人1..12: /报名")
    rules = "有 2 张底牌；有警长；可以死左死右；狼人屠边获胜；女巫不能自救。"
    assert rules in chat.told("群") and rules in chat("人1: /规则 盗贼丘比特").told("群")


def test_a_word_that_is_both_a_role_and_a_board_explains_both():
    told = Table("法官: /规则 孤独少女").told("群")
    assert told.startswith("【混血儿】") and "板子：预女猎白混、孤独少女" in told and told.count("首夜私聊我") == 1
    assert "/来一局 孤独少女" in told
    assert "石像鬼" in Table("法官: /规则 角色").told("群").partition("\n")[0]
    assert Table("法官: /规则 石像鬼").told("群").startswith("【石像鬼】狼人方，不和狼队见面")


@pytest.mark.parametrize(
    ("written", "role"),
    [
        ("梦魇", "噩梦之影"),
        ("恶夜骑士", "恶灵骑士"),
        ("赤月使徒", "血月使徒"),
        ("驯熊师", "熊"),
        ("孤独少女", "混血儿"),
        ("暗恋者", "混血儿"),
        ("噩梦之影", "噩梦之影"),
        ("奇迹商人", "奇迹商人"),
    ],
)
def test_a_deck_may_name_a_role_by_another_name_or_by_a_boards(written, role):
    chat = Table(f"法官: /开局 标准狼人杀 配置=狼人2,{written},预言家,平民2\n人1..6: /报名")
    assert role in chat.game.deal.roles


@pytest.mark.parametrize(
    "names",
    [
        "狼1..5 机 通 民1..9",
        "王 白 恶 痴 民1",
        "狼1 丘 民1",
        "王 白 美 预 巫 猎 痴 骑 守 混 摄 墓 通 魔 鸦 老 熊",
        "王1..2 巫1..2",
    ],
)
def test_roles_of_one_board_go_together_at_any_size_and_so_do_those_that_mix(names):
    seated(names)


@pytest.mark.parametrize(
    ("deck", "told"),
    [
        ("狼人2,魔术师,守卫,预言家", "守卫、魔术师不能同场。魔术师可以和这些板子里的身份搭配：狼王魔术师。"),
        ("狼人,石像鬼,隐狼,平民3", "石像鬼、隐狼不能同场"),
        ("狼人,噩梦之影,摄梦人,守卫", "噩梦之影、守卫、摄梦人不能同场"),
        ("狼人2,熊,猎人2,女巫2", "女巫、猎人请各留一张"),
        ("狼人2,摄梦人2", "摄梦人请各留一张"),
        ("狼人2,盗贼,平民3", "板子=盗贼丘比特"),
        ("狼人2,狼王,预言家,女巫,猎人,白痴,丘比特,盗贼,平民5", "板子=盗贼丘比特"),
        ("混血儿,预言家", "至少"),
    ],
)
def test_any_other_deck_is_refused_with_the_roles_that_clash(deck, told):
    assert told in Table("法官: /规则").refused(f"法官: /开局 标准狼人杀 配置={deck}")


def test_a_scripts_seats_are_held_to_the_same():
    with pytest.raises(ScriptError, match="不能同场"):
        seated("狼1 术 守 民1", "板子=狼王魔术师")


def test_every_other_name_of_a_board_is_its_own():
    assert set(STANDARD.board_aliases.values()) <= set(STANDARD.boards)
    assert set(STANDARD.board_aliases).isdisjoint(STANDARD.boards)


def test_the_boards_are_listed_by_size_and_explained_by_any_of_their_names():
    chat = Table("甲: /板子")
    sizes = dict(line.split("：") for line in chat.told("群").splitlines()[:-1])
    assert list(sizes) == ["6人", "7人", "8人", "9人", "10人", "12人"] and sizes["10人"] == "十人白痴、十人假面"
    assert sum(len(names.split("、")) for names in sizes.values()) == 31 and "盗贼丘比特" in sizes["12人"]
    for size in ("7", "七人", "7人局"):
        assert chat(f"甲: /板子 {size}").told("群") == "生还者：狼人 白狼王 预言家 女巫 猎人 守卫 平民"
    assert chat("甲: /板子 狼王魔术").told("群") == chat("甲: /规则 狼王魔术师").told("群")
    assert "【十人白痴】" in chat("甲: /板子 十人白痴").told("群")
    assert "12人：" in chat.refused("甲: /板子 11") and "不是板子" in chat.refused("甲: /板子 2.0")
    assert "板子有" in chat.refused("甲: /板子 吹笛者")
