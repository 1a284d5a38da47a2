"""Finds a sheet's header, of one row or two, and works out what each column holds.

A title is a word for a kind (金币, 有效参与), with perhaps a version, a scale (万) and words that change nothing (总,
累计). With any other word it counts something else, as 失败场次 and 金币(本月) do, and the column is left out.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from faguan.history import cells, texts
from faguan.history.rows import Row
from faguan_engine.contract.roster import simplified
from faguan_engine.model import registry
from faguan_rules.league import versions
from faguan_rules.league.kinds import BAN, DEMERIT, GOLD, HOSTED, MEDAL, MERIT, PLAYED, PRESTIGE, WON

DEEPEST = 100  # the header is among so many rows
ACCOUNT, NAME = "QQ", "名字"
LOST, DRAWN = "负场", "平场"  # not imported, but added to the wins where no column gives the games

_WORDS = {
    ACCOUNT: "(?:玩家|会员)?QQ(?:号码?|[账帐]号)?",
    NAME: "名字|姓名|(?:群|QQ|游戏|论坛|玩家)?昵称|玩家名?|群名片|(?:论坛|玩家|游戏|会员)ID|用户名",
}
# The first that is found in a title counts, so 获胜场次 is not 场次.
_KINDS = {
    HOSTED: "(?:主持|(?:有效)?组织(?:游戏)?)(?:场次|场数|次数|期数|局数)?",
    WON: "(?:获胜|胜利)(?:场次|场数|次数|局数)?|胜[场局][次数]?|^胜|胜$",
    LOST: "失败(?:场次|场数|次数|局数)?|[负败][场局][次数]?|^[负败]$",
    DRAWN: "平[场局](?:场次|次数|数)?|^平$",
    PLAYED: "(?:有效)?(?:参与|参赛|参加)(?:场次|场数|次数|局数)?|(?:有效)?(?:场次|场数|局数)",
    GOLD: "金币|金钱|^金$",
    PRESTIGE: "威望",
    MERIT: "贡献",
    DEMERIT: "记过",
    BAN: "禁赛",
    MEDAL: "勋章|段位",
}
_HARMLESS = re.compile(
    r"截[至止][^()]*|总计|合计|累计|全部|所有|当前|现有|目前|历史|剩余|还剩|余额|单位|必填|选填|状态|等级|佩戴|"
    r"游戏|各?版本|个人|基本|战绩|成绩|资产|财富|财产|账户|货币|收入|信息|资料|数据|统计|奖励|奖惩|赏罚|纪律|处罚|违规|荣誉|记录|情况|"
    r"数量|[总数值分场局次期枚个点金版]|[-_·:*/(),【】\[\]]"
)


class Column(NamedTuple):
    kind: str
    version: str = ""
    scale: int = 1


class Header(NamedTuple):
    number: int  # of its lowest row
    titles: list[str]  # as people would name the columns; a title from two rows is `upper(lower)`
    rows: list[list[str]]  # as they were written, by which a repeat on a later page is known


def spelt(cell: str) -> str:
    """A title in one spelling."""
    return "".join(simplified(cells.clean(cell[:100])).split()).strip("*:").upper()


def is_account(title: str) -> bool:
    return _person_column(spelt(title)) == ACCOUNT


def _person_column(title: str) -> str | None:
    """`ACCOUNT` or `NAME` if the title heads such a column, whatever note goes with it in brackets."""
    parts = [part for part in re.split("[()]", title) if part]
    return next((kind for part in parts for kind, word in _WORDS.items() if re.fullmatch(word, part)), None)


def find(rows: Sequence[Row]) -> Header | None:
    for place, (number, titles) in enumerate(rows[:DEEPEST]):
        account = next((column for column, title in enumerate(titles) if title and is_account(title)), None)
        if account is None:
            continue
        above = rows[place - 1][1] if place else []
        next_number, below = rows[place + 1] if place + 1 < len(rows) else (0, [])
        if _is_lower_row(titles, below, account):
            return Header(next_number, _joined(titles, below), [titles, below])
        if _is_upper_row(above, titles):
            return Header(number, _joined(above, titles), [above, titles])
        return Header(number, titles, [titles])
    return None


def _is_lower_row(upper: list[str], lower: list[str], account: int) -> bool:
    """Whether the row below the one that says QQ has titles too, and is not somebody whose number is missing."""
    under_account = "".join(lower[account : account + 1]).strip()
    if lower == upper or (under_account and not is_account(under_account)):
        return False
    pairs = [(spelt(above), spelt(below)) for above, below in zip_longest(upper, lower, fillvalue="") if below.strip()]
    if any(re.fullmatch(r"[-+0-9,.]+\D?", below) and below not in _versions() for _, below in pairs):
        return False
    return any(
        (below in _versions() and (not above or not below.isdecimal()))
        or (below not in _versions() and _is_title(below))
        or _HARMLESS.sub("", below) in cells.SCALES
        for above, below in pairs
    )


def _is_title(text: str) -> bool:
    """Whether a cell is a column's title, as 禁赛 is, and not a value such as 永久禁赛."""
    try:
        return column(text) is not None
    except cells.BadCell:
        return True


def _is_upper_row(upper: list[str], lower: list[str]) -> bool:
    """Whether the row above the one that says QQ groups its columns. A caption has one cell, or groups nothing."""
    headings = [(place, spelt(title)) for place, title in enumerate(upper) if title.strip()]
    if not any(place > 0 for place, _ in headings):
        return False
    kinds = [spelt(title) for title in lower if _names_a_kind(title)]
    groups = any(_HARMLESS.sub("", title) in _versions() or _names_a_kind(title) for _, title in headings)
    return groups or len(set(kinds)) < len(kinds) or any(re.search("^[本上][周月年期赛]|休闲", t) for _, t in headings)


def _names_a_kind(title: str) -> bool:
    return any(re.search(word, spelt(title)) for word in _KINDS.values())


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """A merged cell has its text in its first column only, so a heading also covers the blanks to its right."""
    titles = []
    heading = ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        above, below = above.strip(), below.strip()
        if above or not below:
            heading = above if below else ""
        heading = "" if _person_column(spelt(heading)) else heading
        # Only games and wins are kept by version, so a version's heading ends where they do.
        if not above and spelt(heading) in _versions() and not re.search(f"{_KINDS[WON]}|场|局|参|率|负", spelt(below)):
            heading = ""
        titles.append(f"{heading}({below})" if heading and heading != below else below or above)
    return titles


def column(written: str) -> Column | None:
    """What a column holds. None if it is nothing that is imported. Raises `BadCell` for an unknown version."""
    title = spelt(written)
    if person := _person_column(title):
        return Column(person)
    parts = re.split("[()]", title)
    kind = next((kind for kind, word in _KINDS.items() if any(re.search(word, part) for part in parts)), None)
    if not kind or "率" in title:
        return None
    words = _KINDS[kind] + (f"|{_KINDS[PLAYED]}" if kind in (WON, LOST, DRAWN, HOSTED) else "")
    rest = _HARMLESS.sub("", "".join(re.sub(words, "", part) for part in parts))
    if not rest or rest in cells.SCALES:
        return Column(kind, scale=cells.SCALES.get(rest, 1))
    if kind not in (PLAYED, WON, LOST, DRAWN):
        return None
    if rest in _versions():
        return Column(kind, _versions()[rest])
    if re.fullmatch(r"[0-9]\.[0-9]", rest):
        raise cells.BadCell(texts.NO_SUCH_VERSION.format(version=rest, versions=" ".join(versions.ALL)))
    return None


@cache
def _versions() -> dict[str, str]:
    """The version under which results are ranked, by each name that a title may use."""
    found = dict(versions.ALIASES) | {name: name for name in versions.ALL}
    found |= {version.name: version.ranked_as for version in registry.versions() if version.ranked_as}
    # Excel turns a cell of 4.0 into 4, and the rulebook writes 三国15人.
    found |= {name.removesuffix(".0"): ranked for name, ranked in found.items()}
    found |= {f"{name}人": ranked for name, ranked in found.items() if name.startswith("三国")}
    return {spelt(name): ranked for name, ranked in found.items()}
