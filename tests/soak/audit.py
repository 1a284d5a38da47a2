"""Replays a group's whole journal in memory, and holds what QQ saw against it."""

from collections import defaultdict

import msgspec
from sqlalchemy import select

from faguan_engine.contract import Priority
from faguan_engine.game import texts as game_texts
from faguan_engine.model.effects import GROUP, Part, Purpose
from faguan_engine.model.facts import Member, Strangers
from faguan_engine.model.inputs import Halted, Input
from faguan_engine.model.snapshot import Group, Player, Room
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.offline.script.export import export
from faguan_engine.outbox import texts as outbox_texts
from faguan_engine.runtime import texts as runtime_texts
from faguan_engine.step import run_step
from faguan_engine.store.schema import journal
from faguan_engine.views.report import state_of
from tests.support.chat import final_state

OLD_COMMAND = "/延时 1秒"  # only ever sent as a message from long ago
_LONGEST_PHASE = 15 * 86400


class Dealer:
    """Chance that deals what was dealt."""

    def __init__(self, deal):
        self.deal = deal

    def shuffle(self, cards):
        if isinstance(cards[0], Player):
            cards.sort(key=lambda player: self.deal.accounts.index(player.account))
        else:
            cards[:] = self.deal.roles

    def getrandbits(self, _):
        return self.deal.seed


class Replay(Sandbox):
    cut_off = False  # QQ answered no question

    def ask(self, question):
        return None if self.cut_off and isinstance(question, Member | Strangers) else super().ask(question)


def _retried(events):
    """The judge repeats these two only after a refusal, and only a failed lookup refuses them."""
    opening, dealing = ([e for e in events if getattr(e, "text", "").startswith(verb)] for verb in ("/开局", "/开始"))
    return opening[:-1] + dealing[:-1]


def _flat(text):
    """A message may have been cut or joined anywhere, and a cut adds a mark of quotation."""
    return text.replace("｜", "").replace("\n", "")


def _lasting(notice):
    """The part of a notice that has to be sent however late."""
    if notice.priority is Priority.REMINDER or notice.expires:
        return ""
    return notice.without(Purpose.PROMPT, Purpose.FILLER).text


async def _journal(archive, group):
    async with archive.engine.connect() as connection:
        rows = await connection.scalars(select(journal.c.event).filter_by(group_id=group).order_by(journal.c.stamp))
    return [msgspec.json.decode(row, type=Input) for row in rows]


async def audit(archive, group, judge, attempts, platform=None):
    """The faults of one group's one game. `attempts` has every text that the bot tried to send, by addressee."""
    group = str(group)
    room, revision = await archive.room(group)
    sandbox, owed = Replay(awaits_delivery=True), defaultdict(list)
    sandbox.room = Room(Group(group))
    sandbox.chance = Dealer(room.game.deal)
    sandbox.admins = {str(judge)}
    sandbox.platform = platform or sandbox.platform
    # An order that comes after the end belongs to no group, and is refused as such.
    for event in await _journal(archive, ""):
        if event.sender in room.game.accounts:
            owed[event.sender] += run_step(Room(Group("")), event, sandbox).notices
    events = await _journal(archive, group)
    retried = _retried(events)
    faults = defaultdict(list)
    for event in events:
        sandbox.cut_off = event in retried
        outcome = sandbox.apply(event)
        if getattr(event, "text", "") == OLD_COMMAND and not outcome.refused:
            faults["old commands that acted"].append((group, event.at))
        for notice in outcome.notices:
            if notice.expires > event.at + _LONGEST_PHASE:  # it is only kept from waiting for ever
                notice.expires = 0
            if isinstance(event, Halted):
                notice.parts = (Part(game_texts.UNANNOUNCED),)
            owed[group if notice.to == GROUP else notice.to].append(notice)

    script = export(room.game, await archive.replay(group, room.game.serial, revision))
    if sandbox.room.game.play != room.game.play or final_state(script) | {"number": 1} != state_of(room.game):
        faults["ends unlike their replay"].append(group)
    everything = _flat("".join(notice.text for notices in owed.values() for notice in notices))
    for chat in (group, *room.game.accounts):
        committed, tried = _flat("".join(notice.text for notice in owed[chat])), _flat("".join(attempts[chat]))
        # In a shared message, an answer is given its asker's name.
        committed += "".join(_flat(f"{notice.answers}：{notice.text}") for notice in owed[chat] if notice.answers)
        for line in {_flat(line) for text in attempts[chat] for line in text.split("\n")}:
            if line not in committed and line != outbox_texts.SENT_LATE and line != runtime_texts.LAST_HINT:
                faults["sent to the wrong audience" if line in everything else "acknowledged and lost"].append(
                    (chat, line)
                )
        # A long line may have been cut, and one of its parts repeated.
        lines = {_flat(line)[:40] for notice in owed[chat] for line in _lasting(notice).split("\n")}
        faults["committed and never sent"] += [(chat, line) for line in lines if line not in tried]
    return faults
