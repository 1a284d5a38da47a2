import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack

from tests.soak.games import Soak
from tests.soak.official import NIGHT_WAIT, OfficialSoak
from tests.support import postgres
from tests.support.official import Platform
from tests.support.onebot import OneBot
from tests.support.process import BotProcess


async def main(args):
    started = time.monotonic()
    async with AsyncExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory())
        url = await cleanup.enter_async_context(postgres.fresh_database()) if args.postgres else None
        qq = await cleanup.enter_async_context(Platform(markdown=True)) if args.official else OneBot()
        settings = qq.settings | {"FAGUAN_QQ_NIGHT_WAIT": str(NIGHT_WAIT)} if args.official else {}
        bot = BotProcess(
            folder,
            FAGUAN_SEND_INTERVAL=str(args.interval),
            FAGUAN_DATABASE_URL=url,
            FAGUAN_COMMANDS_PER_MINUTE="0",
            API_TIMEOUT="3",
            LOG_LEVEL="ERROR",
            **settings,
        )
        soak = (OfficialSoak if args.official else Soak)(args, bot, qq)
        cleanup.push_async_callback(soak.archive.engine.dispose)
        cleanup.push_async_callback(soak.qq.drop)
        cleanup.callback(bot.kill)
        faults = await soak.run()
        if faults["errors in the log"]:
            print(bot.log[-4000:])
    print(", ".join(f"{count} {what}" for what, count in soak.counts.items()), f"in {time.monotonic() - started:.0f} s")
    kinds = (
        "old commands that acted",
        "acknowledged and lost",
        "sent to the wrong audience",
        "committed and never sent",
        "ends unlike their replay",
        "sends over a limit",
    )
    for kind in (*kinds, "errors in the log"):
        print(f"{kind}: {len(faults[kind])}", *faults[kind][:5])
    return any(faults.values())


parser = argparse.ArgumentParser(prog="python -m tests.soak")
parser.add_argument("--games", type=int, default=200, help="at least this many")
parser.add_argument("--kills", type=int, default=100, help="at least this many")
parser.add_argument("--seed", type=int, default=0, help="of the trouble; deals and timing still vary")
parser.add_argument("--interval", type=float, default=0.02, help="seconds between sends: QQ's pace, sped up")
parser.add_argument("--postgres", action="store_true", help="on the server that FAGUAN_TEST_POSTGRES names")
parser.add_argument("--official", action="store_true", help="on the stand-in for QQ's official platform")
sys.exit(asyncio.run(main(parser.parse_args())))
