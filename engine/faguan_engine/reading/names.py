"""Players' names: cleaned at sign-up so that a ballot can name them exactly, and then fixed."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count, islice, product
from random import Random

from faguan_engine.contract import Refusal
from faguan_engine.contract.roster import NUMBER, PICTOGRAPH, SEPARATORS, fold, number_in, simplified, visible
from faguan_engine.model import limits
from faguan_engine.reading import texts
from faguan_engine.reading.urls import defused

JUDGE, GROUP, SOMEONE = "法官", "群", "某人"

# Besides the speakers of a script: the blanks of the ballot template and of a form.
_RESERVED = re.compile(rf"{JUDGE}|{GROUP}|{SOMEONE}|{texts.WORD}|id|#+|无|x{{2,}}")
_LIKE_A_SEAT = re.compile(rf"(\d{{1,3}})(?: ?[号號].*| .*)?|({NUMBER.pattern}) ?[号號]?")
_PUNCTUATION = frozenset(SEPARATORS + '[]［］【】{}"“”@＠/／|｜')
# With its style, its skin tone or its flag's tags, and whatever is joined to it.
_PART = f"{PICTOGRAPH}\ufe0f?[\U0001f3fb-\U0001f3ff]?(?:[\U000e0020-\U000e007e]{{1,6}}\U000e007f)?"
_CHARACTER = re.compile(f"([\U0001f1e6-\U0001f1ff]{{2}}|{_PART}(?:\u200d{_PART}){{0,3}})|.", re.DOTALL)


def _kept(found: re.Match[str]) -> str:
    char = found[0]
    if found[1]:
        return char
    if char in _PUNCTUATION or char.isspace():
        return " "
    return "" if unicodedata.category(char) in ("Cc", "Cf", "Co", "Cs") else visible(char)


def clean(text: str) -> str:
    """Without what is invisible, reorders a line, or separates the parts of a command. An emoji stays whole."""
    # A name has to read as it will be sent, or a ballot copied from the seat list would be void.
    return defused(" ".join(unicodedata.normalize("NFC", _CHARACTER.sub(_kept, text)).split()))


def _cut(name: str, most: int) -> str:
    """At most so long, and not cut inside an emoji."""
    end = max((found.end() for found in _CHARACTER.finditer(name) if found.end() <= most), default=0)
    return name[:end].strip()


def _key(name: str) -> str:
    return simplified(fold(visible(name))).replace(" ", "")


def _like_a_seat(name: str) -> bool:
    """`3` and `三号` are. `007` and `233` are nobody's way to write a seat."""
    found = _LIKE_A_SEAT.fullmatch(fold(name))
    if not found:
        return False
    number = found[1] or found[2]
    padded = number.isdecimal() and len(number) > 2
    return not padded and 0 < number_in(number) <= limits.PLAYERS


def _usable(name: str) -> bool:
    reserved = _RESERVED.fullmatch(fold(name)) or _key(name) in (JUDGE, SOMEONE)
    return bool(name) and not reserved and not _like_a_seat(name)


def differs(name: str, wanted: str) -> bool:
    """Whether the owner of the name that was `wanted` would see a change."""
    return visible(name).split() != visible(unicodedata.normalize("NFC", wanted)).split()


def chosen(text: str, taken: Iterable[str], reserved: Iterable[str] = ()) -> str:
    """A name that someone asked for, or `Refusal`. It may not be a `reserved` one, even with a number after it."""
    name = clean(text)
    if len(name) > limits.NAME:
        raise Refusal(texts.NAME_TOO_LONG.format(most=limits.NAME))
    if not _usable(name):
        raise Refusal(texts.NAME_RESERVED)
    if _key(name) in map(_key, taken):
        raise Refusal(texts.NAME_TAKEN)
    if {_key(name), _key(name).rstrip("0123456789_")}.intersection(map(_key, reserved)):
        raise Refusal(texts.NAME_OF_THE_GAME)
    return name


def adapted(text: str, taken: Iterable[str], fallback: str = texts.NAMELESS) -> str:
    """A card or nickname, made into a name that is free."""
    name = _cut(clean(text), limits.NAME)
    if _key(name) in (JUDGE, GROUP, SOMEONE):
        name = fallback
    elif not _usable(name):
        name = _cut(fallback + name, limits.NAME)
    keys = set(map(_key, taken))
    numbered = (name if number == 1 else f"{_cut(name, limits.NAME - 3)}_{number}" for number in count(1))
    return next(candidate for candidate in numbered if _key(candidate) not in keys)


def mask(taken: Iterable[str], chance: Random) -> str:
    used = set(map(_key, taken))
    return chance.choice([name for pair in product(*texts.MASK_PARTS) if (name := "".join(pair)) not in used])


def for_computers(how_many: int, taken: Iterable[str]) -> list[str]:
    """Each says what its bearer is, wherever it is shown, and none could be mistaken for a person's."""
    keys = {_key(name).removeprefix(texts.WORD) for name in taken}
    laps = ("" if lap == 1 else str(lap) for lap in count(1))
    names = (name + lap for lap in laps for name in texts.NAMES.split())
    return list(islice((texts.WORD + name for name in names if _key(name) not in keys), how_many))
