"""Two worlds that differ in two hidden roles look the same to a judge who plays, whatever commands they try."""

from copy import deepcopy
from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import command_of
from faguan_engine.contract import By, Onlooker
from faguan_engine.model import registry
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.offline import simulation
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.reading import options
from faguan_engine.step import run_step
from faguan_engine.views.scene import Scene
from tests.support import random_play
from tests.support.chat import Chat

ORDINARY = ("平民", "村民", "游侠", "周瑜", "郭嘉", "诸葛亮")
TALK = "这是一条足够长的发言内容"
BALLOTS = ("/投票", "票：", "/弃权")
MOST_PHASES, MOST_GAMES = 6, 20
# These change the table in everyone's sight. No other command may touch the rules' state.
SETTLING = ("/下一阶段", "/移出")
IN_THE_OPEN = (*SETTLING, "/替补", "/回退")


def probes(version, seats):
    """Every command that is no skill, bare, as its example has it, and aimed at each of the two."""
    for verb in dict.fromkeys(lexicons.of_version(version.name).verbs.values()):
        if verb.by is not By.PLAYER or command_of(verb):
            yield from dict.fromkeys((f"/{verb.name}", verb.example or f"/{verb.name}"))
            yield from (f"/{verb.name} {seat}" for seat in seats if verb.args)
    yield from ("/回退\n/确认", "/设置 提前结束=开", "/设置 提前结束=关", "/设置 禁言=开", "/暂停\n/继续")
    for seat in seats:
        yield from (f"/移出 {seat} 无主", f"/替补 {seat} 新人", f"/改判 {seat} 出局", f"/代 {seat} /放弃")


def public(room):
    scene = Scene(room.game, 0)
    return scene.play.phase, room.live, [(row.alive, row.shown, row.side) for row in scene.view(Onlooker.PUBLIC).rows]


class Worlds:
    def __init__(self, name, dice):
        self.version = registry.version(name)
        roles = self.version.deck(max(9, self.version.players[0]))
        dice.shuffle(roles)
        self.seat = next(seat for seat, role in enumerate(roles, 1) if role in ORDINARY)
        others = [(seat, role) for seat, role in enumerate(roles, 1) if seat != self.seat]
        self.hidden = dice.choice([(a, b) for a, x in others for b, y in others if x != y])
        swapped = list(roles)
        first, second = (seat - 1 for seat in self.hidden)
        swapped[first], swapped[second] = roles[second], roles[first]
        self.names = [f"玩家{seat}" for seat in range(1, len(roles) + 1)]
        self.judge = self.names[self.seat - 1]
        written = (
            random_play.random_options(self.version, dice, ["提前结束", "模式", "纪律", "板子", "PK"]) + " 模式=正式"
        )
        if "纪律" in options.known(self.version):
            written += " 纪律=严格"
        self.boxes = Sandbox(), Sandbox()
        for box, deck in zip(self.boxes, (roles, swapped), strict=True):
            box.feed(
                Arranged(simulation.START, name, written, tuple(zip(self.names, deck, strict=True)), (self.judge,), 1)
            )
            box.admins.add(self.judge)

    def still_hidden(self, rooms):
        """Nothing that the rules publish or tell the judge's own seat has set the worlds apart."""
        own = [Scene(room.game, 0).view(self.seat).rows for room in rooms]
        told = any(rows[seat - 1].role for rows in own for seat in self.hidden)
        return rooms[0].live and public(rooms[0]) == public(rooms[1]) and not told

    def may_watch(self):
        """With 观战=开, anyone who is out may see every role."""
        scene = Scene(self.boxes[0].room.game, 0)
        return scene.options.on("观战") and not scene.view(Onlooker.PUBLIC).rows[self.seat - 1].alive

    def assert_alike(self, event, outcomes):
        seen = [
            [(n.to, n.text) for n in outcome.notices if n.to in (GROUP, self.judge) and "杀帖】" not in n.text]
            for outcome in outcomes
        ]
        assert seen[0] == seen[1], event
        assert outcomes[0].mutes == outcomes[1].mutes, event

    def with_secret_orders(self, dice):
        """Copies in which the two have sent what each world offers them, as far as the group learns nothing of it."""
        boxes = deepcopy(self.boxes)
        for box in boxes:
            for seat in self.hidden:
                for move in random_play.moves_of(box.room.game, seat, dice):
                    event = Said(box.room.game.clock.last_step, self.names[seat - 1], move.text, move.private)
                    told = {notice.to for notice in run_step(box.room, event, box).notices}
                    if move.private and not move.text.startswith(BALLOTS) and told.isdisjoint((GROUP, self.judge)):
                        box.feed(event)
        return boxes

    def probe(self, dice):
        """Each outcome is thrown away. What a probe has the rules publish is no secret any more."""
        ordered = self.with_secret_orders(dice)
        for text in probes(self.version, self.hidden):
            boxes = self.boxes if text.startswith(SETTLING) else ordered
            event = Said(boxes[0].room.game.clock.last_step, self.judge, text, private=dice.random() < 0.7)
            outcomes = [run_step(box.room, event, box) for box in boxes]
            assert outcomes[0].refused == outcomes[1].refused, event
            if text.startswith("/观战") and self.may_watch():
                continue
            if not text.startswith(IN_THE_OPEN):
                assert outcomes[0].room.game.play.state == boxes[0].room.game.play.state, event
                self.assert_alike(event, outcomes)
            elif outcomes[0].refused or self.still_hidden([outcome.room for outcome in outcomes]):
                self.assert_alike(event, outcomes)

    def play(self, event):
        """False once the worlds may be told apart."""
        event = replace(event, at=self.boxes[0].room.game.clock.last_step)
        outcomes = [box.feed(event)[-1] for box in self.boxes]
        if not self.still_hidden([box.room for box in self.boxes]) or outcomes[0].refused != outcomes[1].refused:
            return False
        self.assert_alike(event, outcomes)
        return True

    def a_phase(self, dice):
        """The two only vote, and each of them interrupts the judge's run of posts."""
        game = self.boxes[0].room.game
        if game.play.phase == "day" and dice.random() < 0.5:
            yield from self.a_tie(dice)
        for seat, name in enumerate(self.names, 1):
            if seat == self.seat and game.play.phase in ("vote", "pk_vote"):
                continue  # or it would close before it was probed
            for move in random_play.moves_of(self.boxes[0].room.game, seat, dice):
                unseen = seat not in self.hidden or move.text.startswith(BALLOTS)
                if unseen and not move.text.startswith(("/称臣", "/投降")):
                    yield Said(0, name, move.text, move.private)
        for seat in self.hidden:
            yield from (
                Said(0, name, TALK, False) for name in (self.judge, self.judge, self.names[seat - 1], self.judge)
            )

    def a_tie(self, dice):
        """It leads to the only phases that a judge who plays can undo."""
        game = self.boxes[0].room.game
        living = [row.seat for row in Scene(game, 0).view(Onlooker.PUBLIC).rows if row.alive]
        others = [seat for seat in living if seat not in self.hidden]
        dice.shuffle(others)
        for voter, target in zip(living, cycle(others[:2])):
            odd_one = voter == living[-1] and len(living) % 2
            yield Said(0, self.names[voter - 1], "/弃权" if odd_one else f"/投票 {target}", game.policy.hides_accounts)


def phases_probed(name, seed):
    dice = Random(seed)
    worlds = Worlds(name, dice)
    for _ in range(MOST_PHASES):
        if not all(worlds.play(event) for event in worlds.a_phase(dice)):
            return
        worlds.probe(dice)
        yield worlds.boxes[0].room.game.play.phase
        if not worlds.play(Said(0, worlds.judge, "/下一阶段", False)):
            return


@pytest.mark.parametrize(
    ("name", "phases"),
    [
        ("2.0", "night day pk_debate pk_vote"),
        ("4.0隐", "night day"),
        ("7.0", "night late_night day"),
        ("狼人", "election night late_night day"),
        ("三国15", "night day"),
        ("紫陌", "day overtime aim"),
        ("标准狼人杀", "night late_night speech pk_vote parting"),
    ],
)
def test_a_judge_who_plays_cannot_tell_two_hidden_roles_apart(name, phases):
    """Games are played until each of these phases has been probed."""
    left = set(phases.split())
    for seed in range(MOST_GAMES):
        left.difference_update(phases_probed(name, seed))
        if not left:
            break
    assert not left


def test_a_fine_for_posting_in_a_row_does_not_show_who_had_no_last_words():
    def told(first, second):
        seats = f"身份 杀手 杀\n身份 {first} 甲\n身份 {second} 乙\n身份 平民 民1..4\n"
        knifed, taken = ("甲", "乙") if first == "天使" else ("乙", "甲")
        night = f"杀 私: /杀 {knifed}\n>\n{knifed} 私: /带走 {taken}\n>\n"
        return Chat(f"版本 7.0 纪律=严格 公布身份=关\n{seats}{night}民1 民1 甲 民1: {TALK}").told("民1")

    assert told("天使", "平民") == told("平民", "天使") == ""
