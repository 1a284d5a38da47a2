"""How soon a move reaches every screen: ten tables of twelve, against the real process."""

import asyncio
import os
import time
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from tests.support.process import BotProcess
from tests.support.tables import Site, Visitor, first_order

TABLES = 10
SEATS = 12
MOVES = 90  # at each table
PAUSE = 1.0  # seconds between two moves at a table, on average
TARGET = 0.3


class Screen(Visitor):
    """Keeps only its latest news, and notes when that came."""

    def on_news(self, news):
        self.pushed[:] = [news]
        self.at = time.perf_counter()
        self.fresh.set()


async def sit_down(site):
    """A judge closes the nights, and no deadline comes, so each push is owed to the move before it."""
    judge = await site.open("标准狼人杀", SEATS, judge=True, options="夜晚=1小时 深夜=1小时 遗言=1小时 上警=1小时")
    screens = []
    for number in range(1, SEATS + 1):
        screen = Screen(site, judge.room, (await site.join(judge, f"客{number}君")).key)
        screen.fresh = asyncio.Event()
        screens.append(await screen.listen())
    return judge, screens


def next_move(judge, screens, tried, dice):
    """Who sends what, and whose screens it has to reach. A speaker says one thing, and then passes."""
    for screen in dice.sample(screens, len(screens)):
        shown = screen.pushed[0]["screen"]
        turn = screen.key, shown["moment"]
        order = first_order(shown, dice)
        if not order or tried.get(turn) == "done":
            continue
        if order["text"] == "/过" and turn not in tried:
            tried[turn] = "spoken"
            return screen, {"text": "我是好人，先听后面的人怎么说，再决定投谁。", "private": False}, screens
        tried[turn] = "done"
        is_secret = order["private"] and not order["text"].startswith("/投票")
        return screen, order, [screen] if is_secret or order["text"] == "/上警" else screens
    over = screens[0].pushed[0]["screen"]["stage"]
    return judge, {"text": {"over": "/再来一局", "signup": "/开始"}.get(over, "/下一阶段"), "private": False}, screens


async def play(judge, screens, dice):
    waits = []
    tried = {}
    while len(waits) < MOVES:
        await asyncio.sleep(dice.uniform(0.5, 1.5) * PAUSE)
        sender, move, audience = next_move(judge, screens, tried, dice)
        for screen in audience:
            screen.fresh.clear()
        sent = time.perf_counter()
        if await sender.send(**move):
            continue
        await asyncio.wait_for(asyncio.gather(*(screen.fresh.wait() for screen in audience)), 30)
        waits.append((max(screen.at for screen in audience) - sent, len(audience)))
    return waits


async def report():
    with TemporaryDirectory() as folder:
        bot = BotProcess(folder, FAGUAN_SEND_INTERVAL=None)
        try:
            await bot.start()
            async with Site(bot) as site:
                tables = [await sit_down(site) for _ in range(TABLES)]
                process = psutil.Process(bot.child.pid)
                before = sum(process.cpu_times()[:2])
                played = await asyncio.gather(*(play(*table, Random(seed)) for seed, table in enumerate(tables)))
                cpu = sum(process.cpu_times()[:2]) - before
        finally:
            bot.kill()
    moves = [move for table in played for move in table]
    waits = [wait for wait, audience in moves if audience == SEATS]
    print(f"{TABLES} tables of {SEATS}, a move every {PAUSE} s at each; load average {os.getloadavg()[0]:.1f}")
    print(f"{len(waits)} of {len(moves)} moves were for every screen. From the request to the last of them:")
    print(f"median {median(waits) * 1000:.0f} ms, 95% {quantiles(waits, n=20)[-1] * 1000:.0f} ms [{TARGET * 1000:.0f}]")
    print(f"The bot's CPU time: {cpu / len(moves) * 1000:.1f} ms a move")
