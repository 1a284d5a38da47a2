"""Where settings come from: the environment, and `.env` files as people save and type them.

python-dotenv would drop a line with a full-width `＝` in silence, and read the `\\n` of a Windows path as a line break.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from faguan_engine.reading.files import read_text
from faguan_engine.settings import texts
from faguan_engine.settings.values import NAMES, BadSetting

_LINE = re.compile(r"(?:export\s+|set\s+)?([\w.]+)\s*[=＝:：](\s*(.*))")
_COMMENT = re.compile(r"\s[#＃].*")
_CLOSERS = {'"': '"', "'": "'", "“": "”“", "”": "”", "‘": "’", "＂": "＂"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))


def gather() -> dict[str, str]:
    """Every setting by its upper-case name, with NoneBot's precedence: the environment, `.env.prod`, `.env`."""
    environment = {name.upper(): value for name, value in os.environ.items()}
    # Notepad adds ".txt" to a name unless it is told not to.
    found = _read(Path(".env.txt")) | _read(Path(".env"))
    profile = (found | environment).get("ENVIRONMENT") or "prod"
    return found | _read(Path(f".env.{profile}")) | environment


def _read(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        text = read_text(path)
    except (OSError, ValueError) as error:
        raise BadSetting(texts.UNREADABLE.format(file=path)) from error
    return dict(_entries(text.translate(_INVISIBLE), path))


def _entries(text: str, file: Path) -> Iterator[tuple[str, str]]:
    lines = enumerate(map(str.strip, text.splitlines()), 1)
    for number, line in lines:
        if not line or line[0] in "#＃":
            continue
        entry = _LINE.fullmatch(line)
        if not entry or "\0" in line:
            raise BadSetting(texts.BAD_LINE.format(file=file, line=number))
        name, value = unicodedata.normalize("NFKC", entry[1]).upper(), entry[3]
        if name.startswith("FAGUAN") and name not in NAMES:
            raise BadSetting(
                texts.UNKNOWN.format(file=file, line=number, name=name, near=get_close_matches(name, NAMES, 1, 0)[0])
            )
        if closers := _CLOSERS.get(value[:1]):
            while not (quoted := re.fullmatch(f"(?s).(.*?)[{closers}]\\s*(?:[#＃].*)?", value)):
                if (following := next(lines, None)) is None:
                    raise BadSetting(texts.OPEN_QUOTE.format(file=file, line=number, name=name))
                value += "\n" + following[1]
            yield name, quoted[1]
        else:
            yield name, _COMMENT.sub("", entry[2]).strip()
