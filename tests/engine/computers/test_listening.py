"""What the engine shows a policy, and when it asks for an answer. The policy here does only as it is told."""

import re

import msgspec
import pytest

from faguan_engine.contract import Computer, Move
from faguan_engine.model import registry


class Seen(msgspec.Struct):
    posts: list[tuple[str, int, str, str]] = []  # phase, seat, text and meaning


class Parrot(Computer):
    """It speaks once on the floor, and answers whoever names its seat."""

    common_type = memory_type = Seen

    def watch(self, common, sight):
        common.posts += [(sight.phase, post.seat, post.text, post.meaning) for post in sight.heard]
        self.seen = common.posts

    def play(self, common, memory, sight):
        if sight.speaker != sight.seat:
            return []
        return [Move(f"说过{len(sight.earlier)}句", private=False, meaning=f"[{sight.seat}]")]

    def addressees(self, common, sight, post):
        return [int(seat) for seat in re.findall(r"(\d+)号", post.text)]

    def answer(self, common, memory, sight, post):
        return [Move(f"回{post.seat}", private=False)]


@pytest.fixture
def parrot(monkeypatch):
    policy = Parrot()
    for name in ("2.0", "4.0"):
        monkeypatch.setattr(registry.version(name), "computer", policy)
    return policy


def answers(chat):
    return [int(seat) for seat in re.findall(r"(\d+)号 电脑\d+：回", chat.told("群"))]


@pytest.fixture
def day(seated, parrot):
    return lambda options="": seated(f"2.0 {options}", {1, 5}, "人1 私: /杀 10\n>")


def test_a_speech_comes_back_with_its_meaning_and_a_persons_post_with_none(day, parrot):
    day("轮流发言=开")("人1: 我是好人\n人1: /过")
    assert parrot.seen[:2] == [("speech", 1, "我是好人", ""), ("speech", 2, "说过0句", "[2]")]


def test_a_computer_is_shown_what_it_has_sent(day):
    assert "3号 电脑3：说过1句" in day("轮流发言=开")("人1: 3号呢\n人1: /过").told("群")


def test_an_answer_comes_once_for_each_person_and_turn(day):
    chat = day("轮流发言=开")
    assert answers(chat("人1: 7号你说呢")) == [7]
    assert answers(chat("人1: 7号，8号，你们说呢")) == [8]
    assert answers(chat("人5: 7号你说呢")) == [7]
    assert answers(chat("人1: /过\n人1: 7号你说呢")) == [7]


def test_an_answer_goes_ahead_of_the_next_speaker(day):
    told = day("轮流发言=开 模式=休闲")("人1: 7号你说呢，过").told("群")
    assert told.index("7号 电脑7：回1") < told.index("2号 电脑2：说过")


def test_one_post_gets_three_answers_at_most(day):
    assert answers(day()("人1: 9号 8号 5号 7号 6号")) == [9, 8, 7]


def test_nobody_answers_at_night_or_once_out(seated, parrot):
    chat = seated("2.0", {1, 5}, "人1 私: /杀 10")
    assert not answers(chat("人5: 7号在吗"))
    assert not answers(chat(">\n人5: 10号在吗"))


def test_nobody_answers_out_of_turn_where_people_are_muted(day):
    assert not answers(day("轮流发言=开 禁言=开")("人1: 7号你说呢"))


def test_nobody_answers_where_the_rules_forbid_it_to_talk(day):
    chat = day("PK=开")("人1: /投票 5\n人5: /投票 1\n>")
    assert chat.phase == "pk_debate" and not answers(chat("人1: 7号你说呢"))


def test_closing_a_round_still_gets_the_speeches_of_the_computers_after_a_person(day):
    told = day("轮流发言=开")(">").told("群")
    assert [int(seat) for seat in re.findall(r"(\d)号 电脑\d：说过", told)] == [2, 3, 4, 6, 7, 8, 9]


def test_a_computer_that_sits_down_late_hears_each_post_in_its_phase(seated, parrot):
    chat = seated("2.0 轮流发言=开", range(1, 11), ">\n人1: 一\n>\n人2: 二\n>>\n人3: 三\n法官: /替补 9 电脑")
    assert chat.phase == "speech"
    assert [post[:3] for post in parrot.seen] == [("speech", 1, "一"), ("day", 2, "二"), ("speech", 3, "三")]
