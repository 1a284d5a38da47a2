"""Every change that we make to the OneBot adapter's insides. It is why the adapter's version is pinned."""

from functools import cache
from typing import Any

from nonebot.adapters.onebot.v11 import Adapter, Bot, Event
from nonebot.adapters.onebot.v11 import adapter as adapter_module
from nonebot.adapters.onebot.v11.exception import NoLogException
from nonebot.adapters.onebot.v11.utils import log
from nonebot.drivers import Request, Response
from nonebot.internal.adapter import message as message_module
from nonebot.utils import escape_tag
from pydantic import TypeAdapter

from nonebot_plugin_faguan.onebot import texts
from nonebot_plugin_faguan.onebot.gateway import Gateway
from nonebot_plugin_faguan.onebot.guard import Refusals, from_afar


def apply(gateway: Gateway, refusals: Refusals) -> None:
    _hear_events_first(gateway)
    _follow_connections(gateway)
    _demand_proof(refusals)
    _keep_private_text_out_of_logs()
    _build_validators_once()


def _hear_events_first(gateway: Gateway) -> None:
    """Give each event to the gateway before NoneBot handles it, since a matcher would come too late.

    `handle_event` may wait half a minute for a quoted message, during which a recall or the sender's next order would
    overtake it, and it edits the message as well.
    """
    pass_on = Bot.handle_event

    async def handle_event(bot: Bot, event: Event) -> None:
        if not await gateway.takes(bot, event):
            await pass_on(bot, event)

    Bot.handle_event = handle_event  # type: ignore[method-assign, assignment]


def _follow_connections(gateway: Gateway) -> None:
    """Tell the gateway of each connection at once. NoneBot's hooks run later, and events could overtake them."""
    connect = Adapter.bot_connect
    disconnect = Adapter.bot_disconnect

    def bot_connect(adapter: Adapter, bot: Any) -> None:
        connect(adapter, bot)
        gateway.connected(bot)

    def bot_disconnect(adapter: Adapter, bot: Any) -> None:
        gateway.disconnected(bot)
        disconnect(adapter, bot)

    Adapter.bot_connect = bot_connect  # type: ignore[method-assign, assignment]
    Adapter.bot_disconnect = bot_disconnect  # type: ignore[method-assign, assignment]


def _demand_proof(refusals: Refusals) -> None:
    """Closes the ways into the adapter that do not ask who is calling."""
    check_signature = Adapter._check_signature
    check_token = Adapter._check_access_token

    def signed(self: Adapter, request: Request) -> Response | None:
        # The token guards only the WebSocket: without a secret, a POST could speak in anyone's name.
        if not self.onebot_config.onebot_secret:
            refusals.note(texts.POST_REFUSED)
            return Response(403, content="ONEBOT_SECRET is not set")
        return check_signature(self, request)

    def admitted(self: Adapter, request: Request) -> Response | None:
        if not self.onebot_config.onebot_access_token and from_afar(request):
            refusals.note(texts.TOKEN_NEEDED)
            return Response(403, content="ONEBOT_ACCESS_TOKEN is not set")
        if refusal := check_token(self, request):
            refusals.note(texts.TOKEN_WRONG)
        else:
            refusals.clear()
        return refusal

    Adapter._check_signature = signed  # type: ignore[method-assign]
    Adapter._check_access_token = admitted  # type: ignore[method-assign]


def _keep_private_text_out_of_logs() -> None:
    describe = Event.get_log_string

    def get_log_string(event: Event) -> str:
        # Who is typing to the bot shows who acts at night.
        if "input_status" in (getattr(event, "notice_type", None), getattr(event, "sub_type", None)):
            raise NoLogException
        # "message_sent" is the QQ side's echo of our own messages, roles included.
        if event.post_type.startswith("message") and getattr(event, "message_type", None) != "group":
            return escape_tag(f"[{event.get_event_name()}]: from {getattr(event, 'user_id', '?')}, text withheld")
        return describe(event)

    def adapter_log(level: str, message: str, exception: Exception | None = None) -> None:
        # Both the adapter's line about an event that it cannot parse and the parser's error quote the event.
        if "Failed to parse event" in message or message == "Event Parser Error":
            log(level, "An event could not be parsed, text withheld")
        else:
            log(level, message, exception)

    Event.get_log_string = get_log_string  # type: ignore[method-assign, assignment]
    adapter_module.log = adapter_log  # type: ignore[attr-defined]


def _build_validators_once() -> None:
    """Cache pydantic's validators. NoneBot builds one for each event and segment, which is most of parsing."""
    validator_of = cache(TypeAdapter)

    def validate(kind: type, data: object) -> Any:
        return validator_of(kind).validate_python(data)

    message_module.type_validate_python = validate  # type: ignore[attr-defined, assignment]
    adapter_module.type_validate_python = validate  # type: ignore[attr-defined, assignment]
