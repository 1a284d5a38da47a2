"""Arbitrary text through the command reader and the script reader."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from faguan_engine.commands import lexicons
from faguan_engine.game import presence
from faguan_engine.model import limits, registry
from faguan_engine.model.inputs import Said, mention
from faguan_engine.offline import simulation
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.syntax import ScriptError
from faguan_engine.reading import files
from faguan_engine.step import run_step
from tests.support.advice import play_phase
from tests.support.chat import Chat, final_state

WORDS = [
    *("1", "3号", "３", "0", "99", "²", "٣", "9" * 30, "玩家2", "@玩家1", mention("玩家3"), mention("路人"), "法官"),
    *(
        " ",
        "\n",
        "：",
        "=",
        "、",
        "/",
        "第",
        "天",
        "页",
        "[我选：",
        "玩家]",
        "票：",
        "改票：",
        "爆匪",
        "必爆",
        "魏国：",
    ),
    *(
        "先锋：",
        "（",
        "）",
        "有效",
        "复活",
        "取消",
        "明天",
        "21:00",
        "24:00",
        "5分钟",
        "配置=",
        "夜晚=",
        "时区=",
        "人数=",
    ),
    *("杀手", "4.0", "紫陌", "刷屏", "MVP", "禁赛", "本月", "2026-13", "{0}", "{", "%s", "代号="),
]
WORDS += ["不", "别", "我", "他", "对", "改", "吧", "了", "的", "让", "和", "，", "？", "“", "谁", "到", "tou", "顺"]
fragments = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=6).map("".join)
verbs = st.sampled_from(sorted(lexicons.of_all().verbs))
messages = st.tuples(st.sampled_from(["/", "/", "／", ""]), verbs, st.sampled_from([" ", ""]), fragments).map("".join)


@cache
def table(name, phases, computers=False):
    """A sandbox's parts after some phases: -1 for a sign-up, 99 for a finished game."""
    version = registry.version(name)
    sandbox, _ = simulation.sit_down(version, version.deck(version.players[0]), "", 1)
    for seat in range(5, version.players[0] + 1) if computers else ():
        sandbox.feed(Said(sandbox.room.game.clock.last_step, "法官", f"/替补 {seat} 电脑", private=True))
    for _ in range(phases if phases >= 0 else 99):
        if sandbox.room.live:
            list(play_phase(sandbox, Random(phases)))
    sandbox.admins.add("法官")
    for sender, text in (("法官", f"/开局 {name}"), ("玩家1", "/报名 玩家1")) if phases < 0 else ():
        sandbox.feed(Said(sandbox.room.game.clock.last_step, sender, text, sender != "法官"))
    return sandbox


@pytest.mark.parametrize("name", ["4.0隐", "狼人", "三国15", "紫陌", "标准狼人杀"])
@settings(max_examples=300)
@example(phases=0, sender="玩家1", text="", how={"private": True}, computers=False)
@example(phases=0, sender="玩家1", text="/上警", how={"private": False}, computers=False)
@given(
    phases=st.sampled_from([-1, 0, 1, 2, 3, 99]),
    sender=st.sampled_from(["法官", "法官", "玩家1", "玩家2", "玩家4", "路人"]),
    text=messages | fragments | st.text() | st.lists(messages, max_size=3).map(" ".join),
    how=st.sampled_from([{"private": True}, {"private": False}, {"private": False, "addressed": True}]),
    computers=st.booleans(),
)
def test_any_message_is_taken_or_refused_or_passed_on(name, phases, sender, text, how, computers):
    original, sandbox = table(name, phases, computers), Sandbox()
    sandbox.room, sandbox.admins, sandbox.games = original.room, original.admins, dict(original.games)
    sandbox.records = {serial: list(records) for serial, records in original.records.items()}
    outcome = sandbox.feed(Said(original.room.game.clock.last_step, sender, text, name=text, **how))[-1]
    if outcome.refused:
        # All that stands of a refused message is that its sender was there.
        attended = presence.heard(original.room, sender, private=how["private"], now=outcome.event.at)
        assert outcome.room == attended and len(outcome.notices) == 1 and not outcome.records
    if outcome.ours:
        assert outcome.notices or outcome.replay


def test_an_order_and_a_request_to_move_on_may_share_a_message_among_computers():
    seats = "身份 狼人 狼\n身份 预言家 预\n身份 平民 民1..4"
    chat = Chat(f"版本 标准狼人杀\n电脑玩家 预 民1..4\n{seats}\n狼 私: 刀3 /下一阶段")
    assert "民1" in chat.out


@pytest.mark.parametrize(
    ("name", "sender", "start"),
    [
        ("4.0隐", "法官", "/设置 x"),
        ("4.0隐", "法官", "/废除 x"),
        ("4.0隐", "玩家1", "/票型 x"),
        ("三国15", "玩家1", "攻击：x"),
    ],
)
def test_a_long_run_of_spaces_draws_a_short_refusal(name, sender, start):
    """`bench/readers.py` times these."""
    sandbox = table(name, 0)
    said = Said(sandbox.room.game.clock.last_step, sender, start.ljust(limits.MESSAGE - 1) + "x", private=True)
    outcome = run_step(sandbox.room, said, sandbox)
    assert outcome.refused and len(outcome.notices[0].text) < 500


SAMPLE = (Path(__file__).parents[3] / "examples" / "classic.txt").read_text("utf-8").split("\n")[:25]
lines = st.tuples(st.sampled_from([*syntax.KEYWORDS, "法官:", "阿青 私:", "  ", '"', ""]), fragments | messages).map(
    " ".join
)


@settings(max_examples=400)
@given(extra=st.lists(st.tuples(st.integers(0, len(SAMPLE)), lines), max_size=3), keep=st.integers(0, len(SAMPLE)))
def test_any_script_plays_or_is_refused_at_one_of_its_lines(extra, keep):
    script = SAMPLE[:keep]
    for place, line in extra:
        script.insert(place, line)
    script = "\n".join(script)
    try:
        assert "phase" in final_state(script)
    except ScriptError as error:
        assert 1 <= error.line <= script.count("\n") + 1


@given(st.binary())
def test_any_bytes_decode_or_are_refused(data):
    with suppress(ValueError):
        assert "\r" not in files.decode(data)
