"""What a step says on a service where secrets may have to be fetched."""

from random import Random

import pytest

from faguan_engine.game import page_codes
from faguan_engine.model.effects import GROUP
from faguan_engine.model.facts import Platform
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.offline.sandbox import Sandbox
from tests.support.chat import Chat

NOW = 1_800_000_000
CLASSIC = ["杀手", "警察", "医生", "平民", "平民", "平民", "平民"]


def dealt(roles, version="4.0", options=""):
    sandbox = Sandbox(awaits_delivery=True)
    sandbox.platform = Platform(patience=120, how_to_fetch="私聊我任意一句", buttons=True)
    seats = tuple((f"玩家{letter}", role) for letter, role in zip("甲乙丙丁戊己庚", roles, strict=True))
    return sandbox, sandbox.apply(Arranged(NOW, version, options, seats, ("法官",), 1))


def close(sandbox):
    return sandbox.apply(Said(NOW + 1, "法官", "/下一阶段", private=False))


def awaited(outcome):
    return sorted(notice.seat for notice in outcome.notices if notice.awaited and notice.gate)


def to(outcome, account):
    return next(notice for notice in outcome.notices if notice.to == account)


def test_every_night_waits_for_every_living_player_and_no_day_does():
    sandbox, deal = dealt(CLASSIC)
    assert awaited(deal) == [1, 2, 3, 4, 5, 6, 7]
    sandbox.apply(Said(NOW, "玩家甲", "/杀 7", private=True))
    nights = []
    for _ in range(4):
        outcome = close(sandbox)
        assert awaited(outcome) == ([1, 2, 3, 4, 5, 6] if sandbox.room.game.play.dark else [])
        nights += [outcome] if sandbox.room.game.play.dark else []
    assert "没有要做的事" in to(nights[-1], "玩家戊").text and "私聊我任意一句" in to(nights[-1], GROUP).text


def test_the_group_is_told_the_same_wherever_the_roles_sit():
    def told(roles):
        sandbox, deal = dealt(roles)
        outcomes = [deal, *(close(sandbox) for _ in range(4))]
        return [(to(outcome, GROUP), awaited(outcome)) for outcome in outcomes]

    assert told(CLASSIC) == told(CLASSIC[::-1])


def test_night_targets_are_buttons_in_private_and_only_ballots_in_the_group():
    sandbox, deal = dealt(CLASSIC)
    assert not to(deal, GROUP).buttons and not to(deal, "玩家丁").buttons
    assert ("杀4号 玩家丁", "/杀 4") in [(button.label, button.command) for button in to(deal, "玩家甲").buttons]
    while sandbox.room.game.play.dark:
        dawn = close(sandbox)
    assert [button.command for button in to(dawn, GROUP).buttons] == [*(f"/投票 {n}" for n in range(1, 8)), "/弃权"]


@pytest.mark.parametrize(("version", "commands"), [("4.0", ["/报名"]), ("紫陌 马甲=开", [])])
def test_an_open_sign_up_has_a_button(version, commands):
    sandbox = Sandbox()
    sandbox.platform = Platform(patience=120, buttons=True)
    sandbox.admins.add("法官")
    opening = to(sandbox.apply(Said(NOW, "法官", f"/开局 {version}", private=False)), GROUP)
    assert [button.command for button in opening.buttons] == commands


def test_a_masked_ballot_is_withdrawn_by_command():
    chat = Chat("""
        版本 紫陌 马甲=开
        身份 杀手A 甲
        身份 杀手B 乙
        身份 刺客 丙
        身份 剑侠 丁
        身份 游侠 民1..8
        民1 私: 票：甲
    """)
    assert chat("民1 私: /废票").player("民1")["vote"] == [] and "废票" in chat.told("群")
    assert "没有可以作废" in chat.refused("民1 私: /撤票")


def test_a_page_code_keeps_the_case_of_an_opaque_group():
    game = dealt(CLASSIC)[0].room.game
    code = page_codes.issue("qq:aB3-x", game, "法官", NOW, Random(0))
    assert page_codes.group_of(f" {code} ") == "qq:aB3-x" and page_codes.admits(game, code, NOW)
    assert page_codes.group_of("no/group-ABC") == ""


def test_an_order_of_a_target_and_a_word_gets_no_button_that_would_be_refused():
    _, deal = dealt(["狼人", "奇迹商人", "守卫", *CLASSIC[3:]], "标准狼人杀")
    assert not to(deal, "玩家乙").buttons and to(deal, "玩家丙").buttons
