"""From `/开局` to the deal."""

from faguan_engine.model.inputs import Said
from faguan_engine.offline.script.export import export
from tests.support.chat import Chat, final_state


def names(players):
    return [player.name for player in players]


def test_a_cap_a_waiting_list_and_a_check_in():
    chat = Chat("法官: /开局 1.0 人数=6\n人1..9: /报名\n人2: /退出")
    assert "人7 由候补转为正选" in chat.told("群") and names(chat.game.lobby.reserves) == ["人8", "人9"]
    chat("法官: /点名 10分钟\n人1 人3..6 人9: /签到")
    assert chat.phase == "checkin" and final_state(export(chat.game, [])) == chat.state
    chat("等待 10分钟")
    assert names(chat.game.players) == ["人1", "人3", "人4", "人5", "人6", "人9"]
    assert "记过 1 次" in chat("人7: /战绩").told("群")
    assert chat("法官: /开始").phase == "night"
    assert "下一局" in chat("人8: /报名").told("群") and len(chat.game.players) == 6


def test_the_judges_own_deck_sets_the_table():
    chat = Chat("法官: /开局 2.0 配置＝杀手1，警察1 平民2 夜晚 = 21点\n人1..3: /报名")
    assert "至少要 4 人" in chat.refused("法官: /开始")
    chat("人4: /报名\n法官: /开始")
    assert sorted(chat.game.deal.roles) == sorted(["杀手", "警察", "平民", "平民"]) and chat.hours == 24


def test_names():
    chat = Chat("法官: /开局 1.0\n甲: /报名 小马\n甲: /报名 Tom Lee")
    assert names(chat.game.players) == ["Tom Lee"]
    for name in ("tomlee", "法官", "群", "3", "3号", "长" * 17):
        chat.refused(f"乙: /报名 {name}")


def test_who_may_open_and_a_groups_defaults():
    chat = Chat("法官: /默认 节奏=快速 小黑屋=开")
    assert "只有群主" in chat.refused("甲: /开局 狼人")
    chat("法官: /任命 甲\n甲: /开局 狼人\n人1..6: /报名\n甲: /开始")
    assert chat.hours == 5 / 60
    chat("甲: /结束游戏\n甲: /确认\n法官: /免职 甲")
    chat.refused("甲: /再来一局")
    chat("法官: /再来一局")
    assert (chat.game.number, chat.game.version, len(chat.game.players)) == (2, "狼人", 6)
    assert "中止" in chat("人1: /复盘 1").told("群")


def test_a_masked_sign_up_names_nobody():
    chat = Chat("法官: /开局 紫陌")
    assert chat.refused("人1: /报名") == chat.refused("路人: /退出")
    chat("人1..12 私: /报名\n法官: /点名\n法官: /催\n人1..12 私: /签到\n法官: /状态")
    chat.sandbox.strangers = {"人3"}
    assert "1 位玩家" in chat.refused("法官: /开始")
    assert not any(word in chat.heard("群") for word in ("人1", "人3", *names(chat.game.players)))
    assert "人3" in chat.refused("法官 私: /开始")
    chat.sandbox.strangers = set()
    chat("法官: /开始")
    assert [player.account for player in chat.game.players] != [f"人{n}" for n in range(1, 13)]


def test_a_name_is_the_same_however_its_accents_were_encoded():
    chat = Chat("法官: /开局 1.0\n人1..5: /报名")
    chat.sandbox.feed(Said(chat.game.clock.last_step, "六", "/报名", private=False, name="Rene\u0301"))
    chat("法官: /开始\n>")
    chat.sandbox.feed(Said(chat.game.clock.last_step, "人1", "[我选：Rene\u0301 玩家]", private=False))
    assert chat("人2: [我选：Ren\u00e9 玩家]\n>").state["tally"] == {"Ren\u00e9": 2}


def test_a_name_that_looks_like_a_link_is_fixed_as_it_will_be_sent():
    chat = Chat("法官: /开局 1.0\n甲: /报名 小马abc.com\n乙: /报名 Mr.Cool")
    assert names(chat.game.players) == ["小马abc．com", "Mr.Cool"]


def test_a_start_in_the_middle_of_a_check_in_says_who_is_missing():
    chat = Chat("法官: /开局 1.0\n人1..6: /报名\n法官: /点名\n人1: /签到")
    assert "只有 1 人签了到" in chat.refused("法官: /开始") and len(chat.game.players) == 6
