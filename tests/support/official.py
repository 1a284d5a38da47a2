"""A stand-in for QQ's official platform on loopback: its token service, its API and its gateway.

It enforces the strictest limits that any source gives, and notes each breach. People and groups are named here as
the engine names them, `qq:` and an openid.
"""

import asyncio
import contextlib
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count

import h11
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.onebot import Trouble, until

APP_ID, SECRET = "102030405", "s3cr3t-of-the-app"
OWN_ID = "B07B07"
MESSAGES_INTENT, MEMBERS_INTENT = 1 << 25, 1 << 24


@dataclass(frozen=True)
class Fault:
    code: int
    status: int = 400
    happens: bool = False  # the message arrives all the same


BUSY = Fault(50055001, 500)
BUSY_BUT_SENT = Fault(50055001, 500, happens=True)
NO_ID = Fault(0, 200)
TOO_FAST = Fault(0, 429)
SCREENED = Fault(40034006, 200)
EXPIRED = Fault(40034005)
UNANSWERABLE = Fault(40034024)
NOT_WHITELISTED = Fault(11298, 401)
BOT_OFFLINE = Fault(40054016)
_LINK, _TOO_LONG, _BAD_REQUEST = Fault(40054010), Fault(40054007), Fault(40011000)
_USED_UP, _REPEATED, _OVER_THE_RATE = Fault(40034128), Fault(40054005), Fault(40034100)
_GROUP_REFUSES, _PERSON_REFUSES, _NOT_ADDED = Fault(40034105), Fault(40054013), Fault(40054004)
_NOT_A_MEMBER, _NO_MARKDOWN, _NOT_INVITED = Fault(40054003), Fault(304036), Fault(11253)


class _Failure(Exception):
    pass


@dataclass
class Limits:
    private_replies: int = 4
    private_window: float = 3600
    group_replies: int = 5
    group_window: float = 300
    chat_pushes: int = 20  # a minute
    daily_pushes: int = 1000
    all_pushes: int = 30  # a minute, to groups and to people each
    longest: int = 5000
    mute_calls: int = 60  # a minute
    mutes_a_call: int = 20


@dataclass
class Group:
    members: dict = field(default_factory=dict)  # account -> (name, role)
    hears_all: bool = True
    pushes: bool = True
    mute_rule: dict = field(default_factory=lambda: {"mode": "none"})
    muted: dict = field(default_factory=dict)  # openid -> until when


@dataclass
class Sent:
    """A message of the bot's, as people saw it."""

    to: str
    private: bool
    body: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return self.body.get("content", "")

    @property
    def pushed(self):
        return not (self.body.get("msg_id") or self.body.get("event_id"))

    @property
    def buttons(self):
        rows = self.body.get("keyboard", {}).get("content", {}).get("rows", [])
        return {button["render_data"]["label"]: button["action"]["data"] for row in rows for button in row["buttons"]}


def _openid(name):
    return name.removeprefix("qq:")


async def _end(socket, code):
    if code:
        await socket.close(code)
    else:
        socket.transport.abort()


class Platform:
    def __init__(self, *, private_pushes=True, markdown=False, tells_state=False, limits=None):
        self.account = f"qq:{APP_ID}"
        self.limits = limits or Limits()
        self.private_pushes = private_pushes
        self.markdown = markdown
        self.tells_state = tells_state
        self.intents = MESSAGES_INTENT | MEMBERS_INTENT  # that this bot may ask for
        self.groups = defaultdict(Group)
        self.private_ids = {}  # where someone's id in private is not the one in the group
        self.added = set()
        self.refusing = set()  # people who take no pushes
        self.calls = []  # (method, path, body)
        self.sent = []
        self.breaches = []
        self.mutes = []
        self.doubles = False
        self.gateway_failures = 0
        self.deaf = False  # the gateway keeps its socket open, and neither sends nor answers
        self.identified = self.resumed = 0
        self.greetings = []  # each identify and resume, taken or not
        self.turn_away = []  # the close code for each of the next ones; None cuts the socket
        self.sessions_left = 1000
        self.tokens = 1  # the number of the one that works
        self.token_requests = 0
        self.token_errors = []  # the code for each of the next requests
        self.refuses_everything = None  # a fault for every call of the API
        self.dots_are_links = False
        self._mute_calls = []
        self._unanswerable = set()
        self._heard = {}  # message id -> (chat, time, the numbers of its replies)
        self._pushes = []  # (chat, private, time)
        self._troubles = []
        self._ids = count(1)
        self._events = []  # of this session, for a resume
        self._session = self._socket = None
        self._clients = set()

    async def __aenter__(self):
        self._http = await asyncio.start_server(self._serve_http, "127.0.0.1", 0)
        self._gateway = await serve(self._serve_gateway, "127.0.0.1", 0, close_timeout=0.1)
        return self

    async def __aexit__(self, *_):
        self._http.close()
        for writer in self._clients:
            writer.close()
        self._gateway.close()
        await self._gateway.wait_closed()

    @property
    def settings(self):
        """With both addresses, so that nothing dials out."""
        base = f"http://127.0.0.1:{self._http.sockets[0].getsockname()[1]}"
        return {
            "FAGUAN_QQ_APP_ID": APP_ID,
            "FAGUAN_QQ_SECRET": SECRET,
            "QQ_API_BASE": f"{base}/",
            "QQ_AUTH_BASE": f"{base}/app/getAppAccessToken",
            "NO_PROXY": "127.0.0.1",
        }

    # The world

    def join(self, group, user, name, *, role="member"):
        self.groups[group].members[user] = name, role

    def spoil(self, fault, *, times=float("inf"), when=lambda to, body: True):
        """Make sends go wrong."""
        self._troubles.append(Trouble("", fault, times, when))
        return self._troubles[-1]

    def forget_messages(self, chat):
        """None of the chat's messages so far can be replied to any more."""
        for message, (owner, _, numbers) in self._heard.items():
            if owner == chat:
                self._heard[message] = owner, float("-inf"), numbers

    def spoil_message(self, chat):
        """The chat's newest message cannot be replied to, though older ones can."""
        self._unanswerable.update([message for message, (owner, *_) in self._heard.items() if owner == chat][-1:])

    def kill_token(self):
        """Long before its stated end. The API then answers with HTTP 500."""
        self.tokens += 1

    @property
    def _authorization(self):
        return f"QQBot token-{self.tokens}"

    def to(self, chat, since=0):
        return [message for message in self.sent[since:] if message.to == self.private_ids.get(chat, chat)]

    def heard(self, chat, since=0):
        return "\n".join(message.text for message in self.to(chat, since))

    async def expect(self, chat, words="", since=0):
        return await until(
            lambda: next((each for each in self.to(chat, since) if each.text and words in each.text), None),
            lambda: f"{words!r} in chat {chat}, which got:\n{self.heard(chat, since)[-1500:]}",
        )

    # Events

    def message(self, user, content, group=None, *, at_bot=False, **fields):
        """A message event, not yet reported. In a group it has only the fields that the documents show."""
        data = {"id": f"ROBOT1.0_{next(self._ids)}.{'x' * 100}!", "timestamp": datetime.now(UTC).isoformat()}
        data["content"] = content
        if not group:
            openid = _openid(self.private_ids.get(user, user))
            data["author"] = {"id": openid, "user_openid": openid, "username": ""}
            return {"t": "C2C_MESSAGE_CREATE", "d": data | fields}
        name, role = self.groups[group].members[user]
        openid = _openid(user)
        data["author"] = {"id": openid, "member_openid": openid, "username": name, "member_role": role, "bot": False}
        data["group_openid"] = _openid(group)
        return {"t": "GROUP_AT_MESSAGE_CREATE" if at_bot else "GROUP_MESSAGE_CREATE", "d": data | fields}

    async def say(self, group, user, content, **how):
        return await self.emit(self.message(user, content, group, **how))

    async def whisper(self, user, content, **how):
        return await self.emit(self.message(user, content, **how))

    async def speak(self, user, transcript, group=None):
        voice = {"content_type": "voice", "url": "", **({"asr_refer_text": transcript} if transcript else {})}
        return await self.emit(self.message(user, "", group, attachments=[voice]))

    async def forward(self, group, user, lines):
        """A chat record, which arrives flattened."""
        return await self.say(group, user, "\n".join(["[群聊的聊天记录]", *lines]), message_type=102)

    async def notice(self, kind, **names):
        data = {key: _openid(name) for key, name in names.items()}
        return await self.emit({"t": kind, "d": data | {"timestamp": int(time.time()), "op_member_openid": "OP"}})

    async def emit(self, event):
        """Report an event. If the socket is closed it waits for a resume, and is lost if none comes."""
        kind, data = event["t"], event["d"]
        if kind.endswith("MESSAGE_CREATE") and "author" in data:
            chat = "qq:" + (data.get("group_openid") or data["author"]["id"])
            if kind == "GROUP_MESSAGE_CREATE" and not self.groups[chat].hears_all:
                return event
            self._heard.setdefault(data["id"], (chat, time.monotonic(), set()))
            if kind == "C2C_MESSAGE_CREATE":
                self.added.add(chat)
        for _ in range(1 + self.doubles):
            await self._dispatch(kind, data)
        return event

    async def _dispatch(self, kind, data):
        number = len(self._events) + 1
        self._events.append(json.dumps({"op": 0, "s": number, "t": kind, "id": f"{kind}:{number}", "d": data}))
        if self._socket and not self.deaf:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(self._events[-1])

    # The gateway

    async def connected(self, patience=60):
        await until(lambda: self._socket, "the bot to connect", patience)

    async def drop(self, *, resumable=True, code=None):
        socket, self._socket = self._socket, None
        if not resumable:
            self._session = None
        if socket:
            await _end(socket, code)

    async def _serve_gateway(self, socket):
        with contextlib.suppress(ConnectionClosed):
            await socket.send(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
            async for frame in socket:
                payload = json.loads(frame)
                if payload["op"] in (2, 6):
                    self.greetings.append(payload["d"])
                if payload["op"] in (2, 6) and self.turn_away:
                    await _end(socket, self.turn_away.pop(0))
                elif payload["op"] in (2, 6) and payload["d"]["token"] != self._authorization:
                    await socket.close(4004)
                elif payload["op"] == 2:
                    await self._identify(socket, payload["d"])
                elif payload["op"] == 6:
                    await self._resume(socket, payload["d"])
                elif not self.deaf:
                    await socket.send(json.dumps({"op": 11}))
        if self._socket is socket:
            self._socket = None

    async def _identify(self, socket, given):
        assert given["intents"] & MESSAGES_INTENT
        if given["intents"] & ~self.intents:
            await socket.close(4014)
            return
        self.identified += 1
        self._session, self._events, self._socket = f"session-{self.identified}", [], socket
        user = {"id": OWN_ID, "username": "法官", "bot": True}
        await self._dispatch("READY", {"version": 1, "session_id": self._session, "user": user, "shard": [0, 1]})

    async def _resume(self, socket, given):
        if given["session_id"] != self._session:
            await socket.send(json.dumps({"op": 9, "d": False}))
            return
        self.resumed += 1
        replayed = given["seq"]
        while replayed < len(self._events):
            await socket.send(self._events[replayed])
            replayed += 1
        self._socket = socket
        await self._dispatch("RESUMED", "")

    # The API

    async def _serve_http(self, reader, writer):
        self._clients.add(writer)
        http, request, body = h11.Connection(h11.SERVER), None, b""
        with contextlib.suppress(ConnectionError, h11.ProtocolError), contextlib.closing(writer):
            while not isinstance(event := http.next_event(), h11.ConnectionClosed):
                if event is h11.NEED_DATA:
                    http.receive_data(await reader.read(1 << 16))
                elif isinstance(event, h11.Request):
                    request, body = event, b""
                elif isinstance(event, h11.Data):
                    body += event.data
                else:
                    status, answer = self._answer(request, json.loads(body or "{}"))
                    data = json.dumps(answer).encode()
                    response = h11.Response(status_code=status, headers=[("content-length", str(len(data)))])
                    writer.write(b"".join(map(http.send, (response, h11.Data(data), h11.EndOfMessage()))))
                    http.start_next_cycle()
        self._clients.discard(writer)

    def _answer(self, request, body):
        path = request.target.decode().partition("?")[0]
        if path == "/app/getAppAccessToken":
            right = body == {"appId": APP_ID, "clientSecret": SECRET}
            self.token_requests += 1
            if self.token_errors or not right:
                return 200, {"code": self.token_errors.pop(0) if right else 100016, "echo": body}
            return 200, {"access_token": f"token-{self.tokens}", "expires_in": "7200"}
        if dict(request.headers).get(b"authorization") != self._authorization.encode():
            return 500, {"code": 11244}
        self.calls.append((request.method.decode(), path, body))
        try:
            return 200, self._route(path, body)
        except _Failure as failure:
            fault = failure.args[0]
            return fault.status, {"err_code": fault.code, "message": "failed"}

    def _route(self, path, body):
        if self.refuses_everything:
            raise _Failure(self.refuses_everything)
        if path == "/gateway/bot":
            self.gateway_failures -= 1
            if self.gateway_failures >= 0:
                raise _Failure(BUSY)
            limit = {"total": 1000, "remaining": self.sessions_left, "reset_after": 1, "max_concurrency": 1}
            address = f"ws://127.0.0.1:{self._gateway.sockets[0].getsockname()[1]}/"
            return {"url": address, "shards": 1, "session_start_limit": limit}
        kind, openid, leaf = re.fullmatch(r"/v2/(groups|users)/(\w+)/(.+)", path).groups()
        chat = f"qq:{openid}"
        if leaf == "messages":
            return self._send(chat, kind == "users", body)
        if leaf == "files":
            return {"file_info": f"picture of {len(body['file_data'])}"}
        if leaf == "restrict_chat_setting":
            return self._restrict(chat, body.get("members"))
        if leaf == "bot_state" and self.tells_state:
            hearing = "all" if self.groups[chat].hears_all else "only_mention"
            return {"allow_proactive_msg": self.groups[chat].pushes, "recv_msg_setting": hearing}
        raise _Failure(_NOT_INVITED)

    def _restrict(self, chat, members):
        group, now = self.groups[chat], time.monotonic()
        self._mute_calls = [*(at for at in self._mute_calls if now - at < 60), now]
        if len(self._mute_calls) > self.limits.mute_calls or len(members or ()) > self.limits.mutes_a_call:
            self._breach("too many mutes", chat, _OVER_THE_RATE)
        if members is None:
            return {"global_rule": group.mute_rule, "members": []}
        for member in members:
            _, role = group.members[f"qq:{member['member_openid']}"]
            wrong_op = "add" if member["member_openid"] in group.muted else "update"
            if role != "member" or member["op"] == wrong_op:
                raise _Failure(_BAD_REQUEST)
        for member in members:
            group.muted.pop(member["member_openid"], None)
            if member["op"] != "del":
                group.muted[member["member_openid"]] = member["mute_expire_at"]
        self.mutes += members
        return {}

    def _send(self, chat, private, body):
        trouble = next((each for each in self._troubles if each.hits < each.times and each.when(chat, body)), None)
        if trouble:
            trouble.hits += 1
            if not trouble.fault.happens:
                raise _Failure(trouble.fault)
        if private and chat not in self.added:
            raise _Failure(_NOT_ADDED)
        if not private and chat not in self.groups:
            raise _Failure(_NOT_A_MEMBER)
        if body["msg_type"] == 2 and not self.markdown:
            raise _Failure(_NO_MARKDOWN)
        if re.search("<|@everyone|https?://", body.get("content", "")):
            self.breaches.append(("markup or a link", chat, body["content"]))
        shown = json.dumps(body.get("keyboard")) + body.get("content", "")
        if self.dots_are_links and re.search(r"[A-Za-z]\.[A-Za-z]", shown):
            raise _Failure(_LINK)
        if len(body.get("content", "")) > self.limits.longest:
            raise _Failure(_TOO_LONG)
        if body.get("msg_id") in self._unanswerable:
            raise _Failure(UNANSWERABLE)
        if body.get("msg_id"):
            self._count_reply(chat, private, body)
        elif not body.get("event_id"):
            self._count_push(chat, private)
        self.sent.append(Sent(chat, private, body))
        if trouble:
            raise _Failure(trouble.fault)
        return {"id": f"sent-{len(self.sent)}", "timestamp": datetime.now(UTC).isoformat()}

    def _breach(self, what, chat, fault):
        self.breaches.append((what, chat))
        raise _Failure(fault)

    def _count_reply(self, chat, private, body):
        owner, at, numbers = self._heard[body["msg_id"]]
        limits = self.limits
        if owner != chat:
            self._breach("a reply to another chat's message", chat, EXPIRED)
        if body["msg_seq"] in numbers:
            raise _Failure(_REPEATED)
        if at == float("-inf"):
            raise _Failure(EXPIRED)
        if time.monotonic() - at > (limits.private_window if private else limits.group_window):
            self._breach("a late reply", chat, EXPIRED)
        if len(numbers) >= (limits.private_replies if private else limits.group_replies):
            self._breach("a reply too many", chat, _USED_UP)
        numbers.add(body["msg_seq"])

    def _count_push(self, chat, private):
        if private and (chat in self.refusing or not self.private_pushes):
            raise _Failure(_PERSON_REFUSES)
        if not private and not self.groups[chat].pushes:
            raise _Failure(_GROUP_REFUSES)
        now, limits = time.monotonic(), self.limits
        lately = [to for to, was_private, at in self._pushes if was_private == private and now - at < 60]
        today = [to for to, _, _ in self._pushes if to == chat]
        if len(lately) >= limits.all_pushes or lately.count(chat) >= limits.chat_pushes:
            self._breach("too many pushes in a minute", chat, _OVER_THE_RATE)
        if len(today) >= limits.daily_pushes:
            self._breach("too many pushes in a day", chat, _OVER_THE_RATE)
        self._pushes.append((chat, private, now))
