"""Snapshots are written in format 2 from here on. `model.upgrade` converts an older one as it is read."""

import json
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_LONGEST_MUTE = 2 * 24 * 3600
_FOREVER = 9999
_STAMPS_A_SECOND = 10**9


def upgrade() -> None:
    _drop_practice_rooms()
    _give_letters_typed_parts()
    _add_ratings()
    _book_served_bans()
    _note_last_formal_games()


def _drop_practice_rooms() -> None:
    """Earlier releases deleted them at every start. Today's are stored, and belong to a table in the browser."""
    rooms = sa.table("faguan_rooms", sa.column("group_id"), sa.column("practice", sa.Boolean))
    for name in ("games", "journal", "records", "ledger", "totals", "names"):
        table = sa.table(f"faguan_{name}", sa.column("group_id"))
        op.execute(table.delete().where(table.c.group_id.in_(sa.select(rooms.c.group_id).where(rooms.c.practice))))
    op.execute(rooms.delete().where(rooms.c.practice))


def _give_letters_typed_parts() -> None:
    outbox = sa.table("faguan_outbox", sa.column("group_id"), sa.column("stamp", sa.BigInteger), sa.column("body"))
    connection = op.get_bind()
    for row in connection.execute(sa.select(outbox)).all():
        with suppress(ValueError, KeyError, TypeError):  # a damaged row is skipped when it is read, as before
            letter = json.loads(row.body)
            notice = letter["notice"]
            notice["parts"] = _parts(notice.pop("text"), notice.pop("prompt", ""))
            if "mute_until" in letter:
                notice["expires"] = row.stamp // _STAMPS_A_SECOND + _LONGEST_MUTE
            own = outbox.update().where(outbox.c.group_id == row.group_id, outbox.c.stamp == row.stamp)
            connection.execute(own.values(body=json.dumps(letter, ensure_ascii=False)))


def _parts(text: str, prompt: str) -> list[dict[str, Any]]:
    before, found, after = text.partition(prompt) if prompt else (text, "", "")
    parts = [{"text": before.strip()}, {"text": found, "purpose": "prompt"}, {"text": after.strip()}]
    return [part for part in parts if part["text"]]


def _add_ratings() -> None:
    op.create_table(
        "faguan_ratings",
        sa.Column("group_id", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("method", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )


def _book_served_bans() -> None:
    """A ban used to run out as games were dealt, and now does by entries. What has run out so far stays so."""
    connection = op.get_bind()
    rooms, ledger, totals = (
        sa.Table(f"faguan_{name}", sa.MetaData(), autoload_with=connection) for name in ("rooms", "ledger", "totals")
    )
    bans = connection.execute(sa.select(ledger).where(ledger.c.kind == "禁赛").order_by(ledger.c.id)).all()
    lifted = {(ban.group_id, ban.reverses) for ban in bans}
    for ban in bans:
        if not 0 < ban.amount < _FOREVER or (ban.group_id, ban.id) in lifted:
            continue
        ours = rooms.c.group_id == ban.group_id
        try:
            room = json.loads(connection.scalar(sa.select(rooms.c.snapshot).where(ours)))
            group = room["group"]
            in_progress = (room.get("game") or {}).get("stage") == "playing"
            served = min(ban.amount, group.get("dealt", 0) - in_progress - ban.game)
            group["booked"] += 1
        except (ValueError, KeyError, TypeError, AttributeError):  # it is set aside when it is read
            continue
        if served <= 0:
            continue
        connection.execute(rooms.update().where(ours).values(snapshot=json.dumps(room, ensure_ascii=False)))
        common = {"kind": "停赛", "amount": served, "version": "", "detail": f"{ban.id}@{ban.at}"}
        entry = {"id": group["booked"], "game": 0, "reason": "升级前已停的期数", "by_hand": True}
        connection.execute(ledger.insert(), ban._asdict() | common | entry)
        day = datetime.fromtimestamp(ban.at, timezone(timedelta(hours=8)))
        for span in (0, 1, day.year, day.year * 100 + day.month):
            key = {"group_id": ban.group_id, "span": span, "account": ban.account, "kind": "停赛", "version": ""}
            key["detail"] = "" if span else common["detail"]
            more = totals.update().filter_by(**key).values(amount=totals.c.amount + served)
            if not connection.execute(more).rowcount:
                connection.execute(totals.insert(), {**key, "amount": served})


def _note_last_formal_games() -> None:
    """A formal game that a casual one has followed keeps its look-ups and its undo, which go by this number."""
    connection = op.get_bind()
    rooms = sa.table("faguan_rooms", sa.column("group_id"), sa.column("snapshot"))
    games = sa.table("faguan_games", sa.column("group_id"), sa.column("number"), sa.column("snapshot"))
    for group in connection.scalars(sa.select(rooms.c.group_id)).all():
        ours = rooms.c.group_id == group
        filed = sa.select(games.c.snapshot).where(games.c.group_id == group).order_by(games.c.number.desc())
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # it is set aside when it is read
            newest_first = map(json.loads, connection.scalars(filed).all())
            if formal := next((game for game in newest_first if game["options"].get("模式") != "休闲"), None):
                room = json.loads(connection.scalar(sa.select(rooms.c.snapshot).where(ours)))
                room["group"]["last_formal"] = formal["number"]
                connection.execute(rooms.update().where(ours).values(snapshot=json.dumps(room, ensure_ascii=False)))
