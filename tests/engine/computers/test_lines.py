"""Computers hear nothing that people cannot: their words read back as the meaning that they carry."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from faguan_engine.contract import Roster
from faguan_engine.model import registry
from faguan_engine.offline import simulation
from faguan_rules.reasoning import claims, lines, texts
from faguan_rules.reasoning.claims import Statement

ROSTER = Roster([f"电脑{letter}" for letter in "ABCDEFGHI"])
FOR_THE_TEAM = ("PROPOSES", "CONSENTS")


def wordings():
    for name, value in vars(texts).items():
        if isinstance(value, tuple) and name not in (*FOR_THE_TEAM, "MANNERS"):
            yield from value
    for manner in texts.MANNERS:
        yield from (*manner.openers, *manner.intents, *manner.changes, *manner.echoes)


def read_back(text, roster, lore, speaker):
    """Without what only a person's post can have."""
    return replace(claims.read(text, roster, lore.roles, speaker), judged={}, checking=0, topic="", about=0)


@pytest.mark.parametrize(("name", "players", "role"), [("标准狼人杀", 9, "女巫"), ("4.0", 18, "医生")])
def test_every_wording_reads_back_as_its_marks(name, players, role):
    version = registry.version(name)
    lore = version.computer.lore_for(version.deck(players))
    blanks = {"villain": lore.villain_word, "checker": lore.checker, "check": lore.check_word, "role": role}
    filled = [lines.fill(wording, t=2, r=3, g=4, c=5, by=6, **blanks) for wording in wordings()]
    misread = [line.text for line in filled if read_back(line.text, ROSTER, lore, 1) != line.statement()]
    assert len(filled) > 200 and misread == []


@pytest.mark.parametrize("name", ["标准狼人杀", "2.0", "4.0", "狼人"])
def test_whole_speeches_read_back_as_their_meaning(name, monkeypatch):
    version = registry.version(name)
    lore = version.computer.lore_for(version.deck(12))
    spoken = []
    aloud = lines.Line.aloud
    monkeypatch.setattr(lines.Line, "aloud", lambda line: spoken.append(aloud(line)) or spoken[-1])
    for seed in range(4):
        simulation.sit_down(version, version.deck(12), "", seed, range(1, 13))
    roster = Roster([f"电脑{letter}" for letter in "ABCDEFGHIJKL"])
    misread = [
        (move.text, move.meaning)
        for move in spoken
        if read_back(move.text, roster, lore, 0) != msgspec.json.decode(move.meaning, type=Statement)
    ]
    assert len(spoken) > 50 and misread == []
    assert not [move.text for move in spoken if len(move.text) > 110 or re.search("。，|，。|，，|。。", move.text)]
