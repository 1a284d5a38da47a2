"""Days, 小黑屋, the judge's rulings, victory and prizes."""

import pytest

from faguan_engine.model import registry
from faguan_rules.classic import V1, V3, V4_HIDDEN, V7
from faguan_rules.classic.state import Skill
from faguan_rules.classic.version import Classic
from tests.rules.classic.town import night, nights, removed, town
from tests.support.rules_chat import RulesChat

TIE = "民1: /投票 杀1\n民2: /投票 杀2\n>\n"


@pytest.mark.parametrize(
    ("version", "opens", "after_a_tie", "shown"),
    [
        ("1.0", "night", "pk_debate", "平民"),
        ("2.0", "night", "pk_debate", None),
        ("3.0", "night", "pk_debate", None),
        ("4.0", "night", "night", None),
        ("4.0隐", "day", "night", None),
        ("7.0", "night", "pk_debate", None),
        ("1.0 PK=关 公布身份=关", "night", "night", None),
        ("4.0 PK=开 公布身份=开 小黑屋=开", "day", "pk_debate", "平民"),
    ],
)
def test_each_versions_opening_pk_and_showing_of_roles(version, opens, after_a_tie, shown):
    chat = town(version)
    assert chat.phase == opens
    chat(">\n" * (opens == "day") + night("杀1杀民3") + ">\n" * (version == "7.0") + TIE)
    assert (chat.phase, chat.player("民3")["shown"]) == (after_a_tie, shown)


@pytest.mark.parametrize(
    ("version", "size", "counts"),
    [
        ("2.0", 16, "杀手4 警察4 平民8"),
        ("2.0", 8, "杀手2 警察2 平民4"),
        ("3.0", 18, "杀手5 警察3 特警1 医生1 平民8"),
        ("3.0", 12, "杀手3 警察3 特警1 医生1 平民4"),
        ("4.0隐", 18, "杀手5 警察2 狙击手1 医生1 花蝴蝶1 平民8"),
        ("4.0", 6, "杀手1 警察1 医生1 平民3"),
        ("7.0", 16, "杀手3 魔鬼1 警察3 天使1 平民8"),
        ("1.0", 17, "杀手2 平民15"),
    ],
)
def test_decks(version, size, counts):
    deck = registry.version(version).deck(size)
    assert " ".join(f"{role}{deck.count(role)}" for role in dict.fromkeys(deck)) == counts


def test_a_deck_that_is_over_at_once_is_refused():
    why = RulesChat("法官: /帮助").refused("法官: /开局 4.0 配置=杀手3,警察1,平民2")
    assert "要有杀手和平民，要有警察或狙击手或医生或花蝴蝶，杀手要少于其他人" in why
    assert town("2.0", 杀手="杀1..3", 警察="警", 平民="民1 民2").phase == "night"


def test_most_votes_is_out_without_last_words():
    chat = town("2.0", ">\n民1 民2: /投票 杀1\n民3: [我选：民3 玩家]")
    assert chat.hours == 24 and chat.of("vote", "民1 民3 民4") == [["杀1"], ["民3"], []]
    assert (
        len(chat.view("群").waiting) == len(chat.awaited) == 8 and "计票：1号 杀1 2 票" in chat.view("群").ballots[-1]
    )
    chat(">")
    assert chat.out == {"杀1"} and chat.tally == {"杀1": 2, "民3": 1} and not chat.having("last_words")
    assert "1号 杀1 被投出局" in chat.told("群") and len(chat.silent) == 11
    assert "已出局" in chat(">").refused("杀1: [我选：民1 玩家]")
    assert "【第1天投票】\n1号 杀1：2 票 ← 6号 民1、7号 民2" in chat.review()


def test_no_votes_or_a_tie_without_pk_puts_nobody_out():
    assert "没有有效票，无人出局" in town("2.0", ">>").told("群")
    assert "平票，无人出局" in town("4.0", f">\n{TIE}").told("群")


def test_a_pk_is_decided_by_its_own_vote():
    chat = town("2.0", f">\n{TIE}")
    assert (
        chat.notes("群") == "PK：1号 杀1、2号 杀2" and not chat.view("群").waiting and "无人出局" not in chat.told("群")
    )
    assert len(chat(">").view("群").waiting) == 11
    assert chat("民1: /投票 杀2\n>").out == {"杀2"} and chat.tally == {"杀2": 1} and "进入 PK" in chat.review()
    assert town("2.0", f">\n{TIE}>\n{TIE}").phase == "night"
    assert town("1.0", f"{removed('杀2')}>\n民1: /投票 杀1\n民2: /投票 民1\n>>\n民1: /投票 杀1\n>").winner == "好人方"


def test_the_first_days_top_player_is_isolated_until_the_third_night():
    chat = town("4.0隐")
    assert "【第1天】" in chat.told("群") and "进小黑屋" in chat.told("群")
    chat("民2: /投票 医\n>")
    assert not chat.out and chat.having("isolated") == {"医"} and "7号 医 进小黑屋，第3夜放出" in chat.told("群")
    assert "小黑屋" in chat.refused("医 私: /扎 民1") and "小黑屋" in chat.refused("杀1 私: /杀 医")
    assert "7号 医 在小黑屋，第3夜" in chat.notes("群") and "你在小黑屋，第3夜" in chat.notes("医")
    assert "【第2天】" in chat(">").told("群") and "7号 医 在小黑屋里" in chat.told("群")
    assert "小黑屋" in chat.refused("医: /投票 民1") and chat.refused("民1: /投票 医") and chat.silent == {"医"}
    assert chat("医: 快放我出去啊").offences == [("医", "在小黑屋里发言")]
    assert chat(">>").row("医", "群").tags == ["小黑屋"]
    assert "7号 医 走出小黑屋" in chat(">").told("群") and not chat("医 私: /扎 民1").having("isolated")


def test_a_tie_on_the_first_day_isolates_nobody_and_has_no_pk():
    chat = town("2.0 小黑屋=开", TIE)
    assert chat.phase == "night" and "平票，无人进小黑屋" in chat.told("群")


def test_only_the_last_policeman_checks_from_isolation_and_spirits_still_hear():
    chat = town("2.0 小黑屋=开", "民1: /投票 警1\n>")
    chat.refused("警1 私: /查 杀1")
    assert chat(night("警2查杀1")).having("learned") == {"警2"}
    assert chat(f"{removed('警2')}>\n{night('警1查杀2')}").player("警1")["learned"] == {"杀2": "杀手"}
    assert "天" in town("7.0 小黑屋=开", "民1: /投票 天\n>\n" + night("警1查杀1")).having("learned")


def test_an_isolated_player_counts_as_alive_and_is_not_released_once_removed():
    chat = town("1.0 小黑屋=开", "杀: /投票 民1\n>\n" + night("杀杀民2"), 杀手="杀", 平民="民1 民2")
    assert chat.winner is None
    assert "走出" not in town("4.0隐", f"民1: /投票 医\n>\n{removed('医')}>>>>").heard("群")


def test_a_second_drowning_in_4_0_hidden_removes_the_player_after_the_count():
    others = "杀1..3 警1 警2 狙 医 蝶 民1..4"
    day = f"民5: 我今天先不投票\n{others}: /弃权\n等待 24小时\n"
    chat = town("4.0隐", day)
    assert not chat.out and chat.offences == [("民6", "溺水")] and chat.row("民6").tags == ["溺水1次"]
    chat(f">\n{others}: /投票 民1\n等待 24小时")
    assert chat.out == {"民1", "民6"} and "14号 民6 第二次溺水" in chat.told("群") and "【溺水】" in chat.review()
    assert not town("4.0", f">\n{day}>\n{day}").out


def test_a_player_brought_back_by_day_votes_and_does_not_drown():
    chat = town("2.0", night("杀1杀民1") + "法官 私: /改判 民1 复活")
    assert not chat.out and not chat.having("last_words")
    assert "民1" not in dict(chat("民2: /投票 民1\n等待 24小时").offences) and chat.out == {"民1"}


def test_the_judge_rules_on_a_ballot_in_the_day_and_in_its_pk():
    chat = town("2.0", f">\n民3: /投票 杀1\n法官 私: /改判 民3 无效\n{TIE}>\n法官 私: /改判 民3 有效 杀2\n>")
    assert chat.out == {"杀2"}


@pytest.mark.parametrize(
    ("version", "gone", "winner", "why"),
    [
        ("1.0", "杀1 杀2", "好人方", "杀手方已全部出局"),
        ("1.0", "民1 民2 民3 民4 民5", None, ""),
        ("1.0", "民1 民2 民3 民4 民5 民6", "杀手方", "平民已全部出局"),
        ("2.0", "警1 警2", "杀手方", "已没有警察"),
        ("2.0", "民1 民2 民3 民4 民5", None, ""),
        ("3.0", "警1 警2", "杀手方", "已没有警察。"),
        ("3.0", "警1 特 医", None, ""),
        ("4.0", "警1 警2 狙 医", None, ""),
        ("4.0", "警1 警2 狙 医 蝶", "杀手方", "已没有警察、狙击手、医生、花蝴蝶"),
        ("4.0", "警1 警2 狙 民1 民2 民3 民4", None, ""),
        ("4.0", "警1 警2 狙 民1 民2 民3 民4 民5", "杀手方", "不少于"),
        ("4.0隐", "警1 警2 狙 民1 民2 民3 民4 民5", "杀手方", "不少于"),
        ("7.0", "警1 警2", None, ""),
        ("7.0", "警1 警2 天", "杀手方", "已没有警察、天使"),
        ("7.0", "杀1 杀2 魔", "好人方", "杀手方已全部出局"),
    ],
)
def test_victory(version, gone, winner, why):
    chat = town(version, removed(gone))
    assert chat.winner == winner and why in chat.told("群")


@pytest.mark.parametrize(("victim", "winner"), [("民", "杀手方"), ("警", "好人方")])
def test_the_last_killer_falls_together_with_the_last_civilian_or_special_role(victim, winner):
    chat = town("3.0", night(f"杀杀{victim} 特狙杀"), 杀手="杀", 警察="警", 特警="特", 平民="民")
    assert chat.winner == winner and not chat.having("last_words") and not chat.silent


def test_a_disarmed_gun_is_neither_civilian_nor_special_but_is_a_head():
    assert town("4.0", night("杀杀狙"), 杀手="杀", 狙击手="狙", 平民="民1..3").winner == "杀手方"
    chat = town("4.0", night("杀1杀狙"), 杀手="杀1 杀2", 狙击手="狙", 警察="警1 警2", 平民="民")
    assert chat(removed("警2")).winner is None
    assert "平民已全部出局" in chat(removed("民")).told("群")


@pytest.mark.parametrize(
    ("version", "team", "winner"),
    [
        ("1.0", "杀1 杀2", "好人方"),
        ("2.0", "警1 警2", "杀手方"),
        ("3.0", "警1 警2", "杀手方"),
        ("3.0", "杀1..3", "好人方"),
        ("4.0隐", "杀1..3", "好人方"),
    ],
)
def test_a_team_surrenders_with_the_judges_approval(version, team, winner):
    chat = town(version, f"{team} 私: /投降")
    assert chat.winner is None and len(chat.view("法官").todo) == 1 and "申请投降" in chat.row(team[:2]).tags
    assert chat("法官 私: /批准投降").winner == winner and not chat.view("法官").todo


@pytest.mark.parametrize(("version", "who"), [("2.0", "民1"), ("4.0", "警1"), ("7.0", "杀1"), ("7.0", "警1")])
def test_who_may_not_surrender(version, who):
    assert "投降" in town(version).refused(f"{who} 私: /投降")


def test_with_no_judge_to_ask_a_team_surrenders_once_nobody_in_it_holds_out():
    assert town("1.0", "主持 民1\n杀1 杀2 私: /投降").winner == "好人方"


def test_winners_get_200_and_their_share_for_survivors():
    chat = town("3.0", nights("特狙杀1 杀2杀医") + removed("杀2 杀3"))
    assert chat.of("prize", "民1 医 特 杀2") == [350, 350, 350, 40]
    assert town("1.0", removed("杀1 杀2")).of("prize", "民1 杀1") == [200, 0]
    assert town("7.0", removed("杀1 警1 警2 天")).of("prize", "杀1 魔") == [333, 333]


def test_4_0_hidden_pays_flat_prizes():
    assert town("4.0隐", removed("警1 警2 狙 医 蝶")).of("prize", "杀1 警1 蝶 民1") == [100, 50, 50, 30]


@pytest.mark.parametrize(
    ("orders", "paid"),
    [
        (["狙狙民1 医扎民2"], ""),
        (["杀1杀杀2"], ""),
        (["狙狙蝶 蝶抱杀1"], "狙 蝶"),
        (["杀1杀蝶 蝶抱杀2"], "蝶"),
        (["医扎杀1", "医扎杀1"], "医"),
        (["狙狙杀1 杀2杀杀1 医扎杀1"], "狙"),
        (["狙狙杀1 医扎杀1"], ""),
        (["杀1杀民1 蝶抱民1"], "蝶"),
        (["狙狙杀1 蝶抱杀1"], ""),
        (["医扎民1 蝶抱民1"], ""),
        (["杀1杀民1 蝶抱民1 狙狙蝶"], ""),
        (["杀1杀蝶 蝶抱民1 医扎蝶"], "医"),
    ],
)
def test_good_losers_are_paid_40_for_a_kill_or_a_save(orders, paid):
    chat = town("4.0", nights(*orders))
    chat(removed(" ".join(name for name in chat.living.split() if name.startswith("民"))[:-3]))
    if not chat.winner:
        chat(removed("民6"))
    good = ("警1", "狙", "医", "蝶", "民1")
    assert {name: chat.player(name)["prize"] for name in good} == {name: 40 if name in paid else 0 for name in good}


def test_an_angel_is_paid_for_a_revival_and_for_a_killer_taken_along():
    chat = town(
        "7.0", f"天 私: /复活\n{night('杀1杀民1')}>>\n{night('杀1杀天')}天 私: /带走 魔\n>\n{removed('警1 警2')}"
    )
    assert chat.of("prize", "天 民1") == [80, 0]


def test_losing_killers_are_paid_for_special_roles_knifed_and_for_opponents_voted_out():
    chat = town(
        "7.0", f"{removed('杀2')}{night('杀1杀警1')}>\n杀1 民2: /投票 民1\n魔: /投票 民3\n>\n{night('杀1杀民2')}>"
    )
    assert chat(removed("杀1 魔")).of("prize", "杀1 杀2 魔") == [80, 0, 40]


def test_the_judge_sees_empty_needles_and_the_rules_follow_the_options():
    assert town("4.0", night("医扎民1")).row("民1").tags == ["第1夜空针"]
    assert "不公布身份" in town("2.0").ask("民1", "/规则") and "不公布身份" not in town("2.0 公布身份=开").ask(
        "民1", "/规则"
    )


def test_with_turns_to_speak_the_day_starts_after_the_dead_and_the_vote_follows():
    chat = town("1.0 轮流发言=开", night("杀1杀民5"))
    assert chat.phase == "speech" and "【第1天发言】" in chat.told("群") and round(chat.hours * 60) == 30
    assert "现在是 8号 民6" in chat.refused("杀1: /过") and "发完言" in chat.refused("民6: /投票 杀1")
    assert set(chat.suggested("民6")) == {"过"} and not chat.suggested("杀1")
    assert chat("民6 杀1 杀2 民1..3: /过").phase == "speech"
    assert chat("法官: /移出 民4").phase == "day" and chat("民1: /投票 杀1\n>").out == {"民5", "民4", "杀1"}
    assert "现在是 2号 杀2" in chat(">").refused("民1: /过")


def test_with_changeable_votes_the_latest_stands():
    assert town("2.0 改票=开", ">\n民1: /投票 杀1\n民1: /投票 杀2\n>").out == {"杀2"}


@pytest.mark.parametrize(
    ("rules", "skills", "ranked_as", "usual_players"),
    [
        (V1.rules, {"杀"}, "1.0", 12),
        (V3.rules, {"杀", "查", "狙", "扎"}, "3.0", 18),
        (V4_HIDDEN.rules, {"杀", "查", "狙", "扎", "抱"}, "4.0", 18),
        (V7.rules, {"杀", "查", "复活", "带走"}, "7.0", 16),
    ],
)
def test_a_version_has_the_commands_and_options_of_its_roles(rules, skills, ranked_as, usual_players):
    version = Classic(rules)
    verbs = {verb.name for verb in version.verbs}
    options = {option.name for option in version.options}
    assert verbs & set(Skill) == skills and ("批准投降" in verbs) == (rules.name != "7.0")
    assert ("空针" in options) == ("扎" in skills) and {"公布身份", "PK", "小黑屋", "爆匪"} < options
    assert (version.name, version.ranked_as, version.usual_players) == (rules.name, ranked_as, usual_players)
    assert set(version.roles) == set(version.deck(usual_players)) and usual_players in version.players


def test_only_talk_in_the_group_uses_up_last_words():
    chat = town("2.0", ">\n民1: 我先说两句话\n>\n" + night("杀1杀民1") + "撤回 民1")
    assert chat.having("last_words") == {"民1"} and not chat.offences


def test_only_the_judge_sees_a_sealed_votes_ballots():
    chat = town("4.0隐", "民1: /投票 杀1")
    assert "投 1号 杀1" in chat.view("法官").ballots[0] and chat.view("民1").ballots[0] == "已投：9号 民1"


def test_the_sniper_and_the_butterfly_can_look_up_their_earlier_targets():
    chat = town("4.0", night("狙狙民1 蝶抱民2"))
    assert "你狙过：9号 民1（第1夜）" in chat.notes("狙") and "你抱过：10号 民2（第1夜）" in chat.notes("蝶")


def test_the_chart_has_every_exit_under_its_night_or_vote():
    chat = town("4.0 爆匪=开", night("杀1杀民1 狙狙民2") + "民3: /投票 杀1\n民4: /弃权\n>\n杀2 私: /杀 民3 爆匪 杀3\n>")
    assert chat.charted_exits == {
        "第1夜": {"民1": "中刀", "民2": "中枪"},
        "第1天投票": {"杀1": "被投出"},
        "第2夜": {"民3": "中刀", "杀3": "爆匪"},
    }
    assert chat.charted_votes("第1天投票") == {"民3": ["杀1"], "民4": []}


def test_only_an_open_vote_shows_who_is_voted_for():
    assert town("4.0", ">\n民1: /投票 杀1").view("群").votes == {9: 1}
    assert not town("4.0隐", "民1: /投票 杀1").view("群").votes


@pytest.mark.parametrize(
    ("version", "sentence", "without"),
    [
        ("2.0", "各辩三帖", "2.0 PK=关"),
        ("2.0 PK=关", "平票：无人出局", "2.0"),
        ("2.0", "一人一票，不能改", "2.0 改票=开"),
        ("2.0 改票=开", "以最后一次为准", "2.0"),
        ("2.0", "括号票写错也是废票", "2.0 严格票型=关"),
        ("2.0 小黑屋=开", "隔离到第 3 夜", "2.0"),
        ("2.0 轮流发言=开", "依次发言", "2.0"),
        ("2.0 爆匪=开", "跳过白天和遗言", "2.0"),
        ("2.0", "投降：杀手或警察全队", "7.0"),
        ("2.0", "好人方胜：杀手全部出局", "7.0"),
        ("2.0", "警察：全队每夜查验", "1.0"),
        ("3.0", "同一人累计挨两针", "3.0 空针=连续三轮"),
        ("3.0 空针=连续三轮", "同一人连续三夜内挨两针", "3.0"),
        ("4.0", "杀手方胜：平民全部出局，或警察、狙击手、医生、花蝴蝶全部出局，或杀手人数不少于", "4.0 持平即胜=关"),
        ("4.0隐", "是否废票不告知", "4.0"),
        ("4.0隐", "第二次即被移出", "4.0"),
        ("4.0隐", "前 4 夜出局的人", "4.0"),
        ("7.0", "下半夜留给被杀的天使", "2.0"),
        ("7.0", "好人方胜：杀手和魔鬼全部出局", "2.0"),
        ("7.0", "为准。魔鬼也属于杀手方", "2.0"),
    ],
)
def test_the_rules_in_brief_say_what_holds_at_this_table(version, sentence, without):
    assert sentence in town(version).ask("民1", "/规则")
    assert sentence not in town(without).ask("民1", "/规则")


def test_a_substitutes_drownings_are_their_own():
    day = "杀1..3 警1 警2 狙 医 蝶 民1..5: /弃权\n等待 24小时\n>\n"
    chat = town("4.0隐", f"{day}法官: /替补 民6 新人\n{day}")
    assert not chat.out and chat.view("法官").rows[-1].tags == ["溺水1次"]
    assert len(chat(day).out) == 1


@pytest.mark.parametrize(("phase", "dark", "most"), [("night", True, 8), ("late_night", True, 1), ("day", False, 0)])
def test_how_many_players_a_phase_may_prompt(phase, dark, most):
    assert V7.most_prompts(V7.deck(16), phase, dark=dark) == most


def test_the_results_say_who_won_and_on_which_side():
    results = town("1.0", removed("杀1 杀2")).game.play.results
    assert [(result.side, result.won) for result in results] == [("杀手方", False)] * 2 + [("好人方", True)] * 6
