"""What only a database server does: it restarts, and its address has options."""

import pytest

from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError
from faguan_engine.store.location import Location
from tests.support import postgres
from tests.support.club import Club


async def test_the_first_command_after_a_restart_of_the_server_is_taken(venue, postgres_url):
    club = await venue(FAGUAN_DATABASE_URL=postgres_url)
    other = Club(club.bot, club.qq, club.archive, 600)
    name = postgres_url.rpartition("/")[2]
    await club.say(club.judge, "/帮助")
    for table in (club, other):  # one that is in memory, and one whose lock has yet to be taken
        await club.quiet()
        await postgres.run(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        since = len(club.qq.sent)
        await club.qq.say(table.group, table.judge, "/开局 1.0")
        assert "开始报名" in (await club.qq.expect(table.group, since=since)).text


@pytest.mark.parametrize("query", ["sslmode=disable", "sslmode=prefer&connect_timeout=5&application_name=faguan"])
async def test_an_address_may_have_libpqs_options(postgres_url, tmp_path, query):
    database = Database(Location(tmp_path, f"{postgres_url}?{query}"))
    await database.open()
    assert await database.archive.live_groups() == []
    await database.close()


@pytest.mark.parametrize(
    ("query", "named"), [("sslmode=require", "SSL"), ("sslmode=always", "sslmode"), ("colour=red", "colour")]
)
async def test_an_option_that_cannot_be_met_is_named(postgres_url, tmp_path, query, named):
    """The tests' server has no certificate."""
    with pytest.raises(StoreError, match=named):
        await Database(Location(tmp_path, f"{postgres_url}?{query}")).open()
