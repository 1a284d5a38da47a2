"""An amount as people type it: `30`, `-5 威望`, `１，０００金`, `五十金币`."""

import re

from msgspec import Struct

from faguan_rules.league.kinds import GOLD, MERIT, PRESTIGE

UNITS = {"金币": GOLD, "金幣": GOLD, "金": GOLD, "威望": PRESTIGE, "贡献": MERIT, "貢獻": MERIT}
UNIT = "|".join(UNITS)
_DIGITS = {char: value for value, chars in enumerate(["零〇", "一", "二两兩", *"三四五六七八九"]) for char in chars}
_PLACES = {"十": 10, "百": 100, "千": 1000}
_DIGIT = "[一二两兩三四五六七八九]"
_IN_WORDS = rf"(?={_DIGIT}|十)(?:{_DIGIT}千[零〇]?)?(?:{_DIGIT}百[零〇]?)?(?:{_DIGIT}?十)?{_DIGIT}?"
NUMBER = rf"(?:\d{{1,3}}(?:[,，]\d{{3}}){{1,2}}|\d{{1,9}})(?!\d|[.．]\d)|(?>{_IN_WORDS})"
"""A whole number in figures, or one below ten thousand in words."""

_AMOUNT = re.compile(
    rf"(?:[+＋加]|(?P<minus>[-－−—减扣]))? ?(?P<number>{NUMBER}) ?(?P<unit>{UNIT})?[ ,，:：;；、]*+(?P<rest>.*)"
)
_ANOTHER_NUMBER = re.compile(rf"^\d+(?:[ ,、]|{UNIT}|$)|[ ,、]\d+ ?(?:{UNIT})?$")


class Amount(Struct, frozen=True, kw_only=True):
    size: int
    minus: bool
    kind: str  # empty if no unit was written
    rest: str


def value(number: str) -> int:
    """The value of a match of `NUMBER`."""
    if number[0].isdecimal():
        return int(re.sub("[,，]", "", number))
    total = digit = 0
    last_place = 10
    for char in number:
        if char in _PLACES:
            last_place = _PLACES[char]
            total += (digit or 1) * last_place
            digit = 0
        else:
            digit = _DIGITS[char]
            last_place = last_place if digit else 10
    return total + digit * last_place // 10  # 一百五 is 150, and 一百零五 is 105


def read(text: str) -> Amount | None:
    """The amount that `text` starts with. A bare number that is likely a seat, a floor or part of a word is none."""
    found = _AMOUNT.fullmatch(text)
    if not found:
        return None
    if not found["unit"]:
        in_a_word = found["rest"] and not found["number"][0].isdecimal()
        if in_a_word or re.match(r"\d+[号楼]", text) or _ANOTHER_NUMBER.search(found["rest"]):
            return None
    kind = UNITS.get(found["unit"], "")
    return Amount(size=value(found["number"]), minus=bool(found["minus"]), kind=kind, rest=found["rest"])
