"""Hands a OneBot account's messages to the runtime.

Most are handed over at once. One that needs a look-up first, such as a voice message, is held, and so are its sender's
later ones, so that each person's last word stays their last.
"""

import asyncio
import time
from functools import partial
from typing import Any

from msgspec.structs import replace
from nonebot.adapters.onebot.v11 import Event

from faguan_engine.model.inputs import MENTION, mention
from faguan_engine.model.snapshot import Account
from faguan_engine.reading import names
from faguan_engine.runtime import Heard, Runtime
from nonebot_plugin_faguan.neighbours import alone
from nonebot_plugin_faguan.onebot import texts
from nonebot_plugin_faguan.onebot.link import OneBotLink
from nonebot_plugin_faguan.onebot.reading import field, has_voice, name_of, text_of, without_unresolved_ats
from nonebot_plugin_faguan.typed import command_text, is_auto_reply, is_command, may_be_leaving_another_game
from nonebot_plugin_faguan.voice import UnheardVoice

_ANONYMOUS = "80000000"
_MOST_ATS_LOOKED_UP = 3

Ours = asyncio.Future[bool]


class Messages:
    def __init__(self, runtime: Runtime, prefixes: list[str], links: dict[Account, OneBotLink]) -> None:
        """`links` has our accounts that are connected."""
        self._runtime = runtime
        self._prefixes = prefixes
        self._links = links
        self._voice = UnheardVoice(runtime)

    def take(self, link: OneBotLink, event: Event) -> Ours | None:
        """None for a message that is certainly not ours."""
        heard = self._as_typed(link, event)
        if not heard:
            return None
        if not heard.group:
            link.friendships.wrote(heard.sender, temporary=field(event, "sub_type") != "friend")
        voice = has_voice(event) and self._listens_to(heard)
        outsiders = self._outsiders_in_command(heard)
        if not (voice or outsiders or heard.sender in link.held):
            return self._hand_over(link, heard)
        earlier = link.held.get(heard.sender)
        held = asyncio.create_task(self._look_up_first(link, heard, earlier, voice=voice, outsiders=outsiders))
        link.held[heard.sender] = held
        held.add_done_callback(partial(_release, link, heard.sender))
        return asyncio.create_task(_in_the_end(held))

    def _as_typed(self, link: OneBotLink, event: Event) -> Heard | None:
        sender = field(event, "user_id")
        private = field(event, "message_type") == "private"
        group = "" if private else field(event, "group_id")
        # Another of our accounts is no player, and must not be answered.
        if not sender or not (private or group) or sender == _ANONYMOUS or sender in self._links:
            return None
        text = text_of(event)
        # A system tip comes as an empty message. Answering an automatic reply would draw the next one.
        if not text or is_auto_reply(text):
            return None
        if group:
            text = link.directory.with_copied_ats(group, text)
        return Heard(
            link.account,
            group,
            sender,
            text.replace(mention(link.account), "").strip(),
            message=field(event, "message_id"),
            name=name_of(getattr(event, "sender", None)),
            sent=event.time if 0 < event.time < time.time() * 2 else 0,
            addressed=mention(link.account) in text,
            alone=alone(),
        )

    def _listens_to(self, heard: Heard) -> bool:
        if heard.group:
            return self._runtime.wants(heard.bot, heard.group, heard.text)
        return self._voice.was_for_us(heard.bot, "", heard.sender)

    def _outsiders_in_command(self, heard: Heard) -> list[Account]:
        """Those whom a group's command names and who may be bots, since they do not play."""
        named = MENTION.findall(heard.text) if heard.group and not heard.addressed else []
        outsiders = [
            account
            for account in named
            if account != "0" and account not in self._links and not self._runtime.in_a_game(heard.bot, account)
        ]
        return outsiders[:_MOST_ATS_LOOKED_UP] if outsiders and is_command(heard.text, self._prefixes) else []

    async def _look_up_first(
        self,
        link: OneBotLink,
        heard: Heard,
        earlier: asyncio.Task[Any] | None,
        *,
        voice: bool,
        outsiders: list[Account],
    ) -> Ours | bool | None:
        transcript = await link.transcript(heard.message) if voice else ""
        robots = await asyncio.gather(*(link.directory.is_robot(heard.group, account) for account in outsiders))
        if earlier:
            await asyncio.wait([earlier])
        if any(robots):
            return False
        if voice and not transcript:
            self._voice.say_so(heard.bot, heard.group, heard.sender)
            if not heard.group:
                return True
        return self._hand_over(link, replace(heard, text=transcript or heard.text))

    def _hand_over(self, link: OneBotLink, heard: Heard) -> Ours | None:
        text, ballot_for_nobody = without_unresolved_ats(heard.text)
        plays = partial(self._runtime.in_a_game, heard.bot)
        if heard.group and not heard.addressed and may_be_leaving_another_game(text, self._prefixes, plays):
            return None
        if ballot_for_nobody and plays(heard.sender):
            told = texts.UNRESOLVED_AT.format(name=names.adapted(heard.name, ()))
            self._runtime.tell(heard.bot, heard.group, told, to="" if heard.group else heard.sender)
        text = command_text(text, self._prefixes, private=not heard.group)
        if not text and not heard.addressed:
            return None
        if heard.group:
            if not self._runtime.wants(heard.bot, heard.group, text, heard.addressed):
                return None
            link.directory.saw(heard.group, heard.sender, heard.name)
        return self._runtime.hear(replace(heard, text=text))


def _release(link: OneBotLink, sender: Account, task: asyncio.Task[Any]) -> None:
    if link.held.get(sender) is task:
        del link.held[sender]


async def _in_the_end(held: asyncio.Task[Ours | bool | None]) -> bool:
    ours = await held
    return await ours if isinstance(ours, asyncio.Future) else bool(ours)
