"""Every change that we make to the OneBot adapter's insides. It is why the adapter's version is pinned."""

from typing import Any

from nonebot.adapters.onebot.utils import get_auth_bearer
from nonebot.adapters.onebot.v11 import Adapter, Bot, Event
from nonebot.adapters.onebot.v11 import adapter as adapter_module
from nonebot.adapters.onebot.v11.exception import NoLogException
from nonebot.adapters.onebot.v11.utils import log
from nonebot.drivers import Request, Response

from nonebot_plugin_faguan.onebot.gateway import Gateway
from nonebot_plugin_faguan.onebot.guard import Guard


def apply(gateway: Gateway, guard: Guard, *, standalone: bool) -> None:
    _hear_events_first(gateway)
    _follow_connections(gateway)
    _ask_who_is_calling(guard, standalone=standalone)
    _keep_private_chats_out_of_logs()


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


def _ask_who_is_calling(guard: Guard, *, standalone: bool) -> None:
    check_signature = Adapter._check_signature
    check_token = Adapter._check_access_token

    def signed(self: Adapter, request: Request) -> Response | None:
        if not guard.check_post() and standalone:
            return Response(403, content="ONEBOT_SECRET is not set")
        return check_signature(self, request)

    def admitted(self: Adapter, request: Request) -> Response | None:
        guard.check_token(get_auth_bearer(request.headers.get("authorization")))
        return check_token(self, request)

    Adapter._check_signature = signed  # type: ignore[method-assign]
    Adapter._check_access_token = admitted  # type: ignore[method-assign]


def _keep_private_chats_out_of_logs() -> None:
    """Even without its text, a line about a private chat shows who acts at night, and when."""
    describe = Event.get_log_string

    def get_log_string(event: Event) -> str:
        # "message_sent" is the QQ side's echo of our own messages, roles included.
        private = event.post_type.startswith("message") and getattr(event, "message_type", None) != "group"
        kinds = {getattr(event, "notice_type", None), getattr(event, "sub_type", None)}
        if private or kinds & {"input_status", "friend_recall"}:
            raise NoLogException
        return describe(event)

    def adapter_log(level: str, message: str, exception: Exception | None = None) -> None:
        if "Failed to parse event" in message:  # the line and the parser's error both quote the event
            log(level, "An event could not be parsed, text withheld")
        # Each receipt is a call, and its echo is an event that fits only the most general class.
        elif not message.startswith(("Calling API", "Event Parser Error")):
            log(level, message, exception)

    Event.get_log_string = get_log_string  # type: ignore[method-assign, assignment]
    adapter_module.log = adapter_log  # type: ignore[attr-defined]
