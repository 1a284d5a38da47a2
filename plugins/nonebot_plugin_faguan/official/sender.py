"""Sends one message: as a reply where one is left, and else as a push."""

from collections.abc import Callable
from typing import Any

from faguan_engine.outbox.link import Chat, Message, Sent
from faguan_engine.reading.times import DAY, HOUR, MINUTE
from faguan_engine.reading.urls import defused
from nonebot_plugin_faguan.official import buttons, ids, texts
from nonebot_plugin_faguan.official.allowance import Allowance
from nonebot_plugin_faguan.official.api import Api, Verdict
from nonebot_plugin_faguan.official.events import harmless
from nonebot_plugin_faguan.official.switches import Switches
from nonebot_plugin_faguan.pictures import Painter

_TEXT, _MEDIA = 0, 7
_IMAGE = 1
_FATES = {
    Verdict.SENT: Sent.SENT,
    Verdict.UNKNOWN: Sent.UNKNOWN,
    Verdict.OFFLINE: Sent.OFFLINE,
    Verdict.SCREENED: Sent.SCREENED,
    Verdict.MUTED: Sent.MUTED,
    Verdict.NOT_A_MEMBER: Sent.REFUSED,
}
_MAY_HAVE_COUNTED = (Verdict.SENT, Verdict.UNKNOWN, Verdict.REPEATED, Verdict.EXPIRED, Verdict.SCREENED)

ReplyTo = tuple[str, int]


def plain(text: str) -> dict[str, Any]:
    return {"msg_type": _TEXT, "content": harmless(defused(text))}


def path_of(chat: Chat, leaf: str) -> tuple[str, ...]:
    return "v2", "users" if chat.private else "groups", ids.theirs(chat.id), leaf


class Sender:
    def __init__(
        self,
        api: Api,
        allowance: Allowance,
        switches: Switches,
        painter: Painter | None,
        now: Callable[[], float],
        *,
        offers_buttons: bool,
    ) -> None:
        self._api = api
        self._allowance = allowance
        self._switches = switches
        self._painter = painter
        self._now = now
        self._buttons_from = 0.0 if offers_buttons else float("inf")
        self._pictures_from = 0.0
        self._unsure: dict[Chat, tuple[str, ReplyTo]] = {}  # each chat's last reply, if its fate is unknown

    def may_retry(self, chat: Chat) -> bool:
        """A reply that is tried again needs no new number."""
        return chat in self._unsure

    async def send(self, chat: Chat, message: Message) -> Sent:
        body = await self._pictured(chat, message) if message.sheets else plain(message.text)
        if body is None:
            return Sent.REFUSED
        text, earlier = self._unsure.pop(chat, ("", None))
        # The platform refuses a second reply under one number, so a retry under the same one cannot show twice.
        retry = earlier if text == message.text else None
        if not retry and self._allowance.delay(chat, urgent=True):
            return Sent.LATER
        if chat.private and self._allowance.replies_left(chat) == 1 and not self._allowance.takes_pushes(chat):
            body["content"] += f"\n{texts.LAST_REPLY}"
        reply = retry or self._allowance.take_reply(chat)
        verdict = await self.post(chat, body, reply, counted=bool(retry))
        if retry and verdict is Verdict.REPEATED and self._allowance.knows_all_replies(chat, retry[0]):
            verdict = Verdict.SENT
        # At once, so that it is known whether a secret waits before its owner's next line is read.
        if reply and verdict is Verdict.EXPIRED and not self._allowance.delay(chat, urgent=True):
            retry, reply = None, self._allowance.take_reply(chat)
            verdict = await self.post(chat, body, reply)
        if verdict is Verdict.SENT:
            await self._offer_buttons(chat, message)
        elif verdict is Verdict.UNKNOWN and chat.private and (retry or not reply):
            self._try_another_way(chat, reply)
            return Sent.LATER
        elif verdict is Verdict.UNKNOWN and reply:
            self._unsure[chat] = message.text, reply
        return _FATES.get(verdict, Sent.LATER)

    def _try_another_way(self, chat: Chat, failed: ReplyTo | None) -> None:
        """Leave the way that failed. With none left a secret is kept until they write, and may then come twice."""
        if failed:
            self._allowance.avoid(chat, failed[0])
        else:
            self._allowance.refuse_pushes(chat, HOUR)

    async def post(self, chat: Chat, body: dict[str, Any], reply: ReplyTo | None, *, counted: bool = False) -> Verdict:
        """`counted`: an earlier try may have used the reply's number."""
        if reply:
            body = body | {"msg_id": reply[0], "msg_seq": reply[1]}
        else:
            self._allowance.take_push(chat)
        verdict = (await self._api.call("POST", *path_of(chat, "messages"), body=body)).verdict
        if not counted and verdict not in _MAY_HAVE_COUNTED:
            self._allowance.give_back(chat, reply)
        self._learn(chat, reply, verdict)
        return verdict

    def _learn(self, chat: Chat, reply: ReplyTo | None, verdict: Verdict) -> None:
        allowance = self._allowance
        if verdict is Verdict.SENT:
            allowance.went_through(chat)
        elif verdict is Verdict.TOO_FAST:
            allowance.slow_down(chat, replies=bool(reply))
        elif verdict is Verdict.NOT_ADDED:
            allowance.expire(chat)
            allowance.refuse_pushes(chat, HOUR)
        elif reply and verdict in (Verdict.EXPIRED, Verdict.NO_PUSHES):
            allowance.expire(chat, reply[0])
        elif not reply and verdict in (Verdict.EXPIRED, Verdict.NO_PUSHES, Verdict.REPEATED):
            allowance.refuse_pushes(chat, HOUR if chat.private else MINUTE)
        if not chat.private and not reply and verdict in (Verdict.SENT, Verdict.NO_PUSHES):
            self._switches.note_pushes(chat.id, verdict is Verdict.SENT)

    async def _pictured(self, chat: Chat, message: Message) -> dict[str, Any] | None:
        """None if the picture cannot go, and the outbox then sends the whole text."""
        if not self._painter or len(message.sheets) > 1 or self._now() < self._pictures_from:
            return None
        picture = await self._painter.paint(message.sheets[0])
        if not picture:
            return None
        upload = {"file_type": _IMAGE, "file_data": picture.removeprefix("base64://"), "srv_send_msg": False}
        answer = await self._api.call("POST", *path_of(chat, "files"), body=upload)
        if not answer.ok or not answer.body.get("file_info"):
            self._pictures_from = self._now() + HOUR
            return None
        return plain(message.text or " ") | {"msg_type": _MEDIA, "media": {"file_info": answer.body["file_info"]}}

    async def _offer_buttons(self, chat: Chat, message: Message) -> None:
        """They are a convenience, and never take the last reply or a push that a result may need."""
        offered = next((notice.buttons for notice in reversed(message.notices) if notice.buttons), ())
        keyboard = buttons.keyboard(offered, private=chat.private)
        if not keyboard or self._now() < self._buttons_from:
            return
        if self._allowance.replies_left(chat) > 1:
            reply = self._allowance.take_reply(chat)
        elif chat.private or self._allowance.push_delay(chat, urgent=False):
            return
        else:
            reply = None
        if await self.post(chat, keyboard, reply) in (Verdict.UNKNOWN, Verdict.SCREENED):
            self._buttons_from = self._now() + DAY
