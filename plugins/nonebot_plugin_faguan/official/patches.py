"""Everything that touches the QQ adapter's insides. It is why the adapter's version is pinned."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol

import httpx
from nonebot.adapters.qq import ActionFailed, Adapter, ApiNotAvailable, Bot, Event, NetworkError
from nonebot.adapters.qq import adapter as adapter_module
from nonebot.adapters.qq.config import BotInfo, Intents
from nonebot.adapters.qq.exception import NoLogException
from nonebot.adapters.qq.models import Dispatch, HeartbeatAck, Opcode, Payload
from nonebot.adapters.qq.utils import log
from nonebot.drivers import URL, HTTPClientMixin, Request, Response, WebSocket

from nonebot_plugin_faguan.official.api import Answer
from nonebot_plugin_faguan.official.settings import OfficialSettings

_FIRST_RETRY, _LAST_RETRY = 1, 60
_MISSED_HEARTBEATS = 2.5
_QUOTING_LINES = ("Received payload", "Received unexpected", "Unknown payload from", "Failed to parse event")


class Listener(Protocol):
    async def prepare(self) -> None: ...

    def cannot_connect(self, *, secret_refused: bool) -> None: ...

    def connected(self, own_id: str, *, resumed: bool) -> None: ...

    def disconnected(self, *, silent: bool) -> None: ...

    def sign_of_life(self) -> None: ...

    def take(self, kind: str, data: dict[str, Any], event_id: str) -> asyncio.Future[bool]:
        """The future says whether the event was ours."""


class FaguanAdapter(Adapter):
    """The adapter for our one bot. It has a name of its own, since a host's project may run other bots on theirs."""

    listener: Listener
    _socket: WebSocket | None = None
    _interval = 0.0  # between heartbeats
    _acknowledges = False  # the gateway has answered a heartbeat, so its silence means something
    _resuming = False
    _silent = False  # the socket was given up for its silence

    @classmethod
    def get_name(cls) -> str:
        return "QQ (Faguan)"

    def configure(self, settings: OfficialSettings, listener: Listener) -> None:
        wanted = dict.fromkeys(Intents.model_fields, False) | {"c2c_group_at_messages": True, "group_members": True}
        info = BotInfo(id=settings.app_id, secret=settings.secret, intent=Intents.model_validate(wanted))
        self.listener = listener
        self.bot = Bot(self, info.id, info)
        self._settings = settings

    def get_api_base(self) -> URL:
        return URL(self._settings.api_base)

    def get_auth_base(self) -> URL:
        return URL(self._settings.auth_base)

    async def startup(self) -> None:
        """Unlike the adapter's own, this opens no webhook route."""
        assert isinstance(self.driver, HTTPClientMixin)
        self._session = self.driver.get_session(timeout=self._settings.api_timeout)
        await self._session.setup()
        self._spawn(self._connect())

    async def shutdown(self) -> None:
        await super().shutdown()
        await self._session.close()

    async def request(self, setup: Request) -> Response:
        """The adapter would open a new connection for every call."""
        return await self._session.request(setup)

    def _spawn(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _connect(self) -> None:
        """The adapter gives up for good if its first request fails."""
        await self.listener.prepare()
        wait = _FIRST_RETRY
        while not (address := await self._gateway_address()):
            await asyncio.sleep(wait)
            wait = min(wait * 2, _LAST_RETRY)
        await self._forward_ws(self.bot, URL(address), (0, 1))

    async def _gateway_address(self) -> str:
        answer = await self.call("GET", "gateway", "bot")
        if answer.reached and not answer.body.get("url"):
            self.listener.cannot_connect(secret_refused=False)
        return str(answer.body.get("url") or "")

    async def _has_token(self) -> bool:
        try:
            await self.bot.get_access_token()
        except Exception as error:
            # The adapter raises this when the platform answered, and lets the HTTP client's own errors through.
            answered = isinstance(error, NetworkError) and "status code 5" not in str(error)
            self.listener.cannot_connect(secret_refused=answered and "status code 429" not in str(error))
            return False
        return True

    async def call(self, method: str, *path: str, body: Mapping[str, Any] | None = None) -> Answer:
        """The adapter's own methods drop the body of an error that comes with HTTP 200."""
        if not await self._has_token():
            return Answer(reached=False)
        try:
            found = await self.bot._request(Request(method, self.get_api_base().joinpath(*path), json=body))
        except ActionFailed as failure:
            return Answer(failure.status_code, failure.body if isinstance(failure.body, dict) else {})
        except ApiNotAvailable:
            return Answer(404)
        except Exception as error:
            if isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout):
                self.listener.cannot_connect(secret_refused=False)
                return Answer(reached=False)
            return Answer()
        return Answer(200, found if isinstance(found, dict) else {})

    async def _hello(self, bot: Bot, ws: WebSocket) -> int | None:
        interval = await super()._hello(bot, ws)
        self._interval = (interval or 0) / 1000
        return interval

    async def _authenticate(self, bot: Bot, ws: WebSocket, shard: tuple[int, int]) -> Any:
        if not await self._has_token():
            return None
        self._resuming = bot.ready
        intents, accepted = bot.bot_info.intent, None
        try:
            accepted = await super()._authenticate(bot, ws, shard)
        finally:
            # Not every bot may ask to be told of departures, and one that may not is turned away without a reason.
            if not accepted and not self._resuming:
                intents.group_members = not intents.group_members
                bot._access_token = None
        if accepted:
            self._socket = ws
        if accepted and not self._resuming:
            self.listener.connected(bot.self_info.id, resumed=False)
        return accepted

    def bot_disconnect(self, bot: Any) -> None:
        # The gateway may also end a session that it cannot resume by just closing the socket.
        if self._resuming:
            bot.reset()
        self._socket = None
        self.listener.disconnected(silent=self._silent)
        super().bot_disconnect(bot)

    async def receive_payload(self, bot: Bot, ws: WebSocket) -> Payload:
        """The adapter would wait for ever on a socket that has gone dead."""
        patience = self._interval * _MISSED_HEARTBEATS if self._acknowledges else None
        self._silent = False
        try:
            async with asyncio.timeout(patience or None):
                payload = await super().receive_payload(bot, ws)
        except TimeoutError:
            self._silent = True
            raise
        self._acknowledges |= isinstance(payload, HeartbeatAck)
        if self._socket and self._resuming and isinstance(payload, Dispatch):
            self._resuming = False
            self.listener.connected(bot.self_info.id, resumed=True)
        if self._socket and not self._resuming:
            self.listener.sign_of_life()
        return payload

    async def ping(self) -> bool:
        """Send a heartbeat out of turn. False if no answer to it is to be expected."""
        if not self._socket or not self._acknowledges:
            return False
        with suppress(Exception):
            await self._socket.send(json.dumps({"op": Opcode.HEARTBEAT, "d": self.bot.sequence}))
        return True

    def dispatch_event(self, bot: Bot, payload: Dispatch) -> None:
        """Ours are taken here, in their order of arrival. The others go on to NoneBot's plugins."""
        data = payload.data if isinstance(payload.data, dict) else {}
        ours = self.listener.take(payload.type, data, payload.id or "")

        def pass_on(_: object) -> None:
            if not ours.result():
                if payload.type.startswith("GROUP_") and payload.type.endswith("_MESSAGE_CREATE"):
                    _complete(data)
                Adapter.dispatch_event(self, bot, payload)

        ours.add_done_callback(pass_on)


def _complete(message: dict[str, Any]) -> None:
    """Add what the adapter demands of a group's message and the platform's documents do not promise."""
    message.setdefault("group_id", message["group_openid"])
    for user in message.get("mentions") or ():
        user.setdefault("scope", "single")
        user.setdefault("is_you", bool(user.get("bot")))


def keep_private_text_out_of_logs() -> None:
    describe = Event.get_log_string

    def get_log_string(event: Event) -> str:
        # Even who writes in private, and when, shows who acts at night.
        if not getattr(event, "group_openid", None) and event.get_type() != "meta_event":
            raise NoLogException
        return describe(event)

    def adapter_log(level: str, message: str, exception: Exception | None = None) -> None:
        """The adapter's lines quote events whole, and so may the errors that it passes."""
        quoting = next((start for start in _QUOTING_LINES if message.startswith(start)), None)
        cause = f" ({type(exception).__name__})" if exception else ""
        log(level, f"{quoting}, text withheld" if quoting else message + cause)

    Event.get_log_string = get_log_string  # type: ignore[method-assign, assignment]
    adapter_module.log = adapter_log  # type: ignore[attr-defined]
