"""Each folder here is a release: what its manual showed, and scripts, exports and a version of its time."""

import json
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from faguan_engine.model import registry
from faguan_engine.offline import simulation
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.play import Performance
from tests.released import surface

HERE = Path(__file__).parent
SURFACES = sorted(HERE.glob("*/surface.txt"))
SCRIPTS = sorted(HERE.glob("*/scripts/*.txt"))


def name_of(path):
    return str(path.relative_to(HERE))


@pytest.mark.parametrize("section", surface.SECTIONS)
@pytest.mark.parametrize("path", SURFACES, ids=name_of)
def test_nothing_that_was_released_is_gone(path, section):
    released = [line for line in path.read_text("utf-8").splitlines() if line.startswith(f"{section}: ")]
    today = set(surface.facts(section))
    assert released
    assert [line for line in released if line not in today] == []


def released_part(today, released):
    """Today's JSON without the keys that have been added."""
    if isinstance(released, dict) and isinstance(today, dict) and {"phase", "seat"} & set(released):
        return {key: released_part(today[key], value) for key, value in released.items()}
    if isinstance(released, list) and isinstance(today, list) and len(today) == len(released):
        return list(map(released_part, today, released))
    return today


def assert_plays_as_released(script):
    """The JSON beside the script has the lines that were refused, and the state at the end.

    It has no state where computers play by the seed, since a later release may have them play better.
    """
    released = json.loads(script.with_suffix(".json").read_text("utf-8"))
    beats = [beat for _, beat in Performance().play(syntax.read(script.read_text("utf-8")))]
    assert [beat.line for beat in beats if beat.refused] == released["refused"]
    state = released.get("state", beats[-1].state)
    assert released_part(beats[-1].state, state) == state


@pytest.mark.parametrize("script", SCRIPTS, ids=name_of)
def test_a_released_script_plays_as_it_did(script):
    assert_plays_as_released(script)


@pytest.fixture(params=sorted(HERE.glob("*/faguan_lanterns.py")), ids=name_of)
def lanterns(request, monkeypatch):
    """The release's example version, as if it were installed."""
    spec = spec_from_file_location("released_lanterns", request.param)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    names = [*registry.names(), "灯会"]
    installed = registry.version
    monkeypatch.setattr(registry, "loads", lambda name: name in names)
    monkeypatch.setattr(registry, "names", lambda: names)
    monkeypatch.setattr(registry, "version", lambda name: module.LANTERNS if name == "灯会" else installed(name))
    return request.param.parent


def test_a_released_version_plays_its_script_as_it_did(lanterns):
    assert_plays_as_released(lanterns / "lanterns.txt")


def test_computers_finish_a_game_of_a_released_version(lanterns):
    version = registry.version("灯会")
    assert simulation.play(version, version.deck(version.players[0]), "", seed=0).winner


VOTING = """版本 标准狼人杀 警长=关
身份 狼人 甲 乙
身份 预言家 丙
身份 平民 丁 戊 己 庚
法官: /下一阶段
法官: /下一阶段
"""


@pytest.mark.parametrize(
    ("lines", "by_hand", "in_an_old_export"),
    [
        ("丁: 投1", ["甲"], ["甲"]),
        ("丁: 1号发言太假了，我投1", ["甲"], []),
        ("丁: 头1\n丁: 对", ["甲"], []),
        ("丁 私: 头1", [], ["甲"]),
    ],
)
def test_an_old_export_is_read_as_its_release_could_have(lines, by_hand, in_an_old_export):
    def ballot(script):
        *_, (_, last) = Performance().play(syntax.read(script))
        return last.state["players"][3]["vote"]

    assert ballot(VOTING + lines) == by_hand
    assert ballot(f"# 第1期 标准狼人杀\n{VOTING}{lines}") == in_an_old_export
