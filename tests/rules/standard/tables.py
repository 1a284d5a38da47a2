"""Tables for the tests of 标准狼人杀."""

from textwrap import dedent

from faguan_engine.contract import Onlooker
from faguan_engine.model.inputs import Said
from tests.support.rules_chat import RulesChat

EVERY_ROLE = (
    "狼人 狼1 狼2, 狼王 王, 白狼王 白, 狼美人 美, 预言家 预, 女巫 巫, 猎人 猎, 白痴 痴, 骑士 骑, 守卫 守, 平民 民1..4"
)
SEATED = ["狼1", "狼2", "王", "白", "美", "预", "巫", "猎", "痴", "骑", "守", "民1", "民2", "民3", "民4"]


class Table(RulesChat):
    def __call__(self, script):
        return super().__call__(dedent(script))

    @property
    def speaker(self):
        return self.state["speaker"]

    @property
    def floor(self):
        """The speaker, and those still to speak."""
        scene = self._scene
        return self.names([scene.speaker, *scene.next_speakers]) if scene.speaker else []

    @property
    def sheriff(self):
        return next(iter(self.having("mayor")), None)

    @property
    def shown(self):
        return {player["name"]: player["shown"] for player in self.state["players"] if player["shown"]}

    @property
    def seconds_left(self):
        return self.game.deadline - self.performance.now

    @property
    def written_to(self):
        """Who got a message for the last line."""
        return {message["to"] for message in self.beats[-1].messages}

    def outcome(self, sender, text, *, private=False):
        """Of one message, with the @s and mutes that a script does not show."""
        return self.sandbox.feed(Said(self.performance.now, sender, text, private=private))[-1]

    def targets(self, name, verb):
        return self.names(self.suggested(name)[verb].targets)

    def public(self):
        return self._scene.view(Onlooker.PUBLIC)

    def until(self, phase):
        """Close phases until this one opens."""
        for _ in range(12):
            if self(">").phase == phase:
                return self
        raise AssertionError(f"{phase} did not come")

    def exile(self, name):
        """From the night or the speeches on: the first player who is in casts the only ballot."""
        self.until("vote")
        return self(f"{self.living.split()[0]} 私: /投票 {name}\n>")


def table(lines="", options="警长=关", deck=EVERY_ROLE):
    """Play lines from the first night on."""
    seats = "".join(f"身份 {entry}\n" for entry in deck.split(", "))
    return Table(f"版本 标准狼人杀 {options}\n{seats}")(lines)


def morning(lines="", options="警长=关", deck=EVERY_ROLE):
    """民4 was knifed and has taken leave, so the speeches have opened with the first seat."""
    return table("狼1 私: /杀 民4", options, deck).until("speech")(lines)


def race(runners, night="", options=""):
    """The campaign has opened, or whatever follows such a nomination."""
    chat = table(night, options).until("nomination")
    return chat(f"{runners} 私: /上警\n>" if runners else ">")


def with_sheriff(name, night="", options=""):
    """The speeches of day 1 have opened."""
    chat = race(name, night, options)
    return chat if chat.phase == "speech" else chat.until("speech")
