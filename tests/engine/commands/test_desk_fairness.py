"""The desk in a week-long game: masks, leave, chores, teams, judges who go, and a judge who plays."""

import pytest

from faguan_engine.game import page_codes
from faguan_engine.model.inputs import Left, Undelivered
from faguan_engine.offline.script.export import export
from tests.support.chat import Chat, final_state

HIDDEN = "版本 4.0隐\n身份 杀手 甲\n身份 警察 乙\n身份 平民 丙 丁 戊 庚\n"
OTHERS_SPEAK = "甲 乙 丙 丁 戊: 我在这里看着\n"
ACADEMY = "身份 杀手A 甲1 甲2\n身份 杀手B 乙1 乙2\n身份 刺客 刺\n身份 剑侠 剑\n身份 游侠 侠1..12\n"
KINGDOMS = "身份 曹操 甲\n身份 刘备 乙\n身份 关羽 丙\n身份 孙权 丁\n"
TIE = "民1: /下一阶段\n民2: /投票 杀1\n民3: /投票 杀2\n民1: /下一阶段\n"


def fined(chat):
    return [(entry.account, entry.reason) for entry in chat.sandbox.ledger if entry.kind == "记过"]


def replays(chat):
    return final_state(export(chat.game, chat.sandbox.journal)) == chat.state


def todo(chat):
    return chat("法官 私: /待办").told("法官")


def masked():
    """A masked game whose accounts are 90001 to 90006, with the masks 甲 to 己."""
    masks = "甲乙丙丁戊己"
    signing = "".join(f"9000{number} 私: /报名 {mask}\n" for number, mask in enumerate(masks, 1))
    return Chat(f"法官: /开局 紫陌 配置=杀手A1,游侠5\n{signing}法官: /开始")


def test_under_masks_only_a_judge_who_does_not_play_sees_and_uses_accounts():
    chat = masked()
    assert "丙〔" in chat("法官 私: /局面").told("法官")
    assert "90003〕" in chat.told("法官")
    assert "90003" not in chat("法官: /状态").told("群")
    assert "你好" in chat("法官 私: /私信 90003 你好").told("90003")
    assert "再见" in chat("法官 私: /私信 @{90003}再见").told("90003")
    chat.refused("法官: /记录 90003")
    chat.refused("90001 私: /记录 90003")
    chat("法官 私: /代投 90003 90001\n法官 私: /请假 乙 90004")
    assert "乙、" in chat.told("群") and "丁 请假" in chat.told("群")
    assert chat.player("丙")["vote"] == ["甲"]
    assert "9000" not in export(chat.game, chat.sandbox.journal)
    assert replays(chat)


def test_the_judge_hears_once_a_day_of_a_masked_player_who_speaks_in_the_group():
    chat = masked()("90003: 我是丙")
    assert "丙〔" in chat.told("法官")
    assert "我是丙" in chat.told("法官")
    assert not chat.told("群")
    assert not chat("90003: 真的").beats[-1].messages
    assert "丙就是我" in chat("90003: 丙就是我").told("法官")
    assert not chat("路人: 围观").beats[-1].messages


def test_an_author_rereads_their_draft_and_the_judge_enters_a_late_target():
    everyone = "甲1 甲2 乙1 乙2 刺 剑 侠1..12"
    chat = Chat(f"版本 紫陌 马甲=关\n{ACADEMY}{everyone}: 票：侠12\n>\n>")
    author = next(player["name"] for player in chat.state["players"] if player["on_duty"])
    chat.refused(f"{author} 私: /目标 侠1")
    chat.refused("法官 私: /代 侠2 /目标 侠1")
    assert "/杀帖" in chat(f"法官 私: /代 {author} /目标 侠1").told(author)
    assert "没有草稿" in chat.refused(f"{author} 私: /看稿")
    assert "那一夜风雪" in chat(f"{author} 私: /杀帖 那一夜风雪{{文800}}\n{author} 私: /看稿").told(author)
    chat.refused(f"侠2 私: /看稿 {author}")
    chat.refused(f"{author} 私: /看稿 {author}")
    living = " ".join(player["name"] for player in chat.state["players"] if player["alive"])
    assert "侠1" in chat(f"{living}: 票：侠11\n>").out


def test_leave_excuses_one_day_and_a_player_has_one_of_their_own():
    chat = Chat(f"{HIDDEN}庚: /请假 出差\n{OTHERS_SPEAK}等待 24小时")
    assert fined(chat) == []
    assert "一次" in chat.refused("庚 私: /请假")
    chat.refused("丙: /请假 庚")
    chat(f"法官 私: /请假 庚\n等待 12小时\n{OTHERS_SPEAK}等待 24小时")
    assert fined(chat) == []
    chat(f"等待 12小时\n{OTHERS_SPEAK}等待 24小时")
    assert fined(chat) == [("庚", "溺水")]
    assert replays(chat)


def test_the_judge_gives_several_leave_and_the_group_is_told_for_which_day():
    chat = Chat(f"{HIDDEN}法官: /请假 戊 6 2天都不在")
    assert "5号 戊、6号 庚 请假：【第1天】" in chat.told("群")
    assert fined(chat("甲 乙 丙 丁: 我在这里看着\n等待 24小时")) == []
    assert "下一个白天" in chat("丙: /请假").told("群")


def test_nobody_is_urged_on_their_day_of_leave_but_a_night_is_no_leave(table):
    chat = table("杀1: /请假\n法官: /催")
    assert "还没" in chat.told("杀1")
    chat(">\n法官: /催")
    assert not chat.told("杀1") and "杀1" not in chat.told("群") and "杀2" in chat.told("群")
    assert "（请假：1号 杀1）" in todo(chat)


def test_leave_spares_a_player_of_zimo_who_does_not_vote():
    chat = Chat(f"版本 紫陌 马甲=关\n{ACADEMY}侠1: /请假\n甲1 甲2 乙1 乙2 刺 剑 侠3..12: 票：侠12\n>")
    assert chat.out == {"侠2", "侠12"}


def test_absences_belong_to_the_person():
    day = f"{OTHERS_SPEAK}等待 24小时\n"
    chat = Chat(f"{HIDDEN}{day}法官: /替补 庚 新人\n等待 12小时\n{day}")
    assert not chat.out
    assert chat(f"法官: /替补 庚 庚\n等待 12小时\n{day}").out == {"庚"}
    late = Chat(f"{HIDDEN}{OTHERS_SPEAK}等待 23小时\n法官: /替补 庚 新人\n等待 1小时")
    assert fined(late) == []


def test_a_substitute_answers_to_their_own_name_in_a_replay_too(table):
    chat = table(">\n法官: /替补 民6 新人\n民1: [我选：新人 玩家]\n民2: /投票 新人\n法官: /替补 民6 又一位\n>")
    assert chat.state["tally"] == {"民6": 2}
    assert replays(chat)


def test_a_chore_leaves_the_list_once_it_is_done(table):
    chat = table("民1 私: /问法官 几点截止\n民2 私: /问法官 能请假吗")
    for event in (
        Left(chat.game.clock.last_step, "民3"),
        Left(chat.game.clock.last_step, "民4"),
        Undelivered(chat.game.clock.last_step, "民5"),
    ):
        chat.sandbox.feed(event)
    assert all(chore in todo(chat) for chore in ("几点截止", "能请假吗", "民3 退群", "民4 退群", "民5 的私聊"))
    chat("法官 私: /私信 民1 九点\n法官: /替补 民3 新人\n法官: /移出 民4\n民5 私: /身份")
    assert len(chat.game.desk.flags) == 1
    assert "能请假吗" in todo(chat)
    assert todo(chat("民2 私: /问法官 在吗\n" * 9)).count("待答") == 3


def test_the_judge_reads_a_teams_talk_and_writes_to_a_team(table):
    chat = table("杀1 私: /密谈 刀谁\n警1 私: /密谈 查谁")
    for whose in ("杀手", "杀2", "杀手方"):
        told = chat(f"法官 私: /看密谈 {whose}").told("法官")
        assert told.count("刀谁") == 1
        assert "查谁" not in told
    assert "查谁" in chat("法官 私: /看密谈").told("法官")
    chat.refused("杀1 私: /看密谈 警察")
    chat("法官 私: /私信 杀手 请抓紧")
    assert [message["to"] for message in chat.beats[-1].messages if "请抓紧" in message["text"]] == ["杀1", "杀2"]


def test_a_teams_talk_can_be_read_once_it_is_out_and_a_wrong_name_gets_the_right_ones(table):
    chat = table("杀1 私: /密谈 刀谁")
    assert "杀手 杀手方" in chat.refused("法官 私: /私信 匪队 请抓紧")
    assert "刀谁" in chat("法官: /移出 杀1\n法官: /移出 杀2\n法官 私: /看密谈 杀手").told("法官")


def test_the_judge_corrects_hit_points():
    chat = Chat(f"版本 三国15\n{KINGDOMS}法官 私: /生命 丙 3")
    assert "3 点" in chat.told("丙")
    assert not chat.told("群")
    assert chat("法官 私: /改判 丙 生命 +2").player("丙")["hp"] == 5
    for wrong in ("0", "-5", "99", "很多", ""):
        chat.refused(f"法官 私: /生命 丙 {wrong}")
    chat.refused("甲 私: /生命 丙 1")
    assert replays(chat)


@pytest.mark.parametrize("going", ["退群 法官", "路人: /接管"])
def test_a_judge_who_has_gone_has_no_powers(table, going):
    chat = table("管理员 路人\n法官 私: /网页")
    code = chat.told("法官").splitlines()[0].partition("：")[2]
    assert page_codes.admits(chat.game, code, chat.game.clock.last_step)
    chat(going)
    assert not page_codes.admits(chat.game, code, chat.game.clock.last_step)
    for command in ("/局面", "/公告 我还在", "/下一阶段"):
        chat.refused(f"法官 私: {command}")
    assert not chat("杀1 私: /杀 民1\n等待 12小时").told("法官")
    assert replays(chat)


def test_a_game_outlives_its_last_judge(table):
    chat = table("管理员 路人\n退群 法官")
    assert "/接管" in chat.told("群")
    assert chat("路人: /接管\n路人: /下一阶段").phase == "day"
    unjudged = table("退群 法官\n杀1 杀2 私: /投降")
    assert unjudged.state["winner"] == "好人方"
    assert replays(unjudged)


def test_a_judge_who_plays_may_undo_only_what_holds_no_secret(table):
    def playing(lines):
        return table(lines, header="主持 民1")

    assert playing(f"{TIE}民1: /回退\n民1: /确认").phase == "day"
    assert "出局" in playing(f"{TIE}民1: /移出 民6").refused("民1: /回退")
    assert "出局" in playing(f"{TIE}民1: /回退\n民1: /移出 民6").refused("民1: /确认")
    assert "秘密指令" in playing("民1: /下一阶段\n民2: /投票 民1\n民1: /下一阶段").refused("民1: /回退")
    assert "公布" in playing(f"{TIE}民1: /结束游戏\n民1: /确认").refused("民1: /回退")


def test_a_judge_who_plays_cannot_probe_or_change_a_secret(table):
    chat = table(header="主持 民1")
    chat.refused("民1: /设置 提前结束=开")
    assert "提前截止" in chat("民1 私: /下一阶段").told("群")
    assert "提前截止" not in table("法官: /设置 提前结束=开\n>").told("群")
    assert "不参赛" in Chat(f"版本 三国15\n主持 甲\n{KINGDOMS}").refused("甲 私: /移出 丙 无主")
    Chat(f"版本 紫陌 马甲=关\n主持 侠1\n{ACADEMY}").refused("侠1: /进程 3 票2")


def test_an_undo_tells_only_those_whose_orders_it_drops(table):
    chat = table(">\n>\n杀1 私: /杀 民1\n法官: /回退\n法官: /确认")
    assert "作废" in chat.told("杀1")
    assert "作废" not in chat.told("警1")
    ended = table("杀1 私: /杀 民1\n法官: /结束游戏\n法官: /确认\n法官: /回退\n法官: /确认")
    assert "作废" not in ended.told("杀1")


def test_a_surrender_can_be_withdrawn_and_lapses_unless_all_agree(table):
    chat = table("杀1 杀2 私: /投降\n杀2 私: /投降 取消")
    assert "撤回" in chat.told("法官")
    assert "撤回" in chat.told("杀1")
    chat.refused("法官 私: /批准投降")
    assert "不用撤回" in chat.refused("杀2 私: /投降 取消")
    assert "撤回了" in chat("杀1 私: /投降 撤销\n杀1 私: /投降").heard("杀2")
    chat.refused("杀2 私: /投降 吗")
    assert "失效" in chat(">").told("杀1")
    chat("杀2 私: /投降").refused("法官 私: /批准投降")
    assert chat("杀1 私: /投降\n>\n法官 私: /批准投降").state["winner"] == "好人方"


@pytest.mark.parametrize("version", ["2.0", "狼人"])
def test_an_exclamation_is_not_the_last_words(version):
    seats = {
        "2.0": "身份 杀手 杀\n身份 警察 警\n身份 平民 民1..4\n杀 私: /杀 民1\n>",
        "狼人": "身份 狼人 杀\n身份 先知 先\n身份 村民 民1..5\n民2 私: /选村长 民3\n>\n杀 私: /杀 民1\n>>",
    }
    chat = Chat(f"版本 {version} 纪律=严格\n{seats[version]}\n民1: 啊？？\n民1: （表情）\n民1: 😱")
    assert chat.player("民1")["last_words"]
    assert not chat("民1: 我是好人，我觉得一号是杀手").player("民1")["last_words"]
    assert fined(chat) == []
    assert "30" in chat("民1: 啊？？").told("民1")
    assert "60" in chat("民1: 怎么还罚").told("民1")


def test_a_sticker_at_night_costs_nothing(table):
    chat = table("民1: （表情）\n民1: 👍🏻\n民1: [动画表情]", "纪律=严格")
    assert fined(chat) == []
    assert fined(chat("民1: （图片）")) == [("民1", "夜里发言")]


@pytest.mark.parametrize("between", ["民2: /状态", "民2: /投票 杀1", "民6: 我已经出局了还想说两句"])
def test_any_other_players_message_breaks_a_run(table, between):
    post = "民1: 这是一条足够长的发言内容\n"
    chat = table(f">\n法官: /移出 民6\n{post}{post}{between}\n{post}", "纪律=严格")
    assert ("民1", "连续三帖") not in fined(chat)
    assert ("民1", "连续三帖") in fined(chat(f"民1: /状态\n{post}{post}"))
