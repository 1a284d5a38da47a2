"""Finds the game that a private message is for, and keeps the question to its sender where that is not clear."""

import asyncio
import unicodedata
from dataclasses import dataclass

import msgspec
from cachetools import TTLCache

from faguan_engine.acting import routing
from faguan_engine.acting.unplayable import is_unplayable
from faguan_engine.commands.catalog import Route
from faguan_engine.contract import Verb
from faguan_engine.model.inputs import MENTION
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Link
from faguan_engine.reading.times import DAY, MINUTE
from faguan_engine.runtime import texts
from faguan_engine.runtime.addressing import title
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.live_games import LiveGame, LiveGames
from faguan_engine.store.archive import Archive
from faguan_engine.store.writer import Writer

_PATIENCE = 10 * MINUTE  # a later answer is likely to be about something else
_REMEMBERED = 2 * DAY
_MOST_QUESTIONS = 10_000
_MEMO = "which game:"


class Question(msgspec.Struct, frozen=True):
    heard: Heard
    groups: list[str]
    asked: int


@dataclass(frozen=True)
class Answer:
    """What a private message does to the question that its sender was asked."""

    reply: str = ""
    consumed: bool = True  # the message was no more than an answer
    waiting: Heard | None = None  # the message that now goes to `group`
    group: str = ""


def _excerpt(heard: Heard) -> str:
    return " ".join(MENTION.sub("@", heard.text).split())[:30]


def _typed(heard: Heard) -> str:
    return unicodedata.normalize("NFKC", heard.text).strip("/.。 ")


class WhichGame:
    def __init__(self, *, games: LiveGames, archive: Archive, writer: Writer, clock: Clock) -> None:
        self._games = games
        self._archive = archive
        self._writer = writer
        self._clock = clock
        self._asked: TTLCache[tuple[Account, Account], Question] = TTLCache(_MOST_QUESTIONS, _REMEMBERED, clock.elapsed)

    async def restore(self, link: Link) -> dict[Account, str]:
        """Take up the questions that were open when the process stopped. Returns those to repeat, by person."""
        bot = link.account
        again = {}
        for memo in (await self._archive.memos(bot, _MEMO, self._clock.now())).values():
            question = msgspec.json.decode(memo, type=Question)
            person = question.heard.sender
            if (bot, person) not in self._asked:
                self._asked[bot, person] = question
                if self._clock.now() - question.asked < _PATIENCE:  # it may never have gone out
                    again[person] = self._worded(link, question)
        return again

    def own(self, heard: Heard, verb: Verb | None) -> list[str]:
        """The sender's live games that the message could be for. Empty if others have to be searched."""
        if routing.route(verb) is Route.SIGNUP:
            return []
        games = self._games.of(heard.bot, heard.sender)
        if len(games) > 1:
            fitting = [live for live in games if _fits(live, heard)]
            games = fitting or games[:1]
        return [live.group for live in games]

    async def search(self, link: Link, heard: Heard, verb: Verb) -> list[str]:
        """The groups that a message could be for, among those that its sender is a member of."""
        route = routing.route(verb)
        games = self._games.on(heard.bot)
        if route is Route.SIGNUP:
            gathering = [live for live in games if not live.game.playing]
            own = self._games.of(heard.bot, heard.sender)
            found = await _shared(link, heard.sender, gathering) or [live.group for live in own[:1]]
            return found or await _shared(link, heard.sender, games)  # a latecomer's
        found = await _shared(link, heard.sender, games) if route is Route.GROUP else []
        if found or routing.needs_game(verb) or routing.same_everywhere(verb):
            return found
        await self._writer.flush()
        past = await self._archive.groups_of(heard.sender)
        return [group for group in past if await link.in_group(group, heard.sender)]

    def ask(self, link: Link, heard: Heard, groups: list[str]) -> str:
        """Keep the message, and return the question."""
        if _typed(heard).isdecimal():  # likely a second answer to a question that is settled
            return texts.NOT_ASKED
        question = Question(heard, groups, asked=int(self._clock.now()))
        self._asked[heard.bot, heard.sender] = question
        memo = msgspec.json.encode(question).decode()
        self._writer.remember(heard.bot, _MEMO + heard.sender, memo, expires=question.asked + _REMEMBERED)
        return self._worded(link, question)

    def _worded(self, link: Link, question: Question) -> str:
        choices = []
        for number, group in enumerate(question.groups, 1):
            live = self._games.get(group)
            version = live.game.version if live else ""
            choices.append(texts.CHOICE.format(number=number, game=title(link, group), version=version).strip())
        return texts.WHICH.format(text=_excerpt(question.heard), choices="\n".join(choices))

    def answer(self, link: Link, heard: Heard) -> Answer | None:
        """What a message does to the question that its sender was asked. None if they were asked nothing."""
        question = self._asked.get((heard.bot, heard.sender))
        if not question:
            return None
        self.close(heard)
        typed = _typed(heard)
        waiting = question.heard
        if not typed.isdecimal():
            return Answer(texts.DROPPED.format(text=_excerpt(waiting)), consumed=False)
        if self._clock.now() - question.asked > _PATIENCE:
            return Answer(texts.ANSWERED_LATE.format(text=_excerpt(waiting)))
        for number, group in enumerate(question.groups, 1):
            if typed in (str(number), group):
                return Answer(waiting=waiting, group=group)
        return Answer(self.ask(link, waiting, question.groups))

    def withdraw(self, recalled: Heard) -> None:
        """A message that is recalled while it waits for its answer is not taken."""
        question = self._asked.get((recalled.bot, recalled.sender))
        if question and question.heard.message == recalled.message:
            self.close(recalled)

    def close(self, heard: Heard) -> None:
        self._asked.pop((heard.bot, heard.sender), None)
        self._writer.remember(heard.bot, _MEMO + heard.sender, None)


def _fits(live: LiveGame, heard: Heard) -> bool:
    if is_unplayable(live.game):
        return heard.sender in live.game.desk.judges and routing.verb_of(heard.text, private=True) is not None
    return routing.fits(live.game, heard.sender, heard.text)


async def _shared(link: Link, person: Account, games: list[LiveGame]) -> list[str]:
    members = await asyncio.gather(*(link.in_group(live.group, person) for live in games))
    return sorted(live.group for live, member in zip(games, members, strict=True) if member)
