"""Running totals agree with the ledger, whether they were kept as it grew or filled by the migration."""

import shutil
from collections import Counter
from datetime import datetime
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import asdict, replace

from faguan_engine.contract import Entry, standing
from faguan_engine.model.facts import LatestEntries, Ledger, People, Totals
from faguan_engine.store import backup, schema, totals, upgrade
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from faguan_engine.store.writer import Writer


def at(text, zone="Asia/Shanghai"):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp())


PERIODS = [
    None,
    (at("2025-01-01"), at("2026-01-01")),
    (at("2025-03-01"), at("2025-04-01")),
    (at("2025-03-01", "America/New_York"), at("2025-05-01", "America/New_York")),
    (at("2024-11-17"), at("2026-02-03")),
    (at("2025-06-02"), at("2025-06-20")),
]


def make_ledger():
    """Two years of entries, some on the stroke of a month, some reversed months later, and some twice."""
    dice, entries = Random(1), []
    times = [dice.randrange(at("2024-06-01"), at("2026-06-01")) for _ in range(300)]
    times += [edge + step for period in PERIODS[1:] for edge in period for step in (-1, 0)]
    for number, time in enumerate(sorted(times), 1):
        if number % 7 == 0:
            wrong = dice.choice(entries[::5])
            entries.append(replace(wrong, id=number, at=time, amount=-wrong.amount, reverses=wrong.id))
        else:
            who, kind, version, detail = map(dice.choice, ("123", ("金币", "场次"), ("4.0", "狼人"), ("", "好人方")))
            name = f"{who}{dice.choice('甲乙')}"
            entries.append(Entry(number, time, who, name, kind, dice.randint(1, 99), "", 1, version, detail))
    return entries


def summed(found, *fields):
    sums = Counter()
    for total in found:
        sums[tuple(getattr(total, field) for field in ("account", "kind", *fields))] += total.amount
    return {key: amount for key, amount in sums.items() if amount}


@pytest.fixture
async def database(tmp_path, database_url):
    opened = Database(Location(tmp_path / "data", database_url or ""))
    yield opened
    await opened.close()


@pytest.mark.parametrize("migrated", [False, True], ids=["kept", "migrated"])
async def test_totals_are_the_sums_of_the_standing_entries(database, monkeypatch, migrated):
    entries = make_ledger()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "HEAD", "0001" if migrated else schema.HEAD)
        await database.open()
    async with database.engine.begin() as connection:
        for group in ("7", "8"):
            await connection.execute(schema.ledger.insert(), [{"group_id": group, **asdict(e)} for e in entries])
            for start in () if migrated else range(0, len(entries), 25):
                await totals.count(connection, group, entries[start : start + 25])
    await upgrade.migrate(database.engine)

    async def ask(question):
        return await database.archive.answer("7", question)

    for question in (Totals(None, version, period) for version in (None, "狼人") for period in PERIODS):
        assert summed(await ask(question)) == summed(question.among(standing(entries))) != {}
    own = Totals(("1", "3"))
    assert summed(await ask(own), "version", "detail") == summed(own.among(standing(entries)), "version", "detail")
    assert {who.account: who.name for who in await ask(People())} == {
        entry.account: entry.name for entry in entries if not entry.reverses
    }
    latest = LatestEntries("2", ("金币",), 5)
    assert await ask(latest) == latest.among(entries)


async def test_the_released_sample_gets_its_totals(database, tmp_path):
    await backup.restore(
        database.location, shutil.copy(Path(__file__).with_name("format-0001.db"), tmp_path / "old.db")
    )
    await database.open()
    entries = await database.archive.entries("500", Ledger())
    assert summed(await database.archive.answer("500", Totals())) == summed(standing(entries)) != {}


async def test_memos_are_kept_replaced_and_forgotten_and_expire(database, tmp_path):
    await database.open()
    writer = Writer(database.engine)
    for key, value, expires in [("ask:1", "旧", 0), ("ask:2", "二", 100), ("ask:3", "三", 0), ("ASK:4", "别的", 0)]:
        writer.remember("bot", key, value, expires)
    writer.remember("other", "ask:5", "五")
    await writer.flush()
    writer.remember("bot", "ask:1", "新")
    writer.remember("bot", "ask:3", None)
    await writer.flush()
    await writer.close()
    await backup.save(database.engine, tmp_path / "copy.db")
    await database.close()
    await backup.restore(database.location, tmp_path / "copy.db")
    await database.open()
    assert await database.archive.memos("bot", "ask:", 99) == {"ask:1": "新", "ask:2": "二"}
    assert await database.archive.memos("bot", "ask:", 100) == {"ask:1": "新"}
