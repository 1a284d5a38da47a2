"""Finds the game that a private message is for, and asks its sender where that is not clear."""

import asyncio
import time
import unicodedata
from dataclasses import dataclass

from faguan_engine.commands import routing
from faguan_engine.commands.catalog import Route
from faguan_engine.contract import Verb
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Account
from faguan_engine.parsing.times import DAY, MINUTE
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.presence import Presence
from faguan_engine.runtime.rooms import Rooms
from faguan_engine.runtime.slot import Slot
from faguan_engine.store.archive import Archive
from faguan_engine.texts import runtime as say

# A later answer might carry the message into a phase that it was not meant for.
_PATIENCE = 10 * MINUTE
_REMEMBERED = 2 * DAY


@dataclass
class Question:
    heard: Heard
    groups: list[str]
    asked: float


def _excerpt(heard: Heard) -> str:
    return " ".join(MENTION.sub("@", heard.text).split())[:30]


def _typed(heard: Heard) -> str:
    return unicodedata.normalize("NFKC", heard.text).strip("/.。 ")


class Router:
    def __init__(self, rooms: Rooms, archive: Archive) -> None:
        self._rooms, self._archive = rooms, archive
        self._asked: dict[tuple[Account, Account], Question] = {}

    def answered(self, heard: Heard) -> tuple[Heard, str] | None:
        """The message that was waiting and its group, if this one is the answer. The group is "" if it is no use."""
        question = self._asked.pop((heard.bot, heard.sender), None)
        if not question:
            return None
        typed, waiting = _typed(heard), question.heard
        if not typed.isdecimal():
            self._tell(heard, say.DROPPED.format(text=_excerpt(waiting)))
            return None
        if time.monotonic() - question.asked > _PATIENCE:
            self._tell(heard, say.ANSWERED_LATE.format(text=_excerpt(waiting)))
            return waiting, ""
        for number, group in enumerate(question.groups, 1):
            if typed in (str(number), group):
                return waiting, group
        self.ask(waiting, question.groups)
        return waiting, ""

    def _tell(self, heard: Heard, text: str) -> None:
        self._rooms.post.aside(heard.bot, "", heard.sender, text)

    def withdraw(self, heard: Heard) -> None:
        """A message that is recalled while it waits for its answer is not taken."""
        question = self._asked.get((heard.bot, heard.sender))
        if question and question.heard.message == heard.message:
            del self._asked[heard.bot, heard.sender]

    def own(self, heard: Heard, verb: Verb | None) -> list[str]:
        """The sender's live games that the message could be for. Empty if others have to be searched."""
        games = self._rooms.post.games_of(heard.bot, heard.sender)
        if routing.route(verb) is Route.SIGNUP:
            return []
        if len(games) > 1:
            fitting = [s for s in games if s.room.game and routing.fits(s.room.game, heard.sender, heard.text)]
            games = fitting or games[:1]
        return [slot.group for slot in games]

    async def search(self, account: Presence, heard: Heard, verb: Verb) -> list[str]:
        route = routing.route(verb)
        live = [slot for slot in self._rooms.slots.values() if slot.owner == heard.bot and slot.room.live]
        if route is Route.SIGNUP:
            gathering = [slot for slot in live if slot.room.game and not slot.room.game.playing]
            own = self._rooms.post.games_of(heard.bot, heard.sender)
            return await self._shared(account, heard, gathering) or [slot.group for slot in own[:1]]
        found = await self._shared(account, heard, live) if route is Route.GROUP else []
        if found or routing.needs_game(verb):
            return found
        await self._rooms.writer.flush()
        past = await self._archive.groups_of(heard.sender)
        past = [group for group in past if await account.link.in_group(group, heard.sender)]
        return [] if routing.same_everywhere(verb) else past

    async def _shared(self, account: Presence, heard: Heard, slots: list[Slot]) -> list[str]:
        members = await asyncio.gather(*(account.link.in_group(slot.group, heard.sender) for slot in slots))
        return sorted(slot.group for slot, member in zip(slots, members, strict=True) if member)

    def ask(self, heard: Heard, groups: list[str]) -> None:
        if _typed(heard).isdecimal():  # likely the answer to a question from before a restart
            self._tell(heard, say.NOT_ASKED)
            return
        now = time.monotonic()
        self._asked = {who: question for who, question in self._asked.items() if now - question.asked < _REMEMBERED}
        self._asked[heard.bot, heard.sender] = Question(heard, groups, now)
        choices = []
        for number, group in enumerate(groups, 1):
            slot = self._rooms.slots.get(group)
            version = slot.room.game.version if slot and slot.room.game and slot.room.live else ""
            choices.append(
                say.CHOICE.format(number=number, game=self._rooms.post.title(heard.bot, group), version=version)
            )
        self._tell(heard, say.WHICH.format(text=_excerpt(heard), choices="\n".join(map(str.strip, choices))))
