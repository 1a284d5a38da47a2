"""A bot of the official platform, as the engine's `Link`."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from nonebot import logger

from faguan_engine.model.facts import Contact, Membership, Platform
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Abilities, Chat, Message, Sent
from faguan_engine.reading import times
from nonebot_plugin_faguan.official import ids, texts
from nonebot_plugin_faguan.official.allowance import Allowance
from nonebot_plugin_faguan.official.api import Api
from nonebot_plugin_faguan.official.memory import Remember
from nonebot_plugin_faguan.official.mutes import GroupMutes, MemberMutes, MuteCalls
from nonebot_plugin_faguan.official.people import People
from nonebot_plugin_faguan.official.sender import Sender, text_body
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.official.switches import Switches
from nonebot_plugin_faguan.pictures import Painter
from nonebot_plugin_faguan.send_failures import SendFailures

_LOOK_SECONDS = 3  # for which a deadline waits to learn whether its group is muted
_GATHERING = 1.0  # seconds between two sends to one chat, in which what follows is gathered into one message


def platform_of(settings: OfficialSettings) -> Platform:
    return Platform(
        patience=settings.night_wait,
        how_to_fetch=texts.HOW_TO_FETCH.format(limit=times.rough(round(settings.night_wait))),
        buttons=settings.buttons,
        beats=False,
        has_obstacles=True,
        contact=Contact(ask=texts.ASK_TO_WRITE, lacking=texts.HAS_NOT_WRITTEN),
    )


class OfficialLink:
    def __init__(
        self,
        api: Api,
        settings: OfficialSettings,
        painter: Painter | None,
        remember: Remember,
        *,
        connected: Callable[[], Awaitable[bool]],
        group_muted: Callable[[str, bool], None],
        now: Callable[[], float] = time.time,
    ) -> None:
        self.account = ids.ours(settings.app_id)
        self.abilities = Abilities(
            account_pause=(0, 0),
            chat_pause=_GATHERING,
            pictures=1 if painter else 0,
            daily_messages=settings.daily_pushes,
            platform=platform_of(settings),
        )
        self.people = People(remember, now)
        self.allowance = Allowance(settings, remember, now)
        self.switches = Switches(api, remember, now)
        self.failures = SendFailures(self.account, self.group_name)
        self._sender = Sender(
            api, self.allowance, self.switches, self.failures, painter=painter, offers_buttons=settings.buttons, now=now
        )
        calls = MuteCalls(api, now)
        self._member_mutes = MemberMutes(calls, now)
        self.group_mutes = GroupMutes(calls, now, group_muted)
        self._connected = connected
        self._superusers = settings.superusers

    def load(self, memos: Mapping[str, str]) -> None:
        for keeper in (self.people.members, self.people.chats, self.allowance, self.switches.groups):
            keeper.load(memos)

    def _addressed(self, chat: Chat) -> Chat:
        return Chat(self.people.chat_of(chat.id), private=True) if chat.private else chat

    def delay(self, chat: Chat, *, urgent: bool = True) -> float:
        chat = self._addressed(chat)
        return 0 if self._sender.may_retry(chat) else self.allowance.delay(chat, urgent=urgent)

    async def send(self, message: Message) -> Sent:
        """`message.pings` are left out, since an @ works only in Markdown."""
        chat = self._addressed(message.chat)
        spent = self.allowance.day_is_spent(chat)
        fate = await self._sender.send(chat, message)
        if not chat.private and not spent and self.allowance.day_is_spent(chat):
            logger.warning(texts.GROUP_PROBLEM.format(group=self.failures.title(chat.id), problem=texts.DAY_SPENT))
        return fate

    def group_problems(self) -> list[str]:
        """What each group's owner, or the host, has to mend there."""
        found = []
        for group in self.switches.groups.records:
            problems = self.switches.problems(group)
            if self.allowance.day_is_spent(Chat(group, private=False)):
                problems.append(texts.DAY_SPENT)
            found += [texts.GROUP_PROBLEM.format(group=self.failures.title(group), problem=each) for each in problems]
        return found

    async def obstacle(self, group: str) -> str:
        switches = self.switches
        chat = Chat(group, private=False)
        if not await switches.ask(group):
            if not switches.heard_all_lately(group):
                switches.note_hearing(group, None)
            if not switches.pushed_lately(group):
                self.allowance.refuse_pushes(chat, 0)  # the owner may just have turned them on
                if not self.allowance.push_delay(chat, urgent=True):
                    await self._sender.post(chat, text_body(texts.PUSH_TEST), reply=None)
        if switches.groups[group].pushes:
            self.allowance.refuse_pushes(chat, 0)
        return "".join(switches.problems(group))

    async def mute(self, group: str, account: Account, seconds: int) -> Sent:
        return await self._member_mutes.set(group, account, seconds)

    async def friends(self) -> frozenset[Account]:
        return self.people.reachable()

    async def member(self, group: str, account: Account) -> Membership | None:
        known = self.people.membership(group, account)
        if account in self._superusers or self.people.chat_of(account) in self._superusers:
            return Membership(known.name if known else "", admin=True)
        return known

    async def admins(self, group: str) -> frozenset[Account]:
        return self.people.admins(group)

    async def who_is(self, group: str, text: str) -> Account | None:
        return self.people.who_is(group, text)

    async def in_group(self, group: str, account: Account) -> bool:
        return self.people.in_group(group, account)

    async def alive(self, group: str) -> bool:
        if not await self._connected():
            return False
        with suppress(TimeoutError):
            await asyncio.wait_for(self.group_mutes.look(group), _LOOK_SECONDS)
        return True

    def group_name(self, group: str) -> str:
        known = self.switches.groups.records.get(group)
        return known.name if known else ""
