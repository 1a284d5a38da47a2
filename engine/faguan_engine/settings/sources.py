"""Where settings come from: the environment, and `.env` files."""

import io
import os
import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from faguan_engine.reading.files import read_text
from faguan_engine.settings import texts
from faguan_engine.settings.section import BadSetting

# As a Chinese keyboard or a batch file writes the start of a line, and the start of a comment.
_NAME = re.compile(r"^[^\S\n]*(?:set |export )?[^\S\n]*([\w.]+)[^\S\n]*[=＝:：]", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)＃")
_CURLY_QUOTED = re.compile("[“”‘＂](.*)[“”’＂]")


def gather(known: Collection[str]) -> dict[str, str]:
    """Every setting by its upper-case name, with NoneBot's precedence: the environment, `.env.prod`, `.env`.

    In a file, a name that starts with FAGUAN and is not `known` is refused as a typing error.
    """
    environment = {name.upper(): value for name, value in os.environ.items()}
    # Notepad adds ".txt" to a name unless it is told not to.
    found = _read(Path(".env.txt"), known) | _read(Path(".env"), known)
    profile = (found | environment).get("ENVIRONMENT") or "prod"
    return found | _read(Path(f".env.{profile}"), known) | environment


def _read(file: Path, known: Collection[str]) -> dict[str, str]:
    if not file.is_file():
        return {}
    try:
        text = read_text(file)
    except (OSError, ValueError) as error:
        raise BadSetting(texts.UNREADABLE.format(file=file)) from error
    text = _COMMENT.sub("#", _NAME.sub(r"\1=", text.replace("\u200b", "")))
    found = {}
    # Backslashes are hidden from the parser, which would read a line break into "C:\new".
    for entry in parse_stream(io.StringIO(text.replace("\\", "\0"))):
        written = entry.original.string
        line = entry.original.line + written.removesuffix(written.lstrip()).count("\n")
        if entry.error or (entry.key and entry.value is None):
            raise BadSetting(texts.BAD_LINE.format(file=file, line=line))
        if not entry.key:
            continue
        name = unicodedata.normalize("NFKC", entry.key).upper()
        if name.startswith("FAGUAN") and name not in known:
            near = get_close_matches(name, known, 1, 0)[0]
            raise BadSetting(texts.UNKNOWN.format(file=file, line=line, name=name, near=near))
        value = (entry.value or "").replace("\0", "\\")
        quoted = _CURLY_QUOTED.fullmatch(value)
        found[name] = quoted[1] if quoted else value
    return found
