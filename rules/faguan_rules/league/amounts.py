"""An amount as people type it: `30`, `-5 威望`, `１，０００金`."""

import re

from msgspec import Struct

from faguan_rules.league.kinds import GOLD, MERIT, PRESTIGE

_UNITS = {"金币": GOLD, "金幣": GOLD, "金": GOLD, "威望": PRESTIGE, "贡献": MERIT, "貢獻": MERIT}
_UNIT = "|".join(_UNITS)
_AMOUNT = re.compile(
    r"(?:[+＋加]|(?P<minus>[-－−—减扣]))? ?"
    r"(?P<digits>\d{1,3}(?:[,，]\d{3}){1,2}|\d{1,9})(?!\d|[.．]\d)"
    rf" ?(?P<unit>{_UNIT})?[ ,，:：;；、]*+(?P<rest>.*)"
)
_ANOTHER_NUMBER = re.compile(rf"^\d+(?:[ ,、]|{_UNIT}|$)|[ ,、]\d+ ?(?:{_UNIT})?$")


class Amount(Struct, frozen=True, kw_only=True):
    size: int
    minus: bool
    kind: str  # empty if no unit was written
    rest: str


def read(text: str) -> Amount | None:
    """The amount that `text` starts with. A bare number that is likely a seat or a floor is none."""
    found = _AMOUNT.fullmatch(text)
    if not found:
        return None
    if not found["unit"] and (re.match(r"\d+[号楼]", text) or _ANOTHER_NUMBER.search(found["rest"])):
        return None
    return Amount(
        size=int(re.sub("[,，]", "", found["digits"])),
        minus=bool(found["minus"]),
        kind=_UNITS.get(found["unit"], ""),
        rest=found["rest"],
    )
