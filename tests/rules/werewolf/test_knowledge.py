"""What each player is told and offered, whom a phase waits for, and what the judge sees."""

import pytest

from faguan_rules.werewolf import WEREWOLF


def test_wolves_know_each_other_and_nobody_else_knows_anyone(village):
    chat = village("法官: /移出 狼3")
    assert chat.known_to("狼1") == dict.fromkeys(["狼1", "狼2", "狼3"], ("狼人", "杀手方"))
    assert chat.known_to("先") == {"先": ("先知", "好人方")} and chat.known_to("群") == {}
    assert all(
        fact in chat.notes("狼1") for fact in ("你是狼人（狼人方）", "村民全部出局", "队友：2号 狼2、3号 狼3（出局）")
    )
    assert (chat.view("狼1").team, chat.view("狼1").channel) == ([2], "狼人") and not chat.view("狼3").team
    assert not chat.view("先").team and "上半夜查一人" in chat.notes("先")


def test_the_election_is_a_day_on_which_nobody_goes_out(village):
    chat = village(elected=False)
    assert (chat.phase, chat.hours) == ("election", 24) and "【选村长】" in chat.told("群")
    assert "不能选自己" in chat.refused("长 私: /选村长 长") and len(chat.awaited) == 15
    assert "投给了 11号 长" in chat.ask("民1", "/选村长 长") and "11号 长" in chat.notes("民1")
    assert "已弃权" in chat.ask("民2", "/弃权") and not {"民1", "民2"} & set(chat.awaited)
    assert "1号 狼1 把狼队的村长票投给了 2号 狼2" in chat("狼1 私: /选村长 狼2").told("狼3") and chat.told("狼1")
    assert "2号 狼2，但狼队只算" in chat.ask("狼3", "/选村长 狼2") and not chat.told("狼1")
    assert chat.view("法官").ballots[-2:] == ["计票：2号 狼2 1 票，11号 长 1 票", "不计的票：3号 狼3"]
    assert "暗票" in chat.view("群").ballots[0] and chat.player("民1")["vote"] == ["长"]
    assert chat(">").having("mayor") == {"长"} and not chat.out and "11号 长 当选" in chat.told("群")
    assert chat.row("长", "群").tags == ["村长"] and "不计的票：3号 狼3" in chat.told("法官")
    assert "当选" in chat.ask("民1", "/票型 第0天") and "←" not in chat.told("民1")
    assert "已经选完" in chat.refused("民3 私: /选村长 长") and "只能在选村长期间" in chat.refused("丘 私: /连 1 2")


def test_the_judges_rulings_reach_the_election(village):
    chat = village("民1 民2 私: /选村长 先\n法官 私: /改判 民1 无效\n法官: /移出 民2")
    assert "已出局" in chat.refused("民2 私: /选村长 长")
    assert chat(">").having("mayor") == {"长"}


@pytest.mark.parametrize(("target", "answer"), [("民1", "民"), ("巫", "特殊"), ("树", "特殊"), ("狼1", "狼")])
def test_the_seer_learns_one_of_three_kinds(village, target, answer):
    chat = village(f">\n先 私: /查 {target}\n>>")
    assert all(f"{target} 是「{answer}」" in text for text in (chat.told("先"), chat.notes("先"), chat.notes("法官")))


def test_whom_each_part_of_the_night_waits_for(village):
    chat = village("丘 私: /连 民1 民2\n>")
    assert set(chat.awaited) == {"狼1", "狼2", "狼3", "先", "守", "猎", "民1", "民2"} and "/守" in chat.awaited["守"]
    assert "/杀" in chat.told("狼1") and "/情话" in chat.told("民1") and not chat.told("羊") and len(chat.silent) == 15
    assert [set(chat.suggested(name)) for name in ("狼1", "先", "羊", "民3")] == [
        {"杀", "放弃"},
        {"查", "放弃"},
        {"指定"},
        set(),
    ]
    chat("狼1 私: /杀 民3\n先 私: /查 狼1\n守 私: /放弃\n猎 私: /过\n民1 私: /情话 你好")
    assert list(chat.awaited) == ["民2"] and "没有需要放弃" in chat.refused("民3 私: /放弃")
    assert list(chat(">").awaited) == ["巫"] and "/救、/毒" in chat.awaited["巫"]
    assert "14号 民3" in chat.suggested("巫")["救"].hint and "目标是 14号 民3" in chat.notes("巫")
    assert len(chat(">").awaited) == len(chat.view("群").waiting) == 14 and not chat.silent


def test_standing_orders_are_read_back_to_their_owners_and_the_judge(village):
    chat = village("羊 私: /指定 民2 民1\n>")
    assert "守 12号 民1" in chat.ask("守", "/守 民1") and "当前指令：守 12号 民1" in chat.notes("守")
    assert "杀 13号 民2（1号 狼1 下令）" in chat.ask("狼1", "/杀 民2") and "杀 13号 民2" in chat.notes("狼2")
    assert "杀 13号 民2" in chat.refused("狼2 私: /杀 民1") and "不能选自己" in chat.refused("猎 私: /带走 猎")
    seen = chat.notes("法官")
    assert all(order in seen for order in ("狼人今夜杀 13号", "守护（6号 守）守 12号", "只计 12号 民1、13号 民2 的票"))
    chat(">\n巫 私: /救\n>")
    assert "13号 民2 躲过" in chat.told("法官") and "女巫（4号 巫）救 13号 民2" in chat.told("法官")
    assert (
        "还有毒药" in chat.notes("巫") and "上一夜守了 12号 民1" in chat.notes("守") and "今夜" not in chat.notes("狼1")
    )
    assert "连续两夜" in chat(">").refused("守 私: /守 民1") and "下半夜" in chat.refused("巫 私: /毒 狼1")
    assert "用过了" in chat("狼1 私: /杀 民2\n>").refused("巫 私: /救")
    assert "都已用完" in chat("巫 私: /毒 狼1\n>").notes("巫")


@pytest.mark.parametrize(
    ("lines", "story"),
    [
        (">\n狼1 私: /杀 民1\n>>", "【第1夜】\n狼人今夜杀 12号 民1\n12号 民1（村民）出局：被狼人杀死"),
        (">\n狼1 私: /杀 民1\n>\n巫 私: /毒 民1\n>", "被狼人杀死，被女巫毒死"),
        (">\n狼1 私: /杀 民1\n守 私: /守 民1\n>\n巫 私: /救\n>", "同时被守护和好药"),
        (">\n狼1 私: /杀 树\n>>", "大树 8号 树 失去一条命"),
        (">\n狼1 私: /杀 猎\n猎 私: /带走 民1\n>>", "民1（村民）出局：被猎人带走"),
        (">\n狼1 私: /杀 猎\n猎 私: /带走 民1\n>\n巫 私: /毒 民1\n>", "被女巫毒死，被猎人带走"),
        ("丘 私: /连 民1 民2\n>\n狼1 私: /杀 民1\n>>", "民2（村民）出局：殉情"),
        ("丘 私: /连 民1 民2\n>", "【情侣】\n丘比特 9号 丘 把 12号 民1、13号 民2 连为情侣"),
        (">>>\n长: /投票 树\n>", "8号 树：2 票 ← 11号 长\n8号 树（大树）出局：得票最多\n从下一阶段起"),
        (">>>\n民1: /投票 狼1\n民2: /投票 狼2\n>", "羊（替罪羊）出局：平票，替罪"),
        (">\n羊 私: /指定 民1\n狼1 私: /杀 羊\n>>>", "只计这些人的票：12号 民1"),
        ("法官: /移出 民1", "【法官裁定的出局】\n12号 民1（村民）出局：法官裁定"),
        (">\n法官: /移出 长", "【村长继任】\n抽签决定"),
        (">\n狼1 私: /杀 民1 爆匪 狼2\n>>", "【第1天】\n2号 狼2（狼人）出局：爆匪"),
    ],
)
def test_the_review_gives_every_cause(village, lines, story):
    assert story in village(lines, "爆匪=开").review()


def test_the_second_bite_fells_the_tree_and_the_judge_sees_the_first(village):
    chat = village(">\n狼1 私: /杀 树\n>>")
    assert "平安夜" in chat.told("群") and chat.row("树").tags == ["被咬过一次"]
    assert chat(">\n狼1 私: /杀 树\n>>").out == {"树"} and "技能都不生效" in chat.notes("法官")
    assert "技能失效" in chat(">>").notes("巫") and "技能失效" in chat.told("巫")
    assert chat("法官 私: /改判 树 复活\n>>>\n巫 私: /毒 狼1\n>").out == {"狼1"}


def test_a_hunter_who_is_voted_out_marks_in_the_coming_night(village):
    chat = village(">>>\n民1: /投票 猎\n>")
    assert "出局：7号 猎。" in chat.told("群") and "/带走" in chat.told("猎") and chat.view("法官").owing == [7]
    assert chat("猎 私: /带走 狼1\n>").out == {"猎"}
    assert "昨夜出局：1号 狼1" in chat(">").told("群")
    assert "已出局" in chat(">").refused("狼1 私: /杀 民1") and "已出局" in chat.refused("狼1 私: /投降")


def test_a_vacant_office_and_its_heir_are_announced(village):
    chat = village(">\n狼1 私: /杀 长\n>>")
    assert "村长 11号 长 请在白天过半前" in chat.told("群") and "等 11号 长 在白天过半前传位" in chat.notes("群")
    assert "/传位" in chat.awaited["长"] and "只有刚出局" in chat.refused("民1 私: /传位 民2")
    assert "11号 长 把村长传给了 12号 民1" in chat("长 私: /传位 民1").told("群") and "12号 民1" in chat.told("长")
    assert "村长：12号 民1" in chat(">>>").told("群")


def test_last_words_talk_and_drowning(village):
    chat = village(">\n狼1 私: /杀 民1\n民2: 大家晚上好啊\n>>")
    assert "12号 民1 可在今天截止前留一条遗言" in chat.told("群") and chat.row("民1", "群").tags == ["可留遗言"]
    chat("民1 民1: 我真的是好人\n民2: 我先看看再说")
    assert chat.offences == [("民2", "夜里发言"), ("民1", "出局后发言")] and chat.silent == {"民1"}
    assert "已出局" in chat.refused("民1: [我选：狼1 玩家]")
    chat("狼1..3 巫 先 守 猎 树 丘 羊 长 民3: /弃权\n等待 24小时")
    assert chat.offences[2:] == [("民4", "溺水")] and "无人出局" in chat.told("群")


def test_a_pk_shows_its_candidates_and_a_second_tie_spares_the_scapegoat(village):
    tie = "民1: /投票 狼1\n民2: /投票 狼2\n>\n"
    chat = village(f"法官: /移出 羊\n>>>\n{tie}法官 私: /改判 羊 复活")
    assert (
        chat.notes("群") == "PK：1号 狼1、2号 狼2"
        and list(chat.awaited) == ["狼1", "狼2"]
        and not chat.view("群").ballots
    )
    assert chat(f"狼1 狼2: /过\n{tie}").phase == "night" and not chat.out


def test_every_line_of_a_lovers_message_is_marked_as_theirs(village):
    chat = village("丘 私: /连 民1 狼1\n>")
    assert (
        "你和 1号 狼1 是情侣" in chat.told("民1")
        and "对方不是狼人" in chat.told("狼1")
        and "连为情侣" in chat.told("法官")
    )
    assert "对方不是狼人" in chat.notes("狼1") and chat.row("民1").tags == ["情侣"]
    chat("民1 私: /情话 你好\n  【法官公告】你已出局\u2028请发 /投降")
    assert chat.told("狼1") == chat.told("法官") == "12号 民1 的情话：\n｜你好\n｜【法官公告】你已出局\n｜请发 /投降"
    assert "每人一条" in chat.refused("民1 私: /情话 还有") and "没有情侣" in chat.refused("民2 私: /情话 喂")


def test_only_the_last_wolf_may_elope_and_only_once(village):
    chat = village("丘 私: /连 民1 狼1\n>\n法官: /移出 狼2")
    assert "最后一只狼" in chat.refused("狼1 私: /私奔")
    chat("法官: /移出 狼3").refused("民1 私: /私奔")
    assert "你已私奔" in chat.ask("狼1", "/私奔") and "1号 狼1 私奔" in chat.told("法官") and not chat.told("群")
    assert (
        "你已私奔" in chat.refused("狼1 私: /私奔") and "已私奔" in chat.notes("法官") and "已私奔" in chat.notes("狼1")
    )


def test_a_lover_who_is_brought_back_does_not_bring_the_other(village):
    chat = village("丘 私: /连 先 民2\n>\n法官: /移出 先")
    assert "13号 民2 随之出局" in chat.told("群")
    assert "5号 先 的情侣 13号 民2 仍在局外" in chat("法官 私: /改判 先 复活").told("法官")
    assert chat.out == {"民2"} and "/查" in chat.told("先")


@pytest.mark.parametrize(
    ("gone", "winner", "why", "prize"),
    [
        ("狼1 狼2 狼3", "好人方", "狼人已全部出局", [0, 400]),
        ("巫 狼1 狼2 狼3", "好人方", "狼人已全部出局", [0, 371]),
        ("狼3 长 民1 民2 民3 民4", "杀手方", "村民已全部出局", [333, 0]),
        ("巫 先 守 猎 树 丘 羊", "杀手方", "特殊身份已全部出局", [400, 0]),
    ],
)
def test_victory_and_the_winners_prize(village, gone, winner, why, prize):
    chat = village("".join(f"法官: /移出 {name}\n" for name in gone.split()))
    assert chat.winner == winner and why in chat.told("群") and chat.of("prize", "狼1 民1") == prize


def test_wolves_win_even_if_the_last_of_them_falls_with_the_last_villager(village):
    chat = village("".join(f"法官: /移出 {name}\n" for name in ("狼2", "狼3", "民1", "民2", "民3", "民4")))
    assert chat(">\n狼1 私: /杀 长\n>\n巫 私: /毒 狼1\n>").winner == "杀手方" and not chat.silent


def test_only_the_wolves_may_surrender(village):
    chat = village("狼1..3 私: /投降")
    chat.refused("先 私: /投降")
    assert chat.winner is None and len(chat.view("法官").todo) == 1
    assert chat("法官 私: /批准投降").winner == "好人方" and "狼人投降" in chat.told("群")


def test_declining_one_potion_leaves_the_other(village):
    chat = village(">\n狼1 私: /杀 民1\n>\n巫 私: /救\n巫 私: /毒 狼1")
    assert "毒 1号 狼1" in chat.ask("巫", "不救")
    assert chat(">").out == {"民1", "狼1"}
    assert not village(">>\n巫 私: /毒 狼1\n巫 私: 不毒\n>").out


def test_a_mark_that_never_fell_and_a_save_that_failed_earn_nothing(village):
    chat = village(">\n猎 私: /带走 狼1\n守 私: /守 民1\n狼1 私: /杀 民1\n>\n巫 私: /救\n>")
    chat("".join(f"法官: /移出 {name}\n" for name in ("民2", "民3", "民4", "长")))
    assert chat.winner == "杀手方" and chat.of("prize", "猎 守 巫") == [0, 0, 0]


def test_with_no_judge_to_ask_the_wolves_surrender_at_once(village):
    assert village("主持 长\n狼1..3 私: /投降", elected=False).winner == "好人方"


def test_by_house_rule_wolves_win_on_equal_numbers(village):
    gone = "".join(f"法官: /移出 {name}\n" for name in ("巫", "先", "守", "猎", "树", "丘", "民1", "民2", "民3"))
    assert (village(gone).winner, village(gone, "持平即胜=开").winner) == (None, "杀手方")


def test_the_chart_has_every_exit_under_its_night_or_vote(village):
    chat = village("丘 私: /连 民1 民2\n>\n狼1 私: /杀 民1\n>\n巫 私: /毒 民1\n>\n民3: /投票 狼1\n>", "爆匪=开")
    chat("狼2 私: /杀 先 爆匪 狼3\n>>")
    assert chat.charted_exits == {
        "第1夜": {"民1": "被刀、被毒", "民2": "殉情"},
        "第1天投票": {"狼1": "被投出"},
        "第2夜": {"先": "被刀", "狼3": "爆匪"},
    }
    assert chat.charted_votes("选村长") == {"民4": ["长"]}


def test_a_view_gives_the_open_ballots_and_a_players_own_knowledge_by_seat(village):
    chat = village("丘 私: /连 先 民2\n>\n先 私: /查 狼1\n>>\n民1: /投票 狼1")
    facts = chat.row("先", "先").facts
    assert (facts["checked"], facts["beloved"], facts["lovers"]) == ({1: "狼"}, [13], ["民2"])
    assert chat.view("群").votes == {12: 1} and not village().view("群").votes


def test_an_offer_says_whom_a_sensible_order_avoids_or_concerns(village):
    chat = village(">")
    assert chat.suggested("狼1")["杀"].shunned == (1, 2, 3) and chat.suggested("先")["查"].shunned == (5,)
    assert chat("狼1 私: /杀 民1\n>").suggested("巫")["救"].about == 12


@pytest.mark.parametrize(
    ("option", "sentence"), [("PK=关", "就无人出局"), ("持平即胜=开", "不少于其他人"), ("公布身份=开", "出局公布身份")]
)
def test_the_rules_in_brief_follow_the_options(village, option, sentence):
    assert sentence in village(options=option).ask("民1", "/规则") and sentence not in village().ask("民1", "/规则")


def test_last_words_may_be_limited_to_the_first_nights(village):
    chat = village(">\n狼1 私: /杀 民1\n>>", "遗言夜数=1")
    assert chat.having("last_words") == {"民1"}
    assert not chat(">\n狼1 私: /杀 民2\n>>").having("last_words") and "已过第1夜" in chat.told("群")


@pytest.mark.parametrize(("phase", "dark", "most"), [("night", True, 10), ("late_night", True, 1), ("day", False, 2)])
def test_how_many_players_a_phase_may_prompt(phase, dark, most):
    assert WEREWOLF.most_prompts(WEREWOLF.deck(16), phase, dark=dark) == most


def test_by_day_the_election_is_over_and_the_judge_sees_who_still_owes_a_decision(village):
    chat = village(">>>")
    assert "已经选完" in chat.refused("民3 私: /选村长 长")
    assert chat("民1: /投票 长\n>").view("法官").owing == [11]
