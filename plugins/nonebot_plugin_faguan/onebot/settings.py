"""The OneBot transport's settings."""

from typing import Annotated

from faguan_engine.settings import Setting, typed
from faguan_engine.settings import texts as wanted
from nonebot_plugin_faguan.chat_settings import ChatSettings

TOKEN_FILE = "onebot.key"
"""In the data folder: the token that is made where `ONEBOT_ACCESS_TOKEN` gives none."""


def _password(name: str) -> Setting:
    return Setting(f"ONEBOT_{name}", wanted.TOKEN, "k3Xv9-mQ2pLw", hidden=True, alias=f"ONEBOT_V11_{name}")


class OneBotSettings(ChatSettings):
    access_token: Annotated[typed.Token, _password("ACCESS_TOKEN")] = ""
    secret: Annotated[typed.Token, _password("SECRET")] = ""
