"""Runs a step, fetching the facts that it turns out to need."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable
from functools import cache
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from faguan_engine.computers import driver
from faguan_engine.model.effects import Outcome
from faguan_engine.model.facts import (
    A,
    Admins,
    Member,
    Membership,
    Missing,
    Obstacle,
    PageWithCode,
    Platform,
    Question,
    Strangers,
    Unsent,
    WhoIs,
)
from faguan_engine.model.inputs import Input, Thought
from faguan_engine.model.snapshot import Room
from faguan_engine.runtime import texts
from faguan_engine.runtime.accounts import BotAccount
from faguan_engine.runtime.pages import Pages
from faguan_engine.step import mishap, run_step
from faguan_engine.store.archive import Archive

log = logging.getLogger(__name__)

_MOST_QUESTIONS = 300


def _log_mishap(room: Room, what: str, error: Exception) -> None:
    # Where, but not what: the error's own text may quote an order or a role.
    trace = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s of group %s raised %s and was undone\n%s", what, room.group.id, type(error).__name__, trace)


@cache
def _with_seat_pages(platform: Platform) -> Platform:
    contact = replace(platform.contact, ask=texts.OR_A_SEAT_PAGE.format(ask=platform.contact.ask))
    return replace(platform, seat_pages=True, contact=contact)


class FetchedFacts:
    """The facts of one step. Without a link, anyone is a friend and nobody an admin."""

    def __init__(
        self,
        archive: Archive,
        account: BotAccount | None,
        settled: Callable[[], Awaitable[None]],
        chance: Random,
        pages: Pages,
    ) -> None:
        """`settled` waits until the room's earlier steps are stored."""
        link = account.link if account else None
        self.chance = chance
        self.platform = link.abilities.platform if link else Platform(beats=False)
        if pages.claim_code and not self.platform.in_browser:
            self.platform = _with_seat_pages(self.platform)
        self.awaits_delivery = link is not None and not self.platform.in_browser
        self._pages = pages
        self._archive = archive
        self._link = link
        self._sender = account.sender if account else None
        self._settled = settled
        self._known: dict[Question[Any], object] = {}

    def ask(self, question: Question[A]) -> A:
        if question not in self._known:
            raise Missing(question)
        return cast("A", self._known[question])

    async def step(self, room: Room, event: Input) -> Outcome:
        """Run a step, fetching each fact that it misses and running it again. Raises only `StoreError`."""
        while len(self._known) < _MOST_QUESTIONS:
            try:
                return run_step(room, event, self)
            except Missing as missing:
                self._known[missing.question] = await self._fetch(room.group.id, missing.question)
            except Exception as error:
                _log_mishap(room, "A step", error)
                break
        return mishap(room, event, self)

    async def computers_input(self, room: Room, at: int) -> Input:
        """The next input of computers that are due. Other rooms are served while they think."""
        while True:
            try:
                for event in driver.next_input(room, at, self):
                    if event:
                        return event
                    await asyncio.sleep(0)
            except Missing as missing:
                self._known[missing.question] = await self._fetch(room.group.id, missing.question)
            except Exception as error:
                _log_mishap(room, "The computers' thinking", error)
                assert room.game and room.game.play
                return Thought(at, minds=room.game.play.computers)

    async def _fetch(self, group: str, question: Question[Any]) -> object:
        link = self._link
        match question:
            case Member(account):
                return await link.member(group, account) if link else Membership(account, admin=False)
            case WhoIs(text):
                return await link.who_is(group, text) if link else None
            case Admins():
                return await link.admins(group) if link else frozenset()
            case PageWithCode(code, sender):
                return self._pages.claim_code(code, group, sender) if self._pages.claim_code else None
            case Obstacle():
                return await link.obstacle(group) if link else ""
            case Strangers(accounts):
                friends = await link.friends() if link else frozenset(accounts)
                return None if friends is None else frozenset(accounts) - friends
        await self._settled()
        if isinstance(question, Unsent):
            return bool(self._sender and self._sender.unsent(group, question.to, question.part))
        return await self._archive.answer(group, question)
