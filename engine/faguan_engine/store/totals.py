"""Running totals of each group's standing entries, so that no ranking has to read the ledger.

An entry is added to four rows of `totals`, told apart by their `span`: `DETAILED`, `ALL_TIME`, its year (2026) and its
month (202603). It is added to a fifth if it has a season, whose span is its place with a minus. Imported history
belongs to no year, month or season.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, Table, exists, func, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from faguan_engine.contract import Entry, Season
from faguan_engine.model.facts import Totals
from faguan_engine.store.connect import insert_for
from faguan_engine.store.schema import ledger, names, totals

DETAILED = 0  # the only span that keeps the entries' `detail`
ALL_TIME = 1

ENTRY_COLUMNS = [ledger.c[name] for name in Entry.__struct_fields__]

# The default zone's months. A period in another zone takes its first and last hours from the ledger.
_CALENDAR = timezone(timedelta(hours=8))
_KEY = ("span", "account", "kind", "version", "detail")
_reversal = ledger.alias("reversal")
# The partial index is used only if its condition is spelled out.
_REVERSAL = (
    _reversal.c.group_id == ledger.c.group_id,
    _reversal.c.reverses == ledger.c.id,
    _reversal.c.reverses != literal_column("0"),
)
IS_REVERSAL = ledger.c.reverses != literal_column("0")
STANDING = (ledger.c.reverses == 0) & ~exists().where(*_REVERSAL)


async def count(
    connection: AsyncConnection, group: str, entries: Sequence[Entry], seasons: Sequence[Season] = ()
) -> None:
    """Bring the totals up to date with entries that have just been stored."""
    added = [entry for entry in entries if not entry.reverses]
    cancelled = []
    if reversed_ids := [entry.reverses for entry in entries if entry.reverses]:
        earlier = exists().where(*_REVERSAL, _reversal.c.id < entries[0].id)
        query = select(*ENTRY_COLUMNS).filter_by(group_id=group, reverses=0)
        found = await connection.execute(query.where(ledger.c.id.in_(reversed_ids), ~earlier))
        cancelled = [Entry(*row) for row in found]
    if rows := [{"group_id": group, **row} for row in differences(added, cancelled, seasons)]:
        await connection.execute(adding(insert_for(connection, totals)), rows)
    await _note_names(connection, group, added)


def differences(
    added: Iterable[Entry], removed: Iterable[Entry], seasons: Sequence[Season] = ()
) -> list[dict[str, Any]]:
    """What has to be added to each row of a group's totals."""
    amounts: Counter[tuple[int, str, str, str, str]] = Counter()
    for sign, entries in ((1, added), (-1, removed)):
        for entry in entries:
            for span, detail in _spans(entry, seasons):
                amounts[span, entry.account, entry.kind, entry.version, detail] += sign * entry.amount
    return [dict(zip(_KEY, key, strict=True), amount=amount) for key, amount in amounts.items()]


def adding(insert: sqlite.Insert | postgresql.Insert) -> Executable:
    """An insert into the totals that adds to a row which is there already."""
    summed = {"amount": totals.c.amount + insert.excluded.amount}
    return insert.on_conflict_do_update(index_elements=["group_id", *_KEY], set_=summed)


def _spans(entry: Entry, seasons: Sequence[Season]) -> Iterator[tuple[int, str]]:
    yield DETAILED, entry.detail
    yield ALL_TIME, ""
    if not entry.imported:
        day = datetime.fromtimestamp(entry.at, _CALENDAR)
        yield day.year, ""
        yield day.year * 100 + day.month, ""
    if season := entry.season(seasons):
        yield -season, ""


async def _note_names(connection: AsyncConnection, group: str, entries: Iterable[Entry]) -> None:
    latest = {(entry.account, entry.name): entry.id for entry in entries}
    rows = [{"group_id": group, "account": who, "name": name, "last_entry": id} for (who, name), id in latest.items()]
    if rows:
        insert = insert_for(connection, names)
        upsert = insert.on_conflict_do_update(
            index_elements=["group_id", "account", "name"],
            set_={"last_entry": insert.excluded.last_entry},
            where=insert.excluded.last_entry > names.c.last_entry,
        )
        await connection.execute(upsert, rows)


def queries(group: str, question: Totals) -> Iterator[Select[Any]]:
    """Queries whose rows, each with the fields of a `Total`, add up to the answer."""
    spans, edges = _cover(*question.period) if question.period else ([ALL_TIME], [])
    if question.season:
        spans = [-question.season]
    elif question.accounts is not None and not question.period:
        spans = [DETAILED]
    sources: list[tuple[Table, ColumnElement[bool]]] = [(totals, totals.c.span.in_(spans))] if spans else []
    for since, until in edges:
        # `id + 0`, or SQLite would walk the whole ledger by id rather than these few days by time.
        sources.append((ledger, (ledger.c.at >= since) & (ledger.c.at < until) & (ledger.c.id + 0 > 0) & STANDING))
    for table, within in sources:
        parts = [] if question.accounts is None else [table.c.version, table.c.detail]
        query = select(table.c.account, table.c.kind, func.sum(table.c.amount), *parts)
        query = query.where(table.c.group_id == group, within)
        if question.accounts is not None:
            query = query.where(table.c.account.in_(question.accounts))
        if question.version is not None:
            query = query.where(table.c.version == question.version)
        yield query.group_by(table.c.account, table.c.kind, *parts)


def _cover(since: int, until: int) -> tuple[list[int], list[tuple[int, int]]]:
    """The whole years and months of a period, and what is left of it at either end."""
    first = datetime.fromtimestamp(since, _CALENDAR).replace(day=1, hour=0, minute=0, second=0)
    if first.timestamp() < since:
        first = _next_month(first)
    spans = []
    start = first
    while _next_month(start).timestamp() <= until:
        next_year = start.replace(year=start.year + 1)
        if start.month == 1 and next_year.timestamp() <= until:
            spans.append(start.year)
            start = next_year
        else:
            spans.append(start.year * 100 + start.month)
            start = _next_month(start)
    edges = [(since, int(first.timestamp())), (int(start.timestamp()), until)] if spans else [(since, until)]
    return spans, [(since, until) for since, until in edges if since < until]


def _next_month(first: datetime) -> datetime:
    return (first + timedelta(31)).replace(day=1)
