"""Hit points: blows, healing, guards, 称臣, 破解, 查探, and the day's vote."""

import pytest

from tests.rules.sanguo.war import NAMES, RECRUITED, hp, war, with_hp


def test_everyone_starts_with_their_ranks_hit_points():
    chat = war()
    assert hp(chat, *NAMES) == [8, 6, 7, 7, 6] * 3 + [6, 6, 6]
    assert (chat.phase, chat.hours) == ("night", 12)
    assert (chat("等待 12小时").phase, chat.hours) == ("day", 36)


@pytest.mark.parametrize(
    ("order", "change"),
    [
        ("魏锋 私: /攻击", -3),
        ("魏将 私: /攻击", -2),
        ("魏女 私: /会心一击", -1),
        ("葛 私: /火攻", -1),
        ("魏将 私: /救援", 1),
        ("周 私: /补给", 1),
    ],
)
def test_what_each_skill_does_to_hit_points(order, change):
    assert hp(war(f"{RECRUITED}{order} 吴帅\n>"), "吴帅") == [8 + change]


def test_fire_and_supplies_reach_three_players_and_no_more():
    chat = war(RECRUITED)
    chat.refused("葛 私: /火攻 1 2 3 4")
    chat.refused("魏锋 私: /攻击 6 7")
    chat("葛 私: /火攻 魏帅 魏锋 魏将\n周 私: /补给 吴帅 吴锋 吴将\n>")
    assert hp(chat, "魏帅", "魏锋", "魏将", "吴帅", "吴锋", "吴将") == [7, 5, 6, 9, 7, 8]


def test_a_guard_stops_every_blow_and_fire_but_no_healing():
    orders = "魏锋 魏将 私: /攻击 吴帅\n葛 私: /火攻 吴帅 吴女\n吴锋 私: /防御 吴帅\n吴将 私: /救援 吴帅"
    chat = war(f"{RECRUITED}{orders}\n>")
    assert hp(chat, "吴帅", "吴女") == [9, 5]
    assert "8 -0（夏侯惇攻击，被防御）" in chat.told("法官")


def test_a_guard_does_not_stop_a_piercing_blow():
    assert hp(war("吴锋 私: /防御 吴帅\n魏女 私: /会心一击 吴帅\n魏锋 私: /攻击 吴帅\n>"), "吴帅") == [7]


@pytest.mark.parametrize(("name", "most"), [("魏帅", 10), ("魏锋", 10), ("魏将", 10), ("魏女", 8), ("郭", 10)])
def test_healing_stops_at_the_ranks_maximum(name, most):
    chat = war(f"魏将 魏副 蜀将 蜀副 吴将 吴副 私: /救援 {name}\n>")
    assert hp(chat, name) == [most] and f"以上限 {most} 计" in chat.told("法官")


def test_damage_and_healing_are_summed_before_the_cap_and_before_death():
    assert hp(war("魏将 魏副 蜀将 蜀副 私: /救援 魏女\n蜀将 私: /攻击 魏女\n>"), "魏女") == [8]
    blows = "蜀锋 吴锋 私: /攻击 魏女\n"
    saved = war(f"{blows}魏将 私: /救援 魏女\n>")
    assert hp(saved, "魏女") == [1] and "无人出局" in saved.told("群")
    assert saved.told("法官").endswith("= 1")
    assert war(f"{blows}>").out == {"魏女"}


def test_whoever_falls_tonight_still_strikes_and_has_no_last_words():
    chat = war("蜀锋 吴锋 蜀将 私: /攻击 魏锋\n魏锋 私: /攻击 蜀帅\n>")
    assert hp(chat, "魏锋", "蜀帅") == [0, 5] and "= -2，出局" in chat.told("法官")
    assert "昨夜出局：2号 魏锋（魏国先锋夏侯惇）" in chat.told("群")
    assert chat.player("魏锋")["last_words"] is False and chat.silent == {"魏锋"}
    assert chat("魏锋: 我还有很多话要说").offences == [("魏锋", "出局后发言")]
    assert "已出局" in chat.refused("魏锋: /投票 蜀帅")
    assert "已出局" in chat.refused("魏锋: [我选：蜀帅 玩家]")
    assert "已出局" in chat(">").refused("魏锋 私: /攻击 蜀帅")


def test_the_fallen_stay_unknown_if_roles_are_not_shown():
    chat = war("蜀锋 吴锋 私: /攻击 魏锋\n>", "公布身份=关")
    assert "昨夜出局：2号 魏锋。" in chat.told("群") and not chat.having("shown")


def test_an_unaligned_strategist_gains_what_gets_through_and_is_hurt_by_votes():
    chat = war("魏锋 私: /攻击 郭\n魏女 私: /会心一击 周\n蜀锋 私: /攻击 葛\n吴锋 私: /防御 葛\n>")
    assert hp(chat, "郭", "周", "葛") == [9, 7, 6] and "+3（夏侯惇攻击，无阵营转为生命）" in chat.told("法官")
    assert hp(chat("魏帅: /投票 郭\n>"), "郭") == [6]


def test_a_strategist_is_unaligned_until_dawn_and_hurt_from_then_on():
    chat = war("魏帅 私: /征才 郭\n蜀将 私: /攻击 郭\n>>")
    assert hp(chat, "郭") == [8]
    assert hp(chat("蜀将 私: /攻击 郭\n>"), "郭") == [6]


def test_submitting_voids_every_attack_of_that_kingdom_on_ones_own():
    blows = "蜀锋 私: /攻击 魏帅\n蜀女 私: /会心一击 魏锋\n葛 私: /火攻 魏将 吴帅\n蜀将 私: /救援 魏副\n"
    chat = war(f"{RECRUITED}魏帅 私: /称臣 蜀\n{blows}吴将 私: /攻击 魏女\n魏锋 私: /攻击 蜀帅\n>")
    assert hp(chat, "魏帅", "魏锋", "魏将", "魏副") == [8, 6, 7, 8]
    assert hp(chat, "吴帅", "魏女", "蜀帅") == [7, 4, 5]
    assert "-0（关羽攻击，因称臣无效）" in chat.told("法官") and "魏国向蜀国称臣：蜀国今夜" in chat.told("法官")


def test_submitting_shows_the_lord_but_not_to_whom_and_is_spent():
    chat = war("魏帅 私: /称臣 蜀国\n>")
    assert "1号 魏帅（魏国主帅曹操）代表魏国称臣" in chat.told("群") and "蜀国" not in chat.told("群")
    assert chat.having("shown") == {"魏帅"} and chat.row("魏帅", "群").side == "魏"
    assert "第1夜：称臣" in chat("蜀帅: /记录 魏帅").told("群")
    assert "魏国已称臣：今天蜀国" in chat.notes("法官")
    assert "称臣已经用掉" in chat(">").refused("魏帅 私: /称臣 吴")
    assert "本国已用掉称臣" in chat.notes("魏锋") and "已用掉称臣" in chat.notes("法官")


def test_submitting_cancels_that_kingdoms_votes_on_ones_own_for_one_day():
    votes = "蜀帅 蜀锋 吴帅: /投票 魏将\n蜀将: /投票 吴帅\n魏帅: /投票 蜀帅\n>"
    chat = war(f"魏帅 私: /称臣 蜀\n>\n{votes}")
    assert chat.tally == {"魏将": 1, "吴帅": 1, "蜀帅": 1}
    assert hp(chat("蜀锋 私: /攻击 魏帅\n>"), "魏帅") == [5]
    assert chat(votes).tally["魏将"] == 3


def test_two_kingdoms_that_submit_to_each_other_both_fail_and_are_shown():
    chat = war("魏帅 私: /称臣 蜀\n蜀帅 私: /称臣 魏\n魏锋 私: /攻击 蜀帅\n蜀锋 私: /攻击 魏帅\n>")
    assert hp(chat, "魏帅", "蜀帅") == [5, 5] and chat.having("shown") == {"魏帅", "蜀帅"}
    assert "互相称臣" in chat.told("法官")


def test_a_foiled_submission_is_spent_and_shows_nobody():
    chat = war(f"{RECRUITED}魏帅 私: /称臣 蜀\n葛 私: /破解 魏帅\n蜀锋 私: /攻击 魏帅\n>")
    assert hp(chat, "魏帅") == [5] and not chat.having("shown")
    assert "称臣 蜀国——被破解" in chat.told("法官")
    chat(">").refused("魏帅 私: /称臣 蜀")


def test_a_foil_voids_all_of_its_targets_skills():
    chat = war(f"{RECRUITED}魏锋 私: /攻击 蜀帅 /防御 魏帅\n葛 私: /破解 魏锋\n蜀将 私: /攻击 魏帅\n>")
    assert hp(chat, "蜀帅", "魏帅") == [8, 6]


def test_scouting_gives_the_hit_points_after_the_night_to_the_scout_alone():
    chat = war("魏女 私: /查探 蜀帅\n吴女 私: /查探 蜀锋\n魏将 私: /攻击 蜀帅\n魏锋 吴锋 私: /攻击 蜀锋\n>")
    assert chat.of("learned", "魏女 吴女 蜀女") == [{"蜀帅": "6"}, {"蜀锋": "0"}, {}]
    assert "6号 蜀帅 的生命是 6" in chat.told("魏女") and not chat.told("魏帅") and not chat.told("蜀帅")
    assert "甄姬探得 6号 蜀帅 的生命是 6" in chat.told("法官")
    assert "7号 蜀锋 的生命是 0" in chat(">\n魏女 私: /查探 吴帅\n>").notes("吴女")
    assert "11号 吴帅 的生命是 8" in chat.told("魏女") and "第2夜查探：11号 吴帅" in chat.notes("魏女")


def test_a_foiled_scout_learns_nothing():
    chat = war(f"{RECRUITED}魏女 私: /查探 蜀帅\n葛 私: /破解 魏女\n>")
    assert "没有结果" in chat.told("魏女") and chat.player("魏女")["learned"] == {}


@pytest.mark.parametrize(
    ("votes", "losses"),
    [
        ((4, 3, 2, 1), [3, 2, 1, 0]),
        ((5, 5, 3, 1), [3, 3, 1, 0]),
        ((3, 2, 2, 1), [3, 2, 2, 0]),
        ((1, 1, 1, 1), [3, 3, 3, 3]),
        ((1, 0, 0, 0), [3, 0, 0, 0]),
    ],
)
def test_the_top_three_by_votes_lose_3_2_and_1_and_ties_share_the_better_place(votes, losses):
    targets = ("魏将", "魏副", "蜀将", "蜀副")
    named = [target for target, count in zip(targets, votes, strict=True) for _ in range(count)]
    chat = war(">\n" + "".join(f"{voter}: /投票 {target}\n" for voter, target in zip(NAMES, named, strict=False)) + ">")
    assert [7 - left for left in hp(chat, *targets)] == losses and chat.phase == "night"
    assert "扣 3 点生命：3号 魏将" in chat.told("群") and "3号 魏将（张辽） 生命 7 -3 = 4" in chat.told("法官")


def test_a_day_without_votes_hurts_nobody():
    chat = war(">>")
    assert "没有人因投票扣生命" in chat.told("群") and "没有人投票" in chat.told("法官")


def test_votes_can_kill():
    chat = war(f"{with_hp('魏将', 3)}>\n蜀帅: [我选：魏将 玩家]\n>")
    assert chat.out == {"魏将"} and "出局：3号 魏将（魏国武将张辽）" in chat.told("群")
    assert "【第1天投票】\n3号 魏将：1 票 ← 6号 蜀帅\n3号 魏将（张辽） 生命 3 -3 = 0，出局" in chat.told("法官")


def test_estranged_players_votes_do_not_count_for_one_day():
    votes = "蜀帅 蜀锋 蜀将 蜀副: /投票 魏帅\n吴帅 吴锋: /投票 魏将\n>"
    chat = war(f"{RECRUITED}郭 私: /离间 蜀帅 蜀锋 蜀将\n>")
    assert "被离间，今天的票不计：6号 蜀帅、7号 蜀锋、8号 蜀将" in chat.notes("法官")
    assert chat(votes).tally == {"魏将": 2, "魏帅": 1} and hp(chat, "魏将", "魏帅") == [4, 6]
    assert "不计的票：6号 蜀帅、7号 蜀锋、8号 蜀将" in chat.told("法官")
    assert chat(f">\n{votes}").tally == {"魏帅": 4, "魏将": 2}


def test_an_estranged_players_ballot_looks_like_any_other():
    day = ">\n蜀帅 蜀锋: /投票 魏帅\n蜀帅: /票型\n蜀帅 私: /身份\n>\n蜀帅: /票型 第2天"
    plain, estranged = war(RECRUITED + day), war(f"{RECRUITED}郭 私: /离间 蜀帅\n{day}")
    assert plain.tally != estranged.tally
    assert all(plain.heard(who) == estranged.heard(who) for who in ("群", "蜀帅"))


def test_only_the_judges_board_has_the_counted_totals():
    chat = war(f"{RECRUITED}郭 私: /离间 蜀帅\n>\n蜀帅 蜀锋: /投票 魏帅")
    assert "计票：1号 魏帅 1 票" in chat.view("法官").ballots
    assert len(chat.view("群").ballots) == 3 and chat.of("vote", "蜀帅 魏帅") == [["魏帅"], []]
    assert len(chat.view("群").waiting) == len(chat.awaited) == 16


@pytest.mark.parametrize(("written", "points"), [("3", 3), ("10点", 10), ("1", 1), ("＋２", 9), ("- 2", 5)])
def test_the_judge_corrects_hit_points_and_only_that_player_is_told(written, points):
    chat = war(f"法官 私: /生命 魏将 {written}")
    said = f"3号 魏将 的生命从 7 点更正为 {points} 点"
    assert hp(chat, "魏将") == [points] and said in chat.told("魏将") and said in chat.told("法官")
    assert not chat.told("群") and said in chat.review()


def test_a_correction_neither_kills_nor_revives_nor_passes_the_maximum():
    chat = war("法官: /移出 魏女")
    for written in ("0", "-7", "11", "+4", "很多"):
        assert "3号 魏将 现有 7 点生命，可以改成 1 到 10，如 /生命 3 " in chat.refused(f"法官 私: /生命 魏将 {written}")
    assert "5号 魏女 已出局，请发 /改判 5 复活" in chat.refused("法官 私: /生命 魏女 3")


def test_the_chart_and_the_judges_account_have_only_the_fallen_as_out():
    chat = war("法官 私: /生命 魏将 3\n蜀锋 吴锋 私: /攻击 魏女\n>\n蜀帅 蜀锋: /投票 魏将\n吴帅: /投票 魏帅")
    assert chat.view("群").votes == {6: 3, 7: 3, 11: 1}
    assert chat(">").told("法官").count("，出局") == 1
    assert {title: list(exits) for title, exits in chat.charted_exits.items()} == {
        "第1夜": ["魏女"],
        "第1天投票": ["魏将"],
    }
