"""What an import changes, person by person."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from faguan.history import texts
from faguan.history.headers import NAME
from faguan_engine.contract import Entry
from faguan_rules.league.history import MEDALS
from faguan_rules.league.kinds import BAN, FOREVER, MEDAL

Figures = dict[str, str]  # by the titles of the columns


def _figures(entries: Iterable[Entry]) -> dict[str, Figures]:
    own: dict[str, list[Entry]] = {}
    for entry in entries:
        own.setdefault(entry.account, []).append(entry)
    people = {}
    for account, booked in own.items():
        sums: Counter[str] = Counter()
        for entry in booked:
            if entry.kind != MEDAL:
                sums.update(dict.fromkeys((entry.kind, entry.version + entry.kind), entry.amount))
        medals = "、".join(name for name in MEDALS if any(entry.detail == name for entry in booked))
        figures = {NAME: booked[-1].name, **{title: str(amount) for title, amount in sums.items()}}
        if sums[BAN] == FOREVER:
            figures[BAN] = texts.FOREVER
        people[account] = figures | ({MEDAL: medals} if medals else {})
    return people


def _differences(old: Figures, new: Figures) -> Iterator[str]:
    for title in new | old:
        nothing = texts.NO_MEDAL if title == MEDAL else "0"
        if old.get(title) != new.get(title):
            yield f"{title} {old.get(title, nothing)} → {new.get(title, nothing)}"


def describe(old: Sequence[Entry], new: Sequence[Entry], people: int) -> Iterator[str]:
    """A line for each person whose figures change, and a summary. `people` is how many the file lists."""
    before = _figures(old)
    after = _figures(new)
    counts: Counter[str] = Counter()
    for account, figures in (before | after).items():
        if account in before and account in after:
            verb = texts.CHANGED
            parts = list(_differences(before[account], figures))
        else:
            verb = texts.ADDED if account in after else texts.REMOVED
            parts = [f"{title} {value}" for title, value in figures.items() if title != NAME]
        if parts:
            counts[verb] += 1
            who = account if figures[NAME] == account else f"{account} {figures[NAME]}"
            yield f"{verb} {who}：{'，'.join(parts)}"
    added = counts[texts.ADDED]
    changed = counts[texts.CHANGED]
    same = people - added - changed
    yield texts.SUMMARY.format(people=people, added=added, changed=changed, removed=counts[texts.REMOVED], same=same)
