"""What each setting means, and which values it takes."""

import json
import re
import secrets
import unicodedata
from collections.abc import Callable, Mapping
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from faguan_engine.model import limits
from faguan_engine.settings import texts as say
from faguan_engine.store.location import Location


class BadSetting(Exception):
    """Its text names the setting and gives an example."""


class Settings(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: int = 8080
    superusers: tuple[str, ...] = ()
    command_start: tuple[str, ...] = ("/",)
    log_level: str = "INFO"
    api_timeout: float = 30
    access_token: str = ""
    secret: str = ""
    data_dir: Path = Path("data")
    database_url: str = ""  # "" for SQLite in `data_dir`
    send_interval: float | None = None  # None for the outbox's own pace
    commands_per_minute: int = limits.COMMANDS_A_MINUTE
    font: str = ""
    pictures: bool = True
    web: bool = True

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


def _narrow(text: str) -> str:
    """What a Chinese keyboard typed, as an English one would have."""
    return unicodedata.normalize("NFKC", text).translate(str.maketrans("。、“”‘’【】", ".,\"\"''[]"))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _host(text: str) -> str:
    text = _narrow(text).strip("[]")
    return "127.0.0.1" if text.lower() == "localhost" else str(ip_address(text))


def _port(text: str) -> int:
    _require(0 < int(text) < 65536)
    return int(text)


def _count(text: str) -> int:
    _require(int(text) >= 0)
    return int(text)


def _list(text: str) -> tuple[str, ...]:
    """A JSON list, as NoneBot wants it, or the same with its brackets or quotes left out."""
    inside = _narrow(text).strip().removeprefix("[").removesuffix("]")
    found = re.finditer(r"""("(?:[^"\\]|\\.)*")|'([^']*)'|([^\s,;]+)""", inside)
    items = tuple(json.loads(item[1]) if item[1] else item[2] or item[3] or "" for item in found)
    _require(not any('"' in item for item in items))
    return items


def _accounts(text: str) -> tuple[str, ...]:
    accounts = _list(text)
    _require(all(re.fullmatch(r"(onebot:)?[0-9]+", account) for account in accounts))
    return accounts


def _level(text: str) -> str:
    level = _narrow(text).upper()
    _require(level in ("TRACE", "DEBUG", "INFO", "SUCCESS", "WARNING", "ERROR", "CRITICAL"))
    return level


def _seconds(text: str) -> float:
    return float(_narrow(text).removesuffix("秒").removesuffix("s"))


def _timeout(text: str) -> float:
    _require(0 < _seconds(text) < float("inf"))
    return _seconds(text)


def _interval(text: str) -> float:
    _require(0 <= _seconds(text) <= 60)
    return _seconds(text)


def _token(text: str) -> str:
    # It travels in an HTTP header, where anything else would never match.
    _require(re.fullmatch("[!-~]+", text))
    return text


def _folder(text: str) -> Path:
    path = Path(text).expanduser()
    _require(not any(part.is_file() for part in (path, *path.parents)))
    return path


def _database(text: str) -> str:
    """A URL may leave out the driver, since only one for each database will do."""
    scheme, separator, rest = text.replace("：//", "://", 1).partition("://")
    for driver, others in ("sqlite+aiosqlite", ["sqlite"]), ("postgresql+asyncpg", ["postgresql", "postgres"]):
        if separator and scheme.lower() in (driver, *others):
            return f"{driver}://{rest}"
    raise ValueError


def _font(text: str) -> str:
    path = Path(text).expanduser()
    _require(path.is_file())
    return str(path)


def _switch(text: str) -> bool:
    word = _narrow(text).lower()
    on = word in ("开", "是", "true", "on", "yes", "1")
    _require(on or word in ("关", "否", "false", "off", "no", "0"))
    return on


class _Setting(NamedTuple):
    field: str
    read: Callable[[str], object]  # raises ValueError
    wanted: str
    example: str
    hidden: bool = False  # its value may hold a password


_SETTINGS = {
    "HOST": _Setting("host", _host, say.HOST, "127.0.0.1"),
    "PORT": _Setting("port", _port, say.PORT, "8080"),
    "SUPERUSERS": _Setting("superusers", _accounts, say.ACCOUNTS, '["123456", "654321"]'),
    "COMMAND_START": _Setting("command_start", _list, say.PREFIXES, '["/", "!"]'),
    "LOG_LEVEL": _Setting("log_level", _level, say.LEVEL, "INFO"),
    "API_TIMEOUT": _Setting("api_timeout", _timeout, say.TIMEOUT, "30"),
    "ONEBOT_ACCESS_TOKEN": _Setting("access_token", _token, say.TOKEN, "k3Xv9-mQ2pLw", hidden=True),
    "ONEBOT_SECRET": _Setting("secret", _token, say.TOKEN, "k3Xv9-mQ2pLw", hidden=True),
    "FAGUAN_DATA_DIR": _Setting("data_dir", _folder, say.FOLDER, "data"),
    "FAGUAN_DATABASE_URL": _Setting(
        "database_url", _database, say.DATABASE, "postgresql+asyncpg://用户:密码@127.0.0.1/faguan", hidden=True
    ),
    "FAGUAN_SEND_INTERVAL": _Setting("send_interval", _interval, say.SECONDS, "1.5"),
    "FAGUAN_COMMANDS_PER_MINUTE": _Setting("commands_per_minute", _count, say.COUNT, "120"),
    "FAGUAN_FONT": _Setting("font", _font, say.FONT, "C:/Windows/Fonts/msyh.ttc"),
    "FAGUAN_PICTURES": _Setting("pictures", _switch, say.SWITCH, "开"),
    "FAGUAN_WEB": _Setting("web", _switch, say.SWITCH, "开"),
}
NAMES = tuple(_SETTINGS)


def parse(given: Mapping[str, str]) -> Settings:
    """Read settings by their upper-case names. A blank one keeps its default."""
    values: dict[str, Any] = {}
    for name, setting in _SETTINGS.items():
        # The adapter knows its two settings by a second name, which it prefers.
        text = (given.get(name.replace("ONEBOT_", "ONEBOT_V11_")) or given.get(name, "")).strip()
        if not text:
            continue
        try:
            values[setting.field] = setting.read(text)
        except (ValueError, OSError, RuntimeError):
            shown = "" if setting.hidden else say.SHOWN.format(value=text[:80])
            raise BadSetting(
                say.BAD_VALUE.format(name=name, value=shown, wanted=setting.wanted, example=setting.example)
            ) from None
    return Settings(**values)


def check_exposure(settings: Settings) -> None:
    """Refuse to listen beyond this machine without a token."""
    if not settings.access_token and not ip_address(settings.host).is_loopback:
        raise BadSetting(say.EXPOSED.format(host=settings.host, token=secrets.token_urlsafe(18)))
