"""Who knows whom, the stars, and the end of the game."""

import pytest

from faguan_engine.contract import Options, Refusal
from faguan_rules.zimo import ZIMO
from tests.rules.zimo.academy import academy
from tests.support.rules_chat import RulesChat

KILLERS = {"甲1", "甲2", "甲3", "乙1", "乙2", "乙3"}


def mates(chat, name):
    return set(chat.names(chat.view(name).team))


def test_the_reference_deck_and_a_deck_that_is_over_at_once():
    counts = {role: ZIMO.deck(48).count(role) for role in ZIMO.roles}
    assert list(counts.values()) == [4, 4, 3, 2, 1, 1, 29, 1, 1, 2]
    for deck in (["杀手A", "游侠"], ["游侠", "佣兵", "剑侠"]):
        with pytest.raises(Refusal):
            ZIMO.check_deck(deck, Options({}))


def test_killers_know_their_group_swordsmen_each_other_and_assassins_nobody():
    chat = academy()
    assert chat.known_to("乙1") == dict.fromkeys(["乙1", "乙2", "乙3"], ("杀手", "杀方"))
    assert chat.known_to("剑1") == dict.fromkeys(["剑1", "剑2"], ("剑侠", "侠方"))
    assert chat.known_to("刺1") == {"刺1": ("刺客", "杀方")} and chat.known_to("佣") == {"佣": ("佣兵", None)}
    assert all(
        fact in chat.notes("乙1")
        for fact in ("你是杀手（杀方）", "B 组", "代号", "侠方全部出局", "5号 乙2（杀手）、6号")
    )
    assert [chat.view(name).channel for name in ("乙1", "剑1", "刺1")] == ["杀方", "剑侠", ""]
    assert "B组" in chat.row("乙1").tags and "阵营未定" in chat.notes("佣") and "前四轮里" in chat.notes("明")


@pytest.mark.parametrize("name", ["暗", "混", "诡"])
def test_the_hidden_bomb_and_the_stars_believe_that_they_are_rangers(name):
    chat = academy()
    assert chat.notes(name) == chat.notes("侠1") and chat.known_to(name) == {name: ("游侠", "侠方")}
    assert chat.player(name)["role"] != "游侠"
    assert chat.days(name).known_to(name)[name][0] == chat.player(name)["role"]


def test_code_names_are_the_judges_first_and_never_repeat():
    chat = academy(options="代号=杀手:青龙、白虎;剑侠:长风", 杀手A="甲1..15", 剑侠="剑", 游侠="侠1..20")
    codes = [tag for row in chat.view("法官").rows for tag in row.tags if tag.startswith("代号")]
    assert len(set(codes)) == len(codes) == 16 and {"代号青龙", "代号白虎", "代号长风"} < set(codes)


@pytest.mark.parametrize("codes", ["青龙", "游侠:青龙", "杀手:青龙,刺客:青龙", "杀手:青-龙", "杀手:" + "龙" * 13])
def test_code_names_that_cannot_be(codes):
    assert "代号" in RulesChat("法官: /帮助").refused(f"法官: /开局 紫陌 代号={codes}")


def test_the_groups_merge_at_half_and_the_assassins_join_below_half():
    chat = academy().remove("甲1 甲2")
    assert mates(chat, "甲3") == set() and "甲1（杀手，已出局）" in chat.notes("甲3")
    assert "联合了！你在场的队友：5号 乙2（杀手）、6号 乙3（杀手）" in chat.remove("乙1").told("甲3")
    assert mates(chat, "乙2") == {"甲3", "乙3"} and not chat.told("刺1") and "两组杀手已联合" in chat.notes("法官")
    assert "组。" not in chat.notes("甲3")
    assert mates(chat.remove("乙2"), "刺1") == {"甲3", "乙3", "刺2"} and "杀手与刺客已联合" in chat.notes("法官")
    assert "联合" not in chat.heard("群") and not mates(chat, "乙2")


def test_after_round_4_everyone_merges_and_a_star_that_is_still_in_becomes_a_ranger():
    chat = academy().days("侠9 侠8 侠7")
    assert mates(chat, "刺1") == set() and chat.of("role", "混 诡") == ["混沌星", "诡辩星"]
    assert mates(chat.days("侠6"), "刺1") == KILLERS | {"刺2"} and chat.of("role", "混 诡") == ["游侠", "游侠"]
    assert chat.days("诡 侠5").phase == "aim" and chat.player("诡")["shown"] == "游侠"


def test_a_star_that_is_out_in_round_4_still_fires():
    assert academy().days("侠9 侠8 侠7 诡 侠6").phase == "guess"


def test_a_star_fires_from_its_rounds_aim():
    chat = academy().remove("诡")
    assert "开启" not in chat.heard("群")
    assert chat.day().phase == "aim" and "诡辩星开启" in chat.told("群") and "【乱星】\n诡辩星开启" in chat.review()


def test_the_chaos_star_merges_the_killers_who_may_number_themselves_until_the_next_close():
    chat = academy()
    assert "混沌星开启后" in chat.refused("甲1 私: /排序 6 5 4 3 2 1")
    chat.days("混")
    assert "混沌星开启" in chat.told("群") and "1号 甲1 → 2号 甲2" in chat.told("乙3")
    assert mates(chat, "甲1") == KILLERS - {"甲1"}
    chat.refused("甲1 私: /排序 6 5 4")
    assert "1号 甲1 把杀手的顺序定为：6号 乙3 → 5号" in chat(">\n甲1 私: /排序 6 5 4 3 2 1").told("乙1")
    assert "6号 乙3 → 5号" in chat.told("甲1") and all("6号 乙3 → 5号" in chat.notes(who) for who in ("甲2", "法官"))
    chat.day(rest="甲1").refused("甲2 私: /排序 6 5 4 3 2")
    assert chat.days("乙3").of("shown", "甲1 乙3") == ["游侠", "杀手"]


@pytest.mark.parametrize(
    ("rounds", "shown"),
    [
        (["甲1", "甲2", "乙1"], ["杀手", "杀手", None, "游侠"]),
        (["甲2 甲1"], ["杀手", "杀手", None, None]),
        (["乙1", "甲3", "甲1 甲2"], ["杀手", "杀手", "游侠", "游侠"]),
    ],
)
def test_under_the_chaos_star_a_killer_is_shown_truly_only_in_order(rounds, shown):
    chat = academy().days("混")
    for names in rounds:
        first, *second = names.split()
        chat(">").day(*(f"侠1>{name}" for name in second), rest=first)
    assert chat.of("shown", "甲1 甲2 甲3 乙1") == shown
    assert "（游侠）" not in chat.review()


def test_a_star_whom_the_judge_brings_back_has_not_fired():
    chat = academy().days("混")("法官 私: /改判 混 复活")
    assert "已开启" not in chat.notes("群")
    chat.refused("甲1 私: /排序 6 5 4 3 2 1")
    assert chat.days("甲2").player("甲2")["shown"] == "杀手"


def test_a_killer_who_comes_back_under_the_chaos_star_has_the_last_number():
    chat = academy().remove("甲1").days("混")("法官 私: /改判 甲1 复活")
    assert "6号 乙3 → 1号 甲1" in chat.notes("甲2")


@pytest.mark.parametrize(
    ("out", "winner", "why"),
    [("杀", "侠方", "杀方已全部出局"), ("侠1", "杀方", "两方各剩一人")],
)
def test_one_killer_is_voted_out_or_is_left_against_one_ranger(out, winner, why):
    chat = academy(杀手A="杀", 游侠="侠1 侠2", 佣兵="佣").day(rest=out)
    assert chat.winner == winner and why in chat.told("群") and not chat.silent
    assert chat.of("prize", "杀 侠2") == [None, None] and chat.notes("法官") == ""


def test_numbers_alone_do_not_win_but_the_last_heros_exit_does():
    chat = academy(杀手A="甲", 刺客="刺", 游侠="侠1 侠2").days("侠1")
    assert chat.winner is None
    assert chat.remove("侠2").winner == "杀方" and "侠方已全部出局" in chat.told("群")


def test_both_sides_wiped_out_together_is_a_draw():
    chat = academy(杀手A="杀", 暗弹="暗", 游侠="侠1 侠2").days("侠1").strike(杀="暗").day(rest="侠2")
    assert chat.winner == "平局" and "侠方、杀方已全部出局" in chat.told("群")


def test_victory_waits_for_the_rounds_last_exit():
    chat = academy("侠1 侠2: 票：侠3\n侠3 侠4: 票：侠1\n>", 杀手A="杀", 游侠="侠1..4")
    assert (chat.out, chat.phase) == ({"杀"}, "overtime")
    assert "身份随本轮结果公布" in chat.remove("侠4").told("群") and chat.winner is None
    assert chat(">").winner == "侠方"


def final(options="马甲=关"):
    return academy(options=options, 杀手A="杀", 剑侠="剑", 游侠="侠1 侠2", 佣兵="佣").remove("侠2").days("侠1")


def test_one_killer_against_one_swordsman_goes_to_a_final_in_which_the_dead_vote_too():
    chat = final()
    assert (chat.phase, chat.hours) == ("final", 24) and "只剩 1号 杀、2号 剑 对决" in chat.told("群")
    assert set(chat.awaited) == {"杀", "剑", "侠1", "侠2", "佣"} and not chat.silent and not chat.on_duty
    assert chat.notes("群") == "候选：1号 杀、2号 剑" and "只能投" in chat.refused("侠1: 票：佣")
    assert "侠1｜加油" in final("")("侠1 私: /发言 加油").told("群")


@pytest.mark.parametrize(
    ("ballots", "out", "winner"),
    [
        ("杀: 票：剑\n侠1 侠2: 票：杀\n", {"杀"}, "侠方"),
        ("剑: 票：杀\n杀 佣: 票：剑\n", {"剑"}, "杀方"),
        ("杀: 票：剑\n剑: 票：杀\n", {"剑"}, "杀方"),
        ("剑: 票：杀\n杀: 票：剑\n", {"杀"}, "侠方"),
        ("", set(), "平局"),
    ],
)
def test_the_final_puts_out_whoever_has_more_votes_or_had_them_first(ballots, out, winner):
    chat = final()(f"{ballots}>")
    assert (chat.out - {"侠1", "侠2"}, chat.winner) == (out, winner) and "【决胜结果】" in chat.told("群")


def test_the_judges_rulings_lead_into_a_final_and_out_of_it():
    chat = academy(杀手A="杀", 剑侠="剑", 游侠="侠").remove("侠")
    assert chat.phase == "final" and "第2轮决胜" in chat("杀: /状态").told("群")
    assert chat("法官 私: /改判 侠 复活").phase == "aim" and "【第2轮定目标】" in chat.told("群")
    assert chat.remove("侠").phase == "final"
    assert academy(杀手A="杀", 剑侠="剑").phase == "final"
