"""Sends one message: as a reply where one is left, and else as a push."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from faguan_engine.outbox.link import Chat, Message, Sent
from faguan_engine.reading.times import DAY, HOUR, MINUTE
from faguan_engine.reading.urls import defused
from nonebot_plugin_faguan.official import buttons, ids, texts
from nonebot_plugin_faguan.official.allowance import Allowance, ReplyTo
from nonebot_plugin_faguan.official.api import Answer, Api, Verdict
from nonebot_plugin_faguan.official.markup import harmless, without_dots
from nonebot_plugin_faguan.official.switches import Switches
from nonebot_plugin_faguan.pictures import Painter
from nonebot_plugin_faguan.send_failures import SendFailures

_TEXT, _MEDIA = 0, 7
_IMAGE = 1
_FATES = {
    Verdict.SENT: Sent.SENT,
    Verdict.UNKNOWN: Sent.UNKNOWN,
    Verdict.NO_BUTTONS: Sent.REFUSED,
    Verdict.NOT_A_MEMBER: Sent.REFUSED,
    Verdict.SCREENED: Sent.SCREENED,
    Verdict.LINK: Sent.SCREENED,
    Verdict.TOO_LONG: Sent.TOO_LONG,
    Verdict.MUTED: Sent.MUTED,
}
_MAY_HAVE_COUNTED = (Verdict.SENT, Verdict.UNKNOWN, Verdict.REPEATED, Verdict.EXPIRED, Verdict.SCREENED, Verdict.LINK)

Body = dict[str, Any]


def text_body(text: str) -> Body:
    return {"msg_type": _TEXT, "content": harmless(defused(text))}


def path_of(chat: Chat, leaf: str) -> tuple[str, ...]:
    return "v2", "users" if chat.private else "groups", ids.theirs(chat.id), leaf


@dataclass(frozen=True)
class _Unsure:
    """A reply of unknown fate. The platform takes each number once, so a retry under this one cannot show twice."""

    text: str
    reply: ReplyTo
    push_next: bool = False  # it has failed twice, so the message that it answers may be the trouble


class Sender:
    def __init__(
        self,
        api: Api,
        allowance: Allowance,
        switches: Switches,
        failures: SendFailures,
        *,
        painter: Painter | None,
        offers_buttons: bool,
        now: Callable[[], float],
    ) -> None:
        self._api = api
        self._allowance = allowance
        self._switches = switches
        self._failures = failures
        self._painter = painter
        self._offers_buttons = offers_buttons
        self._now = now
        self._no_buttons_until: dict[Chat, float] = {}
        self._no_pictures_until: dict[Chat, float] = {}
        self._no_dots_until = 0.0  # a name is in every chat of its game, and each refusal may cost a reply
        self._unsure: dict[Chat, _Unsure] = {}

    def may_retry(self, chat: Chat) -> bool:
        """Whether the chat has a reply of unknown fate, which can be tried again without using up another."""
        return chat in self._unsure

    async def send(self, chat: Chat, message: Message) -> Sent:
        unsure = self._unsure.pop(chat, None)
        if unsure and unsure.text != message.text:
            unsure = None
        if not unsure and self._allowance.delay(chat, urgent=True):
            return Sent.LATER
        body = await self._pictured(chat, message) if message.sheets else text_body(message.text)
        if body is None:
            return Sent.REFUSED
        answer, reply = await self._try_each_way(chat, body, unsure)
        verdict = answer.verdict
        retried = unsure is not None and reply == unsure.reply
        if reply and retried and verdict is Verdict.REPEATED and self._allowance.knows_all_replies(chat, reply.message):
            verdict = Verdict.SENT
        if verdict is Verdict.SENT:
            if unsure and not retried:
                self._allowance.avoid(chat, unsure.reply.message)
            self._failures.worked(chat)
            await self._offer_buttons(chat, message)
            return Sent.SENT
        if answer.cause:
            self._failures.failed(chat, answer.cause, everywhere=answer.stops_everything)
        if verdict is Verdict.UNKNOWN and reply:
            self._doubt(chat, _Unsure(message.text, reply, push_next=retried))
        elif unsure and (answer.stops_everything or (unsure.push_next and not reply)):
            self._unsure[chat] = replace(unsure, push_next=False)
        return Sent.OFFLINE if answer.stops_everything else _FATES.get(verdict, Sent.LATER)

    async def _try_each_way(self, chat: Chat, body: Body, unsure: _Unsure | None) -> tuple[Answer, ReplyTo | None]:
        """The last answer, and the reply that it was to. A refusal that we can mend is mended at once."""
        allowance = self._allowance
        if not unsure and allowance.delay(chat, urgent=True):  # other chats took the last pushes during an upload
            return Answer(held_back=True), None
        reply = unsure.reply if unsure else allowance.take_reply(chat)
        if unsure and unsure.push_next and not allowance.push_delay(chat, urgent=True):
            reply = None
        counted = bool(unsure and reply)
        while True:
            content = body["content"]
            if reply and chat.private and not allowance.replies_left(chat) and not allowance.takes_pushes(chat):
                content += f"\n{texts.LAST_REPLY}"
            if self._now() < self._no_dots_until:
                content = without_dots(content)
            answer = await self.post(chat, body | {"content": content}, reply, counted=counted)
            if answer.verdict is Verdict.LINK and without_dots(content) != content:
                self._no_dots_until = self._now() + DAY
            elif not reply or answer.verdict not in (Verdict.EXPIRED, Verdict.UNANSWERABLE):
                return answer, reply
            if allowance.delay(chat, urgent=True):
                return Answer(held_back=True), None
            reply = allowance.take_reply(chat)
            counted = False

    def _doubt(self, chat: Chat, unsure: _Unsure) -> None:
        """Keep the reply for the next try. After two failures another takes its place, if there is one."""
        if unsure.push_next and self._allowance.has_other_reply(chat, unsure.reply.message):
            self._allowance.avoid(chat, unsure.reply.message)
        else:
            self._unsure[chat] = unsure

    async def post(self, chat: Chat, body: Body, reply: ReplyTo | None, *, counted: bool = False) -> Answer:
        """Send a body as this reply, or else as a push. `counted`: an earlier try may have used the reply's number."""
        if reply:
            body = body | {"msg_id": reply.message, "msg_seq": reply.number}
        else:
            self._allowance.take_push(chat)
        answer = await self._api.call("POST", *path_of(chat, "messages"), body=body)
        if not counted and answer.verdict not in _MAY_HAVE_COUNTED:
            self._allowance.give_back(chat, reply)
        self._learn(chat, reply, answer.verdict)
        return answer

    def _learn(self, chat: Chat, reply: ReplyTo | None, verdict: Verdict) -> None:
        allowance = self._allowance
        if verdict is Verdict.SENT:
            allowance.went_through(chat)
        elif verdict is Verdict.TOO_FAST:
            allowance.slow_down(chat, replies=bool(reply))
        elif verdict is Verdict.NOT_ADDED:
            allowance.expire(chat)
            allowance.refuse_pushes(chat, HOUR)
        elif reply and verdict is Verdict.UNANSWERABLE:
            allowance.avoid(chat, reply.message)
        elif reply and verdict in (Verdict.EXPIRED, Verdict.NO_PUSHES):
            allowance.expire(chat, reply.message)
        elif not reply and verdict in (Verdict.EXPIRED, Verdict.UNANSWERABLE, Verdict.NO_PUSHES, Verdict.REPEATED):
            allowance.refuse_pushes(chat, HOUR if chat.private else MINUTE)
        if not chat.private and not reply and verdict in (Verdict.SENT, Verdict.NO_PUSHES):
            self._switches.note_pushes(chat.id, verdict is Verdict.SENT)

    async def _pictured(self, chat: Chat, message: Message) -> Body | None:
        """Upload a message's picture and return its body. None if that fails: the outbox then sends the whole text."""
        if not self._painter or len(message.sheets) > 1 or self._now() < self._no_pictures_until.get(chat, 0):
            return None
        picture = await self._painter.paint(message.sheets[0])
        if not picture:
            return None
        upload = {"file_type": _IMAGE, "file_data": picture.removeprefix("base64://"), "srv_send_msg": False}
        answer = await self._api.call("POST", *path_of(chat, "files"), body=upload)
        if not answer.ok or not answer.body.get("file_info"):
            if not answer.stops_everything:
                self._no_pictures_until[chat] = self._now() + HOUR
            return None
        return text_body(message.text or " ") | {"msg_type": _MEDIA, "media": {"file_info": answer.body["file_info"]}}

    async def _offer_buttons(self, chat: Chat, message: Message) -> None:
        """Send a message's buttons after it, if that takes no reply or push that a secret or a result may need."""
        offered = next((notice.buttons for notice in reversed(message.notices) if notice.buttons), ())
        keyboard = buttons.keyboard(offered, private=chat.private)
        if not keyboard or not self._offers_buttons or self._now() < self._no_buttons_until.get(chat, 0):
            return
        if self._allowance.has_reply_to_spare(chat):
            reply = self._allowance.take_reply(chat)
        elif self._allowance.has_push_to_spare(chat):
            reply = None
        else:
            return
        verdict = (await self.post(chat, keyboard, reply)).verdict
        if verdict is Verdict.NO_BUTTONS:
            self._no_buttons_until[chat] = self._now() + DAY
        elif verdict in (Verdict.UNKNOWN, Verdict.SCREENED, Verdict.LINK, Verdict.TOO_LONG):
            self._no_buttons_until[chat] = self._now() + HOUR
