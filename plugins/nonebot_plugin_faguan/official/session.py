"""Keeps a WebSocket open to the platform's gateway, which is how events reach us.

A socket starts with the gateway's hello. We then either identify, which starts a session, or resume the last one, which
replays what was said meanwhile. A day allows only 1,000 new sessions, and a new one loses the gap. So when a socket
ends, we keep the session, the token and the intents unless the close code blames them, and wait longer after each
failure in a row.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, IntEnum, auto
from typing import Any, Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidProxy

from faguan_engine.reading.times import HOUR, MINUTE
from nonebot_plugin_faguan.official import texts
from nonebot_plugin_faguan.official.api import Answer
from nonebot_plugin_faguan.official.client import Client, unreachable

_MESSAGES, _DEPARTURES = 1 << 25, 1 << 24  # intents
_MISSED_HEARTBEATS = 2.5
_HANDSHAKE_SECONDS = 30
_LONGEST_PAUSE = MINUTE
_LONGEST_PAUSE_BEFORE_IDENTIFYING = 5 * MINUTE
_MOST_FAILED_RESUMES = 4  # a gateway may end a session that it has forgotten by just closing the socket
_UNEXPLAINED_REFUSALS = 3  # in a row, after which the token and the intents are suspected
# Each new session of the last hour, past the first few, adds to the pause before the next. That allows some 32 an hour.
_FREE_SESSIONS, _PAUSE_A_SESSION = 3, 4


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Blame(Enum):
    TOKEN = auto()
    SESSION = auto()
    INTENTS = auto()
    BOT = auto()  # trying again would not help


# What each close code blames, and what the host is told.
_CLOSE_CODES: dict[int | None, tuple[Blame | None, str]] = {
    4004: (Blame.TOKEN, texts.BAD_TOKEN),
    4006: (Blame.SESSION, texts.CLOSED),
    4007: (Blame.SESSION, texts.CLOSED),
    4008: (None, texts.CLOSED),  # too fast
    4009: (None, texts.CLOSED),  # the socket has had its hour
    4013: (Blame.INTENTS, texts.NO_INTENTS),
    4014: (Blame.INTENTS, texts.NO_INTENTS),
    4914: (Blame.BOT, texts.TAKEN_DOWN),
    4915: (Blame.BOT, texts.BANNED),
}


class Listener(Protocol):
    def cannot_connect(self, problem: str) -> None: ...

    def connected(self, user: dict[str, Any], *, resumed: bool) -> None:
        """`user` is the bot, as the platform describes it."""

    def disconnected(self, *, silent: bool) -> None:
        """`silent`: the socket had been dead since its last sign of life."""

    def sign_of_life(self) -> None: ...

    def take(self, event: dict[str, Any]) -> None: ...


async def dial(address: str) -> ClientConnection:
    try:
        return await connect(address, open_timeout=_HANDSHAKE_SECONDS, close_timeout=1, max_size=None)
    except (ImportError, InvalidProxy):  # the environment names a proxy that the library cannot use
        return await connect(address, open_timeout=_HANDSHAKE_SECONDS, close_timeout=1, max_size=None, proxy=None)


def why_no_gateway(answer: Answer, *, resuming: bool) -> str:
    """What the platform's answer about its gateway says is wrong. Empty if nothing."""
    if not answer.ok or not answer.body.get("url"):
        return answer.cause or texts.UNKNOWN_FAILURE.format(code=answer.label)
    limit = answer.body.get("session_start_limit")
    spent = isinstance(limit, dict) and limit.get("remaining") == 0
    return texts.NO_SESSIONS_LEFT if spent and not resuming else ""


class Session:
    def __init__(
        self,
        client: Client,
        listener: Listener,
        now: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._sleep = sleep
        self._client = client
        self._listener = listener
        self._now = now
        self._address = ""
        self._intents = _MESSAGES | _DEPARTURES
        self._id = ""  # of the session that can be resumed
        self._sequence = 0  # of its last event
        self._user: dict[str, Any] = {}
        self._socket: ClientConnection | None = None  # while events come through it
        self._acknowledges = False  # the gateway has answered a heartbeat, so its silence means something
        self._failures = 0  # tries since a socket last worked
        self._refusals = 0  # those of them in which the gateway turned down an identify or a resume
        self._identified: list[float] = []  # when

    async def run(self) -> None:
        """Returns only if the bot is taken down or banned."""
        while await self._try_once():
            await self._sleep(self._pause())

    async def ping(self) -> bool:
        """Send a heartbeat out of turn. False if no answer to it is to be expected."""
        if not self._socket or not self._acknowledges:
            return False
        await self._beat(self._socket)
        return True

    def _pause(self) -> float:
        identifying = not self._id
        longest = _LONGEST_PAUSE_BEFORE_IDENTIFYING if identifying and self._refusals else _LONGEST_PAUSE
        pause: float = min(2 ** min(self._failures, 10), longest)
        self._identified = [at for at in self._identified if self._now() - at < HOUR]
        rationed = (len(self._identified) - _FREE_SESSIONS) * _PAUSE_A_SESSION
        return max(pause, rationed) if identifying else pause

    async def _try_once(self) -> bool:
        """One socket, from dialling to its end. False if there is no use in trying again."""
        token = await self._client.token()
        problem = await self._find_gateway() if token else self._client.token_problem
        if not problem:
            try:
                socket = await dial(self._address)
            except Exception:
                self._address = ""
                problem = unreachable()
            else:
                return await self._use(socket, await self._client.token())
        self._failures += 1
        self._listener.cannot_connect(problem)
        return True

    async def _find_gateway(self) -> str:
        """Returns what is wrong, if anything. The platform is asked again only after a failure to connect."""
        if self._address:
            return ""
        answer = await self._client.call("GET", "gateway", "bot")
        problem = why_no_gateway(answer, resuming=bool(self._id))
        self._address = "" if problem else str(answer.body["url"])
        return problem

    async def _use(self, socket: ClientConnection, token: str) -> bool:
        silent = False
        try:
            await self._converse(socket, token)
        except TimeoutError:
            silent = True
        except (ConnectionClosed, ValueError, LookupError, TypeError):  # or a frame that makes no sense
            pass
        finally:
            code = socket.close_code
            worked = self._socket is not None
            self._socket = None
            if worked:
                self._listener.disconnected(silent=silent)
            await socket.close()
        return self._learn(code, token, worked=worked)

    def _learn(self, code: int | None, token: str, *, worked: bool) -> bool:
        """Drop whatever the socket's end blames. False if that is the bot itself."""
        blame, told = _CLOSE_CODES.get(code, (None, texts.CLOSED))
        problem = told.format(code=texts.CLOSE_CODE.format(code=code) if code else texts.NO_CLOSE_CODE)
        if not worked:
            self._failures += 1
            self._refusals += 1
        if not worked or blame is Blame.BOT:
            self._listener.cannot_connect(problem)
        unexplained = not worked and code not in _CLOSE_CODES and self._refusals % _UNEXPLAINED_REFUSALS == 0
        if blame is Blame.TOKEN:
            self._client.distrust(token, problem)
        elif blame is Blame.INTENTS:
            self._intents = _MESSAGES  # not every bot may be told of departures
            self._forget_session()
        elif self._id and (blame is Blame.SESSION or self._refusals >= _MOST_FAILED_RESUMES):
            self._forget_session()
        elif not self._id and unexplained:
            self._client.distrust(token, problem)
            self._intents ^= _DEPARTURES
        return blame is not Blame.BOT

    def _forget_session(self) -> None:
        if self._id:
            self._id = ""
            self._failures = self._refusals = 0

    async def _converse(self, socket: ClientConnection, token: str) -> None:
        hello = await _receive(socket, _HANDSHAKE_SECONDS)
        interval = hello["d"]["heartbeat_interval"] / 1000
        await socket.send(json.dumps(self._greeting(token)))
        heart = asyncio.create_task(self._keep_beating(socket, interval))
        try:
            while True:
                patience = interval * _MISSED_HEARTBEATS if self._acknowledges else None
                frame = await _receive(socket, patience if self._socket else _HANDSHAKE_SECONDS)
                if frame["op"] == Op.RECONNECT:
                    return
                if frame["op"] == Op.INVALID_SESSION:
                    if frame.get("d") is not True:
                        self._forget_session()
                    with suppress(TimeoutError):  # the close code that follows says why
                        await asyncio.wait_for(socket.wait_closed(), 1)
                    return
                self._take(socket, frame)
        finally:
            heart.cancel()

    def _greeting(self, token: str) -> dict[str, Any]:
        if self._id:
            return {"op": Op.RESUME, "d": {"token": f"QQBot {token}", "session_id": self._id, "seq": self._sequence}}
        self._identified.append(self._now())
        details = {"token": f"QQBot {token}", "intents": self._intents, "shard": [0, 1], "properties": {}}
        return {"op": Op.IDENTIFY, "d": details}

    def _take(self, socket: ClientConnection, frame: dict[str, Any]) -> None:
        if frame["op"] == Op.HEARTBEAT_ACK:
            self._acknowledges = True
        if frame["op"] == Op.DISPATCH:
            self._sequence = frame.get("s") or self._sequence
            new = frame.get("t") == "READY"
            if new:
                self._id = frame["d"]["session_id"]
                self._user = frame["d"]["user"]
            if not self._socket:
                self._socket = socket
                self._failures = self._refusals = 0
                self._listener.connected(self._user, resumed=not new)
        if self._socket:
            self._listener.sign_of_life()
        if frame["op"] == Op.DISPATCH:
            self._listener.take(frame)

    async def _keep_beating(self, socket: ClientConnection, interval: float) -> None:
        while not self._socket:
            await asyncio.sleep(0.1)
        while True:
            await self._beat(socket)
            await asyncio.sleep(interval)

    async def _beat(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            await socket.send(json.dumps({"op": Op.HEARTBEAT, "d": self._sequence}))


async def _receive(socket: ClientConnection, patience: float | None) -> dict[str, Any]:
    async with asyncio.timeout(patience):
        return dict(json.loads(await socket.recv()))
