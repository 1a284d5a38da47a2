"""Buttons, each of which types its command for whoever presses it.

They need a Markdown message, which a bot may not be allowed to send and in which players' text would be markup. So
they follow the plain text in a message of their own, and nothing is lost with it.
"""

from collections.abc import Sequence
from typing import Any

from faguan_engine.model.effects import Button
from nonebot_plugin_faguan.official import texts
from nonebot_plugin_faguan.official.markup import harmless, without_dots

_ROWS = _COLUMNS = 5
_LONGEST_LABEL = 10
_MARKDOWN = 2
_TYPES_A_COMMAND = 2
_ANYONE = 2


def keyboard(buttons: Sequence[Button], *, private: bool) -> dict[str, Any] | None:
    """The message with the buttons. None where they do not all fit: offering only some would steer the choice."""
    if not 0 < len(buttons) <= _ROWS * _COLUMNS:
        return None
    drawn = [_button(number, button, private=private) for number, button in enumerate(buttons, 1)]
    width = max(3, -(-len(drawn) // _ROWS))
    rows = [{"buttons": drawn[start : start + width]} for start in range(0, len(drawn), width)]
    return {"msg_type": _MARKDOWN, "markdown": {"content": texts.BUTTONS}, "keyboard": {"content": {"rows": rows}}}


def _button(number: int, button: Button, *, private: bool) -> dict[str, Any]:
    label = without_dots(harmless(button.label))[:_LONGEST_LABEL]
    action = {
        "type": _TYPES_A_COMMAND,
        "permission": {"type": _ANYONE},
        "data": button.command,
        "enter": private,
        "unsupport_tips": button.command,
    }
    return {"id": str(number), "render_data": {"label": label, "visited_label": label, "style": 1}, "action": action}
