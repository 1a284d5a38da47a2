"""The last formal game outlasts the sign-ups and casual games that follow it."""

import json

import pytest

from faguan.main import main
from tests.support.chat import Chat, final_state

FORMAL = """版本 1.0
身份 杀手 杀
身份 平民 民1..5
旁观 路人 客人
>
民1: 我怀疑一号
民1: /投票 杀
>
"""
CASUAL = "路人: /来一局 2.0 6人\n客人: /报名\n路人: /补位\n"
GIVE_UP = "路人 客人: /结束游戏\n"
UNDO = "法官: /回退\n法官: /确认\n"


@pytest.mark.parametrize(
    "between",
    [
        "路人: /来一局\n路人: /结束游戏",
        "路人: /来一局\n路人: /退出",
        "路人: /来一局\n等待 1小时",
        "法官: /开局 2.0\n法官: /结束游戏",
    ],
)
def test_a_sign_up_that_is_called_off_counts_for_nothing(between):
    assert Chat(f"{FORMAL}{between}\n法官: /再来一局").game.version == "1.0"
    chat = Chat(FORMAL + between)
    assert "我怀疑一号" in chat("路人: /记录 民1").told("群")
    assert chat(UNDO).phase == "day"
    chat.assert_export_replays()


def test_there_is_no_rematch_of_a_game_that_was_never_dealt():
    assert "还没有上一局" in Chat("甲: /来一局\n甲: /结束游戏").refused("甲: /再来一局")


def test_during_a_sign_up_look_ups_show_the_game_before_and_undo_waits():
    chat = Chat(f"{FORMAL}法官: /开局 2.0\n民2: /票型")
    assert "第1期" in chat.told("群") and "民1" in chat.told("群")
    assert "取消报名" in chat.refused("法官: /回退")


def test_after_a_casual_game_the_group_sees_that_one_and_the_formal_games_people_theirs():
    chat = Chat(FORMAL + CASUAL + GIVE_UP)
    assert "我怀疑一号" not in chat("法官: /记录 2").told("群")
    assert "我怀疑一号" in chat("客人: /记录 第1期 2").told("群")
    assert "我怀疑一号" in chat("法官 私: /记录 2").told("法官")
    assert "民1" in chat("民2 私: /票型").told("民2")
    assert "杀手" in chat("法官 私: /局面").told("法官") and "第1期" in chat.told("法官")
    assert "没有第9期" in chat.refused("法官: /票型 第9期")


def test_a_casual_game_is_an_obstacle_to_undo_only_until_it_is_over():
    chat = Chat(FORMAL + CASUAL)
    assert "还没结束" in chat.refused("法官: /回退")
    chat(GIVE_UP).refused("民1: /回退")
    assert chat("法官: /回退\n法官: /取消").game.number == 2
    assert (chat(UNDO).phase, chat.game.number) == ("day", 1)
    chat.assert_export_replays()
    assert chat(">\n法官: /复盘").told("群").startswith("【第1期结束】")
    assert "电脑" in chat("法官: /复盘 2").told("群")
    assert chat("法官: /再来一局").game.number == 3


def test_the_next_formal_deal_ends_the_undo():
    chat = Chat(f"{FORMAL}法官: /再来一局\n法官: /开始\n>\n法官: /结束游戏\n法官: /确认")
    assert "不能再回退" in chat.refused("法官: /回退 第1期")


def test_stored_games_come_back_and_each_is_exported_by_its_number(world, monkeypatch, capsys):
    table = world.table().deal("1.0", 6).next_phase()
    table.say(table.judge, f"/移出 {table.seat(table.holders('杀手')[0])}")
    member = table.people[0]
    for text in ("/来一局", "/结束游戏", "/来一局 2.0 6人", "/补位", "/结束游戏"):
        table.say(member, text)
        world.quiet()
    assert (table.game.number, table.phase) == (2, "over")
    table.whisper(table.judge, "/回退")
    world.quiet()
    table.whisper(table.judge, "/确认")
    world.quiet()
    world.restart()
    assert (table.game.number, table.phase) == (1, "day")
    table.assert_export_replays()
    world.stop()

    monkeypatch.setenv("FAGUAN_DATA_DIR", str(world.location.data_dir))

    def exported(*more):
        capsys.readouterr()
        return main(["export", "--group", table.group, *more]), capsys.readouterr().out

    assert json.loads(exported("--game", "2", "--json")[1])["version"] == "2.0"
    assert final_state(exported("--game", "2")[1])["phase"] == "over"
    assert final_state(exported("--game", "1")[1])["phase"] == "day"
    assert exported("--game", "3")[0] == 1
    world.start()


def test_an_undo_that_gives_its_own_games_number_is_replayed():
    Chat(f"{FORMAL}法官: /再来一局\n法官: /开始\n>\n法官: /回退 第2期\n法官: /确认").assert_export_replays()
