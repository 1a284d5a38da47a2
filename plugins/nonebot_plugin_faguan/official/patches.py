"""Hands the events that are not ours to NoneBot's other plugins, through the QQ adapter's insides.

It is why the adapter's version is pinned. The connection itself is ours: see `session` and `client`.
"""

import logging
from typing import Any

from nonebot.adapters.qq import Adapter, Bot, Event
from nonebot.adapters.qq import adapter as adapter_module
from nonebot.adapters.qq.config import BotInfo
from nonebot.adapters.qq.exception import NoLogException
from nonebot.adapters.qq.models import Dispatch, User
from nonebot.adapters.qq.utils import log
from nonebot.drivers import URL, Request, Response

from nonebot_plugin_faguan.official.client import Client
from nonebot_plugin_faguan.official.settings import OfficialSettings


class FaguanAdapter(Adapter):
    """The adapter for our one bot. It has a name of its own, since a host's project may run other bots on theirs."""

    @classmethod
    def get_name(cls) -> str:
        return "QQ (Faguan)"

    def setup(self) -> None:
        """Unlike the adapter's own, this dials nothing and opens no webhook route."""
        self.driver.on_shutdown(self.shutdown)

    def configure(self, settings: OfficialSettings, client: Client) -> None:
        self._bot = Bot(self, settings.app_id, BotInfo(id=settings.app_id, secret=settings.secret))
        self._bot.get_access_token = client.token  # type: ignore[method-assign]
        self._settings = settings
        self._client = client

    def get_api_base(self) -> URL:
        return URL(self._settings.api_base)

    async def request(self, setup: Request) -> Response:
        """Other plugins' calls go through our client, so the project needs no driver for them."""
        response = await self._client.http.request(
            setup.method,
            str(setup.url),
            content=setup.content,
            data=setup.data,
            json=setup.json,
            files=setup.files,
            headers=tuple(setup.headers.items()),
        )
        return Response(
            response.status_code, headers=response.headers.multi_items(), content=response.content, request=setup
        )

    def connected(self, user: dict[str, Any]) -> None:
        self._bot.self_info = User.model_construct(**user)
        self.bot_connect(self._bot)

    def disconnected(self) -> None:
        self.bot_disconnect(self._bot)

    def pass_on(self, kind: str, data: dict[str, Any], event_id: str) -> None:
        if kind.startswith("GROUP_") and kind.endswith("_MESSAGE_CREATE"):
            _complete(data)
        self.dispatch_event(self._bot, Dispatch.model_construct(data=data, type=kind, id=event_id))


def _complete(message: dict[str, Any]) -> None:
    """Add what the adapter demands of a group's message and the platform's documents do not promise."""
    message.setdefault("group_id", message["group_openid"])
    for user in message.get("mentions") or ():
        user.setdefault("scope", "single")
        user.setdefault("is_you", bool(user.get("bot")))


def keep_private_chats_out_of_logs() -> None:
    """Even without its text, a line about a private chat shows who acts at night, and when."""
    describe = Event.get_log_string

    def get_log_string(event: Event) -> str:
        if not getattr(event, "group_openid", None) and event.get_type() != "meta_event":
            raise NoLogException
        return describe(event)

    def adapter_log(level: str, message: str, exception: Exception | None = None) -> None:
        if "Failed to parse event" in message:  # the line and the parser's error both quote the event
            log("DEBUG", "An event could not be parsed for other plugins, text withheld")
        else:
            log(level, message, exception)

    Event.get_log_string = get_log_string  # type: ignore[method-assign, assignment]
    adapter_module.log = adapter_log  # type: ignore[attr-defined]
    # In a project that shows the libraries' logs, httpx names the person in each request.
    logging.getLogger("httpx").addFilter(lambda record: "/v2/users/" not in record.getMessage())
