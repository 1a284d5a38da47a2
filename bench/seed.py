"""Fills a database with copies of games that were played in memory."""

import sqlite3
import time
from contextlib import closing
from random import Random

import msgspec

from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.store.database import Database
from faguan_engine.store.location import Location
from tests.support.advice import play_phase

TEMPLATE = 9999999  # stands for the group in account numbers, which are a group's number and a seat
BOT = "10000"


def account(group, seat):
    return group * 100 + seat


def played(name, until, seed=0):
    """A game at its reference size, with the deck in order, played as computers would until `until(game)`."""
    version = registry.version(name)
    seats = tuple((str(account(TEMPLATE, n)), role) for n, role in enumerate(version.deck(version.usual_players), 1))
    for attempt in range(seed, seed + 1000):
        sandbox = Sandbox()
        sandbox.feed(Arranged(int(time.time()) - 3600, name, "", seats, ("法官",), attempt))
        while sandbox.room.live and not until(sandbox.room.game):
            list(play_phase(sandbox, Random(attempt)))
        if until(sandbox.room.game):
            return sandbox
    raise LookupError(f"no game of {name} got that far")


def first_day(name):
    sandbox = played(name, lambda game: True)
    sandbox.feed(Said(sandbox.room.game.clock.last_step, "法官", "/下一阶段", private=False))
    return sandbox


async def plant(folder, running, finished=()):
    """Each of `running` and `finished` is pairs of a sandbox and the groups that get a copy of it."""
    location = Location(folder / "data")
    database = Database(location)
    await database.open()
    await database.close()
    with closing(sqlite3.connect(location.file)) as db, db:
        for sandbox, groups in (*running, *finished):
            _copy(db, sandbox, groups)


def mark_seen(folder):
    """Just before the start. An earlier time would be an outage, and a later one a clock that was set back."""
    with closing(sqlite3.connect(Location(folder / "data").file)) as db, db:
        db.execute("INSERT INTO faguan_accounts (bot, seen) VALUES (?, ?)", (BOT, int(time.time())))


def _json(value):
    return msgspec.json.encode(value).decode()


def _copy(db, sandbox, groups):
    room, game = sandbox.room, sandbox.room.game
    room.group.id, room.group.bot, game.desk.judges = str(TEMPLATE), BOT, [str(account(TEMPLATE, 0))]
    snapshot, ended = _json(room), _json(game)
    # A finished game keeps a tenth of its rows, or the seeding would take longer than the benchmark.
    share = slice(None, None, 1 if game.live else 10)
    events = [_json(event) for event in sandbox.journal[share]]
    records = [
        (r.kind.value, r.key, _json(r)) for r in sandbox.records[1][share] if game.live or r.kind != "checkpoint"
    ]
    for group in map(str, groups):
        own = snapshot.replace(str(TEMPLATE), group)
        db.execute(
            "INSERT INTO faguan_rooms (group_id, revision, bot, snapshot, live, practice) VALUES (?, 1, ?, ?, ?, 0)",
            (group, BOT, own, game.live),
        )
        if not game.live:
            db.execute(
                "INSERT INTO faguan_games (group_id, number, ended, version, snapshot) VALUES (?, 1, ?, ?, ?)",
                (group, game.ended, game.version, ended),
            )
        db.executemany(
            "INSERT INTO faguan_journal (group_id, stamp, serial, at, bot, event, message, replay)"
            " VALUES (?, ?, 1, 0, ?, ?, ?, 1)",
            [(group, n, BOT, event, f"{group}:{n}") for n, event in enumerate(events)],
        )
        db.executemany(
            "INSERT INTO faguan_records (group_id, stamp, serial, kind, name, body) VALUES (?, ?, 1, ?, ?, ?)",
            [(group, n, *record) for n, record in enumerate(records)],
        )
