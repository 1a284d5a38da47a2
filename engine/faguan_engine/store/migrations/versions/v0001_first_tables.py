"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table(name: str, keys: str, numbers: str, texts: str, flags: str = "", *others: sa.Column[Any]) -> None:
    kinds: list[tuple[str, Any]] = [(numbers, sa.BigInteger), (texts, sa.Text), (flags, sa.Boolean)]
    columns = [sa.Column(n, kind, nullable=False, autoincrement=False) for names, kind in kinds for n in names.split()]
    op.create_table(f"faguan_{name}", *columns, *others, sa.PrimaryKeyConstraint(*keys.split()))


def upgrade() -> None:
    _table("rooms", "group_id", "revision", "group_id bot snapshot", "live practice")
    _table("games", "group_id number", "number ended", "group_id version snapshot")
    _table(
        "journal", "group_id stamp", "stamp serial at", "group_id bot event", "replay", sa.Column("message", sa.Text)
    )
    _table("records", "group_id stamp", "stamp serial", "group_id kind name body")
    words = "group_id account name kind reason version detail"
    _table("ledger", "group_id id", "id at amount game reverses", words, "by_hand")
    _table("outbox", "group_id stamp", "stamp seat", "group_id bot recipient body")
    _table("members", "account group_id", "", "account group_id")
    _table("accounts", "bot", "seen", "bot")
    op.create_index("faguan_journal_message", "faguan_journal", ["message"], unique=True)
    op.create_index("faguan_journal_bot", "faguan_journal", ["bot", "stamp"])
    op.create_index("faguan_records_game", "faguan_records", ["group_id", "serial", "kind", "name"])
    op.create_index("faguan_ledger_account", "faguan_ledger", ["group_id", "account"])
    op.create_index("faguan_ledger_game", "faguan_ledger", ["group_id", "game"])
