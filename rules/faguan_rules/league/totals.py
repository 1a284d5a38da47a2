"""Each person's totals, without the game in progress: one of its fines could tell a secret."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from faguan_engine.contract import Books, Entry, Total, standing


def of_live_game(books: Books) -> list[Entry]:
    return books.entries(game=books.number) if books.live else []


def settled(
    books: Books,
    account: str | None = None,
    version: str | None = None,
    period: tuple[int, int] | None = None,
    season: int | None = None,
) -> list[Total]:
    taken_out = [
        Total(entry.account, entry.kind, -entry.amount, entry.version, entry.detail)
        for entry in standing(of_live_game(books))
        if account in (None, entry.account) and version in (None, entry.version) and entry.within(period)
        if season in (None, entry.season(books.seasons))
    ]
    return books.totals(None if account is None else [account], version, period, season) + taken_out


def by_kind(totals: Iterable[Total]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for total in totals:
        sums[total.kind] += total.amount
    return sums


def by_person(totals: Iterable[Total]) -> dict[str, list[Total]]:
    people = defaultdict(list)
    for total in totals:
        people[total.account].append(total)
    return people
