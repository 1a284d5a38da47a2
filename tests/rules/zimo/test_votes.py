"""Ballots, the count, overtime, and 诡辩星's guess."""

import pytest

from tests.rules.zimo.academy import academy

TWO_VOTES = "法官 私: /进程 1 票2"
HALF = "甲1..3 乙1..3 刺1 刺2 剑1 剑2 明 暗"


def test_repeats_count_once_and_surplus_names_are_dropped_from_the_end():
    chat = academy(TWO_VOTES)
    assert "1号 甲1 投 17号 侠2、16号 侠1（这次限投 2 人" in chat("甲1: 票：侠2 侠2 侠1 侠3").told("群")
    assert "限投" not in chat("甲2: 我想好了\n  票: 侠1 侠1").told("群")
    chat("甲3: /投票 侠3 侠4 侠5")
    assert chat.of("vote", "甲1 甲2 甲3") == [["侠2", "侠1"], ["侠1"], ["侠3", "侠4"]]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("甲1: 票：侠1 没这人", "没这人"),
        ("甲1: 票：侠1 侠2 侠8", "23号 侠8 已出局"),
        ("甲1: 票：", "请写上"),
        ("甲1: /弃权", "不能弃权"),
        ("甲1 私: 票：侠1", "在群里投票"),
        ("侠8: 票：侠1", "已出局"),
        ("侠8: /投票 侠1", "已出局"),
        ("甲1: /发言 你好", "直接在群里"),
    ],
)
def test_a_refused_ballot_costs_nothing(line, why):
    chat = academy().remove("侠8")
    assert why in chat.refused(line)
    assert chat("甲1: 票：侠1").player("甲1")["vote"] == ["侠1"]


def test_a_ballot_changes_only_by_the_word_three_times_and_five_minutes_apart():
    chat = academy("甲1: 票：侠1")
    assert "改票" in chat.refused("甲1: 票：侠2") and "改票" in chat.refused("甲1: /投票 侠2")
    assert "改投 17号 侠2（还能改 2 次）" in chat("甲1: 改票：侠2").told("群")
    assert "请 1 秒后" in chat("等待 299秒").refused("甲1: 改票：侠3")
    chat("等待 1秒\n甲1: /改票 侠3\n等待 5分钟")
    assert {"改票", "投票"} & set(chat.suggested("甲1")) == {"改票"}
    assert {"改票", "投票"} & set(chat.suggested("甲2")) == {"投票"}
    assert "三次" in chat("甲1: 改票：侠4\n等待 5分钟").refused("甲1: 改票：侠5")
    assert "改票" not in chat.suggested("甲1") and "侠4（改票 3 次）" in chat.view("群").ballots[0]


def test_the_judges_proxy_vote_is_marked_and_uses_up_no_change():
    chat = academy("甲1: 票：侠1\n甲1: 改票：侠2\n法官 私: /代投 甲1 侠3")
    assert "1号 甲1 投 18号 侠3（法官代投）" in chat.told("群") and "侠3" in chat.told("法官")
    assert "侠3（代投）（改票 1 次）" in chat.view("群").ballots[0]
    chat.refused("甲1: 改票：侠4")
    assert chat("法官 私: /代 甲2 票：侠4").player("甲2")["vote"] == ["侠4"]


def test_whoever_never_voted_is_out_but_a_recalled_ballot_is_no_suicide():
    chat = academy("甲1: 票：侠1\n甲2: 票：侠2\n甲2: 随便说说\n撤回 甲2\n撤回 甲1")
    assert "1号 甲1 撤回了投票" in chat.told("群") and "（废票）" in chat.view("群").ballots[0]
    assert "撤回了投票" in chat("甲2: /记录 甲1").told("群") and "1号 甲1 的记录" in chat.told("群")
    chat("甲3 乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠2..9: 票：侠9")
    assert list(chat.awaited) == ["侠1"] and "自杀" in chat.awaited["侠1"] and chat.view("群").waiting == [16]
    assert chat(">").out == {"侠1", "侠9"} and chat.tally == {"侠9": 21, "侠2": 1}
    assert "未投票，自杀出局：16号 侠1（游侠）\n被投出局：24号 侠9（游侠）" in chat.told("群")
    assert "计票：24号 侠9 21 票，17号 侠2 1 票" in chat.told("群") and chat.silent == {"侠1", "侠9"}
    assert "未投：16号 侠1\n计票：24号 侠9 21 票" in chat("甲1: /票型 第1天").told("群")
    assert "不是投票时间" in chat.refused("甲1: 票：侠2")


def test_exits_go_down_the_count_among_those_still_in_and_never_to_someone_without_votes():
    chat = academy("法官 私: /进程 1 出3\n甲1 甲2: 票：侠2\n甲3: 票：侠3")
    chat("乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠2..9: 票：侠1\n>")
    assert chat.out == {"侠1", "侠2", "侠3"} and chat.phase == "aim"


def test_an_outage_that_left_nobody_a_vote_puts_nobody_out():
    chat = academy("掉线 1小时\n>")
    assert "不算自杀" in chat.told("群") and "无人出局" in chat.told("群") and "计票：无" in chat.told("群")


def tied():
    """侠1 and 侠2 have twelve votes each, and 侠2 had them first."""
    return academy("剑1: 票：侠1").day("甲1..3 乙1..3 刺1 刺2 剑2 明 暗 混>侠2", rest="侠1")


def test_a_tie_across_the_last_exit_goes_to_overtime():
    chat = tied()
    assert (chat.phase, chat.out, round(chat.hours * 60)) == ("overtime", set(), 10)
    assert "16号 侠1、17号 侠2 平票，其中 1 人出局" in chat.told("群") and "票：名字" in chat.told("群")
    assert "只能投 16号 侠1、17号 侠2" in chat.refused("甲1: 票：侠3")
    assert "候选：16号 侠1、17号 侠2" in chat.notes("群") and "自杀" not in chat.awaited["甲1"]


def test_most_votes_in_overtime_is_out_and_missing_it_is_no_suicide():
    chat = tied()("甲1 甲2: 票：侠1 侠2\n甲3: 票：侠2\n>")
    assert chat.out == {"侠1"} and chat.tally == {"侠1": 2, "侠2": 1} and "【第1轮加时截止】" in chat.told("群")
    assert chat(">").day().tally == {"侠9": 23}


@pytest.mark.parametrize("overtime", ["", "甲1: 票：侠1\n甲2: 票：侠2\n"])
def test_tied_again_whoever_reached_their_count_first_is_out(overtime):
    assert tied()(f"{overtime}>").out == {"侠2"}


def test_a_changed_ballot_counts_from_when_it_was_changed():
    chat = academy("甲1: 票：侠3").day("甲2 甲3 乙1..3 刺1 刺2 剑1 剑2 明 暗>侠2", rest="侠1", close=False)
    assert chat("甲1: 改票：侠2\n>>").out == {"侠1"}


def test_a_tie_within_the_exits_or_below_them_needs_no_overtime():
    assert academy("法官 私: /进程 1 出2").day(f"{HALF}>侠1", rest="侠2").out == {"侠1", "侠2"}
    assert academy().day("甲1>侠1", "甲2>侠2").out == {"侠9"}


def test_overtime_is_only_for_the_last_places_and_waits_to_show_roles():
    chat = academy("法官 私: /进程 1 出2\n甲1: 票：侠1\n甲2: 票：侠2")
    chat("甲3 乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠1..7 侠9: 票：侠9\n>")
    assert "16号 侠1、17号 侠2 平票，其中 1 人" in chat.told("群") and "自杀出局：23号 侠8（身份稍后" in chat.told("群")
    assert chat.out == {"侠8"} and not chat.having("shown")
    chat.refused("侠8: 票：侠1")
    assert chat("甲1: 票：侠2\n>").out == chat.having("shown") == {"侠8", "侠9", "侠2"}


def guessing(top="甲1", options="马甲=关"):
    """诡辩星 has fired. 侠1 was the first to name `top`; then come 侠2, and 侠3 with fewer votes. One goes."""
    chat = academy("法官 私: /进程 2 出1", options).days("诡")(">")
    return chat.day("侠4>侠3", f"侠1>{top}", "侠5 侠6>侠2", rest=top)


def test_the_sophist_star_gives_the_first_backer_of_the_top_player_a_guess():
    chat = guessing()
    assert (chat.phase, round(chat.hours * 60), chat.out) == ("guess", 5, {"诡"})
    assert "1号 甲1 得票最高，领票的 16号 侠1" in chat.told("群") and "/猜" in chat.told("侠1")
    assert list(chat.awaited) == ["侠1"] and "1号 甲1" in chat.awaited["侠1"]
    assert "16号 侠1 正在猜 1号 甲1" in chat.notes("群") and "诡辩星已开启" in chat.notes("群")
    assert chat.heard("群").count("诡辩星开启") == 1 and set(chat.suggested("侠1")) == {"猜", "弃权"}
    assert "不该你猜" in chat.refused("侠5 私: /猜 杀")
    chat.refused("侠1 私: /猜 好人")


@pytest.mark.parametrize(
    ("top", "kind"),
    [
        ("甲1", "杀"),
        ("乙1", "杀"),
        ("刺1", "刺"),
        ("剑1", "剑"),
        ("侠7", "侠"),
        ("明", "弹"),
        ("暗", "弹"),
        ("混", "乱星"),
        ("佣", "佣兵"),
    ],
)
def test_a_right_guess_saves_the_player_and_the_next_in_the_count_goes(top, kind):
    chat = guessing(top)(f"侠1 私: /猜 {kind}")
    assert chat.out == {"诡", "侠2"} and chat.phase == "aim"
    assert f"{top} 是「{kind}」：猜对了" in chat.told("群") and f"{top} 是「{kind}」" in chat.told("侠1")


@pytest.mark.parametrize(("top", "kind"), [("甲1", "刺"), ("暗", "侠"), ("剑1", "侠")])
def test_a_wrong_guess_puts_both_out(top, kind):
    chat = guessing(top)(f"侠1 私: /猜 {kind}")
    assert chat.out == {"诡", top, "侠1"} and "猜错出局：16号 侠1（游侠）" in chat.told("群")
    assert "【第2轮猜身份】\n16号 侠1 猜" in chat.review()


@pytest.mark.parametrize("line", ["侠1 私: /弃权", "等待 5分钟"])
def test_without_a_guess_the_count_stands(line):
    chat = guessing()(line)
    assert chat.out == {"诡", "甲1"} and "侠1 没有猜" in chat.told("群")


def test_removing_the_guesser_or_the_suspect_closes_the_guess():
    assert guessing().remove("侠7").phase == "guess"
    assert guessing().remove("侠1").out == {"诡", "侠1", "甲1"}
    chat = guessing().remove("甲1")
    assert chat.out == {"诡", "甲1", "侠2"} and "法官判出局：1号 甲1（杀手）" in chat.told("群")


def test_among_equals_the_lowest_seat_is_guessed_at_and_the_first_to_its_count_goes_next():
    chat = academy().days("诡")(">")
    chat.day("侠1>侠4", "侠2>侠3", "侠3>侠5", "甲1..3 乙1..3 刺1 刺2 剑1 剑2>侠7", "侠4>侠6", rest="侠6")
    assert "21号 侠6 得票最高，领票的 19号 侠4" in chat.told("群")
    assert chat("侠4 私: /猜 侠").out == {"诡", "侠7", "侠4"}


def test_a_backer_who_is_out_does_not_guess():
    chat = academy().days("诡").strike(甲1="侠1").day("侠1>侠9", "侠2>侠9")
    assert "领票的 17号 侠2" in chat.told("群") and "因杀帖出局：16号 侠1（身份稍后" in chat.told("群")


def test_a_removal_strikes_the_player_off_the_vote_and_their_voters_may_vote_again():
    chat = academy(f"{TWO_VOTES}\n甲1 甲2: 票：侠1\n甲3: 票：侠1 侠2\n侠1: 票：侠3\n法官: /移出 侠1")
    assert "16号 侠1（游侠） 移出" in chat.told("群") and "可以改投" in chat.told("群")
    assert "可以改投" not in chat("法官: /移出 侠4").told("群")
    chat("甲1: 票：侠9\n乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠2 侠3 侠5..9: 票：侠9\n>")
    assert chat.out == {"侠1", "侠4", "侠9"} and chat.tally == {"侠9": 20, "侠2": 1}


def test_the_judge_rules_a_ballot_void_or_valid():
    chat = academy("甲1 甲2: 票：侠1")
    assert "3号 甲3 还没投票" in chat.refused("法官 私: /改判 甲3 无效")
    assert "/改判 3 有效 目标" in chat.refused("法官 私: /改判 甲3 有效")
    assert "1号 甲1 的票被法官判为废票" in chat("法官 私: /改判 甲1 无效").told("群")
    assert "判为有效：投 16号 侠1" in chat("法官 私: /改判 甲2 无效\n法官 私: /改判 甲2 有效").told("群")
    assert chat("法官 私: /改判 甲3 有效 侠2").of("vote", "甲1 甲2 甲3") == [[], ["侠1"], ["侠2"]]
    assert "侠2（代投）" in chat.view("群").ballots[2] and "判为有效" in chat("甲1: /记录 甲3").told("群")
    assert "2号 甲2 现在没有可以改判" in chat("掉线 1小时\n>>").refused("法官 私: /改判 甲2 无效")


def test_under_masks_ballots_and_posts_go_through_the_bot():
    chat = academy("甲1 私: 票：侠1", options="")
    assert "1号 甲1 投 16号 侠1" in chat.told("群") and "1号 甲1 投 16号 侠1" in chat.told("甲1")
    assert "没有发到群里" in chat.ask("甲2", "他很可疑\n  票：侠1") and "可疑" not in chat.told("群")
    assert "不算投票" in chat.ask("甲3", "发言 都跟我\n  票：侠1") and "3号 甲3｜票：侠1" in chat.told("群")
    assert "｜都跟我" in chat.ask("甲1", "/记录 甲3") and "请写上" in chat.refused("甲3 私: /发言 \u200e")
    assert chat.having("vote") == {"甲1", "甲2"} and not chat.view("群").waiting
    assert "私聊我发一行" in chat.awaited["甲3"]
    assert "不能发言" in chat.remove("侠1").refused("侠1 私: /发言 冤枉") and not chat.silent


def test_under_masks_a_ballot_typed_in_the_group_is_not_counted():
    chat = academy(options="")
    list(chat._play("甲1: 票：侠1"))
    assert not chat.having("vote")


@pytest.mark.parametrize("line", ["投 @甲1", "/投票 @甲1", "票：侠2 @甲1"])
def test_under_masks_an_at_is_refused_however_the_ballot_is_typed(line):
    assert "@" in academy(options="").refused(f"侠1 私: {line}")


def test_a_withdrawn_ballot_is_void_and_no_suicide():
    chat = academy()
    chat.refused("甲1: /废票")
    assert "1号 甲1 撤回了投票" in chat("甲1: 票：侠1\n甲1: /废票").told("群")
    chat.refused("甲1: /废票")
    chat("甲2 甲3 乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠1..9: 票：侠9\n>")
    assert chat.out == {"侠9"} and chat.tally == {"侠9": 23}


def test_the_chart_has_every_exit_under_its_rounds_vote():
    chat = academy().days("侠9").strike(甲1="侠1")
    chat("甲1..3 乙1..3 刺1 刺2 剑1 剑2 明 暗 混 诡 佣 侠1 侠3..8: 票：侠8\n>")
    assert list(chat.charted_exits.values()) == [{"侠9": "被投出"}, {"侠1": "帖杀", "侠2": "未投自杀", "侠8": "被投出"}]
    assert chat.charted_votes("第2轮")["甲1"] == ["侠8"]


def test_under_masks_nobody_is_muted():
    chat = academy(options="禁言=开").remove("侠1").days("侠9")
    assert not chat.game.desk.muted and academy(options="马甲=关 禁言=开").remove("侠1").game.desk.muted
