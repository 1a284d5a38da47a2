"""A community's earlier records as ledger entries, and back again."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from faguan_engine.contract import Entry, Total
from faguan_rules.league import medals, texts, totals
from faguan_rules.league.kinds import MEDAL

MEDALS = (*(rank.name for rank in medals.RANKS), medals.JUDGE)


class Career(Struct):
    """What one person brings along."""

    account: str
    name: str
    amounts: dict[tuple[str, str], int] = {}  # by kind and version. The version "" is for all of them together
    medals: list[str] = []

    def total(self, kind: str) -> int:
        return self.amounts.get((kind, ""), self.in_versions(kind))

    def in_versions(self, kind: str) -> int:
        return sum(amount for (each, version), amount in self.amounts.items() if each == kind and version)


def careers(imported: Iterable[Entry]) -> dict[str, Career]:
    """What `entries` was given, by account. A total that is only the sum of its versions is left out."""
    found: dict[str, Career] = {}
    for entry in imported:
        career = found.setdefault(entry.account, Career(entry.account, ""))
        career.name = "" if entry.name == entry.account else entry.name
        if entry.kind != MEDAL:
            career.amounts[entry.kind, entry.version] = entry.amount
        elif entry.reason == texts.IMPORTED:
            career.medals.append(entry.detail)
    for career in found.values():
        for kind, version in career.amounts:
            if not version:
                career.amounts[kind, ""] += career.in_versions(kind)
    return found


def entries(people: Iterable[Career], earned_here: Sequence[Total], now: int) -> list[Entry]:
    """The entries, still without ids, for imported careers and for the medals that they and the games here earn."""
    here = totals.by_person(earned_here)
    return [
        Entry(
            id=0,
            at=now,
            account=career.account,
            name=career.name or career.account,
            kind=total.kind,
            amount=total.amount,
            reason=reason,
            version=total.version,
            detail=total.detail,
            by_hand=True,
        )
        for career in people
        for total, reason in _totals(career, here[career.account])
    ]


def _totals(career: Career, here: Sequence[Total]) -> Iterator[tuple[Total, str]]:
    """A career's totals and medals, each with its reason. A total with no version has what the versions' leave over."""
    brought = []
    for (kind, version), amount in career.amounts.items():
        if rest := amount if version else amount - career.in_versions(kind):
            brought.append(Total(career.account, kind, rest, version))
    yield from ((total, texts.IMPORTED) for total in brought)
    reached = medals.reached([*brought, *here])
    for name in MEDALS:
        if name in career.medals or name in reached:
            reason = texts.IMPORTED if name in career.medals else texts.REACHED_BY_IMPORT
            yield Total(career.account, MEDAL, 1, detail=name), reason
