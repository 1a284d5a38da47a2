"""How a computer plays each role. It is the only one at its table, so it acts on what the people have said."""

import pytest

from tests.rules.standard.tables import ROLES, Table

ACCUSED = "预: 我是预言家，昨晚验了1号，是狼。\n{others}: 我是平民，我信预言家，出1号。"


def with_computer(names, computer, seed=0, spares="", options=""):
    seats = "".join(f"身份 {ROLES[name[0]]} {name}\n" for name in names.split())
    header = f"版本 标准狼人杀 警长=关 胜利=屠城 自救=可以 {options}\n种子 {seed}\n电脑玩家 {computer}\n"
    return Table(header + (f"底牌 {spares}\n" if spares else "") + seats)


def second_night(names, computer, talk=ACCUSED, first_night="狼1 放弃", second="", seed=0):
    """狼1 has been named by the only seer, and 狼2's self-destruction has saved him for a night."""
    chat = with_computer(f"狼1..2 {names} 民1..4", computer, seed).nights(first_night)
    return chat(talk.format(others="民1..4") + "\n狼2 私: /自爆").nights(second)


def used(chat, name, night=2):
    """That night's orders, as the names that each skill named."""
    uses = chat._scene.state[chat._seat(name)].uses
    return {use.skill: " ".join([*chat.names(use.targets), use.word]).strip() for use in uses if use.round == night}


@pytest.mark.parametrize(
    ("name", "orders"),
    [
        ("巫", {"poison": "狼1"}),
        ("守", {"guard": "预"}),
        ("魔", {"hunt": "狼1"}),
        ("鸦", {"curse": "狼1"}),
        ("老", {"silence": "狼1"}),
        ("术", {"swap": "预 狼1"}),
        ("商", {"trade": "预 毒药"}),
    ],
)
def test_a_god_holds_back_with_nothing_to_go_on_and_then_acts_on_the_seers_word(name, orders):
    chat = second_night(f"预 {name}", name)
    assert used(chat, name) == orders
    assert name == "守" or not used(chat, name, night=1)


def test_the_dancer_dances_with_a_suspect_and_one_whom_he_trusts():
    first, trusted, suspect = used(second_night("预 舞", "舞"), "舞")["dance"].split()
    assert (first, suspect) == ("舞", "狼1") and "狼" not in trusted


def test_the_witch_heals_the_first_victim_and_not_a_known_wolf():
    assert used(with_computer("狼1..2 预 巫 民1..4", "巫").nights("狼1 刀 民1"), "巫", night=1) == {"heal": "民1"}
    assert "heal" not in used(second_night("预 巫", "巫", second="狼1 刀 狼1"), "巫")


def test_the_guard_leaves_the_first_night_to_the_witch():
    assert not used(with_computer("狼1..2 守 巫 民1..4", "守").nights(""), "守", night=1)


@pytest.mark.parametrize("seed", range(3))
def test_the_dreamweaver_dreams_twice_only_of_a_wolf(seed):
    chat = second_night("预 摄", "摄", seed=seed)
    first = used(chat, "摄", night=1)["dream"]
    if first != "预":
        assert used(chat, "摄")["dream"] == ("狼1" if first == "狼1" else "预")
    assert chat.out <= {"狼1", "狼2"}


@pytest.mark.parametrize("name", ["预", "通", "鬼", "妖"])
def test_a_checker_checks_someone_new_each_night(name):
    chat = with_computer(f"狼1..2 {name} 民1..5", name).nights("狼1 放弃")("狼2 私: /自爆").nights("")
    assert len(chat.learned(name)) == 2


def test_the_maiden_checks_to_kill_and_the_wolf_witch_goes_for_her():
    talk = "{others}: 我是平民，1号是狼，出1号。"
    assert "狼1" in second_night("纯 妖", "纯", talk).out
    assert "纯" in second_night("纯 妖", "妖", "纯: 我是纯白之女，昨晚查了民1，是好人。").out


@pytest.mark.parametrize(("name", "skill"), [("影", "fear"), ("美", "charm")])
def test_a_wolfs_skill_goes_to_a_god_who_is_known(name, skill):
    talk = ACCUSED + "\n巫: 我是女巫。"
    chat = second_night(f"{name} 预 巫", name, talk)
    # The charm leaves the seer to the knife, and fear cannot repeat.
    seer_is_open = name == "影" and used(chat, name, night=1).get(skill) != "预"
    assert used(chat, name)[skill] == ("预" if seer_is_open else "巫")


def test_the_mechanical_wolf_learns_at_once_and_uses_it_on_the_next_night():
    skills = {"女巫": "learned_poison", "守卫": "learned_guard", "通灵师": "learned_check"}
    learned = set()
    for seed in range(10):
        chat = with_computer("狼1 机 通 巫 守", "机", seed).nights("")("法官: /移出 狼1").nights("")
        role = next(iter(chat.learned("机").values()))
        assert used(chat, "机").keys() == {skills.get(role, "second_knife")}
        learned.add(role)
    assert len(learned) > 2


def test_the_masker_masks_a_dancer_whom_he_has_found():
    found = 0
    for seed in range(4):
        chat = second_night("假 预 舞", "假", second="舞 共舞 预 舞 民1", seed=seed)
        orders = used(chat, "假")
        if chat.learned("假")[orders["dance_check"]] == "在舞池":
            found += 1
            assert orders["mask"] == orders["dance_check"] and orders["mask"] in chat.out
    assert found


@pytest.mark.parametrize(("gift", "skill", "target"), [("毒药", "lucky_poison", "狼1"), ("守护", "lucky_guard", "预")])
def test_the_lucky_one_keeps_a_gift_until_it_is_of_use(gift, skill, target):
    chat = second_night("预 商 守", "守", first_night=f"商 交易 守 {gift}")
    assert skill not in used(chat, "守", night=1) and used(chat, "守")[skill] == target


def test_the_thief_takes_a_god_and_cupid_and_the_choosers_choose():
    names = "狼1..2 王 预 猎 痴 丘 盗 民1..4"
    chat = with_computer(names, "盗 丘", spares="平民 女巫")(">")
    assert chat.player("盗")["role"] == "女巫" and len(chat.having("lover")) == 2
    for name in ("混", "野"):
        assert "model" in used(with_computer(f"狼1..2 {name} 民1..4", name).nights(""), name, night=1)


@pytest.mark.parametrize("seed", range(3))
def test_a_lover_neither_knifes_nor_votes_for_the_other(seed):
    chat = with_computer("狼1 丘 预 民1..3", "狼1", seed).nights("丘 连 狼1 预").until("speech")
    chat("预: 我是预言家，昨晚验了1号，是狼。").until("vote")(">")
    assert "预" not in chat.out and "预" not in chat.tally


def test_a_lone_wolf_knifes_once_the_knife_is_his():
    assert with_computer("狼1 隐 预 民1..4", "隐")("法官: /移出 狼1").nights(";").out - {"狼1", "隐"}


def test_a_silenced_computer_says_nothing_and_votes():
    chat = with_computer("狼1..2 预 老 民1..4", "预").nights("老 禁言 预")("狼1: 我是预言家，昨晚验了3号，是狼。\n>>")
    assert "3号 预（电脑）：" not in chat.heard("群") and chat.tally == {"狼1": 1}


def test_the_bear_votes_for_the_neighbour_that_must_be_a_wolf():
    chat = with_computer("民1 民2 熊 民3 狼1 民4..6 狼2", "熊").nights("")("法官: /移出 民3\n狼2 私: /自爆").nights("")
    assert chat.state["growl"] and chat.until("vote")(">").tally == {"狼1": 1}


def test_the_bear_says_who_he_is_and_others_reckon_from_that():
    assert (
        "熊"
        in with_computer("民1 熊 民2..4 狼1..2", "熊").nights("")("等待 15分钟").heard("群").partition("（电脑）：")[2]
    )
    chat = with_computer("民1 民2 熊 民3 狼1 民4..6 狼2", "民6").nights("")("法官: /移出 民3\n狼2 私: /自爆").nights("")
    assert chat("熊: 我是熊。").until("vote")(">").tally == {"狼1": 1}


@pytest.mark.parametrize(("exiled", "voted"), [("狼1", False), ("预", True)])
def test_the_gravekeeper_comes_out_and_goes_by_what_the_exiled_claimant_was(exiled, voted):
    chat = with_computer("狼1..2 预 墓 民1..4", "墓").nights("")
    chat("狼1: 我是预言家，昨晚验了5号，是好人。\n预: 我是预言家，昨晚验了6号，是好人。").until("vote")
    chat(f"民1..4: /投票 {exiled}\n>").nights("")(">")
    assert "守墓人" in chat.told("群") and chat(">").tally.keys() & {"狼1", "预"} == ({"狼1"} if voted else set())


@pytest.mark.parametrize(("names", "doubts"), [("守 狼2", True), ("术 狼2", False), ("鸦 隐", False)])
def test_a_wolf_whom_the_seer_called_good_proves_no_lie_where_a_check_can_err(names, doubts):
    chat = with_computer(f"狼1 预 {names} 民1..5", "民5", options="公布身份=开").nights("")
    chat("预: 我是预言家，昨晚验了4号，是好人。\n法官: /移出 4").until("vote")(">")
    assert ("预" in chat.tally) == doubts


def test_the_hunter_shoots_and_the_knight_duels_a_named_wolf():
    assert "狼1" in second_night("预 猎 王", "猎", second="狼1 刀 猎").out
    chat = second_night("预 骑 王", "骑")
    assert "狼1" in chat("等待 15分钟").out and chat.shown["骑"] == "骑士"
