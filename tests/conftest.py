import asyncio
import gc
import inspect
import os
import shutil
import tempfile
from contextlib import AsyncExitStack
from itertools import groupby, zip_longest

import pytest
from hypothesis import HealthCheck, settings

from tests.support import forked, postgres
from tests.support.club import Club, archive_of
from tests.support.official import SECRET, Platform
from tests.support.official_club import OfficialClub
from tests.support.onebot import OneBot
from tests.support.process import BotProcess

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")

BotProcess.may_fork = forked.POSSIBLE and "INSTALLED_PYTHON" not in os.environ

# The tests make many objects and few cycles, so the collector need not look as often as it would.
gc.set_threshold(50_000)

# The tests kill bots, never the machine, so their commits need not wait for a disk.
MEMORY = "/dev/shm"
if "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2 << 30:
    os.environ["TMPDIR"] = tempfile.tempdir = MEMORY

# These would hold up the end of the run, so they go first.
LONG_FILES = (
    "test_properties.py",
    "test_playing_judge.py",
    "test_whole_games.py",
    "test_outages.py",
    "test_running.py",
)


def pytest_collection_modifyitems(items):
    """Files that wait for a real bot take turns with files that only compute, so that no core is left idle."""
    longest, waiting, computing = [], [], []
    for path, tests in groupby(items, key=lambda item: item.path):
        tests = list(tests)
        if path.name in LONG_FILES:
            longest.append(tests)
        elif any(inspect.iscoroutinefunction(test.function) for test in tests):
            waiting.append(tests)
        else:
            computing.append(tests)
    waiting.reverse()  # tests/plugins waits the most
    turns = zip_longest(waiting, computing[::2], computing[1::2], fillvalue=[])
    in_turns = [file for turn in turns for file in turn]
    items[:] = [test for file in longest + in_turns for test in file]


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay to the end, so no collection need walk through them again


@pytest.fixture(scope="session")
async def shared_loop():
    return asyncio.get_running_loop()


@pytest.fixture(autouse=True)
def no_task_outlives_its_test(shared_loop):
    """The tests share an event loop, since they share a browser."""
    before = asyncio.all_tasks(shared_loop)
    yield
    if left := asyncio.all_tasks(shared_loop) - before:
        for task in left:
            task.cancel()
        shared_loop.run_until_complete(asyncio.wait(left))


@pytest.fixture
async def postgres_url():
    if not postgres.SERVER:
        pytest.skip("FAGUAN_TEST_POSTGRES names no server")
    async with postgres.fresh_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """A test that takes this runs on both databases."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
async def venue(tmp_path):
    """Starts a bot and connects a stand-in for QQ to it, and returns a club in its first group."""
    async with AsyncExitStack() as cleanup:

        async def start(*, folder=tmp_path, qq=None, clean_log=True, token=None, groups=(), **settings):
            folder.mkdir(exist_ok=True)
            bot, qq = BotProcess(folder, **settings), qq or OneBot()
            archive = archive_of(bot)
            cleanup.push_async_callback(archive.engine.dispose)
            if clean_log:
                cleanup.callback(lambda: _assert_clean(bot.log))
            cleanup.push_async_callback(qq.drop)
            cleanup.callback(bot.kill)
            club = Club(bot, qq, archive)
            for group in groups:
                Club(bot, qq, archive, group)
            await bot.start()
            await qq.connect(bot.port, bot.settings["ONEBOT_ACCESS_TOKEN"] if token is None else token)
            return club

        yield start


def _assert_clean(log):
    assert "Traceback" not in log and "was undone" not in log, log[-6000:]


@pytest.fixture
async def club(venue):
    return await venue()


@pytest.fixture
async def platform_venue(tmp_path):
    """Starts a stand-in for the platform and a bot that dials it, and returns a club in its first group."""
    async with AsyncExitStack() as cleanup:

        async def start(qq=None, *, connects=True, **settings):
            qq = await cleanup.enter_async_context(qq or Platform())
            bot = BotProcess(tmp_path, **qq.settings | settings)
            club = OfficialClub(bot, qq, archive_of(bot))
            cleanup.push_async_callback(club.archive.engine.dispose)
            cleanup.callback(_assert_clean_on_platform, bot, qq)
            cleanup.callback(bot.kill)
            await bot.start()
            if connects:
                await qq.connected()
            return club

        yield start


def _assert_clean_on_platform(bot, qq):
    _assert_clean(bot.log)
    assert SECRET not in bot.log and not qq.breaches
