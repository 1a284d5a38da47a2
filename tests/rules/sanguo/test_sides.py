"""征才, 劝降, 拒降, inheritance, the judge's rulings and the end of the game."""

import pytest

from faguan_engine.contract import Options, Refusal
from faguan_rules.sanguo import SANGUO_15, SANGUO_18
from tests.rules.sanguo.war import NAMES, RECRUITED, hp, persuaded, war, with_hp

WU_GIVES_UP = "吴帅 私: /投降\n法官 私: /批准投降"


def removed(names):
    return "".join(f"法官 私: /移出 {name}\n" for name in names.split())


def test_the_first_unaligned_name_on_a_list_joins_and_only_that_kingdom_is_told():
    chat = war("魏帅 私: /征才 蜀帅 葛 郭\n>")
    assert chat.of("side", "蜀帅 葛 郭") == ["蜀", "魏", None]
    assert "17号 葛（谋士诸葛亮）加入本国" in chat.told("魏女")
    assert "你被魏国征才" in chat.told("葛") and "魏国成员：1号 魏帅（主帅曹操）" in chat.told("葛")
    assert "征才" not in chat.told("群") and not chat.told("蜀帅") and not chat.told("郭")
    assert "魏国征得 17号 葛（诸葛亮）" in chat.told("法官")
    assert chat.known_to("魏帅")["葛"] == ("谋士", "魏") and chat.known_to("葛") == chat.known_to("魏帅")
    assert "征才已经用掉" in chat(">").refused("魏帅 私: /征才 郭")


def test_a_name_on_two_lists_is_struck_from_both():
    chat = war("魏帅 私: /征才 郭 葛\n蜀帅 私: /征才 郭\n>")
    assert chat.of("side", "郭 葛") == [None, "魏"]
    assert "没有招到人" in chat.told("蜀帅") and not chat.told("蜀锋")
    assert "划去：16号 郭" in chat.told("法官")
    assert chat(">\n蜀帅 私: /征才 郭\n>").player("郭")["side"] == "蜀"


def test_a_foiled_list_contests_nobody():
    chat = war("吴帅 私: /征才 周\n>>\n魏帅 蜀帅 私: /征才 郭\n周 私: /破解 魏帅\n>")
    assert chat.player("郭")["side"] == "蜀"


def test_a_fallen_strategist_is_shown_without_the_kingdom_that_recruited_him():
    chat = war(f"{RECRUITED}蜀锋 吴锋 私: /攻击 郭\n>")
    assert "16号 郭（谋士郭嘉）" in chat.told("群") and chat.row("郭", "群").side is None


def test_the_third_plea_turns_a_player_in_public():
    chat = war("魏帅 私: /劝降 蜀将\n>>\n" * 2)
    assert chat.player("蜀将")["side"] == "蜀" and "劝降" not in chat.heard("群").partition("天亮")[2]
    assert "魏劝降 2 次" in chat.row("蜀将").tags and "8号 蜀将 2 次" in chat.notes("魏锋")
    assert "魏国劝降 8号 蜀将（赵云）：第 2 次" in chat.heard("法官")
    chat("魏帅 私: /劝降 蜀将\n>")
    assert chat.player("蜀将")["side"] == "魏" and "8号 蜀将 被劝降，归入魏国" in chat.told("群")
    assert "第 3 次，成功" in chat.told("法官") and "8号 蜀将（武将赵云）加入本国" in chat.told("魏女")
    assert all(news in chat.told("蜀将") for news in ("现在属于魏国", "魏国成员", "为蜀国阵亡"))
    assert "先锋，改任" not in chat.told("蜀将") and not chat.told("吴帅") and not chat.told("蜀帅")
    assert (chat.row("蜀将", "群").side, chat.row("蜀将", "群").tags) == ("魏", ["曾被劝降"])
    assert chat.row("蜀将").tags == ["赵云", "曾被劝降", "生命 7/10", "可拒降"]
    assert "从前的队友：6号 蜀帅（刘备）、7号" in chat.notes("蜀将") and "为蜀国阵亡" in chat.notes("蜀将")
    assert "下过的劝降" not in chat.notes("魏帅")
    assert "第3夜：被劝降，归入魏国" in chat("吴帅: /记录 蜀将").told("群")


def test_a_lord_cannot_be_persuaded_and_nobody_is_told_so():
    chat = war(persuaded("蜀帅"))
    assert chat.player("蜀帅")["side"] == "蜀" and "对主帅" in chat.told("法官")
    assert "6号 蜀帅 3 次" in chat.notes("魏帅") and not chat.told("魏帅")


def test_pleas_count_only_for_someone_aligned_at_nightfall():
    chat = war("魏帅 私: /劝降 葛\n>>\n蜀帅 私: /征才 葛\n" + "魏帅 私: /劝降 葛\n>>\n" * 3)
    assert chat.player("葛")["side"] == "蜀"
    assert chat("魏帅 私: /劝降 葛\n>").player("葛")["side"] == "魏"


def test_pleas_count_by_kingdom_and_a_change_of_side_clears_them_all():
    chat = war("魏帅 吴帅 私: /劝降 蜀将\n>>\n" * 2)
    assert chat.player("蜀将")["side"] == "蜀"
    assert chat("魏帅 私: /劝降 蜀将\n>>\n吴帅 私: /劝降 蜀将\n>").player("蜀将")["side"] == "魏"


def test_two_kingdoms_that_reach_three_together_both_fall_back_to_two():
    chat = war(persuaded("蜀将", by="魏帅 吴帅"))
    assert chat.player("蜀将")["side"] == "蜀" and "各退一次" in chat.told("法官")
    assert {"魏劝降 2 次", "吴劝降 2 次"} <= set(chat.row("蜀将").tags)
    assert chat(">\n吴帅 私: /劝降 蜀将\n>").player("蜀将")["side"] == "吴"


def test_a_foiled_plea_does_not_count():
    chat = war(f"{RECRUITED}葛 私: /破解 魏帅\n{persuaded('蜀将')}")
    assert chat.player("蜀将")["side"] == "蜀"


def test_the_dead_are_not_persuaded():
    chat = war("魏帅 私: /劝降 蜀锋\n>>\n" * 2 + "魏帅 私: /劝降 蜀锋\n魏锋 吴锋 私: /攻击 蜀锋\n>")
    assert chat.out == {"蜀锋"} and chat.player("蜀锋")["side"] == "蜀" and "人已出局" in chat.told("法官")


def test_a_vanguard_who_changes_sides_becomes_a_warrior():
    chat = war(persuaded("蜀锋"))
    assert chat.player("蜀锋")["role"] == "武将" and "改任武将" in chat.told("蜀锋")
    chat(">").refused("蜀锋 私: /防御 魏帅")
    assert hp(chat("蜀锋 私: /攻击 吴帅 /救援 魏帅\n>"), "吴帅", "魏帅") == [6, 9]


def test_a_persuaded_player_may_die_for_the_old_kingdom_until_the_day_closes():
    chat = war(persuaded("蜀锋"))
    assert "只有刚被劝降" in chat.refused("蜀将 私: /拒降")
    chat("吴帅: /投票 蜀锋\n蜀锋 私: /拒降")
    assert chat.out == {"蜀锋"} and (chat.player("蜀锋")["side"], chat.player("蜀锋")["role"]) == ("蜀", "先锋")
    assert "7号 蜀锋（蜀国先锋关羽） 拒不归降" in chat.told("群") and "票作废" in chat.told("群")
    assert "以蜀国将士" in chat.told("蜀锋")
    chat.refused("蜀锋 私: /拒降")
    assert chat(">").tally == {} and "【拒降】\n7号 蜀锋（蜀国先锋关羽） 拒不归降" in chat.review()
    war(persuaded("蜀锋") + ">").refused("蜀锋 私: /拒降")


def test_where_roles_are_hidden_a_defiant_players_kingdom_is_too():
    chat = war(f"{persuaded('蜀锋')}蜀锋 私: /拒降", "公布身份=关")
    assert chat.row("蜀锋", "群").side is None and "蜀锋" not in chat.known_to("魏帅")


def test_the_judge_may_put_out_only_a_persuaded_player_as_masterless():
    chat = war(persuaded("蜀将"))
    assert "没有被劝降过" in chat.refused("法官 私: /移出 蜀副 无主")
    assert "8号 蜀将（武将赵云） 被法官判为无主" in chat("法官 私: /移出 蜀将 无主").told("群")
    assert chat.player("蜀将")["side"] is None and chat.row("蜀将", "群").tags == ["无主"]
    chat("法官 私: /改判 蜀将 复活")
    assert (chat.player("蜀将")["side"], chat.row("蜀将", "群").side) == ("魏", "魏")
    assert chat.row("蜀将", "群").tags == ["曾被劝降"]


def test_a_vanguard_inherits_what_his_fallen_lord_has_not_spent():
    chat = war("魏帅 私: /征才 郭\n蜀锋 吴锋 蜀将 私: /攻击 魏帅")
    assert "主帅出局后" in chat.refused("魏锋 私: /劝降 蜀将") and "你继承他的技能" in chat.notes("魏锋")
    assert "由你继承" in chat(">>").told("魏锋") and "你继承他的技能" not in chat.notes("魏锋")
    assert set(chat.suggested("魏锋")) == {"攻击", "防御", "劝降", "称臣", "过"}
    assert set(chat.suggested("魏将")) == {"攻击", "救援", "过"}
    assert set(chat.suggested("郭")) == {"离间", "破解", "过"}
    assert chat("魏锋 私: /称臣 吴\n>").player("魏锋")["shown"] == "夏侯惇"


def test_a_lord_removed_at_night_passes_his_skills_on_at_once():
    chat = war("魏锋 私: /过\n法官 私: /移出 魏帅")
    assert "征才：" in chat.told("魏锋") and "魏锋" in chat.awaited and not chat.told("蜀锋")
    assert not chat("法官 私: /移出 蜀将").told("魏锋")


def test_orders_of_and_at_a_removed_player_lapse():
    chat = war(f"{RECRUITED}魏锋 私: /攻击 蜀帅 /防御 魏帅\n魏将 私: /攻击 魏锋 /过\n葛 私: /火攻 魏锋 魏帅")
    chat("吴帅 私: /称臣 蜀\n魏副 私: /过\n蜀帅 私: 先锋：关羽 攻击：魏锋\n法官 私: /移出 魏锋")
    assert "2号 魏锋 已离场，你对此人的攻击作废" in chat.told("魏将") and "火攻 1号 魏帅" in chat.told("葛")
    assert "魏将" in chat.awaited and "魏副" not in chat.awaited and not chat.told("魏副")
    chat("法官 私: /改判 魏锋 复活\n>")
    assert hp(chat, "蜀帅", "魏帅", "魏锋") == [8, 7, 6] and "称臣" in chat.told("群")


def test_a_player_comes_back_with_their_last_hit_points_or_with_the_judges():
    chat = war("蜀将 私: /攻击 魏女\n>>\n蜀锋 蜀将 私: /攻击 魏女\n>")
    for wrong in ("0", "9", "很多", "9" * 5000):
        assert "1 到 8" in chat.refused(f"法官 私: /改判 魏女 复活 {wrong}")
    assert "5号 魏女 现有 4 点生命" in chat("法官 私: /改判 魏女 复活").told("法官")
    assert chat("魏女: /投票 蜀帅\n蜀帅: /投票 魏女\n>").tally == {"蜀帅": 1, "魏女": 1}
    assert hp(chat(with_hp("魏女", 8) + with_hp("魏帅", 10)), "魏女", "魏帅") == [8, 10]
    assert "征才：" in chat.told("魏帅")


def test_the_judge_rules_on_ballots():
    assert war(">\n魏帅 魏锋: /投票 蜀帅\n法官 私: /改判 魏帅 无效\n>").tally == {"蜀帅": 1}


@pytest.mark.parametrize(
    ("lines", "decisive"),
    [
        (removed("魏帅 蜀将 蜀副"), "存活人数 4 比 3"),
        (removed("魏锋 蜀帅"), "主帅存活 1 比 0"),
        (removed("魏将 蜀锋"), "先锋存活 1 比 0"),
        (with_hp("魏帅", 7) + with_hp("魏女", 8), "总生命 35 比 34"),
        (with_hp("魏帅", 9) + with_hp("魏锋", 5), "主帅生命 9 比 8"),
        (with_hp("魏锋", 7) + with_hp("魏将", 6), "先锋生命 7 比 6"),
        (with_hp("魏将", 6) + with_hp("魏副", 9) + with_hp("魏女", 5), "武将生命 15 比 14"),
        (RECRUITED + with_hp("魏女", 7) + with_hp("郭", 5), "女将生命 7 比 6"),
    ],
)
def test_the_other_two_kingdoms_are_compared_step_by_step(lines, decisive):
    chat = war(lines + WU_GIVES_UP)
    assert chat.winner == "魏" and f"{decisive}。" in chat.told("群")
    mirrored = lines.translate(str.maketrans("魏蜀郭葛", "蜀魏葛郭"))
    assert war(mirrored + WU_GIVES_UP).winner == "蜀"


def test_the_winning_kingdom_gets_100_each_and_everyone_else_50():
    chat = war(f"魏帅 私: /征才 郭\n>>\n{removed('魏将 蜀将')}{WU_GIVES_UP}")
    assert chat.of("prize", " ".join(NAMES)) == [100] * 5 + [50] * 10 + [100, 50, 50]
    assert "【终局】\n吴国投降。\n魏国对蜀国：存活人数 5 比 4" in chat.review() and not chat.silent
    assert set(war(WU_GIVES_UP).of("prize", " ".join(NAMES))) == {50}


def test_a_kingdom_that_loses_its_last_member_by_persuasion_is_wiped_out():
    chat = war(removed("吴帅 吴锋 吴副 吴女") + persuaded("吴将"))
    assert chat.winner == "魏" and "吴国全军覆没" in chat.told("群") and "拒降" not in chat.told("吴将")


def test_two_kingdoms_wiped_out_by_one_vote_leave_the_third():
    chat = war(with_hp("魏将", 1) + with_hp("蜀将", 1) + removed("魏帅 魏锋 魏副 魏女 蜀帅 蜀锋 蜀副 蜀女"))
    chat(">\n吴帅: /投票 魏将\n吴锋: /投票 蜀将\n>")
    assert chat.winner == "吴" and "魏国、蜀国全军覆没" in chat.told("群")


def test_only_a_lord_may_surrender_and_play_goes_on_until_the_judge_approves():
    chat = war()
    chat.refused("魏锋 私: /投降")
    chat("魏帅 吴帅 私: /投降")
    assert chat.phase == "night" and len(chat.view("法官").todo) == 2
    chat.refused("法官 私: /批准投降")
    assert "魏国投降" in chat("法官 私: /批准投降 魏").told("群")


def test_with_no_judge_to_ask_a_surrender_takes_effect_at_once():
    assert war("主持 魏将\n吴帅 私: /投降").winner == "平局"


def test_the_smaller_cast_has_no_ladies_and_a_deck_needs_three_kingdoms():
    assert set(SANGUO_18.deck(18)) - set(SANGUO_15.deck(15)) == {"甄姬", "黄月英", "孙尚香"}
    assert (list(SANGUO_15.players), list(SANGUO_18.players)) == ([15], [18])
    SANGUO_18.check_deck(["曹操", "刘备", "孙权"], Options({}))
    with pytest.raises(Refusal, match="吴"):
        SANGUO_18.check_deck(["曹操", "刘备", "郭嘉"], Options({}))


def test_players_know_their_own_kingdom_and_nothing_else():
    chat = war()
    ranks = ("主帅", "先锋", "武将", "武将", "女将")
    assert chat.known_to("魏将") == {name: (rank, "魏") for name, rank in zip(NAMES, ranks, strict=False)}
    assert chat.known_to("郭") == {"郭": ("谋士", None)} and chat.known_to("群") == {}
    assert all(
        fact in chat.notes("魏将") for fact in ("你是魏国武将张辽", "攻击、救援", "获胜条件", "1号 魏帅（主帅曹操）")
    )
    assert "还没有阵营" in chat.notes("郭") and "离间、破解" in chat.notes("郭")
    assert (chat.view("魏将").team, chat.view("魏将").channel) == ([1, 2, 4, 5], "魏国")
    assert not chat.view("郭").team and not chat("法官: /移出 魏将").view("魏将").team
    assert "蜀国存活 5 人，总生命 34" in chat.notes("法官") and "称臣" in chat.ask("魏将", "/规则")


def test_a_list_of_wrong_guesses_is_taken_like_any_other_and_spends_nothing():
    wrong, right = war("魏帅 私: /征才 蜀将"), war("魏帅 私: /征才 郭")
    assert wrong.told("魏帅").replace("8号 蜀将", "16号 郭") == right.told("魏帅")
    assert wrong(">>\n魏帅 私: /征才 郭\n>").of("side", "蜀将 郭") == ["蜀", "魏"]


def test_the_rules_in_brief_say_whether_the_fallen_are_shown():
    assert "出局公布角色" in war().ask("魏将", "/规则")
    assert "出局不公布角色" in war(options="公布身份=关").ask("魏将", "/规则")


def test_a_finished_game_leaves_the_judge_nothing_to_follow():
    chat = war(f"魏帅 私: /劝降 蜀将\n>>\n{WU_GIVES_UP}")
    assert not chat.notes("法官") and chat.row("蜀将").tags == ["赵云", "生命 7/10"]
