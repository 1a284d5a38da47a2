"""Night orders and what they come to."""

import pytest

from tests.rules.classic.town import night, nights, removed, town


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        ([""], ""),
        (["杀1杀杀2"], "杀2"),
        (["杀1杀民1 医扎民1"], ""),
        (["狙狙民1 医扎民1"], ""),
        (["杀1杀医 医扎医"], ""),
        (["杀1杀民1 狙狙民1 医扎民1"], "民1"),
        (["杀1杀医 医扎民1 狙狙民1"], "医"),
        (["杀1杀民1 狙狙杀1"], "民1 杀1"),
        (["狙狙狙"], "狙"),
        (["狙狙民1", "狙狙民2"], "民1 民2"),
        (["医扎民1", "医扎民2"], ""),
        (["医扎民1", "", "", "医扎民1"], "民1"),
        (["医扎民1", "医扎民1 杀1杀民1", "医扎民1"], ""),
        (["医扎民1", "医扎民1 狙狙民1"], ""),
        (["医扎民1", "医扎民1 狙狙民1", "医扎民1"], "民1"),
        (["杀1杀狙 狙狙民1"], "狙 民1"),
        (["杀1杀狙 狙狙民1 医扎狙"], "民1"),
        (["医扎狙", "医扎狙 狙狙民1"], "狙 民1"),
        (["杀1杀狙", "杀1杀狙"], "狙"),
        (["医扎狙", "医扎狙", "医扎狙"], ""),
        (["医扎狙", "杀1杀狙", "医扎狙"], ""),
        (["蝶抱民1 杀1杀民1 狙狙民1"], ""),
        (["蝶抱民1 医扎民1", "医扎民1"], ""),
        (["蝶抱民1 杀1杀蝶"], "蝶 民1"),
        (["蝶抱民1 杀1杀蝶 医扎蝶"], ""),
        (["蝶抱狙 杀1杀蝶"], "蝶"),
        (["蝶抱医 医扎医 杀1杀蝶"], "蝶 医"),
        (["医扎医", "蝶抱医 医扎医 杀1杀医", "医扎医"], "医"),
        (["医扎民1", "蝶抱民1 医扎蝶"], "民1"),
        (["蝶抱杀1 杀1杀民1"], "民1"),
        (["蝶抱民1 狙狙民1 杀1杀狙"], "狙"),
    ],
)
def test_knives_shots_needles_and_hugs(orders, out):
    assert town("4.0", nights(*orders)).out == set(out.split())


@pytest.mark.parametrize(("quiet", "out"), [(0, {"民1"}), (1, {"民1"}), (2, set())])
def test_under_the_older_text_two_empty_needles_kill_only_within_three_nights(quiet, out):
    assert town("3.0 空针=连续三轮", nights("", "医扎民1", *[""] * quiet, "医扎民1")).out == out


@pytest.mark.parametrize("orders", [["杀1杀狙"], ["医扎狙", "医扎狙"]])
def test_a_sniper_who_holds_fire_survives_as_a_civilian(orders):
    chat = town("4.0", nights(*orders))
    assert chat.player("狙")["role"] == "平民" and "枪没有了" in chat.told("狙") and "平安夜" in chat.told("群")
    assert "你原是狙击手" in chat.notes("狙") and chat.row("狙").tags == ["原为狙击手"]
    assert "没有枪" in chat(">").refused("狙 私: /狙 杀1")
    assert chat(night("警1查狙")).player("警2")["learned"] == {"狙": "平民"} and not chat.told("狙")


def test_a_healed_gun_stays_armed():
    assert town("4.0", night("杀1杀狙 医扎狙")).player("狙")["role"] == "狙击手"


def test_an_agent_has_one_shot_and_still_checks_as_an_agent():
    chat = town("3.0", nights("特狙杀1", "警1查特"))
    assert (
        chat.out == {"杀1"} and chat.player("特")["role"] == "平民" and chat.player("警1")["learned"] == {"特": "特警"}
    )
    chat(">").refused("特 私: /狙 杀2")


def test_a_check_is_answered_at_dawn_to_all_who_were_entitled_with_the_role_at_nightfall():
    chat = town("4.0", "警1 私: /查 狙\n杀1 私: /杀 狙\n狙 私: /放弃")
    assert chat.having("learned") == set()
    chat(">")
    assert chat.having("learned") == {"警1", "警2"} and "第1夜警察查验 6号 狙：狙击手" in chat.told("警2")
    chat(">\n" + night("警1查杀1 杀1杀警2"))
    assert "1号 杀1：杀手" in chat.told("警2") and "1号 杀1：杀手" in chat.notes("警1")
    assert chat.known_to("警1")["杀1"] == ("杀手", "杀手方") and "杀1" not in chat.known_to("医")
    assert "民1" not in chat(">\n" + night("警1查民1")).player("警2")["learned"]


def test_a_check_on_the_hugged_player_has_no_answer():
    chat = town("4.0", nights("蝶抱杀1 警1查杀1", "蝶抱杀1 警1查蝶"))
    assert chat.player("警1")["learned"] == {"杀1": "身份不明", "蝶": "花蝴蝶"} and "杀1" not in chat.known_to("警1")
    assert "不能选自己" in chat(">").refused("蝶 私: /抱 蝶")


def test_dawn_lists_the_dead_by_seat_and_only_the_judge_learns_how():
    chat = town("4.0", night("杀1杀民2 狙狙蝶 蝶抱民1 医扎民1"))
    assert "昨夜出局：8号 蝶、9号 民1、10号 民2。" in chat.told("群") and not chat.having("shown")
    assert "【第1夜】\n杀手（1号 杀1）杀 10号 民2" in chat.told("法官") and "随花蝴蝶中枪" in chat.told("法官")
    assert "随花蝴蝶中枪" in chat.review()


@pytest.mark.parametrize(("first", "echo", "out"), [("/杀 民1", "杀 9号 民1", {"民1"}), ("/放弃", "不行动", set())])
def test_a_teams_first_order_stands_and_is_echoed(first, echo, out):
    chat = town("4.0", f"杀2 私: {first}")
    assert echo in chat.told("杀2") and f"2号 杀2 定下了本队今夜的行动：{echo}" in chat.told("杀3")
    assert "定下了" not in chat.told("杀2") and not chat.told("警1")
    assert echo in chat.refused("杀1 私: /杀 民2") and echo in chat.refused("杀2 私: /放弃")
    assert echo in chat.notes("杀3") and echo in chat.notes("法官") and echo not in chat.notes("警1")
    assert chat(">").out == out


def test_a_lone_role_may_change_or_withdraw_its_order():
    chat = town("4.0", "狙 私: /狙 民1")
    assert "狙击 10号 民2" in chat.ask("狙", "/狙 民2") and "狙击 10号 民2" in chat.ask("狙", "/过")
    assert chat(">>\n狙 私: /狙 民3\n狙 私: /放弃\n>").out == {"民2"}
    assert "白天" in chat.refused("狙 私: /狙 民3")


def test_the_night_waits_for_those_who_can_still_act():
    chat = town("4.0", removed("警2"))
    assert set(chat.awaited) == {"杀1", "杀2", "杀3", "警1", "狙", "医", "蝶"} and "/扎" in chat.awaited["医"]
    assert set(chat.suggested("医")) == {"扎", "放弃"} and not chat.suggested("民1") and not chat.suggested("警2")
    assert "没有行动" in chat.refused("民1 私: /放弃") and "已出局" in chat.refused("警2 私: /查 1")
    chat.refused("警2 私: /过")
    assert set(chat("杀1 私: /杀 民1\n狙 私: /放弃\n医 民2 私: /过").awaited) == {"警1", "蝶"}
    assert {"狙", "医"} < set(chat(">>").awaited) and "/扎" in chat.told("医") and not chat.told("民2")


def test_only_the_option_closes_a_night_early():
    orders = "杀1 私: /杀 民1\n警1 私: /查 民1"
    assert (town("2.0", orders).phase, town("2.0 提前结束=开", orders).phase) == ("night", "day")


def test_teams_know_each_other_and_lone_roles_nobody():
    chat = town("7.0", removed("警2"))
    assert chat.known_to("杀1") == dict.fromkeys(["杀1", "杀2"], ("杀手", "杀手方"))
    assert chat.known_to("魔") == {"魔": ("魔鬼", "杀手方")} and chat.known_to("民1") == {"民1": ("平民", "好人方")}
    assert "你是警察（好人方）" in chat.notes("警1") and "队友：5号 警2（出局）" in chat.notes("警1")
    assert "获胜条件" in chat.notes("民1") and "队友" not in chat.notes("民1")
    assert (chat.view("杀1").team, chat.view("杀1").channel) == ([2], "杀手") and not chat.view("警2").team


def test_a_removed_players_own_order_lapses_but_not_their_teams():
    chat = town("4.0", f"杀1 私: /杀 民1\n狙 私: /狙 民2\n医 私: /扎 民3 /过\n{removed('杀1 狙 民3')}")
    assert "11号 民3 已离场" in chat.told("医") and "/扎" in chat.told("医") and "医" in chat.awaited
    assert chat(">").out == {"杀1", "狙", "民3", "民1"} and chat.having("last_words") == {"民1"}


def test_the_angels_night_has_two_parts_and_all_other_orders_go_in_the_first():
    chat = town("7.0", "警1 私: /查 杀1\n杀1 私: /杀 民1")
    assert chat.hours == 9 and set(chat.suggested("天")) == {"复活", "放弃"}
    chat("等待 9小时")
    assert (chat.phase, chat.hours, chat.out, chat.awaited) == ("late_night", 12, set(), {})
    assert chat.having("learned") == {"警1", "警2", "天", "魔"} and "杀手" in chat.told("魔")
    assert "被杀时才能" in chat.refused("天 私: /带走 杀1") and "上半夜已经结束" in chat.refused("天 私: /复活")
    assert chat(">").out == {"民1"} and "除外" not in chat.told("群")


@pytest.mark.parametrize("spirit", ["天", "魔"])
def test_a_check_on_a_spirit_has_no_answer(spirit):
    assert town("7.0", night(f"警1查{spirit}")).player("警1")["learned"] == {spirit: "身份不明"}


def test_a_knifed_angel_is_told_and_takes_a_player_who_gets_no_last_words():
    chat = town("7.0", night("杀1杀天"))
    assert "你今夜被杀了" in chat.told("天") and "/带走" in chat.told("天") and list(chat.awaited) == ["天"]
    chat.refused("天 私: /带走 天")
    chat("天 私: /带走 民1\n>")
    assert chat.out == {"天", "民1"} and chat.having("last_words") == {"天"} and "被天使带走的人除外" in chat.told("群")
    assert "没有遗言" in chat.told("民1") and "可以在群里留遗言" in chat.told("天") and not chat.silent
    assert chat("天 民1: 我有几句话要说").offences == [("民1", "出局后发言")]


def test_an_angel_who_is_voted_out_takes_nobody_and_hears_no_more_checks():
    chat = town("7.0", ">>\n民1: /投票 天\n>\n" + night("警1查杀1"))
    chat.refused("天 私: /带走 杀1")
    assert "天" not in chat.having("learned")


def test_the_revival_is_blind_and_spent_even_if_nobody_dies():
    chat = town("7.0", "天 私: /复活\n>>>")
    assert (
        "用过了" in chat.refused("天 私: /复活")
        and "复活已用" in chat.row("天").tags
        and "已经用过" in chat.notes("天")
    )
    assert chat(night("杀1杀天") + "天 私: /带走 民1\n>").out == {"天", "民1"}
    chat = town("7.0", "天 私: /复活\n" + night("杀1杀天"))
    assert not chat.told("天")
    chat.refused("天 私: /带走 杀1")


def test_the_devil_gets_the_knife_once_the_killers_are_out_and_it_spares_the_angel():
    chat = town("7.0")
    assert "刀还不在你手里" in chat.refused("魔 私: /杀 民1")
    assert "/杀" in chat(removed("杀1 杀2")).told("魔") and "刀在你手里" in chat.notes("魔")
    assert chat.row("魔").tags == ["持刀"] and not chat(removed("民6")).told("魔")
    assert chat("魔 私: /杀 民1\n魔 私: /杀 天\n>>").out == {"杀1", "杀2", "民6"}
    assert "民1" in chat(">\n魔 私: /杀 民1\n>>").out


def test_a_killer_who_is_brought_back_takes_the_knife_from_the_devil():
    chat = town("7.0", f"{removed('杀1 杀2')}魔 私: /杀 民1\n警1 私: /查 民2\n法官 私: /改判 杀1 复活")
    assert "/杀" in chat.told("杀1")
    assert chat(">>").out == {"杀2"} and chat.player("警1")["learned"] == {"民2": "平民"}


def test_last_words_are_one_post_before_the_day_closes():
    chat = town("2.0", night("杀1杀民1"))
    assert chat.having("last_words") == {"民1"} and chat.view("法官").owing == [6] and "遗言" in chat.notes("民1")
    assert "遗言" in chat.told("群") and not chat.silent
    assert not chat("民1: 我怀疑的是一号").offences and chat.silent == {"民1"}
    assert chat("民1: 还有二号也可疑").offences == [("民1", "出局后发言")]
    chat(">\n" + night("杀1杀民2") + "民3: /投票 杀1\n民4: /投票 杀2\n>")
    assert chat.phase == "pk_debate" and not chat.having("last_words")


def test_4_0_hidden_has_last_words_for_four_nights():
    chat = town("4.0隐", ">\n" + nights("", "", "", "杀1杀民1"))
    assert chat.having("last_words") == {"民1"}
    assert not chat(">\n" + night("杀1杀民2")).having("last_words")
    assert "没有遗言" in chat.told("群") and "没有遗言" in chat.told("民2")


def test_a_blast_falls_on_the_first_living_candidate_and_costs_the_day_and_the_last_words():
    chat = town("4.0 爆匪=开", "杀1 私: /杀 民1 爆匪 杀2 杀3\n" + night("狙狙杀2"))
    told = chat.told("群")
    assert chat.out == {"民1", "杀2", "杀3"} and chat.having("shown") == {"杀3"} and chat.phase == "night"
    assert told.index("昨夜出局") < told.index("3号 杀3 爆匪，自认杀手") < told.index("【第2夜】")
    assert "没有遗言" in chat.told("民1") and not chat.having("last_words") and "【爆匪】\n3号 杀3" in chat.review()


@pytest.mark.parametrize(
    ("clause", "others", "out", "phase"),
    [("", "狙狙杀2", {"民1", "杀2"}, "day"), ("", "医扎民1", set(), "day"), ("必爆", "医扎民1", {"杀2"}, "night")],
)
def test_a_blast_fails_if_its_candidates_died_or_nobody_did(clause, others, out, phase):
    chat = town("4.0 爆匪=开", f"杀1 私: /杀 民1 爆匪 杀2 {clause}\n{night(others)}")
    assert (chat.out, chat.phase) == (out, phase)
    assert ("没有发动" in chat.told("杀3")) == (phase == "day") == ("【爆匪】\n爆匪没有发动" in chat.review())


def test_blasts_one_after_another_each_keep_the_schedule():
    chat = town("7.0 爆匪=开", "杀1 私: /杀 民1 爆匪 杀2\n>>")
    assert chat.hours == 21
    assert chat("杀1 私: /杀 民2 爆匪 杀1\n>>").hours == 33
    chat.refused("魔 私: /杀 民3 爆匪 魔")


def test_victory_is_tested_before_a_blast_and_after_it():
    table = {"杀手": "杀1", "警察": "警1", "平民": "民1..3"}
    assert town("2.0 爆匪=开", "杀1 私: /杀 警1 爆匪 杀1\n>", **table).out == {"警1"}
    assert town("2.0 爆匪=开", "杀1 私: /杀 民1 爆匪 杀1\n>", **table).winner == "好人方"


@pytest.mark.parametrize(("version", "most"), [("1.0", 1), ("2.0", 1), ("3.0", 2), ("4.0", 2)])
def test_a_blast_may_have_a_second_candidate_from_3_0_up(version, most):
    chat = town(f"{version} 爆匪=开", 杀手="杀1..3", **{"警察": "警"} if version != "1.0" else {}, 平民="民1..6")
    assert f"最多指定 {most} 人" in chat.refused("杀1 私: /杀 民1 爆匪 " + " ".join("123"[: most + 1]))
    assert "爆匪" in chat.suggested("杀1")["杀"].hint and "爆匪" not in town(version).suggested("杀1")["杀"].hint
    chat("杀1 私: /杀 民1 爆匪 " + " ".join("123"[:most]))


def test_an_agent_who_holds_fire_survives_the_knife_and_one_who_fires_does_not():
    chat = town("3.0", night("杀1杀特"))
    assert not chat.out and chat.player("特")["role"] == "平民"
    assert chat(removed("民1 民2 民3 民4 民5 民6")).winner == "杀手方"
    assert town("3.0", night("杀1杀特 特狙杀2")).out == {"特", "杀2"}


def test_the_devil_may_withdraw_the_knife_and_hears_checks_from_isolation():
    assert town("7.0", f"{removed('杀1 杀2')}魔 私: /杀 民1\n魔 私: /放弃\n>>").out == {"杀1", "杀2"}
    assert "魔" in town("7.0 小黑屋=开", "民1: /投票 魔\n>\n" + night("警1查杀1")).having("learned")


def test_the_revival_saves_whomever_the_knife_hits():
    assert not town("7.0", f"天 私: /复活\n{night('杀1杀警1')}>").out


def test_removing_a_reviving_angel_lets_the_knife_through():
    assert town("7.0", f"天 私: /复活\n{night('杀1杀警1')}{removed('天')}>").out == {"天", "警1"}


@pytest.mark.parametrize(("post", "used"), [("我好冤！！", False), ("我好冤枉", True)])
def test_last_words_take_four_characters(post, used):
    chat = town("2.0", f"{night('杀1杀民1')}民1: {post}")
    assert chat.player("民1")["last_words"] is not used and not chat.offences


def test_an_offer_says_whom_a_sensible_order_avoids():
    chat = town("4.0")
    assert set(chat.names(chat.suggested("警1")["查"].shunned)) == {"警1", "警2"}
    assert chat.names(chat.suggested("狙")["狙"].shunned) == ["狙"] and not chat.suggested("医")["扎"].shunned


def test_only_4_0_hidden_has_the_blast_unasked():
    assert town("4.0隐", ">\n杀1 私: /杀 民1 爆匪 杀2\n>").out == {"民1", "杀2"}
    assert "不能爆匪" in town("4.0").refused("杀1 私: /杀 民1 爆匪 杀2")


def test_talk_in_either_part_of_the_night_is_recorded():
    chat = town("7.0", "民1: 大家都睡了没有\n>\n民2: 我也还没有睡")
    assert chat.offences == [("民1", "夜里发言"), ("民2", "夜里发言")]
