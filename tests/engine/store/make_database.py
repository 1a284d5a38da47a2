"""Writes the sample of today's storage format. Run it as a module, and never rewrite a released sample."""

import asyncio
import tempfile
from pathlib import Path

from faguan_engine.store.schema import HEAD
from tests.support import onebot
from tests.support.club import Club, archive_of
from tests.support.process import BotProcess

FIRST_GAMES = {500: ("4.0隐", 10), 501: ("7.0", 12), 502: ("狼人", 16), 503: ("三国15", 15), 504: ("紫陌", 16)}
GAMES = {**FIRST_GAMES, 505: ("标准狼人杀", 12)}
HISTORY = "QQ,名字,金币,场次,胜场\n10001,老前辈,12345,40,20\n"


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
                Path(folder, "old.csv").write_text(HISTORY, "utf-8")
                await bot.cli("import", "--group", "500", "old.csv")
                await club.say(club.judge, "/调账 老前辈 +5 金币 补发\n/默认 4.0隐 获胜奖金=150")
            if group == 505:
                await club.say(club.judge, "/默认 标准狼人杀 模式=正式")
            await club.deal(version, players, masked=version == "紫陌")
            for _ in range(2):
                if await club.act():
                    await club.say(club.judge, "/下一阶段")
            await club.act()
            await club.quiet()
        qq.spoil("send_", onebot.NO_ANSWER)
        club = Club(bot, qq, archive, 504)
        await club.whisper(club.judge, "/公告 这条还没有发出")
        await bot.stop()
        await archive.engine.dispose()
        print((await bot.cli("backup", str(Path(__file__).with_name(f"format-{HEAD}.db").resolve()))).stdout)


if __name__ == "__main__":
    asyncio.run(main())
