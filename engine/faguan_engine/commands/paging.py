"""Long answers a page at a time, and the numbers by which a day, a game or a page is asked for."""

import re
import unicodedata
from collections.abc import Iterable

from faguan_engine.commands import texts
from faguan_engine.contract import Refusal

_PAGE = 2800  # characters: about three messages
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_NUMBER = re.compile(r"(?:第\s*+)?([0-9]{1,6})\s*[天轮期页]?")


def numbers_in(text: str, most: int, refusal: str) -> list[int]:
    """The numbers in an argument such as `第2天` or `12 3`. More than `most`, or any other word, is refused."""
    text = unicodedata.normalize("NFKC", text).translate(_DIGITS)
    text = re.sub("([0-9])?十([0-9])?", lambda ten: f"{ten[1] or 1}{ten[2] or 0}", text)
    found = _NUMBER.findall(text)
    if len(found) > most or _NUMBER.sub("", text).strip():
        raise Refusal(refusal)
    return [int(number) for number in found]


def optional_number(text: str, refusal: str) -> int | None:
    numbers = numbers_in(text, 1, refusal)
    return numbers[0] if numbers else None


def page_of(lines: Iterable[str], number: int | None, command: str) -> str:
    """One page of a long text; with None, the last."""
    pages = [""]
    for line in lines:
        if pages[-1] and len(pages[-1]) + len(line) > _PAGE:
            pages.append("")
        pages[-1] += line + "\n"
    number = len(pages) if number is None else number
    if not 0 < number <= len(pages):
        raise Refusal(texts.NO_SUCH_PAGE.format(pages=len(pages)))
    footer = texts.PAGE.format(page=number, pages=len(pages), command=command) if len(pages) > 1 else ""
    return (pages[number - 1] + footer).strip()
