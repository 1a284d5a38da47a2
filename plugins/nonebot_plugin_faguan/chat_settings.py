"""NoneBot's own settings that both ways of reaching QQ follow."""

from typing import Annotated

from pydantic import Field

from faguan_engine.settings import Section, Setting, typed
from faguan_engine.settings import texts as wanted
from nonebot_plugin_faguan import texts

ACCOUNT = "^((onebot:)?[0-9]+|qq:[0-9A-Za-z_-]+)$"

_Accounts = Annotated[tuple[Annotated[str, Field(pattern=ACCOUNT)], ...], typed.LIST]


class ChatSettings(Section):
    superusers: Annotated[_Accounts, Setting("SUPERUSERS", texts.WANTED_ACCOUNTS, '["123456", "654321"]')] = ()
    command_start: Annotated[typed.Words, Setting("COMMAND_START", wanted.PREFIXES, '["/", "!"]')] = ("/",)
    api_timeout: Annotated[typed.Seconds, Field(gt=0), Setting("API_TIMEOUT", wanted.TIMEOUT, "30")] = 30

    @property
    def prefixes(self) -> list[str]:
        """What may start a command in place of a slash."""
        return [prefix for prefix in self.command_start if prefix not in ("", "/")]
