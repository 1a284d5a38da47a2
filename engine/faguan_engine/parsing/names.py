"""Players' names: cleaned at sign-up so that a ballot can name them exactly, and then fixed."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count, product
from random import Random

from faguan_engine.contract import Refusal
from faguan_engine.contract.roster import SEPARATORS, fold
from faguan_engine.model import limits
from faguan_engine.parsing.urls import defused
from faguan_engine.texts import signup as say

JUDGE, GROUP, SOMEONE = "法官", "群", "某人"

# Besides the speakers of a script: the blanks of the ballot template and of a form.
_RESERVED = re.compile(rf"{JUDGE}|{GROUP}|{SOMEONE}|id|#+|无|x{{2,}}|\d{{1,3}}(?: ?[号號].*| .*)?")
_PUNCTUATION = frozenset(SEPARATORS + '[]［］【】{}"“”@＠/／|｜')
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\ufffc\U000e0100-\U000e01ef]")


def clean(text: str) -> str:
    """Without what is invisible, reorders a line, or separates the parts of a command."""
    spaced = (" " if char in _PUNCTUATION or char.isspace() else char for char in _INVISIBLE.sub("", text))
    visible = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Co", "Cs"))
    # A name has to read as it will be sent, or a ballot copied from the seat list would be void.
    return defused(" ".join(unicodedata.normalize("NFC", visible).split()))


def _key(name: str) -> str:
    return fold(name).replace(" ", "")


def _usable(name: str) -> bool:
    return bool(name) and not _RESERVED.fullmatch(fold(name)) and _key(name) not in (JUDGE, SOMEONE)


def chosen(text: str, taken: Iterable[str]) -> str:
    """A name that someone asked for, or `Refusal`."""
    name = clean(text)
    if len(name) > limits.NAME:
        raise Refusal(say.NAME_TOO_LONG.format(most=limits.NAME))
    if not _usable(name):
        raise Refusal(say.NAME_RESERVED)
    if _key(name) in map(_key, taken):
        raise Refusal(say.NAME_TAKEN)
    return name


def adapted(text: str, taken: Iterable[str], fallback: str = say.NAMELESS) -> str:
    """A card or nickname, made into a name that is free."""
    name = clean(text)[: limits.NAME].strip()
    if not _usable(name):
        name = fallback
    keys = set(map(_key, taken))
    numbered = (name if number == 1 else f"{name[: limits.NAME - 3]}_{number}" for number in count(1))
    return next(candidate for candidate in numbered if _key(candidate) not in keys)


def mask(taken: Iterable[str], chance: Random) -> str:
    used = set(taken)
    return chance.choice([name for pair in product(*say.MASK_PARTS) if (name := "".join(pair)) not in used])
