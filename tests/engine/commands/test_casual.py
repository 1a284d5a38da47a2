"""Casual games: opening one, deciding together, and playing again."""

from collections import Counter

import pytest

from faguan_engine.game import rollcall
from faguan_engine.model import registry
from faguan_engine.offline.script.export import export
from tests.support.chat import Chat, final_state

SEVEN = "甲: /来一局 2.0 {}\n人2..7: /报名"
SEATS = "身份 杀手 甲 乙\n身份 警察 丙\n身份 平民 丁 戊 己 庚"
END = "甲 人2..4: /结束游戏"


def dealt(lines="", options="", judge="主持 甲"):
    return Chat(f"版本 2.0 模式=休闲 {options}\n{judge}\n{SEATS}\n旁观 路人\n{lines}")


def day(lines="", **how):
    return dealt(f"等待 90秒\n{lines}", **how)


def test_casual_changes_the_defaults_and_each_can_still_be_set():
    implied = {"节奏": "快速", "纪律": "关", "严格票型": "关", "改票": "开", "夜晚": "90秒"}
    assert implied.items() <= dealt().game.options.items()
    options = dealt(options="节奏=标准 改票=关").game.options
    assert (options["夜晚"], options["改票"], options["纪律"]) == ("12小时", "关", "关")


@pytest.mark.parametrize("version", registry.versions(), ids=lambda version: version.name)
def test_any_member_opens_any_version_and_a_full_table_deals_itself(version):
    size = version.players[0]
    chat = Chat(f"甲: /来一局 {version.name} {size}人")
    assert not chat.game.policy.formal and [player.account for player in chat.game.players] == ["甲"]
    chat(f"人2..{size - 1} 私: /报名")
    assert chat.phase == "signup"
    assert chat("末 私: /报名").game.playing


@pytest.mark.parametrize(
    "typed", ["2.0 7人", "7人 2.0", "２.０　七人局", "2.0，7个人", "2.0 人数=7", "2.0 PK=开 7人", "7人的2.0吧！"]
)
def test_the_size_may_be_typed_in_many_ways(typed):
    game = Chat(f"甲: /来一局 {typed}").game
    assert (game.version, game.options["人数"]) == ("2.0", "7")


def test_a_value_may_stand_for_its_option_but_not_inside_a_deck():
    options = Chat("法官: /开局 4.0 快速 配置=杀手 2人 警察 1人 平民 4人 休闲").game.options
    assert (options["节奏"], options["模式"], options["人数"]) == ("快速", "休闲", "自动")


def test_any_player_starts_and_nobody_else():
    chat = Chat("甲: /来一局 2.0\n人2..5: /报名")
    assert "至少要 6 人" in chat.refused("人2: /开始")
    assert "发「开始」" in chat("人6: /报名").told("群")
    assert "请先发「报名」" in chat.refused("路人: /开始")
    assert chat("人2: /开始").phase == "night"


def test_a_formal_game_neither_deals_itself_nor_lapses_nor_takes_a_players_start():
    chat = Chat("法官: /开局 2.0 人数=7\n人1..7: /报名\n等待 240小时")
    assert chat.phase == "signup"
    chat.refused("人1: /开始")


def test_a_stranger_hears_so_at_sign_up_and_holds_up_the_deal():
    chat = Chat("甲: /来一局 2.0 7人")
    chat.sandbox.strangers = {"人2"}
    assert "人2 还收不到我的私聊" in chat("人2: /报名").told("群")
    assert "收不到" not in chat("人3..6: /报名").told("群")
    assert "人2 还收不到我的私聊" in chat("人7: /报名").told("群") and chat.phase == "signup"
    assert final_state(export(chat.game, []))["phase"] == "signup"
    chat.sandbox.strangers = set()
    assert chat("人2: /开始").phase == "night"


def test_a_sign_up_lapses_half_an_hour_after_the_last_to_join():
    chat = Chat("甲: /来一局 2.0\n等待 29分钟\n乙: /报名\n等待 29分钟")
    assert chat.phase == "signup"
    assert "已取消" in chat("等待 1分钟").told("群")
    assert chat("乙: /来一局 1.0").game.number == 1


def test_admins_switch_members_games_off():
    chat = Chat(f"{SEVEN.format('7人')}\n{END}")
    chat.refused("甲: /自由开局 关")
    chat("法官: /自由开局 关")
    assert "关闭了自由开局" in chat.refused("甲: /来一局 2.0") == chat.refused("甲: /再来一局")
    chat("法官: /来一局 2.0\n法官: /结束游戏\n法官: /自由开局 开\n甲: /来一局 2.0")


def test_opening_a_game_gives_a_member_no_power_over_the_league():
    chat = Chat("法官: /帮助")
    chat.refused("甲: /来一局 2.0 模式=正式")
    chat("甲: /来一局 2.0\n乙: /报名\n甲: /副法官 丙")
    chat.refused("甲: /设置 模式=正式")
    chat.refused("甲: /奖励 乙 10")
    assert "只有群主和管理员" in chat.refused("丙: /奖励 乙 10")


def test_an_opener_who_leaves_does_not_become_a_judge_who_sees_everything():
    chat = Chat("甲: /来一局 2.0\n乙: /报名\n甲: /退出")
    assert chat.game.desk.judges == ["乙"]
    assert not chat("乙: /退出").game.live


def test_a_leagues_defaults_do_not_slow_a_casual_game_down():
    options = Chat("法官: /默认 节奏=标准 白天=21:00 纪律=严格 夜晚=1分钟 PK=关\n甲: /来一局 2.0").game.options
    assert [options[name] for name in ("白天", "纪律", "夜晚", "PK")] == ["5分钟", "关", "1分钟", "关"]


def test_the_latest_ballot_stands_and_the_bracket_form_is_not_advertised():
    chat = day(
        "丙: /投票 1\n丙: /投票 2\n丁: /弃权\n丁: /投票 1\n戊: /投票 1\n戊: /弃权\n己: /废票\n己: [我选：乙玩家]"
    )
    assert [chat.player(name)["vote"] for name in "丙丁戊己"] == [["乙"], ["甲"], [], ["乙"]]
    assert chat("撤回 丙 2").player("丙")["vote"] == ["乙"]
    assert "我选" not in chat.refused("庚: [我选：没这个人玩家]") + chat.heard("群")


def test_a_vote_lost_in_a_debate_cannot_be_changed_back():
    chat = day("甲 乙 丙: /投票 丁\n丁 戊 己: /投票 甲\n庚: /弃权\n庚: /投票 甲\n甲 丁: /过")
    assert chat.phase == "pk_vote"
    chat.refused("庚: /投票 甲")


def test_a_day_closes_with_its_last_ballot_and_stays_open_if_the_judge_reopens_it():
    chat = day("甲 乙 丙 丁 戊 己: /投票 庚", judge="")
    assert chat.phase == "day"
    assert chat("庚: /弃权").phase == "night" and chat.out == {"庚"}
    assert chat("法官: /回退\n法官: /确认\n甲: /投票 己").phase == "day"


def test_a_reopened_pk_vote_stays_open():
    chat = day("甲 乙 丙: /投票 丁\n丁 戊 己: /投票 甲\n庚: /弃权\n甲 丁: /过", judge="")
    chat("甲 乙 丙 丁 戊 己 庚: /投票 丁")
    assert chat("法官: /回退\n法官: /确认").phase == "pk_vote"


@pytest.mark.parametrize(
    ("typed", "version", "most"),
    [
        ("", "标准狼人杀", 18),
        ("狼人杀", "标准狼人杀", 18),
        ("9人狼人杀", "标准狼人杀", 9),
        ("狼人殺 九人", "标准狼人杀", 9),
        ("9", "标准狼人杀", 9),
        ("狼人杀9", "标准狼人杀", 9),
        ("狼人杀游戏", "标准狼人杀", 18),
        ("9人 屠城", "标准狼人杀", 9),
        ("标准狼人杀 6", "标准狼人杀", 6),
        ("狼人杀 9 警长=开", "标准狼人杀", 9),
        ("预女猎 9", "标准狼人杀", 9),
        ("2.0 7", "2.0", 7),
        ("狼王守卫", "标准狼人杀", 12),
        ("狼人杀 预女猎 警长=开", "标准狼人杀", 9),
        ("警长=关", "标准狼人杀", 18),
        ("狼人 8人", "狼人", 8),
    ],
)
def test_with_no_version_it_opens_the_werewolf_that_people_expect(typed, version, most):
    game = Chat(f"甲: /来一局 {typed}").game
    assert (game.version, rollcall.sizes(game)[-1]) == (version, most)


def test_a_number_that_could_be_a_size_or_a_version_is_asked_about():
    answer = Chat("法官: /帮助").refused("甲: /来一局 7")
    assert "/来一局 7人" in answer and "/来一局 7.0" in answer


def test_a_board_that_no_longer_fits_gives_way_to_the_usual_one():
    chat = Chat("甲: /来一局 狼王守卫\n人2..12: /报名\n人2..8: /结束游戏\n甲: /再来一局\n人12: /退出\n甲: /开始")
    assert Counter(chat.game.deal.roles) == Counter(registry.version("标准狼人杀").deck(11))
    chat.assert_export_replays()


def test_a_day_closes_when_its_last_voter_is_removed_but_not_during_a_pause():
    assert day("甲 乙 丙 丁 戊 己: /投票 己\n法官: /移出 庚", judge="").phase == "night"
    chat = day("法官: /暂停\n甲 乙 丙 丁 戊 己 庚: /投票 庚", judge="")
    assert chat.phase == "day"
    assert chat("甲: /继续").phase == "night"


def test_the_election_of_a_mayor_closes_with_its_last_ballot():
    chat = Chat("版本 狼人 模式=休闲\n身份 狼人 狼\n身份 先知 先\n身份 村民 民1..4\n狼 民1..4 私: /选村长 先")
    assert chat.phase == "election"
    assert chat("先 私: /弃权").phase == "night"


def test_a_day_with_essays_due_runs_its_full_time():
    chat = Chat("甲: /来一局 紫陌 12人 马甲=关\n人2..12: /报名")
    assert chat.phase == "day"
    assert chat("甲 人2..12: /投票 1").phase == "day"


def test_more_than_half_of_those_still_in_close_a_phase():
    chat = dealt("甲 私: /杀 丁\n等待 90秒\n甲 乙: /下一阶段\n丙 私: /下一阶段")
    assert "3/4" in chat.told("群") and chat.phase == "day"
    assert "还差 1 人" in chat.refused("甲: /下一阶段")
    assert "已出局" in chat.refused("丁: /下一阶段")
    chat.refused("路人: /下一阶段")
    assert chat("戊: /下一阶段").phase == "night"
    chat.assert_export_replays()


def test_requests_lapse_with_their_phase():
    chat = dealt("甲 乙 丙: /结束游戏\n等待 90秒\n丁 戊 己: /结束游戏")
    assert chat.phase == "day"
    assert chat("庚: /结束游戏").phase == "over"


def test_a_removal_is_one_request_however_its_target_is_typed_and_the_target_has_no_say():
    chat = dealt("甲: /移出 庚\n乙: /移出 7号 挂机\n庚: /移出 7\n丁: /移出 己\n丙: /移出 @{庚}")
    assert not chat.out
    assert chat("戊: /移出 7").out == {"庚"}
    assert "已经出局" in chat.refused("甲: /移出 庚")


def test_a_substitution_needs_a_majority_for_one_newcomer():
    chat = dealt("甲 乙: /替补 庚 路人\n丙 丁: /替补 庚 别人\n戊: /替补 7 @{路人}")
    assert chat.game.players[6].account == "庚"
    assert "已经在本局" in chat.refused("己: /替补 庚 甲")
    assert chat("己: /替补 庚 路人").game.players[6].account == "路人"
    chat.assert_export_replays()


@pytest.mark.parametrize("command", ["/设置 白天=1秒", "/回退", "/催", "/公告 好", "/副法官 路人"])
def test_the_judges_other_commands_are_not_the_openers(command):
    assert "玩家不能" in day().refused(f"甲: {command}")
    day(f"法官: {command}", judge="")


def test_more_than_half_pause_the_game_and_any_player_goes_on():
    chat = dealt("甲 乙 丙: /暂停")
    assert not chat.state["paused"]
    assert chat("丁: 暂停").state["paused"]
    assert "已经暂停" in chat.refused("戊: /暂停")
    chat.refused("路人: /继续")
    assert not chat("庚: /继续").state["paused"]
    chat.assert_export_replays()


def test_more_than_half_extend_a_phase_by_the_time_that_was_asked_for():
    chat = dealt("甲: /延时 2分钟\n乙: /延时 120秒\n丙: /延时")
    deadline = chat.game.deadline
    assert chat("丁: /延时").game.deadline == deadline + 120
    assert chat("甲 乙 丙 丁: /延时").game.deadline == deadline + 180
    chat.assert_export_replays()


def test_a_judge_who_does_not_play_needs_nobody():
    chat = dealt("法官: /下一阶段\n法官: /移出 庚", judge="")
    assert chat.phase == "day" and chat.out == {"庚"}


def test_under_masks_a_request_in_the_group_tells_nothing_of_its_sender():
    chat = Chat("甲: /来一局 紫陌 12人\n人2..12 私: /报名")
    assert chat.refused("人2: /下一阶段") == chat.refused("路人: /下一阶段")
    assert "人2" not in chat("人2 私: /下一阶段").heard("群")


def test_any_player_calls_a_rematch_which_waits_to_be_started():
    chat = Chat(f"{SEVEN.format('7人')}\n{END}")
    chat.refused("路人: /再来一局")
    assert chat("人5: /再来一局").phase == "signup" and len(chat.game.players) == 7
    assert len(chat("新人: /报名\n新人: /开始").game.deal.roles) == 8


@pytest.mark.parametrize(
    ("changes", "deck"),
    [
        ("", {"杀手": 1, "警察": 2, "平民": 4}),
        ("人7: /退出", {"杀手": 1, "警察": 2, "平民": 3}),
        ("新1..7: /报名", {"杀手": 2, "警察": 4, "平民": 8}),
    ],
)
def test_a_rematch_rescales_a_deck_that_no_longer_fits(changes, deck):
    chat = Chat(f"{SEVEN.format('配置=杀手1,警察2,平民4')}\n{END}\n人2: /再来一局\n{changes}\n人3: /开始")
    assert Counter(chat.game.deal.roles) == deck
    chat.assert_export_replays()


@pytest.mark.parametrize("line", ["退出", "状态", "暂停", "下一阶段", "/回退"])
@pytest.mark.parametrize("joined", ["人2..3", "人2..12"], ids=["in sign-up", "in play"])
def test_under_masks_the_group_answers_a_player_as_it_answers_anyone(joined, line):
    formal = "版本 1.0\n身份 杀手 杀\n身份 平民 人2 路人 民\n旁观 甲 人3..12\n法官: /移出 杀"
    chat = Chat(f"{formal}\n甲: /来一局 紫陌 12人\n{joined} 私: /报名")
    player, outsider = (beat.messages for _, beat in chat._play(f"人2 路人: {line}"))
    assert player == outsider
