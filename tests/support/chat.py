"""Tests written as chat: a script, with the shorthands `甲 乙: text`, `民1..4`, `>>` and `{文800}`."""

import re
from datetime import datetime
from random import Random
from textwrap import dedent

from msgspec.structs import replace

from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.export import export
from faguan_engine.offline.script.play import Performance
from faguan_engine.views.report import state_of


def expand(script, dice):
    lines = []
    for line in dedent(script).split("\n"):
        line = re.sub(
            r"([^\s\d]+)(\d+)\.\.(\d+)", lambda m: " ".join(f"{m[1]}{n}" for n in range(int(m[2]), int(m[3]) + 1)), line
        )
        if set(line) == {">"}:
            lines += ["法官: /下一阶段"] * len(line)
        elif speech := re.fullmatch(r'([^#\s"][^:]*?)( 私| @)?: (.*)', line):
            lines += [f"{name}{speech[2] or ''}: {speech[3]}" for name in speech[1].split()]
        else:
            lines.append(line)
    essay = lambda m: "".join(map(chr, dice.sample(range(0x4E00, 0x9FA5), int(m[1]))))  # noqa: E731
    return re.sub(r"\{文(\d+)\}", essay, "\n".join(lines))


class Chat:
    """Plays lines, none of which may be refused. Call it to play more."""

    def __init__(self, script):
        self.performance = Performance()
        self.sandbox = self.performance.sandbox
        self.beats = []
        self._dice = Random(0)
        self(script)

    def _play(self, script):
        for line, beat in self.performance.play(syntax.read(expand(script, self._dice))):
            self.beats.append(beat)
            yield line, beat

    def __call__(self, script):
        for line, beat in self._play(script):
            assert not beat.refused, f"{line} was refused: {beat.messages}"
        return self

    def taken_or_not(self, script):
        list(self._play(script))
        return self

    def refused(self, line):
        """Play a line that has to be refused and change nothing, and return the answer."""
        before = self.sandbox.room
        ((_, beat),) = self._play(line)
        assert beat.refused, f"{line} was taken: {beat.messages}"
        assert self.sandbox.room is before or _less_presence(self.sandbox.room) == _less_presence(before)
        return beat.messages[-1]["text"]

    @property
    def game(self):
        return self.sandbox.room.game

    @property
    def state(self):
        return state_of(self.game)

    @property
    def phase(self):
        return self.state["phase"]

    @property
    def out(self):
        return {player["name"] for player in self.state["players"] if not player["alive"]}

    @property
    def hours(self):
        """From the deal to the deadline."""
        state = self.state
        if not state["deadline"]:
            return None
        return (
            datetime.fromisoformat(state["deadline"]) - datetime.fromisoformat(state["started"])
        ).total_seconds() / 3600

    def assert_export_replays(self, game=None):
        game = game or self.game
        replayed = final_state(export(game, self.sandbox.journals[game.serial]))
        for key in ("phase", "paused", "winner", "tally", "players"):
            assert replayed[key] == state_of(game)[key]

    def player(self, name):
        return next(player for player in self.state["players"] if player["name"] == name)

    def told(self, who):
        """What the last line sent to someone, or to 群."""
        return "\n".join(message["text"] for message in self.beats[-1].messages if message["to"] == who)

    def heard(self, who):
        """Everything that was sent to someone."""
        return "\n".join(m["text"] for beat in self.beats for m in beat.messages if m["to"] == who)


def _less_presence(room):
    """Even a refused message shows that its sender is there."""
    game = room.game
    clock = replace(game.clock, silence=0, quiet_since=0, silent_turns={}, written=[])
    play = game.play and replace(game.play, floor_state=replace(game.play.floor_state, heard=False))
    return replace(room, game=replace(game, clock=clock, play=play))


def final_state(script):
    stage = Performance()
    for _ in stage.play(syntax.read(script)):
        pass
    return state_of(stage.sandbox.room.game)
