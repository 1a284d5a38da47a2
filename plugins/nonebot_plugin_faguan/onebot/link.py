"""One QQ account behind OneBot v11, as the engine's `Link`."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

from nonebot.adapters.onebot.v11 import ActionFailed, Bot

from faguan_engine.contract import Sheet
from faguan_engine.model.facts import Contact, Membership, Platform
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.link import Abilities, Chat, Message, Sent
from faguan_engine.reading.urls import defused
from nonebot_plugin_faguan.onebot import texts
from nonebot_plugin_faguan.onebot.directory import Directory
from nonebot_plugin_faguan.onebot.friends import Friends
from nonebot_plugin_faguan.onebot.pulse import Pulse
from nonebot_plugin_faguan.onebot.reading import name_of
from nonebot_plugin_faguan.pictures import Painter
from nonebot_plugin_faguan.send_failures import SendFailures
from nonebot_plugin_faguan.typed import clean

# What a client's failure says, what that means, and what the host is told. The first that fits counts. Every other
# failure, a timeout above all, may have been delivered.
_FAILURES = (
    # NapCat says this, as an "EventChecker Failed", while QQ's own network is down and its heartbeat is healthy.
    (("1006514", "网络连接异常"), Sent.OFFLINE, texts.NETWORK_DOWN),
    (("当前处于被禁言状态",), Sent.MUTED, texts.BOT_MUTED),
    (("无法获取用户信息", "EventChecker Failed", "发送消息失败 (code="), Sent.REFUSED, texts.REFUSED),
)
_REFUSED_CODES = (1400, 1404)
_MOST_PICTURES = 4
_LOOKUP_SECONDS = 10
_PROBE_SECONDS = 3
_TRANSCRIBERS = ("voice_msg_to_text", "fetch_ptt_text")  # LLBot's and NapCat's
_TRANSCRIPT_SECONDS = 8

PLATFORM = Platform(
    contact=Contact(ask=texts.ASK_TO_BEFRIEND, lacking=texts.NOT_A_FRIEND, unknown=texts.NO_FRIEND_LIST)
)

Segment = dict[str, Any]


def _text(text: str) -> Segment:
    """Text as a segment, since a plain string would be read as CQ code."""
    return {"type": "text", "data": {"text": defused(text)}}


def _fate_of(failure: Exception) -> tuple[Sent, str]:
    """What became of a failed send, and its cause for the host. The client's own words may quote a secret."""
    if not isinstance(failure, ActionFailed):
        return Sent.UNKNOWN, texts.NO_ANSWER
    wording = " ".join(str(failure.info.get(key, "")) for key in ("message", "wording", "msg"))
    for signs, fate, cause in _FAILURES:
        if any(sign in wording for sign in signs):
            return fate, cause
    if failure.info.get("retcode") in _REFUSED_CODES:
        return Sent.REFUSED, texts.REFUSED
    return Sent.UNKNOWN, texts.TIMED_OUT


class OneBotLink:
    def __init__(
        self, bot: Bot, painter: Painter | None, superusers: Collection[str], gone: Callable[[], None]
    ) -> None:
        """`gone` is called when the account turns out to be unreachable though its socket is open."""
        self.bot = bot
        self.account = bot.self_id
        self.abilities = Abilities(pictures=_MOST_PICTURES if painter else 0, platform=PLATFORM)
        self.pulse = Pulse(gone)
        self.directory = Directory(self.lookup)
        self._painter = painter
        self._superusers = superusers
        self.friendships = Friends(self.lookup)
        self.failures = SendFailures(self.account, self.group_name)
        self.held: dict[Account, asyncio.Task[Any]] = {}  # each sender's last message that awaits a look-up
        self._ats_failed: set[str] = set()  # groups whose last message had an @ and may not have arrived

    async def lookup(self, action: str, **params: Any) -> Any:
        """Call the API, and return None on any failure."""
        try:
            async with asyncio.timeout(_LOOKUP_SECONDS):
                return await self.bot.call_api(action, **params)
        except Exception:
            return None

    async def _send(self, chat: Chat, message: list[Segment] | None) -> Sent:
        if not message:
            return Sent.REFUSED
        try:
            if chat.private:
                # Never with a group_id: NapCat would post it in that group if it could not find the user.
                await self.bot.call_api("send_private_msg", user_id=int(chat.id), message=message)
            else:
                await self.bot.call_api("send_group_msg", group_id=int(chat.id), message=message)
        except Exception as failure:
            fate, cause = _fate_of(failure)
            if not chat.private or fate is not Sent.REFUSED:  # that is one person's doing
                self.failures.failed(chat, cause, everywhere=fate is Sent.OFFLINE)
            return fate
        self.failures.worked(chat)
        return Sent.SENT

    async def _message(self, text: str, pings: Sequence[Account], sheets: Sequence[Sheet]) -> list[Segment] | None:
        message = [_text(f"{text}\n" if pings else text)]
        for account in pings:
            message += [{"type": "at", "data": {"qq": account}}, _text(" ")]
        for sheet in sheets:
            picture = await self._painter.paint(sheet) if self._painter else None
            if not picture:
                return None
            message.append({"type": "image", "data": {"file": picture}})
        return message

    def delay(self, chat: Chat, *, urgent: bool = True) -> float:
        return 0

    async def send(self, message: Message) -> Sent:
        if message.chat.private:
            return await self._send_private(message.chat.id, message.text, message.sheets)
        return await self._send_group(message.chat.id, message.text, message.pings, message.sheets)

    async def _send_group(self, group: str, text: str, pings: Sequence[Account], sheets: Sequence[Sheet]) -> Sent:
        """Send to a group. An @ of someone who has left can fail the whole send, so the next try has none."""
        if group in self._ats_failed:
            self._ats_failed.discard(group)
            pings = ()
        fate = await self._send(Chat(group, private=False), await self._message(text, pings, sheets))
        if pings and fate is Sent.REFUSED:
            return await self._send_group(group, text, (), sheets)
        if pings and fate is Sent.UNKNOWN:
            self._ats_failed.add(group)
        return fate

    async def _send_private(self, to: Account, text: str, sheets: Sequence[Sheet]) -> Sent:
        if not await self.friendships.may_write_to(to):
            return Sent.REFUSED
        return await self._send(Chat(to, private=True), await self._message(text, (), sheets))

    async def mute(self, group: str, account: Account, seconds: int) -> Sent:
        try:
            await self.bot.call_api("set_group_ban", group_id=int(group), user_id=int(account), duration=seconds)
        except Exception as failure:
            return _fate_of(failure)[0]
        return Sent.SENT

    async def transcript(self, message: str) -> str:
        """What a voice message says. Empty if the client cannot tell."""
        with suppress(TimeoutError, ValueError):
            async with asyncio.timeout(_TRANSCRIPT_SECONDS):
                for action in _TRANSCRIBERS:
                    found = await self.lookup(action, message_id=int(message))
                    if isinstance(found, dict) and (text := clean(found.get("text")).strip()):
                        return text
        return ""

    async def friends(self) -> frozenset[Account] | None:
        return await self.friendships.fetch()

    async def obstacle(self, group: str) -> str:
        return ""

    async def member(self, group: str, account: Account) -> Membership | None:
        if not account.isdecimal():
            return None
        found = await self.lookup("get_group_member_info", group_id=int(group), user_id=int(account), no_cache=True)
        superuser = account in self._superusers or f"onebot:{account}" in self._superusers
        if not isinstance(found, dict):
            return Membership("", admin=True) if superuser else None
        return Membership(name_of(found), superuser or found.get("role") in ("owner", "admin"))

    async def admins(self, group: str) -> frozenset[Account]:
        return await self.directory.admins(group) - {self.account}

    async def who_is(self, group: str, text: str) -> Account | None:
        return await self.directory.who_is(group, text)

    async def in_group(self, group: str, account: Account) -> bool:
        return await self.directory.has(group, account)

    def group_name(self, group: str) -> str:
        return self.directory.names.get(group, "")

    async def alive(self, group: str) -> bool:
        if self.held:  # an order that was spoken in time may still be waiting for its transcript
            await asyncio.wait(list(self.held.values()), timeout=_TRANSCRIPT_SECONDS)
        return await self._online()

    async def _online(self) -> bool:
        """Heartbeats may be half a minute apart, so a quiet account is asked."""
        if self.pulse.overdue:
            return False
        if time.time() - self.pulse.last < _PROBE_SECONDS:
            return True
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                status = await self.bot.call_api("get_status")
        except ActionFailed:
            status = None
        except Exception:
            # With no heartbeats, nothing would ever tell us that it is back.
            return not self.pulse.interval
        if isinstance(status, dict) and status.get("online") is False and self.pulse.interval:
            self.pulse.stop()
        elif not self.pulse.overdue:
            self.pulse.answered()
        return self.pulse.online
