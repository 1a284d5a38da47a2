"""The story of a game that ends early, and states of the first format."""

import msgspec
import pytest

from tests.rules.standard.tables import board, race, seated, table


def test_a_night_that_is_cut_short_lists_its_own_orders_and_no_earlier_ones():
    chat = table().nights("预 验 狼1, 守 守 民1").nightfall().send("预 验 民2, 狼1 刀 民3")
    unsettled = chat.review().partition("（未结算）】")[2].partition("【")[0]
    assert unsettled.split("\n")[1:-1] == ["狼队刀 14号 民3", "6号 预（预言家）验 13号 民2（平民），得知「好人」"]


@pytest.mark.parametrize("ending", ["法官: /结束游戏\n法官: /确认", "法官: /移出 狼1"])
def test_in_a_game_that_ends_before_dawn_the_nights_dead_are_still_in_everywhere(ending):
    chat = seated("狼1 预 民1..3", "警长=开").nights("狼1 刀 民1")(ending)
    assert "民1" not in chat.out and not any("民1" in exits for exits in chat.charted_exits.values())
    assert "3号 民1（平民）被刀，竞选之后才公布和生效" in chat.review() and "民1（平民）出局" not in chat.review()


def test_otherwise_they_leave_once_in_the_chronicle_and_the_nights_column_comes_first():
    chat = race("预 巫", "狼1 私: /杀 民1")(">\n猎: /投票 预\n>")
    assert [column.title for column in chat.game.play.chart] == ["第1夜", "警长"]
    assert chat.charted_exits == {"第1夜": {"民1": "被刀"}} and chat.review().count("民1（平民）出局：被刀") == 1


def test_an_answered_check_stays_when_its_seer_is_removed():
    chat = table("预 私: /查 狼1\n法官: /移出 预\n法官 私: /改判 预 复活")
    chat.refused("预 私: /查 狼2")
    assert "6号 预（预言家）验 1号 狼1（狼人）" in chat("法官: /移出 预\n>>").review()


def test_the_last_wolf_to_self_destruct_is_not_sent_to_give_last_words():
    assert seated("狼1 预 民1..3").nights("")("狼1 私: /自爆").told("狼1") == "你自爆了。"
    assert "遗言" in seated("狼1..2 预 民1..3").nights("")("狼1 私: /自爆").told("狼1")


def test_messages_call_the_wolves_by_their_name():
    chat = seated("狼1 民1")("法官 私: /局面\n狼1 私: /刀 民1\n>")
    assert chat.winner == "杀手方" and "狼人方获胜" in chat.told("群")
    assert not any("杀手" in chat.heard(who) for who in ("群", "狼1", "法官"))


def stored(chat, players, **fields):
    """Put a state of format 1 in the place of the table's."""
    roles = ["狼人", "狼美人", "预言家", "女巫", "守卫", "猎人", "平民", "平民", "平民"]
    state = {
        "players": [{"seat": seat, "role": role, **players.get(seat, {})} for seat, role in enumerate(roles, 1)],
        "rules": {"sheriff": True, "goal": "屠边", "self_heal": "不可", "reveal": False},
        **fields,
    }
    chat.game.play.state = msgspec.Raw(msgspec.json.encode(state))
    chat.game.play.state_format = 1
    return chat


NINE = "狼1 美 预 巫 守 猎 民1..3"


@pytest.mark.parametrize("check", ["验", "查"])
def test_a_night_of_the_first_format_plays_on(check):
    players = {2: {"charmed": 8}, 3: {"checked": [1, 7]}, 4: {"spent": ["救"]}, 5: {"guarded": 9}}
    night = {"choices": {"1": 6}, "orders": {"3": {"verb": check, "target": 7}, "5": {"verb": "守", "target": 6}}}
    chat = stored(seated(NINE), players, round=2, night=night)
    assert chat.learned("预") == {"狼1": "狼人", "民1": "好人"} and list(chat.known_to("美")) == ["狼1", "美"]
    assert "验过" in chat.refused("预 私: /查 美") and "连续两夜" in chat.refused("守 私: /守 民3")
    assert "用过" in chat(">").refused("巫 私: /救")
    assert chat("巫 私: /毒 美\n>").out == {"美", "民2"}


def test_an_election_of_the_first_format_keeps_the_nights_dead_and_its_guard():
    night = {"victim": 6, "orders": {"4": {"verb": "毒", "target": 6}}, "fates": {"6": ["knife", "poison"]}}
    players = {4: {"spent": ["毒"]}, 5: {"guarded": 9}}
    chat = stored(seated(NINE, "警长=开").nights(""), players, phase="nomination", round=1, night=night)
    assert chat(">").out == {"猎"} and "不能开枪" in chat.told("猎")
    assert "连续两夜" in chat.nightfall().refused("守 私: /守 民3") and "还有解药，" in chat.notes("巫")


def test_the_knife_of_a_lone_wolf_is_not_called_the_packs():
    chat = seated("狼1 鬼 预 民1..4")("法官: /移出 狼1").nights("").nights("鬼 刀 民1")
    assert "2号 鬼（石像鬼）刀 4号 民1" in chat.review()


def test_the_thiefs_choice_opens_the_first_night_and_is_told_once():
    chat = board("盗贼丘比特", spares="平民 狼王")
    assert "你是盗贼。" in chat.told("盗") and "你是丘比特。" in chat.told("丘")  # neither knows their side
    night = chat("丘 私: /连 盗 民1\n盗 私: /盗取 狼王\n>").nights("").review().partition("【第1夜】\n")[2]
    assert night.split("\n")[0].endswith("（盗贼）盗取 狼王") and "变成" not in night
