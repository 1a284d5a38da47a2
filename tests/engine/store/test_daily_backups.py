"""The backups that the bot makes by itself."""

import asyncio
import os
import time

from faguan_engine.reading.times import DAY
from faguan_engine.store import backup, daily_backups
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location


def make_older(folder, seconds):
    for file in folder.iterdir():
        os.utime(file, (file.stat().st_mtime - seconds,) * 2)


async def test_one_a_day_is_made_and_only_those_are_rotated(tmp_path, database_url):
    database = Database(Location(tmp_path / "data", database_url or ""))
    await database.open()
    folder = database.location.backups
    assert daily_backups.age_of_latest(database.location) is None
    others = {backup.default_path(database.location), folder / "my-daily.db"}
    for file in others:
        await backup.save(database.engine, file)
    (folder / "faguan-20200101-000000-daily.db.7.part").touch()
    for day in range(1, 5):
        for _ in range(2):
            await daily_backups.make_if_due(database, keep=3)
        assert len(list(folder.glob("faguan-*-daily*.db"))) == min(day, 3)
        make_older(folder, DAY + 1)
    await database.close()
    kept = set(folder.iterdir()) - others
    assert sorted((time.time() - file.stat().st_mtime) // DAY for file in kept) == [1, 2, 3]
    assert all(file.exists() for file in others) and daily_backups.age_of_latest(database.location) // DAY == 1
    await backup.restore(database.location, kept.pop())


async def test_a_bot_that_has_no_backup_makes_one_at_its_start(venue, tmp_path):
    club = await venue()
    async with asyncio.timeout(60):
        while not list(tmp_path.glob("data/backups/*-daily.db")):
            await asyncio.sleep(0.1)
    assert "备份：最近一次在 0 分钟前" in (await club.bot.cli("doctor")).stdout
