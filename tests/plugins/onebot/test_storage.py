"""Crashes, a database that cannot be written, backups and upgrades: on SQLite and on PostgreSQL."""

import sqlite3
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
from sqlalchemy import text

from tests.support import onebot, postgres
from tests.support.onebot import until
from tests.support.process import BotProcess


async def test_after_a_kill_the_order_stands_and_unsent_messages_go_out(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    qq = club.qq
    await club.deal("2.0", 6)
    (killer, _), (victim, *_) = await club.holders("杀手"), await club.holders("平民")
    assert "已定" in await club.ask(killer, f"/杀 {await club.seat(victim)}")
    trouble = qq.spoil("send_", onebot.NO_ANSWER)
    close = await club.say(club.judge, "/下一阶段")
    await until(lambda: trouble.hits)
    club.bot.kill()
    trouble.end()
    await club.bot.start()
    await qq.connect(club.bot.port)
    await qq.emit(close)
    await club.running()
    assert qq.heard(club.group).count("昨夜出局") == 1 and (await club.state())["phase"] == "day"
    assert (await club.play_out())["winner"]
    await club.assert_export_replays()
    await club.bot.stop()


@asynccontextmanager
async def locked(club, url):
    if url:
        connection = await asyncpg.connect(url)
        await connection.execute("BEGIN; LOCK TABLE faguan_journal IN EXCLUSIVE MODE")
        yield
        await connection.close()
    else:
        with closing(sqlite3.connect(club.bot.folder / "data" / "faguan.db")) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


async def test_a_locked_database_refuses_the_order_in_plain_words(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    await club.deal("2.0", 6)
    killer, mate = await club.holders("杀手")
    await club.quiet()
    async with locked(club, database_url):
        assert "没有生效" in await club.ask(killer, "/杀 1")
    assert "杀 2号" in await club.ask(killer, "/杀 2")
    assert "杀 1号" not in club.qq.heard(mate)
    await club.assert_export_replays()


async def test_a_full_disk_refuses_the_order_in_plain_words(venue):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    club = await venue(clean_log=False)
    await club.deal("1.0", 6)
    (killer,) = await club.holders("杀手")
    await club.quiet()
    unlimited = resource.prlimit(club.bot.child.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert "没有生效" in await club.ask(killer, "/杀 1")
    resource.prlimit(club.bot.child.pid, resource.RLIMIT_FSIZE, unlimited)
    assert "杀 2号" in await club.ask(killer, "/杀 2")


async def test_the_bot_outlives_its_connections_to_postgresql(venue, postgres_url):
    club = await venue(FAGUAN_DATABASE_URL=postgres_url)
    await club.deal("1.0", 6)
    (killer,) = await club.holders("杀手")
    await club.quiet()
    name = postgres_url.rpartition("/")[2]
    await postgres.run(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    for _ in range(4):
        if "杀 2号" in (answer := await club.ask(killer, "/杀 2")):
            break
        assert "没有生效" in answer
    assert "杀 2号" in await club.ask(killer, "/身份")


async def test_a_backup_of_a_running_bot_is_restored(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    bot = club.bot
    await club.deal("狼人", 6)
    await club.quiet()
    assert (await bot.cli("backup", "saved.db")).returncode == 0
    saved = await club.state()
    await club.say(club.judge, "/下一阶段")
    assert "先停止" in (await bot.cli("restore", "saved.db")).stderr
    await bot.stop()
    await club.archive.engine.dispose()

    (bot.folder / "junk.db").write_text("not a database")
    assert "不是完好的" in (await bot.cli("restore", "junk.db")).stderr
    assert "before-restore" in (await bot.cli("restore", "saved.db")).stdout
    assert await club.state() == saved
    await bot.start()
    await club.qq.connect(bot.port)
    assert (await club.play_out())["winner"]


async def test_a_database_from_a_later_release_is_refused_untouched(venue, database_url):
    club = await venue(FAGUAN_DATABASE_URL=database_url)
    await club.bot.stop()
    async with club.archive.engine.begin() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '0099'"))
    await club.archive.engine.dispose()
    files = {path: path.read_bytes() for path in (club.bot.folder / "data").glob("*.db")}
    club.bot.spawn()
    assert await club.bot.exit_code() == 1 and "更新版本" in club.bot.log
    assert files == {path: path.read_bytes() for path in files}


async def test_a_second_bot_on_the_same_sqlite_refuses_to_start(club):
    second = BotProcess(club.bot.folder)
    second.spawn()
    assert await second.exit_code() == 1 and "已有一个法官" in second.log
    assert "开始报名" in await club.ask(club.judge, "/开局 1.0", private=False)
