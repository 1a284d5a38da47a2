"""The settings of someone else's NoneBot project that loads this plugin."""

import json
import os
import re

from nonebot.config import Config

from nonebot_plugin_faguan.chat_settings import ACCOUNT


def given_by(config: Config) -> dict[str, str]:
    """As text, by upper-case name. NoneBot has read its `.env` files, but not our names in the environment."""
    given = {name.upper(): value for name, value in os.environ.items()}
    given |= {name.upper(): _as_text(value) for name, value in dict(config).items()}
    # NoneBot takes more than we do: other adapters' superusers, a numeric log level, no timeout.
    given["SUPERUSERS"] = _as_text([user for user in config.superusers if re.match(ACCOUNT, user)])
    given["LOG_LEVEL"] = ""
    given["API_TIMEOUT"] = str(config.api_timeout or "")
    return given


def _as_text(value: object) -> str:
    if isinstance(value, set | list | tuple):
        return json.dumps(sorted(map(str, value)))
    return "" if value is None else str(value)
