import argparse
import asyncio
import os
import platform
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from bench import browser, load, pace, rival, seed
from bench.load import Server
from bench.seed import account
from faguan_engine.views.scene import Scene

BARE = (sys.executable, str(Path(__file__).with_name("bare.py")))
NIGHT, DAY, EARLY, LATE = (range(start, start + 2000) for start in (1_000_000, 2_000_000, 3_000_000, 4_000_000))
DOCTOR, NEEDLES = 9, ["/扎 1", "/扎 2"]  # in 4.0's deck, dealt in order

RATIOS = (
    ("talk, no game", "talk", "bare talk", "at most 1.1"),
    ("a player's talk, recorded", "player's talk", "bare talk", "at most 1.5"),
    ("an order, stored and answered", "order", "bare reply", "at most 2.5"),
    ("orders a CPU second, 200 games at once", "bare replies, 200", "orders, 200", "at least 0.5"),
    ("an order among 2,000 games, against 10", "order, crowded", "order", "at most 1.2"),
    ("a ballot in round 7 of 紫陌, against round 1", "round 7", "round 1", "at most 1.5"),
    ("nonebot-plugin-werewolf: talk, no game", "rival talk", "bare talk", ""),
    ("nonebot-plugin-werewolf: a player's talk", "rival player's talk", "bare talk", ""),
    ("nonebot-plugin-werewolf: an order", "rival order", "bare reply", ""),
)


def ballots(sandbox, groups):
    scene = Scene(sandbox.room.game, 0)
    living = [row.seat for row in scene.view(1).rows if row.alive]
    return ((account(group, seat), f"票：{living[0]}") for group in groups for seat in living)


async def prepare(folder, size, cleanup, with_rival):
    night, day = seed.played("4.0", lambda game: True), seed.first_day("4.0")
    early, late = (seed.played("紫陌", lambda game, title=t: game.play.title == title) for t in ("第1轮", "第7轮"))
    over = seed.played("4.0", lambda game: not game.live)
    await seed.plant(folder / "few", [(night, NIGHT[:9]), (day, DAY[:1])])
    await seed.plant(folder / "many", [(night, NIGHT[:200]), (early, EARLY[:40]), (late, LATE[:300])])
    await seed.plant(folder / "crowded", [(night, NIGHT)], [(over, range(5_000_000, 5_020_000))])
    bare = Server(folder / "bare", command=BARE)
    few, many, crowded = (Server(folder / name) for name in ("few", "many", "crowded"))
    for server in (bare, few, many, crowded):
        if server is not bare:
            seed.mark_seen(server.bot.folder)
        cleanup.push_async_callback(server.stop)
        await server.start()
    speakers, doctors = [account(DAY[0], n) for n in range(1, 19)], [account(group, DOCTOR) for group in NIGHT[:200]]
    loads = {
        "bare talk": (bare, load.talk(DAY[0], speakers, size)),
        "talk": (few, load.talk(7, speakers, size)),
        "player's talk": (few, load.talk(DAY[0], speakers, size)),
        "bare reply": (bare, load.orders(doctors[:1], ["/ping"], size)),
        "order": (few, load.orders(doctors[:1], NEEDLES, size)),
        "order, crowded": (crowded, load.orders(doctors[:1], NEEDLES, size)),
        "bare replies, 200": (bare, load.orders(doctors, ["/ping"], 4)),
        "orders, 200": (many, load.orders(doctors, NEEDLES, 4)),
        "round 1": (many, load.one_by_one(ballots(early, EARLY), 144)),
        "round 7": (many, load.one_by_one(ballots(late, LATE), 144)),
    }
    return loads | (await rival.loads(folder / "rival", size, cleanup) if with_rival else {})


async def main(args):
    costs, walls = defaultdict(list), defaultdict(list)
    async with AsyncExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        loads = await prepare(folder, args.messages, cleanup, not args.no_rival)
        for lap in range(args.rounds + 1):
            for name, (server, work) in loads.items():
                cpu, wall = await server.measure(work)
                if lap:  # the first is a warm-up
                    costs[name].append(cpu)
                    walls[name].append(wall)
        memory = {name: loads[name][0].process.memory_info().rss / 1e6 for name in ("bare talk", "order, crowded")}

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, medians of {args.rounds} interleaved rounds\n")
    for name, each in costs.items():
        print(f"{name:24} {median(each) * 1000:6.2f} ms of CPU a message")
    print()
    for title, ours, floor, target in RATIOS:
        if ratios := [a / b for a, b in zip(costs[ours], costs[floor], strict=False)]:
            print(f"{median(ratios):5.2f}x ({min(ratios):.2f}-{max(ratios):.2f})  {title}  {target and f'[{target}]'}")
    rates = [1 / median(walls[name]) for name in ("orders, 200", "bare replies, 200")]
    print(f"By the wall clock, 200 at once: {rates[0]:.0f} orders a second, against {rates[1]:.0f} bare replies")
    print(f"Memory: {memory['order, crowded']:.0f} MB with 2,000 games; bare NoneBot {memory['bare talk']:.0f} MB\n")


parser = argparse.ArgumentParser(prog="python -m bench")
parser.add_argument("--rounds", type=int, default=5, choices=range(1, 11))
parser.add_argument("--messages", type=int, default=400, help="in one round of one load")
parser.add_argument(
    "--no-rival", action="store_true", help="leave out nonebot-plugin-werewolf, which has to be fetched"
)
parser.add_argument("--only", choices=("pace", "cpu", "browser"), help="waits at QQ's pace, CPU time, or pushed news")
parser.add_argument("--seeds", type=int, default=3, choices=range(1, 21), metavar="N", help="for each figure of pace")
arguments = parser.parse_args()
if arguments.only in (None, "pace"):
    pace.report(range(arguments.seeds))
    print()
if arguments.only in (None, "cpu"):
    asyncio.run(main(arguments))
if arguments.only in (None, "browser"):
    asyncio.run(browser.report())
