"""Keeps private text out of NoneBot's log at every level, and sends the engine's log there."""

import logging

from nonebot.adapters.onebot.v11 import Event, adapter
from nonebot.adapters.onebot.v11.utils import log
from nonebot.log import LoguruHandler
from nonebot.utils import escape_tag


def install() -> None:
    describe = Event.get_log_string

    def discreet(self: Event) -> str:
        # "message_sent" is the QQ side's echo of our own messages, roles included.
        if self.post_type.startswith("message") and getattr(self, "message_type", None) != "group":
            return escape_tag(f"[{self.get_event_name()}]: from {getattr(self, 'user_id', '?')}, text withheld")
        return describe(self)

    Event.get_log_string = discreet  # type: ignore[method-assign, assignment]
    adapter.log = _adapter_log  # type: ignore[attr-defined]

    engine = logging.getLogger("faguan_engine")
    engine.setLevel(logging.INFO)
    engine.addHandler(LoguruHandler())
    engine.propagate = False


def _adapter_log(level: str, message: str, exception: Exception | None = None) -> None:
    """Both the adapter's line about an event that it cannot parse and the parser's error quote the event."""
    if "Failed to parse event" in message or message == "Event Parser Error":
        log(level, "An event could not be parsed, text withheld")
    else:
        log(level, message, exception)
