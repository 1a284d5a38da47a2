"""The kinds of value that settings take, each as a host may have typed it on a Chinese keyboard."""

import json
import re
import unicodedata
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

_SWITCHES = {"开": "on", "是": "on", "关": "off", "否": "off"}
_DRIVERS = {"sqlite+aiosqlite": ("sqlite",), "postgresql+asyncpg": ("postgresql", "postgres")}


def _from_text(read: Callable[[str], object]) -> BeforeValidator:
    def validate(value: object) -> object:
        try:
            return read(value) if isinstance(value, str) else value
        except (OSError, RuntimeError) as error:  # a path that is too long, or the home of nobody
            raise ValueError(error) from None

    return BeforeValidator(validate)


def _narrow(text: str) -> str:
    """What a Chinese keyboard typed, as an English one would have."""
    return unicodedata.normalize("NFKC", text).translate(str.maketrans("。、“”‘’【】", ".,\"\"''[]"))


def _host(text: str) -> str:
    text = _narrow(text).strip("[]")
    return "127.0.0.1" if text.lower() == "localhost" else str(ip_address(text))


def _list(text: str) -> list[str]:
    """A JSON list, as NoneBot wants it, or the same with its brackets or quotes left out."""
    inside = _narrow(text).strip().removeprefix("[").removesuffix("]")
    found = re.finditer(r"""("(?:[^"\\]|\\.)*")|'([^']*)'|([^\s,;]+)""", inside)
    return [json.loads(item[1]) if item[1] else item[2] or item[3] or "" for item in found]


def _seconds(text: str) -> str:
    return _narrow(text).removesuffix("秒").removesuffix("s")


def _folder(text: str) -> Path:
    path = Path(text).expanduser()
    if any(part.is_file() for part in (path, *path.parents)):
        raise ValueError("a file is in the way")
    return path


def _file(text: str) -> str:
    path = Path(text).expanduser()
    if not path.is_file():
        raise ValueError("no such file")
    return str(path)


def _database(text: str) -> str:
    """A URL may leave out the driver, since only one for each database will do."""
    scheme, separator, rest = text.replace("：//", "://", 1).partition("://")
    for driver, others in _DRIVERS.items():
        if separator and scheme.lower() in (driver, *others):
            return f"{driver}://{rest}"
    raise ValueError("not a database of ours")


UPPER_CASE = _from_text(lambda text: _narrow(text).upper())
LIST = _from_text(_list)

Host = Annotated[str, _from_text(_host)]
Whole = Annotated[int, _from_text(_narrow)]
Digits = Annotated[str, Field(pattern="^[0-9]*$"), _from_text(_narrow)]
Days = Annotated[int, _from_text(lambda text: _narrow(text).removesuffix("天"))]
Seconds = Annotated[float, _from_text(_seconds)]
Switch = Annotated[bool, _from_text(lambda text: _SWITCHES.get(text) or _narrow(text))]
Words = Annotated[tuple[Annotated[str, Field(pattern='^[^"]*$')], ...], LIST]
# It travels in an HTTP header, where nothing else would match.
Token = Annotated[str, Field(pattern="^[!-~]*$", repr=False)]
Url = Annotated[str, Field(pattern=r"^(https?://\S+)?$")]
Folder = Annotated[Path, _from_text(_folder)]
File = Annotated[str, _from_text(_file)]
Database = Annotated[str, Field(repr=False), _from_text(_database)]
