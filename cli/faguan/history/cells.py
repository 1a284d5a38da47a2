"""Reads one cell as an account, an amount, a ban or medals."""

import re
import unicodedata
from decimal import Decimal

from faguan.history import texts
from faguan_engine.contract.roster import NUMBER, number_in, simplified, visible
from faguan_rules.league.history import MEDALS
from faguan_rules.league.kinds import BAN, DEMERIT, FOREVER, GOLD, HOSTED, MERIT, PLAYED, PRESTIGE, WON

MOST = 999_999_999
SCALES = {"百": 100, "千": 1000, "K": 1000, "万": 10_000, "W": 10_000}
_UNITS = {
    GOLD: "金币|金|枚|个|G",
    PRESTIGE: "威望|点",
    MERIT: "贡献|点",
    PLAYED: "场|局|次|期",
    WON: "场|局|次|期|胜",
    HOSTED: "场|局|次|期",
    DEMERIT: "次",
    BAN: "期|场|局",
}
_NOTHING = ("-", "--", "—", "——", "–", "/", "无", "否")
_DIGITS = "[0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+"
_AMOUNT = re.compile(rf"([+-]?)[¥$]?({_DIGITS})(?:\.([0-9]*))? ?([{''.join(SCALES)}]?) ?(\D*)")
_ACCOUNT = re.compile(rf"({_DIGITS})(?:\.0*)?")
_SCIENTIFIC = re.compile(r"([0-9])(?:[.,]([0-9]+))?[Ee]\+?([0-9]{1,3})")
_OFFICIAL_ACCOUNT = re.compile("(?i:qq):([0-9A-Za-z_-]{1,100})")


class BadCell(Exception):
    """Its text says what is wrong with the cell."""


def clean(cell: str) -> str:
    """The cell without the marks by which people keep Excel from reading it as a number."""
    text = visible(unicodedata.normalize("NFKC", cell)).replace("−", "-").strip().removeprefix("'")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def amount(cell: str, kind: str, scale: int = 1) -> int:
    """A whole number, perhaps with its unit: `1,250`, `1250金`, `1.25万`. `scale` is the unit that the header names."""
    if cell in _NOTHING:
        return 0
    accountants_minus = cell.startswith("(") and cell.endswith(")")
    text = f"-{cell[1:-1]}" if accountants_minus else cell
    found = _AMOUNT.fullmatch((text if text.isascii() else simplified(text)).upper())
    if not found or (found[5] and not re.fullmatch(_UNITS.get(kind, _UNITS[PLAYED]), found[5])):
        raise BadCell(texts.NOT_WHOLE.format(cell=cell[:30]))
    sign, digits, decimals, own_scale, unit = found.groups("")
    if own_scale:
        scale = SCALES[own_scale]
    elif unit and scale > 1:
        raise BadCell(texts.TWO_UNITS.format(cell=cell[:30], scale=scale))
    value = Decimal(f"{sign}{re.sub('[, ]', '', digits)}.{decimals}") * scale
    if abs(value) > MOST:
        raise BadCell(texts.TOO_MUCH.format(cell=cell[:30], most=MOST))
    # In some countries 12.000 is twelve thousand.
    if value != int(value) or (scale == 1 and len(decimals) == 3):
        raise BadCell(texts.NOT_WHOLE.format(cell=cell[:30]))
    return int(value)


def ban(cell: str) -> int:
    """The games that someone has yet to sit out: `3`, `三期`, `禁赛3期`, `永久`."""
    text = re.sub("禁赛|还剩|剩余?| ", "", simplified(cell))
    if text in ("永久", "终身", "终生", "永远", "无限期"):
        return FOREVER
    if text in (*_NOTHING, "正常", "已解禁", "已解除", "未"):
        return 0
    found = re.fullmatch(rf"({NUMBER.pattern}|两)(?:\.0+)?(?:{_UNITS[BAN]})?", text)
    if not found:
        raise BadCell(texts.BAD_BAN.format(cell=cell[:30]))
    return number_in(found[1])


def account(cell: str, name: str) -> str:
    if official := _OFFICIAL_ACCOUNT.fullmatch(cell):
        return f"qq:{official[1]}"
    if scientific := _SCIENTIFIC.fullmatch(cell):
        first, others, exponent = scientific.groups("")
        if len(others) == int(exponent):  # no digit is missing
            return account(first + others, name)
        raise BadCell(texts.ROUNDED.format(cell=cell[:30], whose=texts.WHOSE.format(name=name) if name else ""))
    found = _ACCOUNT.fullmatch(cell)
    digits = re.sub("[, ]", "", found[1]) if found else ""
    if not re.fullmatch("[1-9][0-9]{0,14}", digits):
        raise BadCell(texts.BAD_ACCOUNT.format(cell=cell[:30]) if cell else texts.NO_ACCOUNT)
    return digits


def medals(cell: str) -> list[str]:
    # The rulebook itself writes 高端 once.
    words = re.split(r"杀人游戏-?|勋章|[\s、,;/+|]", simplified(cell).replace("高端", "高段"))
    names = [word for word in words if word and word not in _NOTHING]
    for name in names:
        if name not in MEDALS:
            raise BadCell(texts.NO_SUCH_MEDAL.format(cell=name[:30], medals="、".join(MEDALS)))
    return names
