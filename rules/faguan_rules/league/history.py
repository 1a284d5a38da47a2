"""A community's earlier records, as ledger entries."""

from collections.abc import Iterator, Sequence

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


def entries(careers: Sequence[Career], earned_here: Sequence[Total], now: int) -> list[Entry]:
    """With the medals that each person deserves for their career and their games here together. None has an id yet."""
    here = totals.by_person(earned_here)
    return [
        Entry(
            id=0,
            at=now,
            account=career.account,
            name=career.name or career.account,
            kind=total.kind,
            amount=total.amount,
            reason=texts.IMPORTED,
            version=total.version,
            detail=total.detail,
            by_hand=True,
        )
        for career in careers
        for total in _totals(career, here[career.account])
    ]


def _totals(career: Career, here: Sequence[Total]) -> Iterator[Total]:
    brought = []
    for (kind, version), amount in career.amounts.items():
        if rest := amount if version else amount - career.in_versions(kind):
            brought.append(Total(career.account, kind, rest, version))
    yield from brought
    deserved = {*career.medals, *medals.reached([*brought, *here])}
    for name in MEDALS:
        if name in deserved:
            yield Total(career.account, MEDAL, 1, detail=name)
