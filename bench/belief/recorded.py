"""Moments from games that people played: `games.jsonl` and `speeches.jsonl`, as docs/computers.md describes them."""

import json
from copy import deepcopy
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from bench.belief.fitting import Moment
from faguan_engine.contract import Post, Roster, Row, View
from faguan_engine.model import registry
from faguan_rules.reasoning import tone, watching
from faguan_rules.reasoning.evidence import Standpoint
from faguan_rules.reasoning.hearsay import Hearsay


def moments(folder, tone_for):
    """Each living villager who cast a ballot, as each day's first vote opens. `tone_for` gives a game's weights."""
    texts = {speech["id"]: speech["text"] for speech in _lines(folder / "speeches.jsonl")}
    for game in _lines(folder / "games.jsonl"):
        with patch.object(tone, "weights", partial(tone_for, game["game"])):
            found = list(_Replay(game).moments(texts))
        yield from found


def speeches(folder):
    """Each speech's game, and what `wording.fit` takes of it."""
    roles = {game["game"]: game["roles"] for game in _lines(folder / "games.jsonl")}
    for speech in _lines(folder / "speeches.jsonl"):
        presents = "".join(speech["labels"].get("presents", [])[:1])
        yield speech["game"], (speech["text"], presents, roles[speech["game"]][str(speech["seat"])] == "狼人")


def _lines(path):
    return map(json.loads, path.read_text("utf-8").splitlines())


class _Replay:
    """Shows the hearsay what the group saw, without the cost of the rules."""

    def __init__(self, game):
        self.game = game
        self.roles = {int(seat): role for seat, role in game["roles"].items()}
        self.deck = sorted(self.roles.values())
        self.lore = registry.version("标准狼人杀").computer.lore_for(self.deck)
        self.hearsay = Hearsay()
        self.view = View([Row(seat, alive=True) for seat in self.roles])
        self.roster = Roster([f"玩家{chr(ord('A') + seat)}" for seat in self.roles])
        self.phase, self.phase_number = "", 0

    def show(self, phase, *heard):
        self.phase_number += phase != self.phase
        self.phase = phase
        sight = SimpleNamespace(
            roster=self.roster,
            deck=self.deck,
            people=frozenset(self.roles),
            view=self.view,
            phase=phase,
            phase_number=self.phase_number,
            dark=phase == "night",
            heard=heard,
        )
        watching.watch(self.hearsay, sight, self.lore)

    def leave(self, seat, left_by, struck_by=None, shown=None):
        self.view.rows[seat - 1] = Row(
            seat, alive=False, shown=shown, facts={"left_by": left_by, "struck_by": struck_by}
        )

    def moments(self, speeches):
        for event in self.game["events"]:
            match event:
                case {"type": "night"}:
                    self.show("night")
                case {"type": "dawn", "dead": dead}:
                    for seat in dead:
                        self.leave(seat, "night")
                    self.show("speech")
                case {"type": "shot", "by": by, "target": target}:
                    self.leave(target, "shot", struck_by=by)
                case {"type": "explode", "seat": seat}:
                    self.leave(seat, "blast", shown=self.roles[seat])
                case {"type": "speech", "seat": seat, "id": speech}:
                    self.show("speech", Post(seat, speeches[speech], private=False))
                case {"type": "vote"}:
                    yield from self.vote(event)

    def vote(self, event):
        self.view.votes = {}
        self.show("vote" if event["round"] == 1 else "pk_vote")
        ballots = {int(seat): target for seat, target in event["ballots"].items() if target}
        for seat in ballots if event["round"] == 1 else ():
            if self.roles[seat] == self.lore.villager:
                standpoint = Standpoint(seat, self.lore.villager, {seat: False})
                hearsay = _without_words_of(self.hearsay, seat)
                yield Moment(
                    self.game["game"], hearsay, standpoint, self.deck, self.lore, frozenset(self.roles), self.roles
                )
        self.view.votes = ballots
        if event["exiled"]:
            self.leave(event["exiled"], "exile")
        self.show("parting")


def _without_words_of(hearsay, seat):
    """So that the belief cannot copy the mind of the villager whose place it takes."""
    hearsay = deepcopy(hearsay)
    for said in (hearsay.roles, hearsay.stances, hearsay.calls, hearsay.saved, hearsay.poisoned):
        said.pop(seat, None)
    hearsay.reports = [report for report in hearsay.reports if report.by != seat]
    return hearsay
