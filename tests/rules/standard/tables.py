"""Tables for the tests of 标准狼人杀."""

from collections import Counter
from textwrap import dedent

from faguan_engine.contract import Onlooker
from faguan_engine.model.inputs import Said
from faguan_rules.standard import STANDARD
from tests.support.rules_chat import RulesChat

EVERY_ROLE = (
    "狼人 狼1 狼2, 狼王 王, 白狼王 白, 狼美人 美, 预言家 预, 女巫 巫, 猎人 猎, 白痴 痴, 骑士 骑, 守卫 守, 平民 民1..4"
)
SEATED = ["狼1", "狼2", "王", "白", "美", "预", "巫", "猎", "痴", "骑", "守", "民1", "民2", "民3", "民4"]
PARTS = ("early_night", "night", "late_night")
_SHORT_NAMES = (
    "狼人狼 狼王王 白狼王白 狼美人美 噩梦之影影 狼巫妖 血月使徒血 恶灵骑士恶 石像鬼鬼 隐狼隐 机械狼机 假面假 预言家预 "
    "通灵师通 纯白之女纯 女巫巫 猎人猎 白痴痴 骑士骑 守卫守 魔术师术 摄梦人摄 猎魔人魔 舞者舞 奇迹商人商 乌鸦鸦 "
    "禁言长老老 守墓人墓 熊熊 丘比特丘 盗贼盗 混血儿混 野孩子野 平民民"
)
NAMES = {entry[:-1]: entry[-1] for entry in _SHORT_NAMES.split()}
ROLES = {name: role for role, name in NAMES.items()}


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

    def nights(self, script):
        """Play whole nights, split by `;`, and the days between with nothing done.

        A night is orders such as `狼1 刀 民1`, split by `,`. Each is sent in the part in which it is open.
        """
        for orders in script.split(";"):
            if self.phase not in PARTS:
                self.nightfall()
            self.send(orders)
            while self.phase in PARTS:
                self(">")
        return self

    def send(self, orders):
        """Give tonight's orders, and stay in the part of the last."""
        for order in filter(str.strip, orders.split(",")):
            name, verb, *rest = order.split()
            while verb not in self.suggested(name):
                assert self(">").phase in PARTS, f"{order} was never open"
            self(f"{name} 私: /{verb} {' '.join(rest)}")
        return self

    def nightfall(self):
        while self(">").phase not in PARTS:
            assert self.phase != "over"
        return self

    def learned(self, name):
        return self.player(name)["learned"]


def seated(names, options="警长=关", spares=""):
    """Seat players whose names tell their roles: `狼1..2 预 民1..3`."""
    seats = "".join(f"身份 {ROLES[name[0]]} {name}\n" for name in names.split())
    return Table(f"版本 标准狼人杀 {options}\n{f'底牌 {spares}' if spares else ''}\n{seats}")


def board(name, options="警长=关", spares=""):
    """A board's cards in their order, with the defaults of a table that names none."""
    counts = Counter(STANDARD.boards[name]) - Counter(spares.split())
    names = [NAMES[role] + (f"1..{count}" if role in ("狼人", "平民") else "") for role, count in counts.items()]
    return seated(" ".join(names), options, spares)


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
