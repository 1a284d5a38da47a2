"""Players whose side or role changes: those with a model, the thief and the lovers."""

import pytest

from faguan_engine.offline.script.syntax import ScriptError
from tests.rules.standard.tables import ROLES, Table, board, seated

LOVE = "狼1..2 丘 预 猎 痴 民1..3"


@pytest.mark.parametrize(("model", "side"), [("狼1", "杀手方"), ("预", "好人方")])
def test_the_half_blood_wins_with_his_model_and_is_never_told_the_side(model, side):
    chat = board("预女猎白混").send(f"混 榜样 {model}")(">")
    assert chat.player("混")["side"] == "好人方"
    assert chat(">").player("混")["side"] == side and not chat.told("混")
    assert chat.known_to("混") == {"混": ("混血儿", "好人方")} and f"{model}。" in chat.notes("混")
    assert not chat.told(model) and "混" not in chat.known_to("狼1") and chat.player("混")["won"] is None
    for wolf in range(1, 5):
        chat(f"法官: /移出 {wolf}")
    assert chat.of("won", "混 民1 狼1") == [side == "好人方", True, False]


def test_he_counts_as_a_villager_whatever_his_side():
    chat = seated("狼1 预 混 民1", "胜利=屠边").nights("混 榜样 狼1, 狼1 刀 民1")
    assert chat.winner is None
    assert chat.exile("混").winner == "杀手方" and chat.player("混")["won"] is True


@pytest.mark.parametrize(
    ("names", "lines", "model"),
    [
        ("狼1..2 预 民1..3 混", "", "狼1"),
        ("预 混 狼1..2 民1..3", "狼1 私: /刀 狼1", "狼1"),
        ("预 混 民1 狼1..2 民2..3", "法官: /移出 民1", "狼1"),
        ("预 混 狼1..2 民1..3", "混 私: /榜样 民1\n法官: /移出 民1", "狼1"),
        ("预 混 狼1..2 民1..3", "混 私: /榜样 民1\n混 私: /放弃\n狼1 私: /刀 混", "狼1"),
    ],
)
def test_with_no_order_the_model_is_the_next_seat_that_is_in(names, lines, model):
    chat = seated(names)(lines).nights("")
    assert model in chat.told("混") and chat.player("混")["side"] == "杀手方"
    assert not chat.nights("").told("混") and "没有选，榜样是" in chat.review()


def test_a_chooser_who_was_removed_has_no_model():
    assert seated("预 混 狼1..2 民1..3")("法官: /移出 混\n>").player("混")["side"] == "好人方"


@pytest.mark.parametrize(
    "lines", ["狼1 私: /刀 民1\n>>", "法官: /移出 民1", ">>>\n预: /投票 民1\n>", "狼1 私: /刀 猎\n>>\n猎 私: /开枪 民1"]
)
def test_the_wild_child_joins_the_pack_however_his_model_leaves(lines):
    chat = board("预女猎白野").nights("野 榜样 民1, 预 验 野").nightfall()
    assert chat.of("role", "野") == ["野孩子"] and "野" not in chat.known_to("狼1")
    chat(lines)
    assert (chat.player("野")["role"], chat.player("野")["side"], chat.row("野").tags) == (
        "狼人",
        "杀手方",
        ["原为野孩子"],
    )
    assert "你现在是狼人" in chat.told("野") and "队友：1号 狼1" in chat.told("野") and "8号 野" in chat.told("狼1")
    assert "野" not in chat.told("群") and chat.learned("预") == {"野": "好人"}
    assert ("/刀" in chat.told("野")) == (chat.phase == "night")
    assert chat.nights("野 刀 民2, 预 验 野").learned("预") == {"野": "狼人"} and "民2" in chat.out
    assert "8号 野 由野孩子变成狼人" in chat.review()


def test_he_turns_when_the_death_is_announced_and_only_if_he_is_still_in():
    chat = board("预女猎白野", "").nights("野 榜样 民1, 狼1 刀 民1")("预 巫: /上警\n>")
    assert chat.player("野")["role"] == "野孩子" and chat("狼1 私: /自爆").player("野")["role"] == "狼人"
    chat = board("预女猎白野", "").nights("野 榜样 狼1, 狼1 刀 野")("预 巫: /上警\n>\n狼1 私: /自爆")
    assert chat("法官 私: /改判 野 复活").nights("").player("野")["role"] == "野孩子"
    assert board("预女猎白野").send("野 榜样 痴").exile("痴").player("野")["role"] == "野孩子"


def test_he_turns_before_victory_is_tested_and_a_wolf_who_is_out_is_not_told():
    chat = seated("狼1 预 野 民1..2", "胜利=屠边").send("野 榜样 狼1").exile("狼1")
    assert chat.winner is None and "野" not in chat.known_to("狼1")
    assert chat("法官 私: /改判 狼1 复活").player("野")["role"] == "狼人" and "野" in chat.known_to("狼1")
    chat = seated("狼1 预 猎 野", "胜利=屠边").send("野 榜样 预").exile("预")
    assert chat.winner == "杀手方" and chat.player("野")["won"] is True


@pytest.mark.parametrize(
    ("spares", "order", "role"),
    [
        ("平民 女巫", "/盗取 女巫", "女巫"),
        ("女巫 平民", "/盗取 村民", "平民"),
        ("猎人 女巫", "/过", "猎人"),
        ("猎人 女巫", "/盗取 女巫 /放弃", "猎人"),
        ("平民 平民", "/盗取 平民", "平民"),
        ("预言家 狼人", "/过", "狼人"),
    ],
)
def test_the_thief_takes_a_spare_card_as_the_early_part_closes(spares, order, role):
    chat = board("盗贼丘比特", spares=spares)
    assert f"底牌：{spares.replace(' ', '、')}" in chat.told("盗") and "底牌：" not in chat.told("群") + chat.told("丘")
    assert "配置：狼人2 狼王 预言家 女巫 猎人 白痴 丘比特 盗贼 平民5" in chat.told("群")
    assert chat(f"盗 私: {order}").player("盗")["role"] == "盗贼"
    assert chat(">").player("盗")["role"] == role and f"你现在是{role}" in chat.told("盗")
    assert chat(">").phase == "late_night" and "底牌：" in chat.notes("法官")
    chat.assert_export_replays()


def test_he_must_take_a_wolf_and_is_then_of_the_pack_and_a_wolf_to_cupid():
    chat = board("盗贼丘比特", spares="平民 狼王")
    assert "必须选狼：/盗取 狼王" in chat.refused("盗 私: /盗取 平民")
    chat("丘 私: /连 盗 民1\n>")
    assert "盗（狼王）" in chat.told("狼1") and chat.of("side", "盗 民1 丘") == ["情侣"] * 3
    assert chat.nights("盗 刀 盗")("盗 私: /开枪 预").out == {"盗", "民1", "预"}


def test_a_thief_who_is_out_takes_nothing():
    chat = board("盗贼丘比特", spares="平民 狼王")("盗 私: /盗取 狼王\n法官: /移出 盗\n>")
    assert chat("法官 私: /改判 盗 复活").nights(";").player("盗")["role"] == "盗贼"


SEATS = "身份 狼人 狼1..2\n" + "".join(f"身份 {ROLES[name]} {name}\n" for name in "王预巫猎痴丘盗")


@pytest.mark.parametrize(
    "script",
    [
        f"{SEATS}身份 平民 民1..3",
        f"{SEATS}身份 平民 民1..5",
        f"底牌 平民\n{SEATS}身份 平民 民1..4",
        f"底牌 平民 守卫\n{SEATS}身份 平民 民1..3",
        f"底牌 平民 路人\n{SEATS}身份 平民 民1..3",
        f"底牌 平民 平民\n{SEATS}身份 平民 民1..4",
        "底牌 狼人 狼王\n" + SEATS.replace("狼1..2\n身份 狼王 王", "狼1") + "身份 平民 民1..5",
        "底牌 丘比特 平民\n" + SEATS.replace("身份 丘比特 丘\n", "") + "身份 平民 民1..4",
        "底牌 盗贼 平民\n" + SEATS.replace("身份 盗贼 盗\n", "") + "身份 平民 民1..4",
        "底牌 平民 平民\n身份 狼人 狼\n身份 平民 民1..3",
    ],
)
def test_a_script_with_unlawful_spares_cannot_be_read(script):
    with pytest.raises(ScriptError):
        Table(f"版本 标准狼人杀\n{script}")


@pytest.mark.parametrize("seed", range(12))
def test_a_real_deal_leaves_two_lawful_cards_over(seed):
    chat = Table(f"种子 {seed}\n法官: /开局 盗贼丘比特\n人1..12: /报名")
    spares = chat.game.deal.roles[12:]
    assert len(spares) == 2 and not {"盗贼", "丘比特"} & set(spares) and sum("狼" in card for card in spares) < 2


def test_lovers_are_told_each_others_name_and_nothing_more():
    chat = seated(LOVE)("丘 私: /连 狼1 民1")
    assert chat.written_to == {"丘"} and not chat.having("lover")
    chat(">")
    assert chat.of("lover", "狼1 民1 丘") == ["民1", "狼1", None] and chat.row("民1").tags == ["情侣是1号"]
    assert "1号 狼1" in chat.told("民1") and "7号 民1" in chat.told("狼1") and not chat.told("丘")
    assert chat.known_to("民1") == {"民1": ("平民", "好人方")} and chat.known_to("狼2")["狼1"] == ("狼人", "杀手方")
    assert "情侣是 1号 狼1" in chat.notes("民1") and "你连的是 1号 狼1、7号 民1" in chat.notes("丘")
    chat.refused("民1 私: /密谈 喂")
    assert not seated(LOVE).nights("").having("lover")


@pytest.mark.parametrize(
    ("pair", "sides"),
    [
        ("民1 预", "好人方 好人方 好人方"),
        ("狼1 狼2", "杀手方 杀手方 杀手方"),
        ("民1 狼1", "情侣 情侣 情侣"),
        ("丘 狼1", "情侣 情侣 情侣"),
        ("丘 民1", "好人方 好人方 好人方"),
    ],
)
def test_the_lovers_kinds_give_their_side_and_cupids(pair, sides):
    assert seated(LOVE)(f"丘 私: /连 {pair}\n>").of("side", f"{pair} 丘") == sides.split()


@pytest.mark.parametrize(
    ("pair", "lines", "out"),
    [
        ("民1 痴", "预: /投票 民1\n>", "民1 痴"),
        ("痴 民1", "预: /投票 痴\n>", ""),
        ("民1 民2", "预: /投票 猎\n>\n猎 私: /开枪 民2", "猎 民1 民2"),
        ("民1 民2", "法官: /移出 民1", "民1"),
    ],
)
def test_one_lover_leaves_with_the_other(pair, lines, out):
    chat = seated(LOVE).nights(f"丘 连 {pair}")(f">\n{lines}")
    assert chat.out == set(out.split())
    assert chat.having("last_words") == (chat.out if chat.phase == "parting" else set())


def test_a_lover_follows_a_self_destruction_and_the_chart_says_so():
    chat = seated(LOVE).nights("丘 连 狼1 猎")("狼1 私: /自爆")
    assert "5号 猎 随之出局" in chat.told("群") and chat.charted_exits == {"第1天": {"狼1": "自爆", "猎": "殉情"}}
    assert chat.of("left_by", "狼1 猎") == ["blast", "followed"]
    chat.refused("猎 私: /开枪 狼2")


def test_nobody_else_wins_while_crossed_lovers_are_in():
    chat = seated("狼1..2 丘 预 民1..2", "胜利=屠边").nights("丘 连 狼1 民1")
    for name in ("丘", "预", "狼2"):
        assert chat(f"法官: /移出 {name}").winner is None
    assert chat("法官: /移出 民2").winner == "情侣" and "情侣获胜" in chat.told("群")
    assert chat.having("won") == {"狼1", "民1", "丘"}


@pytest.mark.parametrize(("gone", "winner"), [("民2", "杀手方"), ("", "好人方")])
def test_once_they_are_out_the_usual_test_holds_from_that_event(gone, winner):
    chat = seated("狼1 丘 预 民1..2", "胜利=屠边").nights(f"丘 连 狼1 民1, {gone and f'狼1 刀 {gone}'}").exile("狼1")
    assert chat.winner == winner and not {"狼1", "民1", "丘"} & chat.having("won")


def test_cupid_is_a_god_even_on_the_wolves_side():
    chat = seated("狼1..2 丘 预 民1..2", "胜利=屠边").nights("丘 连 狼1 狼2, 狼1 刀 预")
    assert chat.winner is None and chat.exile("丘").having("won") == {"狼1", "狼2", "丘"}


def test_removing_a_lover_undoes_the_link_and_its_sides_but_removing_cupid_does_not():
    chat = seated(LOVE)("丘 私: /连 狼1 民1\n>\n法官: /移出 丘")
    assert chat.of("side", "狼1 民1 丘") == ["情侣"] * 3
    chat("法官: /移出 民1\n法官 私: /改判 民1 复活")
    assert chat.of("side", "狼1 民1 丘") == ["杀手方", "好人方", "好人方"] and not chat.having("lover")
    assert chat.nights("狼1 刀 民1").out == {"丘", "民1"} and "连接解除" in chat.review()
    assert not seated(LOVE)("丘 私: /连 狼1 民1\n法官: /移出 丘\n>").having("lover")


def test_a_lover_who_is_brought_back_returns_alone_and_blocks_no_victory():
    chat = seated("狼1..2 丘 预 民1..2").nights("丘 连 狼1 民1, 狼2 刀 民1")("法官 私: /改判 民1 复活")
    assert chat.out == {"狼1"} and chat("法官: /移出 狼2").winner == "好人方" and chat.player("民1")["won"] is False
