"""A stand-in for NapCat or LLBot: one QQ account that dials the bot over a real WebSocket, and can misbehave.

It follows the two implementations' sources, pitfalls included: a plain string is read as CQ code, a private send with
a `group_id` can land in the group, and a member's role is stale unless it is asked for with `no_cache`.
"""

import asyncio
import base64
import contextlib
import json
import re
import time
from dataclasses import dataclass, field
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 30  # seconds that a test waits for something that must happen
TOKEN = "token-of-the-tests"
CEILING = 5000  # a longer message is acknowledged and never seen


def text(words):
    return {"type": "text", "data": {"text": words}}


def at(account):
    return {"type": "at", "data": {"qq": str(account)}}


def reply(message_id):
    return {"type": "reply", "data": {"id": str(message_id)}}


def to_cq(segments):
    def escape(words):
        return words.replace("&", "&amp;").replace("[", "&#91;").replace("]", "&#93;")

    return "".join(
        escape(s["data"]["text"])
        if s["type"] == "text"
        else f"[CQ:{s['type']}{''.join(f',{k}={v}' for k, v in s['data'].items())}]"
        for s in segments
    )


def from_cq(string):
    return [
        {"type": code[1], "data": dict(pair.split("=", 1) for pair in code[2].split(",") if pair)}
        if (code := re.fullmatch(r"\[CQ:(\w+)(.*)\]", piece))
        else text(piece)
        for piece in re.split(r"(\[CQ:[^\]]*\])", string)
        if piece
    ]


async def pause(began):
    """Between two looks. It grows with the wait, so that looking does not take the CPU from the bot."""
    await asyncio.sleep(min(0.01 + (time.monotonic() - began) / 5, 0.1))


async def until(condition, what="", patience=PATIENCE):
    """Wait for `condition()` to be true, and return it."""
    began = time.monotonic()
    while not (found := condition()):
        assert time.monotonic() < began + patience, f"waited in vain for {what() if callable(what) else what}"
        await pause(began)
    return found


@dataclass
class Member:
    nickname: str
    card: str = ""
    role: str = "member"
    cached_role: str = ""  # what NapCat still believes
    is_robot: bool = False


@dataclass
class Sent:
    """A message of the bot's, as people saw it."""

    to: int  # a group or a user
    private: bool
    segments: list
    at: float = field(default_factory=time.monotonic)

    def _of(self, kind, key):
        return [segment["data"][key] for segment in self.segments if segment["type"] == kind]

    @property
    def text(self):
        return "".join(self._of("text", "text"))

    @property
    def pings(self):
        return self._of("at", "qq")

    @property
    def images(self):
        return [base64.b64decode(file.removeprefix("base64://"), validate=True) for file in self._of("image", "file")]


@dataclass(frozen=True)
class Fault:
    """How a call goes wrong."""

    retcode: int | None  # None: no answer ever comes
    wording: str = ""
    happens: bool = False  # the call takes effect all the same


_TIMEOUT = "Timeout: NTEvent serviceAndMethod:NodeIKernelMsgService/sendMsg"
TIMED_OUT = Fault(1200, _TIMEOUT)  # also what risk control looks like
TIMED_OUT_BUT_SENT = Fault(1200, _TIMEOUT, happens=True)
NO_ANSWER = Fault(None)
NO_ANSWER_BUT_SENT = Fault(None, happens=True)
SWALLOWED = Fault(0)  # acknowledged, and nothing happens
NO_SUCH_USER = Fault(1200, "无法获取用户信息")
CHECKER_FAILED = Fault(1200, "EventChecker Failed: NTEvent serviceAndMethod:NodeIKernelMsgService/sendMsg")
SEND_FAILED = Fault(1200, "发送消息失败 (code=120)")
NO_SUCH_UID = Fault(1200, "Get Uid Error")
NETWORK_DOWN = Fault(1200, 'EventChecker Failed: NTEvent sendMsg {"result": 1006514, "errMsg": "网络连接异常!"}')
BOT_MUTED = Fault(1200, "当前处于被禁言状态")
BAD_REQUEST = Fault(1400, "请求参数错误")
UNSUPPORTED = Fault(1404, "不支持的Api")
UPLOAD_FAILED = Fault(1200, "rich media transfer failed")
BROKEN = Fault(1200, "Cannot read properties of undefined")


class _Failure(Exception):
    pass


@dataclass
class Trouble:
    action: str  # a prefix
    fault: Fault
    times: float
    when: object
    hits: int = 0

    def end(self):
        self.times = 0


class OneBot:
    def __init__(self, account=10000, flavour="napcat"):
        self.account = account
        self.flavour = flavour
        self.groups = {}  # group -> user -> Member
        self.friends = set()
        self.unlisted = set()  # new friends whom LLBot's list still lacks
        self.requests = {}  # flag -> user
        self.muted = {}  # (group, user) -> seconds
        self.calls = []  # (action, params)
        self.sent = []
        self.cq_strings = False  # report messages as CQ strings
        self.doubles = False  # report every event twice
        self._transcripts = {}  # by message
        self._troubles = []
        self._dice = Random()
        self._socket = self._reader = None

    # The world

    def join(self, group, user, nickname, *, card="", role="member", friend=True):
        self.groups.setdefault(group, {self.account: Member("机器人", role="admin")})[user] = Member(
            nickname, card, role
        )
        if friend:
            self.friends.add(user)

    def spoil(self, action, fault, *, times=float("inf"), when=lambda params: True):
        """Make calls whose name starts with `action` go wrong."""
        self._troubles.append(Trouble(action, fault, times, when))
        return self._troubles[-1]

    def to(self, chat, since=0):
        return [message for message in self.sent[since:] if message.to == chat]

    def heard(self, chat, since=0):
        return "\n".join(message.text for message in self.to(chat, since))

    def called(self, action):
        return [params for name, params in self.calls if name.startswith(action)]

    async def expect(self, chat, words="", since=0):
        """The first message to a group or user, from `sent[since]` on, that holds `words`."""
        return await until(
            lambda: next((message for message in self.to(chat, since) if words in message.text), None),
            lambda: f"{words!r} in chat {chat}, which got:\n{self.heard(chat, since)[-1500:]}",
        )

    # The socket

    async def connect(self, port, token=TOKEN, headers=None):
        await self.drop()
        headers = {"X-Self-ID": str(self.account), "X-Client-Role": "Universal", **(headers or {})}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        self._socket = await connect(
            f"ws://127.0.0.1:{port}/onebot/v11/ws", additional_headers=headers, max_size=None, proxy=None
        )
        self._reader = asyncio.create_task(self._serve(self._socket))
        await self.emit(self.event("meta_event", meta_event_type="lifecycle", sub_type="connect"))

    async def drop(self):
        """Cut the link without a goodbye."""
        if self._socket:
            self._socket.transport.abort()
            await self._reader
            self._socket = None

    def freeze(self):
        """Keep the socket open and stop reading it, as a hung client does."""
        self._socket.transport.pause_reading()

    async def emit(self, event):
        """Report an event. As in life, it is lost if the socket is closed."""
        for _ in range(1 + self.doubles if self._socket else 0):
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(json.dumps(event))
        return event

    # Events

    def event(self, post_type, **fields):
        return {"time": int(time.time()), "self_id": self.account, "post_type": post_type, **fields}

    def message(self, user, content, group=None, **fields):
        """A message event, not yet reported. `content` is a text or a list of segments."""
        segments = [text(content)] if isinstance(content, str) else content
        low = 0 if self.flavour == "napcat" else -(2**31)
        member = self.groups.get(group, {}).get(user) or self._anywhere(user)
        sender = {"user_id": user, "nickname": member.nickname}
        if group:
            place = {"message_type": "group", "sub_type": "normal", "group_id": group}
            sender |= {"card": member.card, "role": member.cached_role or member.role}
        elif user in self.friends:
            place = {"message_type": "private", "sub_type": "friend"}
        else:
            place = {"message_type": "private", "sub_type": "group"}
            (place if self.flavour == "napcat" else sender)["group_id"] = next(iter(self.groups))
        body = {
            "message_id": self._dice.randrange(low, 2**31),
            "message": to_cq(segments) if self.cq_strings else segments,
            "raw_message": to_cq(segments),
        }
        return self.event("message", user_id=user, font=14, sender=sender, **place, **body) | fields

    async def say(self, group, user, content, **fields):
        return await self.emit(self.message(user, content, group, **fields))

    async def whisper(self, user, content, **fields):
        return await self.emit(self.message(user, content, **fields))

    async def speak(self, user, transcript, group=None):
        """A voice message. With no transcript, the client fails to read it."""
        event = self.message(user, [{"type": "record", "data": {"file": "x.amr"}}], group)
        self._transcripts[event["message_id"]] = transcript
        return await self.emit(event)

    async def recall(self, message, by=None):
        fields = {"notice_type": "friend_recall", "user_id": message["user_id"], "message_id": message["message_id"]}
        if message["message_type"] == "group":
            operator = by or message["user_id"]
            fields |= {"notice_type": "group_recall", "group_id": message["group_id"], "operator_id": operator}
        return await self.emit(self.event("notice", **fields))

    async def decrease(self, group, user, how="leave"):
        """`how` is leave, kick, kick_me or disband. NapCat may give 0 for the user."""
        if how in ("kick_me", "disband"):
            del self.groups[group]
        else:
            self.groups[group].pop(user, None)
        fields = {"sub_type": how, "group_id": group, "user_id": user, "operator_id": user if how == "leave" else 0}
        return await self.emit(self.event("notice", notice_type="group_decrease", **fields))

    async def notice(self, kind, **fields):
        return await self.emit(self.event("notice", notice_type=kind, **fields))

    async def ask_friendship(self, user, flag=None):
        flag = flag or (str(int(time.time())) if self.flavour == "napcat" else f"u_{user:x}")
        self.requests[flag] = user
        return await self.emit(self.event("request", request_type="friend", user_id=user, comment="", flag=flag))

    async def heartbeat(self, online=True, interval=30.0):
        status = {"online": online, "good": True}
        await self.emit(
            self.event("meta_event", meta_event_type="heartbeat", status=status, interval=int(interval * 1000))
        )

    async def log_out(self):
        await self.emit(self.event("notice", notice_type="bot_offline", user_id=self.account, tag="", message="下线"))

    def _anywhere(self, user):
        return next((members[user] for members in self.groups.values() if user in members), Member("路人"))

    # Calls

    async def _serve(self, socket):
        with contextlib.suppress(ConnectionClosed):
            async for frame in socket:
                call = json.loads(frame)
                if answer := self._answer(call["action"], call["params"]):
                    await socket.send(json.dumps(answer | {"echo": call["echo"]}))

    def _answer(self, action, params):
        self.calls.append((action, params))
        fault = data = None
        for trouble in self._troubles:
            if trouble.hits < trouble.times and action.startswith(trouble.action) and trouble.when(params):
                trouble.hits += 1
                fault = trouble.fault
                break
        handler = getattr(self, f"_do_{action}", None)
        if not handler:
            fault = UNSUPPORTED
        elif not fault or fault.happens:
            try:
                data = handler(**params)
            except _Failure as failure:
                fault = failure.args[0]
        if not fault or fault.retcode == 0:
            return {"status": "ok", "retcode": 0, "data": data}
        if fault.retcode is None:
            return None
        wording = {"message": fault.wording, "wording": fault.wording}
        return {"status": "failed", "retcode": fault.retcode, "data": None, **wording}

    def _post(self, to, private, message):
        sent = Sent(to, private, from_cq(message) if isinstance(message, str) else message)
        if any(segment["type"] == "node" for segment in sent.segments):
            raise _Failure(BAD_REQUEST)
        if len(sent.text) <= CEILING:
            self.sent.append(sent)
        return {"message_id": self._dice.randrange(2**31)}

    def _do_send_group_msg(self, group_id, message, **_):
        if group_id not in self.groups:
            raise _Failure(CHECKER_FAILED if self.flavour == "napcat" else SEND_FAILED)
        pinged = (
            {segment["data"]["qq"] for segment in message if segment["type"] == "at"} if type(message) is list else ()
        )
        if any(int(user) not in self.groups[group_id] for user in pinged):
            raise _Failure(NO_SUCH_UID if self.flavour == "napcat" else SEND_FAILED)
        return self._post(group_id, False, message)

    def _do_send_private_msg(self, user_id, message, group_id=None, **_):
        if user_id in self.friends:
            return self._post(user_id, True, message)
        if group_id and self.flavour == "napcat":
            return self._do_send_group_msg(group_id, message)
        raise _Failure(NO_SUCH_USER)

    def _do_send_msg(self, message_type, **params):
        return (self._do_send_private_msg if message_type == "private" else self._do_send_group_msg)(**params)

    def _do_get_msg(self, **_):
        raise _Failure(Fault(1200, "消息不存在"))

    def _transcribe(self, flavour, message_id):
        if flavour != self.flavour or not self._transcripts.get(message_id):
            raise _Failure(BROKEN if flavour == self.flavour else UNSUPPORTED)
        return {"text": self._transcripts[message_id]}

    def _do_voice_msg_to_text(self, message_id):
        return self._transcribe("llbot", message_id)

    def _do_fetch_ptt_text(self, message_id):
        return self._transcribe("napcat", message_id)

    def _do_get_friend_list(self, **_):
        listed = self.friends - self.unlisted
        return [{"user_id": user, "nickname": self._anywhere(user).nickname, "remark": ""} for user in listed]

    def _do_get_group_list(self, **_):
        return [{"group_id": group, "group_name": f"群{group}"} for group in self.groups]

    def _do_get_group_member_info(self, group_id, user_id, no_cache=False, **_):
        member = self.groups.get(group_id, {}).get(user_id)
        if not member:
            raise _Failure(Fault(1200, f"群({group_id})成员{user_id}不存在"))
        role = member.role if no_cache else member.cached_role or member.role
        return {
            "group_id": group_id,
            "user_id": user_id,
            "nickname": member.nickname,
            "card": member.card,
            "role": role,
            "is_robot": member.is_robot,
        }

    def _do_get_group_member_list(self, group_id, **_):
        return [self._do_get_group_member_info(group_id, user) for user in self.groups.get(group_id, {})]

    def _do_set_friend_add_request(self, flag, approve=True, **_):
        if flag not in self.requests:
            raise _Failure(Fault(1200, "No such request"))
        user = self.requests.pop(flag)
        if approve:
            self.friends.add(user)

    def _do_set_group_ban(self, group_id, user_id, duration, **_):
        members = self.groups[group_id]
        ranks = ["member", "admin", "owner"]
        if ranks.index(members[self.account].role) <= ranks.index(members[user_id].role) or duration >= 30 * 86400:
            raise _Failure(Fault(1200, "ERR_NOT_GROUP_ADMIN"))
        self.muted[group_id, user_id] = duration
