"""The settings that belong to no transport."""

from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, HttpUrl, model_validator

from faguan_engine.model import limits
from faguan_engine.settings import texts, typed
from faguan_engine.settings.section import BadSetting, Section, Setting
from faguan_engine.store.location import Location

_Level = Literal["TRACE", "DEBUG", "INFO", "SUCCESS", "WARNING", "ERROR", "CRITICAL"]
_POSTGRES = "postgresql+asyncpg://用户:密码@127.0.0.1/faguan"
_MODEL_URL = "http://127.0.0.1:8081/v1"


class Settings(Section):
    host: Annotated[typed.Host, Setting("HOST", texts.HOST, "127.0.0.1")] = "127.0.0.1"
    port: Annotated[typed.Whole, Field(ge=1, le=65535), Setting("PORT", texts.PORT, "8080")] = 8080
    log_level: Annotated[_Level, typed.UPPER_CASE, Setting("LOG_LEVEL", texts.LEVEL, "INFO")] = "INFO"
    data_dir: Annotated[typed.Folder, Setting("FAGUAN_DATA_DIR", texts.FOLDER, "data")] = Path("data")
    # "" for SQLite in `data_dir`
    database_url: Annotated[typed.Database, Setting("FAGUAN_DATABASE_URL", texts.DATABASE, _POSTGRES, hidden=True)] = ""
    # None for ever
    keep_days: Annotated[typed.Days | None, Field(ge=0, le=36500), Setting("FAGUAN_KEEP_DAYS", texts.DAYS, "90")] = None
    backups: Annotated[typed.Whole, Field(ge=0), Setting("FAGUAN_BACKUPS", texts.COUNT, "7")] = 7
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
    # None for no language model
    llm_url: Annotated[HttpUrl | None, Setting("FAGUAN_MODEL_URL", texts.URL, _MODEL_URL, hidden=True)] = None
    llm_name: Annotated[str, Setting("FAGUAN_MODEL", texts.MODEL, "qwen3-8b")] = ""
    llm_key: Annotated[typed.Token, Setting("FAGUAN_MODEL_KEY", texts.TOKEN, "sk-k3Xv9mQ2pLw", hidden=True)] = ""
    llm_daily_calls: Annotated[typed.Whole, Field(ge=0), Setting("FAGUAN_MODEL_DAILY_CALLS", texts.COUNT, "1000")] = (
        1000
    )

    @model_validator(mode="after")
    def _model_has_an_address(self) -> Self:
        if (self.llm_name or self.llm_key) and not self.llm_url:
            raise BadSetting(texts.MODEL_NEEDS_URL.format(example=_MODEL_URL))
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
