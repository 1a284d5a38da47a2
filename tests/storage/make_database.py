"""Writes today's storage format's sample: `python -m tests.storage.make_database`. Never rewrite a released one."""

import asyncio
import tempfile
from pathlib import Path

from faguan_engine.store.schema import HEAD
from tests.support import onebot
from tests.support.club import Club, archive_of
from tests.support.process import BotProcess

GAMES = {500: ("4.0隐", 10), 501: ("7.0", 12), 502: ("狼人", 16), 503: ("三国15", 15), 504: ("紫陌", 16)}


async def main():
    with tempfile.TemporaryDirectory() as folder:
        bot, qq = await BotProcess(folder).start(), onebot.OneBot()
        archive = archive_of(bot)
        await qq.connect(bot.port)
        for group, (version, players) in GAMES.items():
            club = Club(bot, qq, archive, group)
            club.recruit(players)
            if group == 500:
                await club.deal("1.0", 6)
                await club.play_out()
            await club.deal(version, players, masked=version == "紫陌")
            for _ in range(2):
                if await club.act():
                    await club.say(club.judge, "/下一阶段")
            await club.act()
            await club.quiet()
        qq.spoil("send_", onebot.NO_ANSWER)
        await club.whisper(club.judge, "/公告 这条还没有发出")
        await bot.stop()
        await archive.engine.dispose()
        print((await bot.cli("backup", str(Path(__file__).with_name(f"format-{HEAD}.db").resolve()))).stdout)


if __name__ == "__main__":
    asyncio.run(main())
