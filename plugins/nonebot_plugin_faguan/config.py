"""The settings of a NoneBot project that loads this plugin."""

import json
import os
from typing import cast

from nonebot.config import Config
from pydantic import Secret

from faguan_engine import settings
from faguan_engine.settings import Settings


def read(config: Config) -> Settings:
    """NoneBot has read its `.env` files, but keeps from the environment only the names that it knows."""
    if isinstance(ready := getattr(config, "faguan_settings", None), Secret):  # from our own launcher
        return cast("Settings", ready.get_secret_value())
    given = {name.upper(): value for name, value in os.environ.items()}
    for name, value in dict(config).items():
        if name.upper() in settings.NAMES or name.upper().startswith("ONEBOT_V11_"):
            plural = isinstance(value, set | list | tuple)
            given[name.upper()] = json.dumps(sorted(map(str, value))) if plural else "" if value is None else str(value)
    # NoneBot's own settings are its to judge: other adapters' superusers, a numeric log level.
    own = [user for user in config.superusers if user.removeprefix("onebot:").isdecimal() or user.startswith("qq:")]
    return settings.parse(given | {"SUPERUSERS": json.dumps(own), "LOG_LEVEL": "", "API_TIMEOUT": ""})
