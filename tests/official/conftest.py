from contextlib import AsyncExitStack

import pytest

from tests.support.club import archive_of
from tests.support.official import SECRET, Platform
from tests.support.official_club import OfficialClub
from tests.support.process import BotProcess


@pytest.fixture
async def platform_venue(tmp_path):
    """Starts a stand-in for the platform and a bot that dials it, and returns a club in its first group."""
    async with AsyncExitStack() as cleanup:

        async def start(qq=None, *, connects=True, **settings):
            qq = await cleanup.enter_async_context(qq or Platform())
            bot = BotProcess(tmp_path, **qq.settings | settings)
            club = OfficialClub(bot, qq, archive_of(bot))
            cleanup.push_async_callback(club.archive.engine.dispose)
            cleanup.callback(_assert_clean, bot, qq)
            cleanup.callback(bot.kill)
            await bot.start()
            if connects:
                await qq.connected()
            return club

        yield start


def _assert_clean(bot, qq):
    assert "Traceback" not in bot.log and "was undone" not in bot.log, bot.log[-6000:]
    assert SECRET not in bot.log and not qq.breaches
