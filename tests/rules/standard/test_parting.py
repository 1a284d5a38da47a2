"""Last words, shots, self-destruction and duels."""

import pytest

from tests.rules.standard.tables import SEATED, morning, race, table, with_sheriff

TIE = ">\n民1: /投票 预\n民2: /投票 狼2\n>"


def test_last_words_are_for_those_who_leave_by_day_or_in_the_first_night():
    chat = table("狼1 私: /杀 民1\n>>")
    assert (chat.phase, chat.speaker, chat.having("last_words")) == ("parting", None, {"民1"})
    assert "请 12号 民1 留遗言" in chat.told("群") and "警徽" not in chat.told("群")
    assert chat("民1: 我是好人，大家加油。").row("民1", "群").tags == ["遗言"]
    assert not chat(">").having("last_words")
    assert chat.exile("民2").having("last_words") == {"民2"}
    chat(">\n狼1 私: /杀 猎\n>>")
    assert (chat.phase, chat.seconds_left, chat.having("last_words")) == ("parting", 90, set())
    assert "8号 猎 没有遗言" in chat.told("群")
    assert chat("猎 私: /开枪 民3").having("last_words") == {"民3"} and "请 14号 民3 留遗言" in chat.told("群")


def test_it_closes_when_all_in_it_have_finished_and_only_then_do_they_join_those_who_are_out():
    chat = table("法官: /移出 民4\n狼1 私: /杀 猎\n>\n巫 私: /毒 民1\n>")
    chat.refused("预: /过")
    chat.refused("民4: /过")
    assert chat("猎: /过").phase == "parting" and chat.told("群") == "8号 猎 结束了，还在等 12号 民1。"
    assert set(chat.awaited) == chat.having("last_words") == {"民1"} and chat.notes("群") == "还没发「过」：12号 民1"
    assert "发过" in chat.refused("猎 私: /开枪 狼1") and "发过" in chat.refused("猎: /过")
    chat.refused("猎 私: /密谈 谁是狼")
    assert chat("民4 私: /密谈 我知道").written_to <= {"民4"}
    assert chat("民1 私: /过").phase == "speech"
    assert chat("猎 私: /密谈 谁是狼").written_to - {"猎"} == {"民1", "民4"}


def test_forgoing_is_taken_from_anyone_in_it_and_binds_nobody():
    chat = table("狼1 私: /杀 猎\n>\n巫 私: /毒 民1\n>")
    assert chat("猎: /放弃").told("群") == chat("民1: /放弃").told("群") == chat("猎 私: 不开枪").told("猎")
    chat.refused("预 私: /放弃")
    assert chat("猎 私: /开枪 狼1").out == {"猎", "民1", "狼1"}


def test_a_shot_lands_at_once_names_no_role_and_starts_the_time_again():
    chat = morning().exile("王")
    assert "可以开枪" in chat.told("王") and "/开枪" in chat.told("王")
    chat.refused("王 私: /开枪 王")
    chat.refused("王 私: /开枪 民4")
    chat.refused("猎 私: /开枪 狼1")
    chat("等待 60秒\n王 私: /开枪 猎")
    assert (chat.phase, chat.seconds_left, chat.out, chat.shown) == ("parting", 90, {"民4", "王", "猎"}, {})
    assert chat.told("群").startswith("3号 王 开枪带走了 8号 猎。\n请 8号 猎 留遗言")
    assert "可以开枪" in chat.told("猎") and chat.told("王") == "已向 8号 猎 开枪。结束请发「过」。"
    assert "开过枪" in chat.refused("王 私: /开枪 预")
    assert set(chat("猎 私: /开枪 狼1").awaited) == {"王", "猎", "狼1"}
    assert chat("王 猎 狼1: /过").phase == "night"
    assert "开枪带走了 8号 猎" in chat("民1: /记录 王").told("群")
    assert "3号 王 开枪带走了 8号 猎。\n" in chat.review() and "8号 猎（猎人）出局：中枪\n" in chat.told("法官")


def test_the_gun_is_lost_with_the_parting():
    chat = morning().exile("猎")(">\n狼1 私: /杀 民1\n>>")
    assert chat.phase == "parting" and "猎" not in chat.written_to
    chat.refused("猎 私: /开枪 狼1")


@pytest.mark.parametrize(
    ("lines", "gunman", "armed"),
    [
        ("狼1 私: /杀 猎\n>>", "猎", True),
        ("狼1 私: /杀 王\n>>", "王", True),
        ("狼1 私: /杀 猎\n守 私: /守 猎\n>\n巫 私: /救\n>", "猎", True),
        (">\n巫 私: /毒 猎\n>", "猎", False),
        (">\n巫 私: /毒 王\n>", "王", False),
        ("狼1 私: /杀 猎\n>\n巫 私: /毒 猎\n>", "猎", False),
        ("美 私: /魅惑 猎\n>\n巫 私: /毒 美\n>", "猎", False),
        ("美 私: /魅惑 猎\n美 私: /杀 猎\n>\n巫 私: /毒 美\n>", "猎", True),
        ("美 私: /魅惑 猎\n>>>\n民1: /投票 美\n>", "猎", False),
        (">>\n骑 私: /决斗 王", "王", False),
        (">>\n王 私: /自爆", "王", False),
        (">>\n白 私: /自爆 猎", "猎", True),
        (">>\n白 私: /自爆 王", "王", True),
    ],
)
def test_who_may_shoot(lines, gunman, armed):
    chat = table(lines)
    assert (chat.phase, chat.seconds_left) == ("parting", 90)
    assert ("可以开枪" if armed else "不能开枪") in chat.told(gunman)
    (chat if armed else chat.refused)(f"{gunman} 私: /开枪 民3")
    assert ("民3" in chat.out) == armed
    assert ("不能开枪" in chat.review()) != armed


def test_the_group_cannot_tell_a_gun_or_poison_from_the_parting():
    def seen(role, night):
        chat = table(night, deck=f"狼人 狼1 狼2, 女巫 巫, {role} 甲, 预言家 预, 平民 民1..3")
        public = chat.public()
        for line in ("甲: /开枪 狼1", "甲: /放弃", "甲: /状态", "法官: /催", "等待 80秒", "甲: /帮助", "甲: /过"):
            list(chat._play(line))
        return public, chat.heard("群").partition("【第1夜】")[2], chat.heard("民1"), chat.game.deadline

    knifed, poisoned = "狼1 私: /杀 甲\n>>", ">\n巫 私: /毒 甲\n>"
    assert seen("猎人", knifed) == seen("猎人", poisoned) == seen("平民", knifed) == seen("狼王", poisoned)


@pytest.mark.parametrize("command", ["/开枪 民1", "/自爆", "/自爆 民1", "/决斗 狼1"])
def test_in_the_group_a_skill_does_nothing_and_everyone_gets_the_same_answer(command):
    for chat in (morning(), morning().exile("猎")):
        assert len({chat.refused(f"{name}: {command}") for name in SEATED}) == 1


def test_a_bare_number_or_a_denial_sets_off_no_skill():
    chat = morning()
    for line in ("骑 私: 1", "白 私: 6", "狼1 私: 不自爆", "骑 私: 不决斗", "狼1 私: 自爆？"):
        chat.refused(line)


@pytest.mark.parametrize("wolf", ["狼2", "王", "白"])
@pytest.mark.parametrize("before", ["", TIE])
def test_a_wolf_who_self_destructs_is_shown_as_a_plain_wolf_and_ends_the_day(wolf, before):
    chat = morning(f"{before}\n{wolf} 私: /自爆")
    assert (chat.phase, chat.speaker, chat.shown) == ("parting", None, {wolf: "狼人"})
    assert chat.having("last_words") == {wolf}
    assert (
        f"{wolf}（狼人）自爆。" in chat.told("群") and "天亮" not in chat.told("群") and "你自爆了" in chat.told(wolf)
    )
    assert chat(">").phase == "night"
    assert "自爆" in chat(f"民1: /记录 {wolf}").told("群") and "出局：自爆" in chat.review()


def test_who_may_self_destruct_and_when():
    chat = morning()
    for line in ("美 私: /自爆", "民1 私: /自爆", "狼1 私: /自爆 预", "白 私: /自爆 白", "白 私: /自爆 民4"):
        chat.refused(line)
    others = [table(), table(">"), table(">>", ""), race("预 巫")(">"), table("狼1 私: /杀 民1\n>>"), morning(">")]
    for chat in [*others, morning(f"{TIE}\n>"), morning("法官: /移出 狼2")]:
        chat.refused("狼2 私: /自爆")


def test_the_white_wolf_king_takes_someone_along():
    chat = morning("白 私: /自爆 预")
    assert (chat.shown, chat.having("last_words")) == ({"白": "白狼王"}, {"白", "预"})
    assert chat.told("群").startswith("4号 白（白狼王）自爆，带走了 6号 预。\n【第1天 遗言】")
    assert "6号 预（预言家）出局：被白狼王带走" in chat.review()


def test_in_the_campaign_it_ends_the_election_and_the_nights_dead_share_the_parting():
    chat = race("预 巫", "狼1 私: /杀 猎")("白 私: /自爆 民1")
    assert (chat.sheriff, chat.having("last_words"), chat.having("running")) == (None, {"白", "猎", "民1"}, set())
    assert "本局没有警长。\n天亮了，昨夜出局：8号 猎。\n" in chat.told("群") and "随之" not in chat.told("群")
    chat("猎 私: /开枪 狼1\n>")
    assert (chat.phase, chat.out) == ("night", {"白", "猎", "民1", "狼1"})
    assert chat(">>").phase == "speech" and "平安夜" in chat.told("群")


def test_poison_disarms_someone_who_is_taken_along_as_well():
    race("预 巫", ">\n巫 私: /毒 猎")("白 私: /自爆 猎").refused("猎 私: /开枪 狼1")


@pytest.mark.parametrize(("wolf", "order"), [("白", "/自爆 预"), ("王", "/自爆")])
def test_a_wolf_who_died_in_the_night_looks_like_any_who_self_destructs(wolf, order):
    dead = race("预 巫", f"狼1 私: /杀 民1\n>\n巫 私: /毒 {wolf}")(f"{wolf} 私: {order}")
    living = race("预 巫", "狼1 私: /杀 民1")(f"{wolf} 私: /自爆")
    assert (dead.out, dead.shown) == ({wolf, "民1"}, {wolf: "狼人"})
    assert (dead.beats[-1].messages, dead.public()) == (living.beats[-1].messages, living.public())


def test_a_knifed_wolf_king_who_self_destructs_has_no_shot():
    chat = race("预 巫", "狼1 私: /杀 王")("王 私: /自爆")
    assert "平安夜" in chat.told("群")
    chat.refused("王 私: /开枪 预")


def test_a_duel_with_a_wolf_ends_the_day():
    chat = morning("骑 私: /决斗 白")
    assert (chat.out, chat.shown, chat.having("last_words")) == ({"民4", "白"}, {"骑": "骑士", "白": "狼人"}, {"白"})
    assert chat.told("群").startswith("骑士 10号 骑 与 4号 白 决斗。4号 白（狼人）出局。") and "4号 白" in chat.told(
        "骑"
    )
    assert chat(">").phase == "night"
    assert "决斗过" in chat(">>").refused("骑 私: /决斗 狼1")
    assert "与 4号 白 决斗" in chat("民1: /记录 骑").told("群") and "4号 白（白狼王）出局：决斗落败" in chat.review()


def test_the_knight_duels_only_in_the_days_speeches():
    assert "自己" in morning().refused("骑 私: /决斗 骑")
    for chat in (table(), race("预 巫"), morning(">"), morning(TIE), morning().exile("骑")):
        chat.refused("骑 私: /决斗 狼1")


def test_after_a_lost_duel_the_interrupted_speaker_starts_again():
    chat = morning("狼1 狼2: /过\n等待 60秒\n骑 私: /决斗 预")
    assert (chat.phase, chat.out, chat.shown) == ("parting", {"民4", "骑"}, {"骑": "骑士"})
    assert "对方是好人，10号 骑（骑士）出局" in chat.told("群")
    assert (chat("骑: /过").floor, chat.seconds_left) == ([name for name in SEATED[2:-1] if name != "骑"], 90)
    assert chat(">").phase == "vote"


@pytest.mark.parametrize(
    ("heir", "rest"), [("民3", "民2 民4 预 民3"), ("民2", "民2 民3 民4 预"), ("守", "民2 民3 民4 预")]
)
def test_a_new_sheriff_who_has_not_spoken_speaks_last(heir, rest):
    chat = with_sheriff("骑")(f"守 民1: /过\n骑 私: /决斗 预\n骑: /警徽 {heir}\n骑: /过")
    assert [name for name in chat.floor if name in rest.split()] == rest.split() and "守" not in chat.floor


def test_a_knight_who_loses_in_the_last_turn_leaves_only_the_vote():
    chat = with_sheriff("骑")(f"{' '.join(SEATED[10:] + SEATED[:9])}: /过\n骑 私: /决斗 预\n骑: /过")
    assert chat.phase == "vote"


def test_showing_roles_gives_every_true_role_on_exit():
    chat = table("狼1 私: /杀 猎\n>>", "警长=关 公布身份=开")
    assert "昨夜出局：8号 猎（猎人）" in chat.told("群")
    assert "带走了 12号 民1（平民）" in chat("猎 私: /开枪 民1").told("群")
    assert "3号 王（狼王）自爆" in chat(">\n王 私: /自爆").told("群")
    assert "5号 美（狼美人）出局" in chat.until("speech")("骑 私: /决斗 美").told("群")
    chat("法官: /移出 预").exile("白")
    assert chat.shown == {name: chat.player(name)["role"] for name in ["猎", "民1", "王", "骑", "美", "预", "白"]}


@pytest.mark.parametrize("order", ["狼2 私: /自爆", "骑 私: /决斗 狼1"])
def test_undo_returns_to_the_moment_before_a_day_was_cut_short(order):
    chat = morning(f"狼1: /过\n{order}\n法官: /回退\n法官: /确认")
    assert (chat.phase, chat.speaker, chat.out, chat.shown) == ("speech", "狼2", {"民4"}, {})
    assert chat(">").phase == "vote"


def test_undo_gives_back_the_gun_that_finishing_gave_up():
    assert "狼1" in morning().exile("猎")("猎: /过\n法官: /回退\n法官: /确认\n猎 私: /开枪 狼1").out


def test_finishing_and_self_destructing_in_one_message_keeps_the_parting():
    assert morning(f"{TIE}\n狼2: /过\n法官: /移出 民3").speaker == "预"
    chat = morning(">\n民1: /投票 狼1\n民2: /投票 狼2\n>\n狼1: /过\n狼2 私: /过 /自爆")
    assert chat.phase == "parting"


def test_last_words_that_end_as_if_finished_cost_no_shot_and_get_a_pointer():
    chat = table("狼1 私: /杀 猎\n>>\n猎: 我是猎人，带走1号，过")
    assert "是要 /过 吗" in chat.told("群") and "开枪" in chat.suggested("猎")
    assert chat("民1: 知道了，过").written_to == set()


def test_only_the_white_wolf_king_is_offered_a_target_for_self_destruction():
    chat = morning()
    assert "/自爆 [目标]" in chat.ask("白", "/身份")
    assert "现在可以私聊我：/自爆\n" in chat.ask("狼2", "/身份")


def test_self_destruction_in_the_runoff_ends_the_election_too():
    chat = race("预 狼1", "狼1 私: /杀 民1")(">\n巫: /投票 预\n猎: /投票 狼1\n>\n狼2 私: /自爆")
    assert (chat.phase, chat.sheriff, chat.out) == ("parting", None, {"狼2", "民1"})
    assert chat(">").phase == "night"


def test_a_sheriff_who_self_destructs_still_passes_the_badge():
    assert with_sheriff("狼1")("狼1 私: /自爆\n狼1: /警徽 预\n狼1: /过").sheriff == "预"


def test_whoever_joins_the_parting_is_called_with_an_at():
    chat = table("狼1 私: /杀 民2\n>\n巫 私: /毒 民1")
    assert chat.outcome("法官", "/下一阶段").notices[0].pings == ("民1", "民2")
    chat = table("狼1 私: /杀 猎\n>>")
    assert chat.outcome("猎", "/开枪 狼2", private=True).notices[0].pings == ("狼2",)


def test_the_reminder_goes_to_those_in_the_parting_alone():
    chat = table("狼1 私: /杀 猎\n>\n巫 私: /毒 民1\n>\n等待 80秒")
    assert chat.written_to == {"猎", "民1"} and chat.told("猎") == chat.told("民1")


def test_a_gun_that_cannot_fire_is_not_offered_and_its_holder_is_told_why():
    assert "开枪" not in morning().suggested("猎")
    chat = table(">\n巫 私: /毒 猎\n>")
    assert "开枪" not in chat.suggested("猎") and "这样出局不能开枪" in chat.refused("猎 私: /开枪 狼1")
