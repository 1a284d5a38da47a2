"""What a big league costs: `python -m bench.league`.

Each figure is one message through the step that the bot runs, with every read of the database that it asks for.
"""

import argparse
import asyncio
import os
import platform
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import msgspec
import psutil
from msgspec.structs import replace

from faguan_engine.contract import Result
from faguan_engine.model.facts import Missing
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Group, Player, Room
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.step import run_step
from faguan_engine.store import schema
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from faguan_rules.league.versions import XUETANG

GROUP, JUDGE, REGULAR = "500", "100000", "100001"
SEATS, YEARS = 16, 10
NOW = int(time.time())
COMMANDS = [
    "/排行",
    "/排行 金币",
    "/排行 胜率",
    "/排行 等级分",
    "/排行 金币 20",
    "/排行 4.0",
    "/排行 本月",
    "/排行 今年",
    "/排行 30天",
    "/战绩",
    "/账单",
]


def entries(games, members, tables):
    """Ten years of games, with a few regulars and a long tail, as rows of the ledger without their ids.

    Each game's players and winner are added to `tables`.
    """
    dice = Random(0)
    accounts = [str(100_001 + number) for number in range(members)]
    for game in range(1, games + 1):
        at, version = NOW - (games - game) * YEARS * 365 * 86400 // games, dice.choice(XUETANG)
        table = dict.fromkeys(accounts[int(members * dice.random() ** 2)] for _ in range(2 * SEATS))
        winner = dice.choice(("好人方", "杀手方"))
        tables.append((game, at, version, list(table)[:SEATS], winner))
        booked = [(JUDGE, kind, amount, "") for kind, amount in (("主持", 1), ("金币", 300), ("威望", 3), ("贡献", 3))]
        for seat, account in enumerate(list(table)[:SEATS]):
            side = "杀手方" if seat % 3 == 0 else "好人方"
            booked.append((account, "场次", 1, side))
            if side == winner:
                booked += [(account, "胜场", 1, side), (account, "金币", 200, ""), (account, "金币", 80, "")]
            if dice.random() < 0.05:
                booked += [(account, "记过", 1, "夜里发言"), (account, "金币", -30, f"#{game}")]
        for account, kind, amount, detail in booked:
            yield at, amount, game, account, f"群友{account}", kind, version, detail


def finished_games(tables):
    """Rows of the table of games: copies of one real game, each with its own players and result."""
    sandbox = last_move(0, 0)[2]
    real = sandbox.room.game
    for number, at, version, accounts, winner in tables:
        sides = ["杀手方" if seat % 3 == 0 else "好人方" for seat in range(len(accounts))]
        play = replace(real.play, winner=winner, results=[Result(side, side == winner) for side in sides])
        players = [Player(account, f"群友{account}") for account in accounts]
        game = replace(real, number=number, version=version, players=players, play=play)
        yield number, at, version, msgspec.json.encode(game).decode()


async def plant(location, games, members):
    """In the first format, so that an upgrade fills the totals and ratings. Returns the entries, and its CPU time."""
    head, schema.HEAD = schema.HEAD, "0001"
    database = Database(location)
    await database.open()
    schema.HEAD = head
    await database.close()
    tables = []
    with closing(sqlite3.connect(location.file)) as db, db:
        db.executemany(
            "INSERT INTO faguan_ledger (id, at, amount, game, account, name, kind, version, detail, group_id, reason,"
            f" reverses, by_hand) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '{GROUP}', '完成对局', 0, 0)",
            ((number, *row) for number, row in enumerate(entries(games, members, tables), 1)),
        )
        db.executemany(
            f"INSERT INTO faguan_games (number, ended, version, snapshot, group_id) VALUES (?, ?, ?, ?, '{GROUP}')",
            finished_games(tables),
        )
        (count,) = db.execute("SELECT count(*) FROM faguan_ledger").fetchone()
        room = f'{{"group": {{"id": "{GROUP}", "booked": {count}}}}}'
        db.execute("INSERT INTO faguan_rooms VALUES (1, ?, '', ?, 0, 0)", (GROUP, room))
    started = time.process_time()
    await database.open()
    return database, count, time.process_time() - started


class Facts:
    chance, awaits_delivery = Random(0), False
    platform = Sandbox().platform

    def __init__(self):
        self.known = {}

    def ask(self, question):
        if question not in self.known:
            raise Missing(question)
        return self.known[question]


async def measure(archive, room, said):
    """Seconds of CPU in all threads, and those of them on the event loop."""
    facts, process, loop = Facts(), time.process_time(), time.thread_time()
    while True:
        try:
            outcome = run_step(room, said, facts)
        except Missing as missing:
            facts.known[missing.question] = await archive.answer(GROUP, missing.question)
        else:
            assert outcome.notices and not outcome.refused, outcome.notices
            return time.process_time() - process, time.thread_time() - loop


def last_move(games, count):
    """A game among the regulars, the message that ends it, and the sandbox afterwards."""
    sandbox = Sandbox()
    sandbox.admins.add(JUDGE)
    sandbox.room = Room(Group(GROUP, opened=games, dealt=games, booked=count))
    sandbox.feed(Said(NOW, JUDGE, "/开局 2.0", private=False))
    for number in range(SEATS):
        sandbox.feed(Said(NOW, str(100_001 + number), f"/报名 群友{number}君", private=False))
    sandbox.feed(Said(NOW, JUDGE, "/开始", private=False))
    for seat in range(1, SEATS + 1):
        before, said = sandbox.room, Said(NOW, JUDGE, f"/移出 {seat}", private=False)
        sandbox.feed(said)
        if not sandbox.room.live:
            return before, said, sandbox
    raise LookupError("the game did not end")


async def export(folder):
    """The seconds and the most megabytes that `faguan ledger` takes."""
    command = [sys.executable, "-m", "faguan", "ledger", "--group", GROUP, "-o", os.devnull]
    child = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    seconds = memory = 0
    while child.poll() is None:
        seconds, memory = sum(child.cpu_times()[:2]), max(memory, child.memory_info().rss)
        await asyncio.sleep(0.05)
    assert child.returncode == 0
    return seconds, memory / 1e6


async def main(args):
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, medians of {args.rounds} rounds")
    for games in args.games:
        with tempfile.TemporaryDirectory() as folder:
            database, count, seconds = await plant(Location(Path(folder, "data")), games, args.members)
            print(f"\n{games:,} games among {args.members:,} people: {count:,} entries, upgraded in {seconds:.1f} s")
            room = Room(Group(GROUP, opened=games, dealt=games, booked=count))
            loads = {text: (room, Said(NOW, REGULAR, text, private=False)) for text in COMMANDS}
            for name, load in (loads | {"a settlement": last_move(games, count)[:2]}).items():
                costs = [await measure(database.archive, *load) for _ in range(args.rounds + 1)][1:]
                whole, loop = (median(each) * 1000 for each in zip(*costs, strict=True))
                print(f"{whole:6.1f} ms of CPU, {loop:5.1f} on the event loop  {name}")
            await database.close()
            print("faguan ledger: {:.1f} s of CPU, {:.0f} MB".format(*await export(folder)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.league")
    parser.add_argument("--games", type=int, nargs="+", default=[5_009], help="nine after a stored rating is the worst")
    parser.add_argument("--members", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=5)
    asyncio.run(main(parser.parse_args()))
