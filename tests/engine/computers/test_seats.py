"""`/补位` and `/替补 目标 电脑`."""

import pytest

from faguan_engine.model import registry
from faguan_engine.model.inputs import Left
from faguan_engine.offline.script.export import export
from faguan_engine.offline.script.syntax import ScriptError
from tests.support.chat import Chat, final_state


def computers(chat):
    return [player["name"] for player in chat.state["players"] if player["computer"]]


def test_one_person_is_enough_and_nothing_is_sent_to_a_computer():
    chat = Chat("甲: /来一局 9人\n甲: 补位")
    assert chat.phase == "night" and len(computers(chat)) == 8
    assert all(name.startswith("电脑") for name in computers(chat))
    assert {message["to"] for beat in chat.beats for message in beat.messages} == {"群", "甲"}


@pytest.mark.parametrize("name", registry.names())
def test_with_no_number_every_version_gets_as_many_as_it_needs(name):
    chat = Chat(f"法官: /开局 {name}\n甲 私: /报名 甲\n法官: /补位\n法官: /开始")
    assert chat.game.playing and len(chat.game.players) == registry.version(name).players[0]


@pytest.mark.parametrize(("typed", "count"), [("3", 3), ("３个", 3), ("两个电脑", 2), ("十", 10)])
def test_a_number_is_read_as_people_type_it(typed, count):
    assert len(computers(Chat(f"法官: /开局 2.0\n法官: /补位 {typed}"))) == count


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("法官: /补位 0", "/补位 3"),
        ("法官: /补位 很多", "/补位 3"),
        ("法官: /补位 9", "最多 /补位 7"),
        ("甲: /补位", "法官"),
        ("甲: /报名 电脑", "名字"),
    ],
)
def test_a_bad_request_says_what_to_do(line, advice):
    assert advice in Chat("法官: /开局 2.0 人数=8\n甲: /报名").refused(line)


def test_in_a_casual_game_only_those_who_signed_up_may_fill_it_and_only_before_the_deal():
    chat = Chat("甲: /来一局 6人")
    assert "报名" in chat.refused("乙: /补位")
    assert "/替补" in chat("甲: /补位").refused("甲: /补位")


def test_a_computer_gives_way_to_a_person_and_needs_no_check_in():
    chat = Chat("法官: /开局 2.0 人数=6\n法官: /补位\n甲: /报名\n法官: /点名\n甲: /签到")
    assert len(computers(chat)) == 5 and not chat.game.lobby.reserves
    assert final_state(export(chat.game, []))["players"] == chat.state["players"]
    assert chat("法官: /开始").game.playing


def test_no_computer_is_named_like_a_person_and_a_person_in_its_seat_is_marked():
    chat = Chat("法官: /开局 2.0\n阿青: /报名\n法官: /补位\n法官: /开始\n法官: /替补 2 乙")
    assert not any("阿青" in name for name in computers(chat)) and len(computers(chat)) == 4
    assert "（真人）" in chat("法官: /状态").told("群")


def test_a_rematch_keeps_its_computers():
    chat = Chat("甲: /来一局 6人\n甲: /补位\n甲: /结束游戏\n甲: /再来一局")
    assert chat.phase == "signup" and len(computers(chat)) == 5


def test_a_game_with_a_computer_pays_nothing_and_is_unranked():
    chat = Chat("法官: /开局 1.0\n甲: /报名\n法官: /补位\n法官: /开始\n法官: /移出 甲")
    assert chat.state["winner"] and not chat.sandbox.ledger


def test_a_formal_game_keeps_its_discipline_for_the_people_only():
    chat = Chat("法官: /开局 2.0\n甲: /报名\n法官: /补位\n法官: /开始\n甲: 夜里说一句话")
    while chat.game.playing:
        chat(">")
    assert {entry.account for entry in chat.sandbox.ledger} == {"甲"}
    assert [entry.amount for entry in chat.sandbox.ledger if entry.kind == "金币"] == [-30]


def test_a_computer_takes_over_a_seat_and_is_marked_from_then_on():
    chat = Chat("版本 2.0\n身份 杀手 杀1 杀2\n身份 警察 警1 警2\n身份 平民 民1..4\n>\n警1: 我是警察，1号查杀")
    chat("法官: /替补 民1 电脑")
    assert computers(chat) == ["民1"] and "1号" in chat.told("群").partition("5号 民1（电脑）：")[2]
    assert "已经是电脑" in chat.refused("法官: /替补 5 电脑")
    chat("民2: /投票 5号 民1（电脑）")
    assert chat.player("民2")["vote"] == ["民1"]
    assert chat(">").state["tally"]["杀1"] == 1
    assert final_state(export(chat.game, chat.sandbox.journal)) == chat.state


def test_under_masks_a_computer_is_marked_too():
    chat = Chat("法官: /开局 紫陌\n甲 私: /报名 青衫\n乙 私: /报名 白马\n法官: /补位\n法官: /开始")
    chat("法官 私: /替补 青衫 电脑")
    assert "青衫（电脑）" in chat("法官: /状态").told("群")


def test_a_casual_table_is_offered_a_computer_for_whoever_has_vanished(seated):
    chat = seated("2.0 模式=休闲", {1, 5, 6, 7}, "人1 私: /放弃\n>\n人5 人6: /弃权\n人1: 我再想想")
    assert "/替补" not in chat.heard("群")
    told = chat("等待 5分钟").told("群")
    assert "/替补 7 电脑" in told and "/替补 1" not in told
    assert not chat("人6: /替补 7 电脑").player("人7")["computer"]
    assert chat("人5: /替补 7电脑").player("人7")["computer"]


def test_several_who_have_vanished_share_one_line(seated):
    chat = seated("2.0 模式=休闲", {1, 5, 6, 7}, "人1 私: /放弃\n>\n人1 人5: /弃权\n等待 5分钟")
    (line,) = [line for line in chat.told("群").splitlines() if "/替补" in line]
    assert "人6" in line and "人7" in line


def test_and_for_whoever_leaves_the_group(seated):
    chat = seated("2.0 模式=休闲", {5, 6})
    assert "/替补 6 电脑" in chat.sandbox.feed(Left(chat.game.clock.last_step, "人6"))[-1].notices[0].text


def test_a_script_names_only_seated_players_as_computers():
    with pytest.raises(ScriptError, match="丙"):
        Chat("版本 1.0\n电脑玩家 丙\n身份 杀手 甲\n身份 平民 民1..5")


def test_nobody_is_told_the_deadline_of_a_parting_that_is_only_a_computers():
    table = "版本 标准狼人杀 警长=关\n身份 狼人 狼\n身份 平民 民1..5\n电脑玩家 民1\n狼 私: /刀 {}\n法官: /下一阶段"
    assert "截止" in Chat(table.format("民2")).told("群")
    assert "截止" not in Chat(table.format("民1")).told("群").partition("【第1天 发言】")[0]
