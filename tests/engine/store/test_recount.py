"""Totals, standings and ratings, as the database keeps them, equal a recount of the ledger and the games."""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from faguan.books import tables
from faguan_engine.contract import Onlooker, standing
from faguan_engine.model import matches, registry
from faguan_engine.model.facts import Admins, Ledger, Member, Missing, RatingsUntil, Strangers, Totals, WhoIs
from faguan_engine.model.inputs import Said
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.step import run_step
from faguan_engine.store import change, imports, ratings
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from faguan_engine.views.scene import Scene
from faguan_rules.league import history
from faguan_rules.league.history import Career
from faguan_rules.league.ratings import points

PEOPLE = [f"人{number}" for number in range(1, 10)]
LINES = {
    "undo": "/回退\n/确认",
    "abort": "/结束游戏\n/确认",
    "annul": "/废除 {game} 确认",
    "correct": "/更正 {game} {who} 作弊",
    "restore": "/更正 {game} {who} 撤销",
    "fine": "/处罚 {who} 30金币 1威望",
    "ban": "/处罚 {who} 禁赛1期",
    "pardon": "/赦免 {who}",
    "adjust": "/调账 {who} +7 金币 补发",
    "season": "/新赛季 季{stamp}",
}
MOVES = [*LINES, "formal", "formal", "casual", "deal", "finish", "import"]


class StoredGroup:
    """Steps whose questions go to a database, and whose outcomes are stored as the bot stores them."""

    def __init__(self, database, dice):
        self.database, self.dice = database, dice
        self.members = Sandbox()
        self.members.admins.add("法官")
        self.chance, self.awaits_delivery, self.platform = dice, False, self.members.platform
        self.room, self.revision, self.stamp = self.members.room, 0, 0

    def ask(self, question):
        if isinstance(question, Member | WhoIs | Strangers | Admins):
            return self.members.ask(question)
        if question not in self.known:
            raise Missing(question)
        return self.known[question]

    async def say(self, sender, text, *, private=False):
        self.known = {}
        self.stamp += change.STAMPS_A_STEP
        while True:
            try:
                outcome = run_step(self.room, Said(1_800_000_000, sender, text, private=private, name=sender), self)
                break
            except Missing as missing:
                self.known[missing.question] = await self.database.archive.answer("0", missing.question)
        step = change.Change("0", "", self.stamp, self.room, self.revision, outcome, None, [])
        async with self.database.engine.begin() as connection:
            await change.store(connection, [step])
        self.room, self.revision = outcome.room, self.stamp if step.alters_room else self.revision

    async def move(self, move):
        dice = self.dice
        if move in ("formal", "casual", "deal") and not self.room.live:
            await self.say("法官", "/开局 1.0 模式=休闲" if move == "casual" else "/开局 1.0")
            for who in dice.sample(PEOPLE, 7):
                await self.say(who, "/报名")
            await self.say("法官", "/开始")
        if move in ("formal", "casual", "finish") and self.room.game and self.room.game.playing:
            rows = Scene(self.room.game, 0).view(Onlooker.JUDGE).rows
            loser = dice.choice(["好人方", "杀手方"])
            for row in rows:
                if row.side == loser and row.alive and self.room.live:
                    await self.say("法官", f"/移出 {row.seat}")
        elif move == "import":
            old = await imports.current(self.database.engine, "0")
            kinds = ("金币", "场次", "记过")
            careers = [Career(who, who, {(k, ""): dice.randrange(3) for k in kinds}) for who in dice.sample(PEOPLE, 3)]
            await imports.replace(self.database.engine, "0", old, old.without_pardoned(history.entries(careers, [], 0)))
        elif move in LINES:
            game = dice.randint(1, self.room.group.dealt or 1)
            for line in LINES[move].format(game=game, who=dice.choice(PEOPLE), stamp=self.stamp).splitlines():
                await self.say("法官", line, private=True)


def summed(found):
    sums = Counter()
    for each in found:
        sums[each.account, each.kind] += each.amount
    return Counter({key: amount for key, amount in sums.items() if amount})


async def recount(archive, room):
    group = room.group
    ledger = await archive.entries("0", Ledger())
    counted = standing(ledger)
    assert max(Counter(entry.reverses for entry in ledger if entry.reverses).values(), default=1) == 1
    assert summed(await archive.answer("0", Totals())) == summed(counted) == summed(ledger)
    for season in range(1, len(group.seasons) + 1):
        within = [entry for entry in counted if entry.season(group.seasons) == season]
        assert summed(await archive.answer("0", Totals(season=season))) == summed(within)

    rated = {}
    async for game in archive.games("0"):
        matches.rate_game(registry.league(), rated, game, [entry for entry in ledger if entry.game == game.number])
    assert await archive.answer("0", RatingsUntil(group.dealt)) == rated

    sums = summed(entry for entry in counted if not (room.live and room.game.deal and entry.game == room.game.number))
    (header,), rows = [page async for page in tables.rankings(archive, room, None)]
    table = [dict(zip(header, row, strict=True)) for row in rows]
    assert {row["QQ"] for row in table} == {who for who, _ in sums}
    for row in table:
        who = row["QQ"]
        assert row["积分"] == 3 * sums[who, "胜场"] + sums[who, "场次"] - sums[who, "胜场"] - sums[who, "记过"]
        assert (row["金币"], row["休闲场次"]) == (sums[who, "金币"], sums[who, "休闲场次"])
        assert row["等级分"] == (points(rated["formal"][who]) if who in rated.get("formal", {}) else "")
    places = [row["积分"] for row in table if row["名次"]]
    assert places == sorted(places, reverse=True)


@settings(max_examples=8)
@given(moves=st.lists(st.sampled_from(MOVES), min_size=12, max_size=24), seed=st.integers(0, 99))
@example(moves=["formal"] * 4 + ["undo", "finish", "season", "casual", "formal", "annul", "correct", "import"], seed=0)
def test_after_any_mix_of_games_undos_annulments_pardons_and_imports(moves, seed):
    async def run(folder):
        database = Database(Location(Path(folder)))
        await database.open()
        try:
            group = StoredGroup(database, Random(seed))
            for move in moves:
                await group.move(move)
                await recount(database.archive, group.room)
        finally:
            await database.close()

    # So that a few games are enough to store milestones, outdate them and drop them.
    with tempfile.TemporaryDirectory() as folder, patch.multiple(ratings, _MILESTONE=1, _RECENT=1, _LASTING=2, _PAGE=3):
        asyncio.run(run(folder))
