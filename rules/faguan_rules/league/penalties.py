"""Reads what a judge writes after `/处罚 目标`: fines, a ban and a reason, in any order.

Whatever looks like a fine or a ban is either booked or refused, and never passes for the reason.
"""

import re

from msgspec import Struct

from faguan_rules.league import amounts
from faguan_rules.league.amounts import NUMBER, UNIT
from faguan_rules.league.kinds import FOREVER

MOST_FINE = 99_999
_LONGEST_BAN = 999
_GAP = " ,、;:。!"
_END = f"(?=[{_GAP}]|$)"
_AND = "(?:(?:并且?|且|和|外?加|另外?|再|[+]) ?)?"
_TAKE = "(?:扣除|扣掉|扣|罚款|罚|减) ?-?|[-−—]"
_CLAUSES = [
    re.compile(_AND + pattern)
    for pattern in (
        "(?P<forever>(?:永久|终身) ?禁赛|禁赛 ?(?:永久|终身))",
        "(?P<no_ban>不予?禁赛)",
        rf"[禁停]赛 ?(?P<games>{NUMBER})(?: ?[期场局]|{_END}(?! ?[个天周月年]))",
        rf"(?P<games>{NUMBER})[期场局][禁停]赛",
        rf"(?:{_TAKE})? ?(?P<size>{NUMBER}) ?[个点枚]?(?P<unit>{UNIT})",
        rf"(?:{_TAKE})?(?P<unit>{UNIT}) ?(?:{_TAKE})?(?P<size>{NUMBER})[点枚]?{_END}",
        rf"(?:{_TAKE}) ?(?P<size>{NUMBER}){_END}",
    )
]
_BARE_NUMBER = re.compile(rf"(?P<size>{NUMBER}){_END}")
_WORD = re.compile(f"[^{_GAP}]+")
_LIKE_A_PENALTY = re.compile(
    rf"^[-+]?\d|[禁停]赛|金币|威望|贡献|(?:{NUMBER})金|(?:扣除?|罚款?)(?:{NUMBER})|^(?:{NUMBER})$"
)


class Unreadable(Exception):
    """Its text is the word that could not be read."""


class Penalty(Struct):
    fines: dict[str, int] = {}  # by kind; "" for a number without a unit
    ban: int | None = None  # None if the judge wrote nothing of one
    reason: str = ""


def read(text: str) -> Penalty:
    """`text` is in simplified characters and NFKC. Raises `Unreadable`."""
    penalty = Penalty()
    words: list[str] = []
    while text := text.lstrip(_GAP):
        found = next(filter(None, (clause.match(text) for clause in _CLAUSES)), None)
        if not found and not words and not penalty.fines:
            found = _BARE_NUMBER.match(text)
        if found:
            _note(penalty, found)
        else:
            found = _WORD.match(text)
            assert found
            # A seat or a floor may be part of a reason, but at the very start it would be a second person.
            is_place = re.match(r"\d+[号楼]", found[0]) and (words or penalty != Penalty())
            if _LIKE_A_PENALTY.search(re.sub(r"^\d+", "", found[0]) if is_place else found[0]):
                raise Unreadable(found[0])
            words.append(found[0])
        text = text[found.end() :]
    penalty.reason = " ".join(words)
    return penalty


def _note(penalty: Penalty, found: re.Match[str]) -> None:
    parts = found.groupdict()
    if "size" in parts:
        kind = amounts.UNITS.get(parts.get("unit", ""), "")
        size = amounts.value(parts["size"])
        if kind in penalty.fines or size > MOST_FINE:
            raise Unreadable(found[0])
        penalty.fines[kind] = size
        return
    games = amounts.value(parts["games"]) if "games" in parts else 0
    if penalty.ban is not None or ("games" in parts and not 0 < games <= _LONGEST_BAN):
        raise Unreadable(found[0])
    penalty.ban = FOREVER if "forever" in parts else games
