"""The schedule, turns, essays, bombs and hiring."""

import pytest

from tests.rules.zimo.academy import academy

REFERENCE = {"杀手A": "甲1..4", "杀手B": "乙1..4", "刺客": "刺1..3", "剑侠": "剑1 剑2", "游侠": "侠1..35"}
ESSAY = "".join(chr(0x4E00 + 7 * n) for n in range(800))


def aiming():
    return academy().days("侠9")


def test_the_reference_table_has_the_rulebooks_schedule():
    rows = academy(**REFERENCE).ask("法官", "/进程").splitlines()
    assert [row.partition(" ")[2] for row in rows[1:8]] == [
        "票1出1",
        "票2出3，A杀2，B杀1，刺1，剑1",
        "票2出3，A杀1，B杀2，刺1，剑1",
        "票2出3，A杀2，B杀1，刺1，剑1",
        "票2出3，杀刺共4",
        "票2出3，杀刺共3",
        "票1出1，杀刺共1",
    ]
    assert rows[7].startswith("第7轮起") and "现在是第1轮" in rows[8]


def test_a_smaller_table_scales_the_schedule_and_leaves_out_who_is_not_there():
    assert "第2轮 票1出2，A杀1，B杀1，刺1，剑1\n" in academy().ask("法官", "/进程")
    assert "第2轮 票1出1，A杀1\n" in academy(杀手A="甲1 甲2", 游侠="侠1..4").ask("法官", "/进程")


def test_turns_go_to_those_who_have_had_fewest_then_by_seat_and_pool_from_round_5():
    chat = academy(**REFERENCE)
    expected = ["甲1 甲2 乙1 刺1 剑1 剑2", "甲3 乙2 乙3 刺2 剑1 剑2", "甲4 甲1 乙4 刺3 剑1 剑2", "甲2 甲3 甲4 乙1"]
    for number, names in enumerate(expected, 1):
        assert chat.days(f"侠{number}").on_duty == set(names.split())
    assert "四轮已过" in chat.told("群") and chat.heard("群").count("四轮已过") == 1


def test_a_turn_is_told_in_private_as_aim_opens():
    chat = aiming()
    assert (chat.phase, chat.hours) == ("aim", 0.5) and "【第2轮定目标】存活 23 人" in chat.told("群")
    assert "第2轮轮到你出帖" in chat.told("甲1") and "/目标" in chat.told("甲1") and "谁先定目标" in chat.told("剑1")
    assert not chat.told("甲2") and set(chat.awaited) == chat.on_duty == {"甲1", "乙1", "刺1", "剑1", "剑2"}
    assert "还没定目标" in chat.notes("甲1") and "第2轮：票1出2" in chat.notes("群")
    assert "没有轮到你" in chat.refused("甲2 私: /目标 侠1") and "没有轮到你" in chat.refused("甲2 私: /杀帖 字")
    assert "不能杀自己" in chat.refused("甲1 私: /目标 甲1") and "请先 /目标" in chat.refused("甲1 私: /杀帖 字")
    chat(">")
    assert "【第2轮】每人可投 1 人，得票最多的 2 人出局" in chat.told("群") and "A杀1，B杀1，刺1，剑1" in chat.told(
        "群"
    )
    assert "不能定目标" in chat.refused("甲1 私: /目标 侠1") and "没有目标" in chat.refused("甲1 私: /杀帖 字")
    assert "不出帖" in chat.notes("甲1")


def test_the_first_swordsman_to_aim_has_the_turn():
    chat = aiming()("剑2 私: /目标 甲1")
    assert "10号 剑2 这一轮出帖，目标是 1号 甲1" in chat.told("剑1") and "1号 甲1" in chat.told("剑2")
    assert "队友已经先定" in chat.refused("剑1 私: /目标 甲2") and not {"剑1", "剑2"} & set(chat.awaited)
    assert chat.strike(剑2="乙1").day(rest="侠8").out == {"侠9", "侠8", "乙1"}


def test_a_kind_that_is_wiped_out_hands_its_turns_to_the_other():
    assert academy().remove("刺1 刺2").days("侠9").on_duty == {"甲1", "甲2", "乙1", "剑1", "剑2"}
    chat = academy(杀手A="甲", 杀手B="乙", 刺客="刺1..4", 游侠="侠1..9").remove("甲 乙")
    assert chat.days("侠9").on_duty == {"刺1", "刺2", "刺3"}


def test_surplus_turns_lapse_until_the_groups_merge_and_pool_them():
    chat = academy(**REFERENCE).remove("甲1 甲2 甲3")
    assert chat.days("侠1").on_duty == {"甲4", "乙1", "刺1", "剑1", "剑2"}
    chat = academy(**REFERENCE).remove("甲1 甲2 甲3 甲4")
    assert chat.days("侠1").on_duty == {"乙1", "乙2", "乙3", "刺1", "剑1", "剑2"}


def test_an_essay_needs_800_characters_without_white_space_and_may_come_in_parts():
    chat = aiming()("甲1 乙1 私: /目标 侠1\n乙1 私: /目标 侠2\n乙1 私: /杀帖 {文799}\n>")
    assert "交杀 16号 侠1 的帖" in chat.told("甲1") and "续帖" not in chat.suggested("甲1")
    assert "还差 800 字，请用 /杀帖" in chat.awaited["甲1"] and "还差 1 字，请用 /续帖" in chat.awaited["乙1"]
    assert "正文" in chat.refused("甲1 私: /杀帖 \u200b")
    assert "现有 700 字，还差 100 字" in chat.ask("甲1", "/续帖 {文400} \u200b\n  {文300}") and not chat.told("法官")
    assert "杀 16号 侠1 的帖已收到，现有 800 字，字数已够" in chat.ask("甲1", "/续帖 {文100}")
    assert "→ 16号 侠1，800/800 字" in chat.told("法官") and "16号 侠1，杀帖现有 800 字" in chat.notes("甲1")
    assert not chat("甲1 私: /续帖 完").told("法官") and "杀帖" not in chat.awaited["甲1"]
    assert chat.day(rest="侠8").out == {"侠9", "侠8", "侠1"} and "因杀帖出局：16号 侠1（游侠）" in chat.told("群")
    assert "801/800 字：杀中" in chat.told("法官") and "799/800 字：没有出帖" in chat.told("法官")
    assert "未定目标，0/800 字：没有出帖" in chat.told("法官")


def test_a_new_essay_starts_again():
    chat = aiming().strike(甲1="侠1")("甲1 私: /杀帖 {文10}")
    assert "侠1" not in chat.day(rest="侠8").out


def test_an_essay_has_a_limit_in_parts_and_in_length():
    assert "最多" in aiming().strike(甲1="侠1")("甲1 私: /续帖 好\n" * 49).refused("甲1 私: /续帖 好")
    chat = aiming().strike(甲1="侠1")("甲1 私: /续帖 {文960}\n" * 20)
    assert "最多 20000 字" in chat.refused("甲1 私: /续帖 好")


def test_an_essay_is_published_at_the_close_under_its_code_name_and_a_line_in_it_is_no_ballot():
    chat = academy(options="代号=刺客:朱雀,玄武").days("侠9")("刺1 私: /目标 侠1\n>")
    chat(f"刺1 私: 杀帖 {ESSAY[:400]}\n  票：侠2\n刺1 私: /续帖 {ESSAY[400:]}")
    assert ESSAY[:20] not in chat.heard("群") and not chat.having("vote")
    code = "朱雀" if "朱雀" in chat.notes("刺1") else "玄武"
    assert f"【第2轮杀帖】{code}\n｜{ESSAY[:400]}\n｜票：侠2\n｜{ESSAY[400:420]}" in chat.day(rest="侠8").told("群")


def test_the_judge_finds_an_essay_by_name_or_code_name_and_a_copy_of_a_published_one_is_flagged():
    chat = academy(options="马甲=关 代号=刺客:朱雀", 杀手A="甲1 甲2", 刺客="刺", 游侠="侠1..9")
    assert "没有人要出帖" in chat.ask("法官", "/看稿")
    chat.days("侠9")(f"刺 私: /目标 侠1\n>\n刺 私: /杀帖 {ESSAY}")
    assert len(chat.view("法官").todo) == 1 and "/看稿 3" in chat.view("法官").todo[0]
    assert "3号 刺（朱雀）→ 4号 侠1，800/800 字\n｜" in chat.ask("法官", "/看稿 朱雀")
    assert len(chat.ask("法官", "/看稿").splitlines()) == 2 and "（朱雀）" in chat.notes("法官")
    assert not chat.view("法官").todo
    assert "1号 甲1 没有待发表" in chat.refused("法官 私: /看稿 甲1")
    chat.day(rest="侠8")("甲2 私: /目标 侠2\n>")
    assert "抄袭" not in chat(f"甲2 私: /杀帖 {ESSAY[:300]}{{文500}}").told("法官")
    assert "与第2轮 3号 刺 的稿雷同" in chat(f"甲2 私: /杀帖 {'，'.join(ESSAY[:450])}").told("法官")


def test_the_author_of_a_rejected_essay_may_write_again():
    chat = aiming().strike(甲1="侠1")
    assert "已退回 1号 甲1 的杀帖（太水）" in chat.ask("法官", "/退稿 甲1 太水") and "太水" in chat.told("甲1")
    assert "侠1" in chat("甲1 私: /杀帖 {文800}").day(rest="侠8").out
    assert "【第2轮退稿】\n已退回" in chat.review()


def test_strikes_land_together():
    chat = aiming().strike(甲1="剑1", 剑1="甲1")
    assert chat.day(rest="侠8").out == {"侠9", "侠8", "甲1", "剑1"}


def test_a_struck_players_vote_counts_nothing_or_half_if_struck_twice():
    chat = aiming().strike(甲1="侠1", 乙1="侠2", 刺1="侠2").day("侠1>侠3", "侠2>侠4", rest="侠8")
    assert chat.tally == {"侠8": 21, "侠4": 0.5} and chat.out == {"侠9", "侠1", "侠2", "侠8", "侠4"}
    filed = chat("甲1: /票型 第2天").told("群")
    assert "侠3（被帖杀，不计）" in filed and "侠4（被多帖同杀，算半票）" in filed


@pytest.mark.parametrize("bomb", ["明", "暗"])
def test_a_strike_on_a_bomb_puts_its_author_out_too(bomb):
    chat = aiming().strike(甲1=bomb).day(rest="侠8")
    assert chat.out == {"侠9", "侠8", bomb, "甲1"} and "杀到炸弹" in chat.told("法官")
    assert "因杀帖出局：1号 甲1（杀手）、" in chat.told("群") and chat.player(bomb)["shown"] == f"{bomb}弹"


def test_the_open_bomb_works_in_round_4_and_only_the_hidden_one_after_it():
    assert "甲3" in academy().days("侠9 侠8 侠7").strike(甲3="明").day(rest="侠6").out
    chat = academy().days("侠9 侠8 侠7 侠6")
    assert "失效" in chat.notes("明")
    assert chat.strike(甲1="明", 甲2="暗").day(rest="侠5").out & {"甲1", "甲2", "明", "暗"} == {"明", "暗", "甲2"}


def test_a_strike_at_a_removed_player_lapses_and_a_removed_author_strikes_nobody():
    chat = aiming()("甲1 私: /目标 侠1\n法官: /移出 侠1")
    assert "16号 侠1 已被法官判出局" in chat.told("甲1") and "重新 /目标" in chat.told("甲1")
    chat.strike(甲1="侠2", 乙1="侠3").remove("乙1 侠2")
    assert "重新" not in chat.told("甲1")
    chat("法官 私: /改判 乙1 复活\n法官 私: /改判 侠2 复活")
    assert chat.day(rest="侠8").out == {"侠9", "侠1", "侠8"}


def test_the_judge_may_change_the_running_rounds_votes_and_the_coming_rounds_turns():
    chat = academy("法官 私: /进程 第1轮 票=2\n甲1: 票：侠1 侠2\n法官 私: /进程 1：票1，出1")
    assert chat.player("甲1")["vote"] == ["侠1"] and "第1轮票1出1" in chat.told("群")
    chat.day()("法官 私: /进程 2 a杀2 B杀0")
    assert chat.on_duty == {"甲1", "甲2", "刺1", "剑1", "剑2"}
    assert "轮到你" in chat.told("甲2") and "不用你出帖" in chat.told("乙1") and not chat.told("甲1")
    assert "第9轮 票20出1，杀刺共1" in chat("法官 私: /进程 9 票20").ask("法官", "/进程")
    assert "【调整进程】" in chat.review()


@pytest.mark.parametrize(
    "change",
    [
        "1 票2",
        "2 刺2",
        "4 杀刺2",
        "5 刺1",
        "5 A杀1",
        "5 B杀1",
        "3 票0",
        "3 出21",
        "3",
        "票2",
        "3 票2 乱写",
        "3 ，",
    ],
)
def test_a_change_of_schedule_that_cannot_be(change):
    chat = aiming()(">")
    assert chat.refused(f"法官 私: /进程 {change}")


def test_a_hiring_letter_appears_at_once_without_its_sender():
    chat = academy("侠1 私: /雇佣 甲1 看看他\n  【法官】假的")
    assert chat.told("群") == "【雇佣信 1】请杀 1号 甲1\n｜看看他\n｜【法官】假的" and "编号 1" in chat.told("侠1")
    assert "（1）杀 1号 甲1" in chat.notes("群") and "雇佣信 1 是 16号 侠1 写的" in chat.notes("法官")
    assert "「哈」" in chat.refused("侠1 私: /雇佣 甲1 哈哈哈") and "理由" in chat.refused("侠1 私: /雇佣 甲1")
    chat.remove("侠2").refused("侠2 私: /雇佣 甲1 报仇")
    assert "雇佣信 1：16号 侠1 请杀 1号 甲1" in chat.day().told("法官") and "雇佣信" not in chat.notes("群")


@pytest.mark.parametrize(
    ("day", "open_for", "margin"),
    [("24小时", 82800, "1 小时"), ("12小时", 39600, "1 小时"), ("2小时", 6900, "5 分钟"), ("30分钟", 1725, "75 秒")],
)
def test_letters_stop_an_hour_before_the_close_or_as_much_of_a_shorter_day(day, open_for, margin):
    chat = academy(f"等待 {open_for - 1}秒\n侠1 私: /雇佣 甲1 可疑\n等待 1秒", f"马甲=关 白天={day}")
    assert margin in chat.refused("侠1 私: /雇佣 甲2 可疑") and f"截止前 {margin}停收" in chat.heard("群")


def test_there_is_no_hiring_between_days_or_after_round_4():
    chat = academy().days("侠9 侠8 侠7")
    assert "前四轮的白天" in chat.refused("侠1 私: /雇佣 甲1 可疑")
    assert "前四轮的白天" in chat.refused("佣 私: /接单 1")
    chat(">\n侠1 私: /雇佣 甲1 可疑").day(rest="侠6")(">")
    assert "雇佣信" not in chat.told("群")
    chat.refused("侠1 私: /雇佣 甲1 可疑")


def test_a_mercenary_takes_one_letter_a_round_and_none_by_or_against_himself():
    chat = academy("佣 私: /雇佣 甲1 我想杀\n侠1 私: /雇佣 佣 可疑")
    assert "没有你能接的" in chat.refused("佣 私: /接单 1") and "先 /接单" in chat.refused("佣 私: /杀帖 字")
    chat("侠1 私: /雇佣 甲2 可疑\n侠1 私: /雇佣 甲3 可疑\n侠1 私: /雇佣 乙1 可疑")
    assert chat.suggested("佣")["接单"].words == ("3", "4", "5") and "雇佣信决定" in chat.refused("佣 私: /目标 甲1")
    assert "雇佣信 3，目标是 2号 甲2" in chat.ask("佣", "/接单 3") and "500 字" in chat.told("佣")
    assert "只能接一单" in chat.refused("佣 私: /接单 4")
    assert "另接一单" in chat.remove("甲2").told("佣") and chat.suggested("佣")["接单"].words == ("4", "5")
    assert "还差 1 字" in chat("佣 私: /接单 4").ask("佣", "/杀帖 {文499}")
    assert chat("佣 私: /续帖 完").day().out == {"甲2", "甲3", "侠9"}


def hired(*victims):
    """The `aim` after round 4, the mercenary having struck these players."""
    chat = academy()
    for number in range(4):
        if victims[number:]:
            chat(f"侠1 私: /雇佣 {victims[number]} 可疑\n佣 私: /接单 1\n佣 私: /杀帖 {{文500}}")
        chat.day(rest=f"侠{9 - number}")
        if number < 3:
            chat(">")
    return chat


def test_a_mercenary_whose_victims_were_mostly_heroes_becomes_a_ranger():
    chat = hired("侠2", "甲1", "侠3")
    assert (chat.player("佣")["side"], chat.player("佣")["role"]) == ("侠方", "游侠") and "佣" not in chat.on_duty
    assert "」归属侠方" in chat.told("群") and "15号" not in chat.told("群").partition("四轮已过")[2]
    assert "从现在起是游侠" in chat.told("佣") and "【佣兵归属】\n15号 佣" in chat.review()


def test_on_a_tie_the_mercenary_chooses_once_during_aim():
    assert "才能选阵营" in aiming().refused("佣 私: /归属 杀")
    chat = hired("侠2", "甲1")
    assert (
        chat.player("佣")["side"] is None and "请在本阶段选阵营" in chat.told("佣") and "选阵营" in chat.awaited["佣"]
    )
    assert "归属杀方" in chat("佣 私: /归属 杀").told("群") and "佣" in chat.on_duty and "每轮" in chat.notes("佣")
    chat.refused("佣 私: /归属 侠")
    assert "佣" in chat.days("侠5").on_duty


@pytest.mark.parametrize("line", ["佣 私: /归属 侠", ">"])
def test_a_mercenary_who_says_nothing_is_a_hero(line):
    chat = hired()(line)
    assert chat.player("佣")["side"] == "侠方" and "佣" not in chat.on_duty


def test_assassins_who_have_merged_keep_their_own_turns_until_round_5():
    chat = academy(**REFERENCE).remove("甲1 甲2 甲3 甲4 乙1").days("侠1")
    assert "杀手与刺客已联合" in chat.notes("法官") and chat.on_duty == {"乙2", "乙3", "乙4", "刺1", "剑1", "剑2"}
    assert chat.days("侠2").on_duty == {"乙2", "乙3", "乙4", "刺2", "剑1", "剑2"}


def test_a_mercenary_who_joined_the_killers_counts_as_one():
    chat = hired("甲1").remove("甲2 甲3 乙1 乙2 乙3 刺1 刺2")
    assert chat.winner is None
    assert chat.remove("佣").winner == "侠方"


def test_an_author_rereads_their_draft():
    chat = aiming()("甲1 私: /目标 侠1")
    assert "没有草稿" in chat.refused("甲1 私: /看稿")
    assert "还差 796 字" in chat("甲1 私: /杀帖 风雪\n甲1 私: /续帖 夜归").ask("甲1", "/看稿")
    assert "\n｜风雪\n｜夜归" in chat.told("甲1")


def test_the_judge_may_enter_a_late_target_for_someone_on_duty():
    chat = aiming()("剑1 私: /目标 甲1\n>")
    for author in ("甲2", "剑2"):
        chat.refused(f"法官 私: /代 {author} /目标 侠1")
    assert "16号 侠1" in chat("法官 私: /代 甲1 /目标 侠1").told("甲1") and "16号 侠1" in chat.told("法官")
    assert "侠1" in chat("甲1 私: /杀帖 {文800}").day(rest="侠8").out


def test_the_judge_rejects_an_essay_by_its_code_name_with_a_reason():
    chat = academy(options="马甲=关 代号=刺客:朱雀", 杀手A="甲1 甲2", 刺客="刺", 游侠="侠1..9").days("侠9")
    assert "太水" in chat.strike(刺="侠1")("法官 私: /退稿 朱雀 太水").told("刺")
