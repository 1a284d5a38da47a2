"""One step as rows, and the transaction that stores several such steps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from sqlalchemy import Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from faguan_engine.model.effects import Outcome
from faguan_engine.model.snapshot import Account, Game, Room
from faguan_engine.outbox.letter import Letter
from faguan_engine.store import ratings, texts, totals
from faguan_engine.store.connect import insert_for
from faguan_engine.store.errors import Conflict
from faguan_engine.store.schema import accounts, games, journal, ledger, members, metadata, outbox, records, rooms

_encode = msgspec.json.Encoder().encode
_UPDATE_ROOM = rooms.update().where(rooms.c.group_id == bindparam("group"), rooms.c.revision == bindparam("old"))
_SENT = outbox.delete().where(outbox.c.group_id == bindparam("group"), outbox.c.stamp == bindparam("sent"))
_SEEN = {
    dialect: insert.on_conflict_do_update(index_elements=["bot"], set_={"seen": insert.excluded.seen})
    for dialect, insert in (("sqlite", sqlite.insert(accounts)), ("postgresql", postgresql.insert(accounts)))
}
_INSERTS = {table: table.insert() for table in (journal, records, ledger, outbox)}

STAMPS_A_STEP = 4096
"""A step's records and letters take the stamps after its own."""


def changes_hands(before: Room, after: Room) -> bool:
    """Whether a game in progress passes to another of our accounts."""
    return before.live and before.group.bot != after.group.bot


class Change(msgspec.Struct):
    group: str
    bot: Account
    stamp: int
    before: Room
    revision: int  # of `before`; 0 if it has never been stored
    outcome: Outcome
    message: str | None  # the key that stops a second copy
    letters: list[Letter]
    inherited: list[Letter] = []  # what the game's former account had not sent, if it `moves`

    @property
    def moves(self) -> bool:
        return changes_hands(self.before, self.outcome.room)

    @property
    def alters_room(self) -> bool:
        return self.outcome.room is not self.before


def _json(value: object) -> str:
    return _encode(value).decode()


def _rows(change: Change) -> Iterable[tuple[Table, dict[str, Any]]]:
    outcome = change.outcome
    group = change.group
    game = change.outcome.room.game
    serial = game.serial if game else 0
    # The step that deals is not replayed: a script opens with its result.
    replay = outcome.replay and outcome.room.group.dealt == change.before.group.dealt
    event = {"at": outcome.event.at, "event": _json(outcome.event), "message": change.message, "replay": replay}
    yield journal, {"group_id": group, "stamp": change.stamp, "serial": serial, "bot": change.bot, **event}
    for stamp, record in enumerate(outcome.records, change.stamp):
        row = {"kind": record.kind.value, "name": record.key, "body": _json(record)}
        yield records, {"group_id": group, "stamp": stamp, "serial": serial, **row}
    for entry in outcome.entries:
        yield ledger, {"group_id": group, **msgspec.structs.asdict(entry)}
    for letter in change.letters:
        row = {"bot": change.bot, "recipient": letter.notice.to, "body": _json(letter)}
        yield outbox, {"group_id": group, "stamp": letter.stamp, "seat": letter.notice.seat, **row}


async def store(connection: AsyncConnection, changes: Sequence[Change]) -> None:
    """Write steps, in order. Of several for one room only the last snapshot is needed."""
    first: dict[str, Change] = {}
    last: dict[str, Change] = {}
    inserts: dict[Table, list[dict[str, Any]]] = {}
    for change in changes:
        if change.alters_room:
            first.setdefault(change.group, change)
            last[change.group] = change
        for table, row in _rows(change):
            inserts.setdefault(table, []).append(row)
    await _store_rooms(connection, [(change.revision, last[group]) for group, change in first.items()])
    for table, rows in inserts.items():
        await connection.execute(_INSERTS[table], rows)
    for change in changes:
        if change.outcome.entries:
            await totals.count(connection, change.group, change.outcome.entries, change.outcome.room.group.seasons)
            await ratings.outdate(connection, change.group, change.outcome.entries)
        if change.alters_room:
            await _store_consequences(connection, change)


async def _store_rooms(connection: AsyncConnection, changes: Sequence[tuple[int, Change]]) -> None:
    updates = []
    for old, change in changes:
        room = change.outcome.room
        row = {"revision": change.stamp, "bot": room.group.bot, "live": room.live, "snapshot": _json(room)}
        if old:
            updates.append({"group": change.group, "old": old, **row})
        else:
            await connection.execute(rooms.insert(), {"group_id": change.group, "practice": room.group.practice, **row})
    # asyncpg does not count the rows of a batch.
    batches = [updates] if connection.dialect.supports_sane_multi_rowcount else [[update] for update in updates]
    for batch in filter(None, batches):
        if (await connection.execute(_UPDATE_ROOM, batch)).rowcount != len(batch):
            raise Conflict(texts.CONFLICT)


async def _file_game(connection: AsyncConnection, group: str, game: Game) -> None:
    """File a game that is over in place of any earlier copy, or take out one that has been reopened."""
    await connection.execute(games.delete().filter_by(group_id=group, number=game.number))
    if game.live:
        return
    row = {"group_id": group, "number": game.number, "ended": game.ended, "version": game.version}
    await connection.execute(games.insert(), {**row, "snapshot": _json(game)})


async def _store_consequences(connection: AsyncConnection, change: Change) -> None:
    """Write the rows that only rare steps need: for a deal, an end, or a change of hands."""
    group = change.group
    room = change.outcome.room
    old = change.before.game
    new = change.outcome.room.game
    if change.moves:
        await connection.execute(outbox.update().where(outbox.c.group_id == group).values(bot=room.group.bot))
    if change.outcome.displaced:
        await _file_game(connection, group, change.outcome.displaced)
    if not new or not new.deal:
        return
    if old and old.live != new.live:
        await _file_game(connection, group, new)
    if not room.group.practice and (
        not old or not old.deal or change.outcome.reseated or old.desk.judges != new.desk.judges
    ):
        rows = [{"account": account, "group_id": group} for account in new.accounts]
        await connection.execute(insert_for(connection, members).on_conflict_do_nothing(), rows)
    for seat, account in change.outcome.reseated.items():
        assert old
        unsent = outbox.update().filter_by(group_id=group, seat=seat, recipient=old.players[seat - 1].account)
        await connection.execute(unsent.values(recipient=account))


async def tidy(
    connection: AsyncConnection, sent: Sequence[Letter], seen: Mapping[Account, int], discarded: Sequence[str]
) -> None:
    """Delete sent letters and discarded groups, and note when accounts were seen. It rides on any commit."""
    if sent:
        await connection.execute(_SENT, [{"group": letter.group, "sent": letter.stamp} for letter in sent])
    for bot, at in seen.items():
        await connection.execute(_SEEN[connection.dialect.name], {"bot": bot, "seen": at})
    for table in metadata.sorted_tables if discarded else ():
        if "group_id" in table.c:
            await connection.execute(table.delete().where(table.c.group_id.in_(discarded)))
