"""The settings that belong to no transport."""

from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from faguan_engine.model import limits
from faguan_engine.settings import texts, typed
from faguan_engine.settings.section import Section, Setting
from faguan_engine.store.location import Location

_Level = Literal["TRACE", "DEBUG", "INFO", "SUCCESS", "WARNING", "ERROR", "CRITICAL"]
_POSTGRES = "postgresql+asyncpg://用户:密码@127.0.0.1/faguan"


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
