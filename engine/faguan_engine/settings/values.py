"""What each setting means, and which values it takes."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from faguan_engine.model import limits
from faguan_engine.settings import texts, typed
from faguan_engine.store.location import Location


class BadSetting(Exception):
    """Its text names the setting and gives an example."""


@dataclass(frozen=True)
class Setting:
    """A field's name in the environment, and what a host who gets it wrong is told."""

    name: str
    wanted: str
    example: str
    hidden: bool = False  # its value may hold a password


_Level = Literal["TRACE", "DEBUG", "INFO", "SUCCESS", "WARNING", "ERROR", "CRITICAL"]
_Most = Annotated[typed.Whole, Field(ge=1)]
_Span = Annotated[typed.Seconds, Field(gt=0)]
_POSTGRES = "postgresql+asyncpg://用户:密码@127.0.0.1/faguan"
_QQ_AUTH = "https://bots.qq.com/app/getAppAccessToken"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    host: Annotated[typed.Host, Setting("HOST", texts.HOST, "127.0.0.1")] = "127.0.0.1"
    port: Annotated[typed.Whole, Field(ge=1, le=65535), Setting("PORT", texts.PORT, "8080")] = 8080
    superusers: Annotated[typed.Accounts, Setting("SUPERUSERS", texts.ACCOUNTS, '["123456", "654321"]')] = ()
    command_start: Annotated[typed.Words, Setting("COMMAND_START", texts.PREFIXES, '["/", "!"]')] = ("/",)
    log_level: Annotated[_Level, typed.UPPER_CASE, Setting("LOG_LEVEL", texts.LEVEL, "INFO")] = "INFO"
    api_timeout: Annotated[typed.Seconds, Field(gt=0), Setting("API_TIMEOUT", texts.TIMEOUT, "30")] = 30
    access_token: Annotated[typed.Token, Setting("ONEBOT_ACCESS_TOKEN", texts.TOKEN, "k3Xv9-mQ2pLw", hidden=True)] = ""
    secret: Annotated[typed.Token, Setting("ONEBOT_SECRET", texts.TOKEN, "k3Xv9-mQ2pLw", hidden=True)] = ""
    qq_app_id: Annotated[typed.Digits, Setting("FAGUAN_QQ_APP_ID", texts.APP_ID, "102345678")] = ""
    qq_secret: Annotated[typed.Token, Setting("FAGUAN_QQ_SECRET", texts.TOKEN, "k3Xv9mQ2pLw", hidden=True)] = ""
    # "" for the adapter's own addresses
    qq_api_base: Annotated[typed.Url, Setting("QQ_API_BASE", texts.URL, "https://api.sgroup.qq.com/")] = ""
    qq_auth_base: Annotated[typed.Url, Setting("QQ_AUTH_BASE", texts.URL, _QQ_AUTH)] = ""
    # The official platform's limits, on which sources disagree. Each default is the strictest that was found.
    qq_private_replies: Annotated[_Most, Setting("FAGUAN_QQ_PRIVATE_REPLIES", texts.POSITIVE, "4")] = 4
    qq_private_window: Annotated[_Span, Setting("FAGUAN_QQ_PRIVATE_REPLY_SECONDS", texts.TIMEOUT, "3600")] = 3600
    qq_group_replies: Annotated[_Most, Setting("FAGUAN_QQ_GROUP_REPLIES", texts.POSITIVE, "5")] = 5
    qq_group_window: Annotated[_Span, Setting("FAGUAN_QQ_GROUP_REPLY_SECONDS", texts.TIMEOUT, "300")] = 300
    qq_chat_pushes: Annotated[_Most, Setting("FAGUAN_QQ_CHAT_PUSHES_PER_MINUTE", texts.POSITIVE, "20")] = 20
    qq_daily_pushes: Annotated[_Most, Setting("FAGUAN_QQ_CHAT_PUSHES_PER_DAY", texts.POSITIVE, "1000")] = 1000
    qq_group_pushes: Annotated[_Most, Setting("FAGUAN_QQ_GROUP_PUSHES_PER_MINUTE", texts.POSITIVE, "30")] = 30
    qq_private_pushes: Annotated[
        typed.Whole, Field(ge=0), Setting("FAGUAN_QQ_PRIVATE_PUSHES_PER_MINUTE", texts.COUNT, "30")
    ] = 30
    qq_night_wait: Annotated[_Span, Setting("FAGUAN_QQ_NIGHT_WAIT", texts.TIMEOUT, "120")] = 120
    qq_buttons: Annotated[typed.Switch, Setting("FAGUAN_QQ_BUTTONS", texts.SWITCH, "开")] = True
    data_dir: Annotated[typed.Folder, Setting("FAGUAN_DATA_DIR", texts.FOLDER, "data")] = Path("data")
    # "" for SQLite in `data_dir`
    database_url: Annotated[typed.Database, Setting("FAGUAN_DATABASE_URL", texts.DATABASE, _POSTGRES, hidden=True)] = ""
    # None for ever
    keep_days: Annotated[typed.Days | None, Field(ge=0, le=36500), Setting("FAGUAN_KEEP_DAYS", texts.DAYS, "90")] = None
    # None for the outbox's own pace
    send_interval: Annotated[
        typed.Seconds | None, Field(ge=0, le=60), Setting("FAGUAN_SEND_INTERVAL", texts.SECONDS, "1.5")
    ] = None
    commands_per_minute: Annotated[
        typed.Whole, Field(ge=0), Setting("FAGUAN_COMMANDS_PER_MINUTE", texts.COUNT, "120")
    ] = limits.COMMANDS_A_MINUTE
    font: Annotated[typed.File, Setting("FAGUAN_FONT", texts.FONT, "C:/Windows/Fonts/msyh.ttc")] = ""
    pictures: Annotated[typed.Switch, Setting("FAGUAN_PICTURES", texts.SWITCH, "开")] = True
    web: Annotated[typed.Switch, Setting("FAGUAN_WEB", texts.SWITCH, "开")] = True

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if bool(self.qq_app_id) != bool(self.qq_secret):
            raise BadSetting(texts.HALF_AN_APP)
        return self

    @property
    def location(self) -> Location:
        return Location(self.data_dir, self.database_url)

    @property
    def address(self) -> str:
        """The host and port at which this machine reaches the bot."""
        ip = ip_address(self.host)
        if ip.version == 6:
            return f"[{'::1' if ip.is_unspecified else ip}]:{self.port}"
        return f"{'127.0.0.1' if ip.is_unspecified else ip}:{self.port}"


_SETTINGS = {
    field: note for field, info in Settings.model_fields.items() for note in info.metadata if isinstance(note, Setting)
}
NAMES = tuple(setting.name for setting in _SETTINGS.values())


def parse(given: Mapping[str, str]) -> Settings:
    """Read settings by their upper-case names. A blank one keeps its default."""
    written = {}
    for field, setting in _SETTINGS.items():
        # The adapter knows its two settings by a second name, which it prefers.
        text = given.get(setting.name.replace("ONEBOT_", "ONEBOT_V11_")) or given.get(setting.name, "")
        if text.strip():
            written[field] = text.strip()
    try:
        return Settings.model_validate(written)
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
    setting = _SETTINGS[field]
    shown = "" if setting.hidden else texts.SHOWN.format(value=written[field][:80])
    raise BadSetting(
        texts.BAD_VALUE.format(name=setting.name, value=shown, wanted=setting.wanted, example=setting.example)
    )


def check_exposure(settings: Settings) -> None:
    """Refuse to listen beyond this machine without a token."""
    if not settings.access_token and not ip_address(settings.host).is_loopback:
        raise BadSetting(texts.EXPOSED.format(host=settings.host, token=secrets.token_urlsafe(18)))
