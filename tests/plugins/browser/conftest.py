import asyncio

import pytest

from tests.support.process import BotProcess
from tests.support.tables import Site


@pytest.fixture(scope="module")
def shared_bot(tmp_path_factory):
    """Tables know nothing of each other, so a module's tests share a bot."""
    bot = BotProcess(tmp_path_factory.mktemp("tables"), FAGUAN_SEND_INTERVAL=None, FAGUAN_COMMANDS_PER_MINUTE="0")
    try:
        yield asyncio.run(bot.start())
    finally:
        bot.kill()
    assert "Traceback" not in bot.log and "was undone" not in bot.log, bot.log[-6000:]


@pytest.fixture
async def site(shared_bot):
    async with Site(shared_bot) as site:
        yield site
