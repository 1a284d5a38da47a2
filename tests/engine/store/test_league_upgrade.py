"""What the books of an earlier release become."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from faguan_engine.model.facts import Ledger, RatingsUntil, Totals
from faguan_engine.store import ratings
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from faguan_rules.league import bans

BAN = (
    "INSERT INTO faguan_ledger (group_id, id, at, amount, game, reverses, account, name, kind, reason, version, detail,"
    " by_hand) VALUES ('500', ?, 0, ?, ?, 0, ?, '', '禁赛', '', '', '', 1)"
)


@pytest.mark.parametrize("sample", ["format-0001.db", "format-0002.db"])
async def test_stored_games_are_rated_and_bans_stay_as_served(tmp_path, monkeypatch, sample):
    monkeypatch.setattr(ratings, "_MILESTONE", 1)
    file = shutil.copy(Path(__file__).with_name(sample), tmp_path / "faguan.db")
    with closing(sqlite3.connect(file)) as old, old:
        room = json.loads(old.execute("SELECT snapshot FROM faguan_rooms WHERE group_id = '500'").fetchone()[0])
        room["group"]["dealt"] = room["game"]["number"] = 9  # in progress
        for account, games, given_in in [("served", 3, 2), ("half", 3, 7), ("fresh", 2, 9), ("for ever", 9999, 1)]:
            room["group"]["booked"] += 1
            old.execute(BAN, (room["group"]["booked"], games, given_in, account))
        old.execute("UPDATE faguan_rooms SET snapshot = ? WHERE group_id = '500'", [json.dumps(room)])
    database = Database(Location(tmp_path))
    await database.open()
    with closing(sqlite3.connect(file)) as new:
        assert new.execute("SELECT group_id, number FROM faguan_ratings").fetchall() == [("500", 1)]
    archive = database.archive
    ledger, (room, _) = await archive.entries("500", Ledger()), await archive.room("500")
    rated, totals = await archive.answer("500", RatingsUntil(9)), await archive.answer("500", Totals())
    await database.close()

    assert room.group.last_formal == 1
    here = [entry for entry in ledger if not entry.imported]
    booked = {kind: [entry for entry in here if entry.kind == kind] for kind in ("禁赛", "停赛", "场次", "胜场")}
    left = {ban.entry.account: ban.left for ban in bans.in_force(booked["禁赛"], booked["停赛"])}
    assert left == {"half": 2, "fresh": 2, "for ever": 9999} and room.group.booked == ledger[-1].id
    assert sum(total.amount for total in totals if total.kind == "停赛") == 4
    gained = {entry.account for entry in booked["场次"] if rated["formal"][entry.account].skill > 0}
    assert gained == {entry.account for entry in booked["胜场"]} != set()
