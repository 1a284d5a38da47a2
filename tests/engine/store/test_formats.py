"""What any release has stored opens in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData

from faguan.main import main
from faguan_engine.reading.times import DAY
from faguan_engine.store import backup, retention, schema, upgrade
from faguan_engine.store.connect import engine_for
from faguan_engine.store.database import Database, reading
from faguan_engine.store.errors import StoreError
from faguan_engine.store.location import Location, sqlite_url
from tests.engine.store.make_database import FIRST_GAMES, GAMES
from tests.support.club import Club

SAMPLES = sorted(Path(__file__).parent.glob("format-*.db"))
NEXT = f"""
from alembic import op
revision, down_revision = "9000", "{schema.HEAD}"
def upgrade():
    op.execute("CREATE TABLE faguan_more (id INTEGER)")
    op.execute("{{}}")
"""


def test_every_format_has_its_sample():
    revisions = [script.revision for script in ScriptDirectory(str(upgrade.MIGRATIONS)).walk_revisions()]
    assert revisions[0] == schema.HEAD and [f"format-{name}.db" for name in sorted(revisions)] == [
        s.name for s in SAMPLES
    ]


async def test_the_migrations_make_todays_tables(tmp_path, database_url):
    database = Database(Location(tmp_path, database_url or ""))
    await database.open()
    options = {"version_table": upgrade.VERSION_TABLE}
    async with database.engine.connect() as connection:
        changes = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync, opts=options), schema.metadata)
        )
    await database.close()
    assert not changes


async def test_an_older_releases_practice_room_goes_as_it_would_have_at_its_next_start(tmp_path):
    location = Location(tmp_path)
    await put_in_place(SAMPLES[1], location)
    with closing(sqlite3.connect(location.file)) as old, old:
        practice, *real = [group for (group,) in old.execute("SELECT group_id FROM faguan_rooms")]
        old.execute("UPDATE faguan_rooms SET practice = 1 WHERE group_id = ?", [practice])
    database = Database(location)
    await database.open()
    await database.close()
    with closing(sqlite3.connect(location.file)) as new:
        for table in ("faguan_rooms", "faguan_journal"):
            assert {group for (group,) in new.execute(f"SELECT group_id FROM {table}")} - {""} == set(real)


async def put_in_place(sample, location):
    """In the sample's own format, as its release left it. `backup.restore` would upgrade it on the way."""
    location.prepare()
    file = shutil.copy(sample, location.file or location.data_dir / "sample.db")
    if location.file:
        return
    sqlite, server, tables = engine_for(sqlite_url(Path(file))), engine_for(location.url), MetaData()
    with patch.object(schema, "HEAD", sample.stem.removeprefix("format-")):
        await upgrade.migrate(server)
    async with sqlite.connect() as source, server.begin() as target:
        await target.run_sync(tables.reflect, only=lambda name, _: name.startswith("faguan_"))
        for table in tables.sorted_tables:
            if rows := (await source.execute(table.select())).mappings().all():
                await target.execute(table.insert(), rows)
    await sqlite.dispose()
    await server.dispose()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
async def test_stored_games_of_every_family_are_played_on(sample, tmp_path, database_url, venue):
    await put_in_place(sample, Location(tmp_path / "data", database_url or ""))
    games = FIRST_GAMES if sample == SAMPLES[0] else GAMES
    first = await venue(FAGUAN_DATABASE_URL=database_url, groups=games)
    await first.qq.expect(504, "这条还没有发出")
    for group, (version, players) in games.items():
        club = Club(first.bot, first.qq, first.archive, group)
        club.recruit(players)
        assert (await club.state())["version"] == version
        await club.say(club.judge, "/回退\n/确认")
        assert (await club.play_out())["winner"]
    await club.assert_export_replays()
    assert "2 场" in await first.ask(first.judge + 1, "/战绩")
    if sample != SAMPLES[0]:
        assert "1. 老前辈 12350 金币" in await first.ask(first.judge, "/排行 金币", private=False)
        assert (await first.game()).options["获胜奖金"] == "150"


@pytest.mark.parametrize("statement", ["SELECT 1", "SELECT nonsense"])
async def test_a_migration_follows_a_backup_and_is_all_or_nothing(tmp_path, database_url, monkeypatch, statement):
    location = Location(tmp_path / "data", database_url or "")
    await backup.restore(location, shutil.copy(SAMPLES[-1], tmp_path / "old.db"))
    migrations, before = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations"), schema.HEAD
    (migrations / "versions" / "next.py").write_text(NEXT.format(statement))
    monkeypatch.setattr(upgrade, "MIGRATIONS", migrations)
    monkeypatch.setattr(schema, "HEAD", "9000")
    database = Database(location)
    if statement == "SELECT 1":
        await database.open()
    else:
        with pytest.raises(StoreError):
            await database.open()
        (migrations / "versions" / "next.py").write_text(NEXT.format("SELECT 1"))
        await database.open()
    assert await upgrade.stored_format(database.engine) == "9000"
    await database.close()
    with closing(sqlite3.connect(min(location.data_dir.glob("backups/*before-9000*")))) as saved:
        assert saved.execute("SELECT version_num FROM alembic_version").fetchall() == [(before,)]
        assert saved.execute("SELECT count(*) FROM faguan_rooms").fetchone() == (len(GAMES),)


async def test_a_stored_games_talk_is_forgotten_only_once_it_is_over(tmp_path, database_url):
    location = Location(tmp_path / "data", database_url or "")
    await backup.restore(location, shutil.copy(SAMPLES[0], tmp_path / "old.db"))
    async with reading(location) as archive:
        room, revision = await archive.room("500")
        running, finished = await archive.replay("500", room.game.serial, revision), await archive.game("500", 1)
        assert not await archive.is_forgotten("500", finished)
        await retention.forget(archive, finished.ended + 10 * DAY, keep_days=7)
        assert await archive.is_forgotten("500", finished) and await archive.game("500", 1) == finished
        assert await archive.replay("500", room.game.serial, revision) == running != []


@pytest.fixture
def released(tmp_path, monkeypatch):
    """A data folder as the first release left it."""
    (tmp_path / "data").mkdir()
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copy(SAMPLES[0], tmp_path / "data" / "faguan.db"))


@pytest.mark.parametrize("command", ["export", "export --json", "replay", "ledger", "ledger --results"])
def test_what_only_reads_needs_no_upgrade(released, command):
    assert main([*command.split(), "--group", "500"]) == 0
    assert released.read_bytes() == SAMPLES[0].read_bytes()


def test_an_import_upgrades_first_but_not_under_a_bot_of_the_first_release(released, capsys):
    Path("old.csv").write_text("QQ,金币\n10001,5", "utf-8")
    command = ["import", "--group", "500", "old.csv"]
    with closing(sqlite3.connect(f"{released}.lock", isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        assert main(command) == 1 and "请先停止" in capsys.readouterr().err
    assert released.read_bytes() == SAMPLES[0].read_bytes()
    assert main(command) == 0 and len(list(released.parent.glob(f"backups/*before-{schema.HEAD}*"))) == 1


async def test_letters_that_an_older_release_left_unsent_keep_their_prompts_and_mutes(tmp_path):
    location = Location(tmp_path)
    await put_in_place(next(sample for sample in SAMPLES if "0002" in sample.name), location)
    stamp = 1_800_000_000 * 10**9
    prompt = {"notice": {"to": "7", "text": "今晚是3号\n请用药", "prompt": "请用药"}, "phase": 2}
    unmute = {"notice": {"to": "7", "text": ""}, "mute_until": 0}
    bodies = [json.dumps({"group": "9", "stamp": stamp + n, **each}) for n, each in enumerate((prompt, unmute))]
    with closing(sqlite3.connect(location.file)) as old, old:
        columns = "group_id, stamp, seat, bot, recipient, body"
        insert = f"INSERT INTO faguan_outbox ({columns}) VALUES ('9', ?, 0, '1', '7', ?)"
        old.executemany(insert, enumerate([*bodies, "{damaged"], stamp))
    database = Database(location)
    await database.open()
    secret, lift = sorted(await database.archive.letters("1"), key=lambda letter: letter.stamp)
    await database.close()
    assert (secret.notice.text, secret.after_its_phase().notice.text) == ("今晚是3号\n请用药", "今晚是3号")
    assert lift.mute_until == 0 and lift.notice.expires > 1_800_000_000
