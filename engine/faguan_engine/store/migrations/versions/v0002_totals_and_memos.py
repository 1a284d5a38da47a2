"""Running totals of the ledger and the names in it, each account's memos, and snapshots that would not load."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_STANDING = """
    FROM faguan_ledger e
    WHERE reverses = 0 AND NOT EXISTS (
        SELECT 1 FROM faguan_ledger r WHERE r.group_id = e.group_id AND r.reverses = e.id AND r.reverses <> 0
    )
"""
# The month at UTC+8, as 202603.
_MONTH = {
    "sqlite": "CAST(strftime('%Y%m', at + 28800, 'unixepoch') AS BIGINT)",
    "postgresql": "CAST(to_char(to_timestamp(at + 28800) AT TIME ZONE 'UTC', 'YYYYMM') AS BIGINT)",
}


def _table(name: str, keys: str, others: str, *, numbers: str, rowid: bool = True) -> None:
    # The keys come first: SQLite 3.40 would otherwise find a table without rowids corrupt.
    columns = [
        sa.Column(column, sa.BigInteger if column in numbers.split() else sa.Text, nullable=False, autoincrement=False)
        for column in f"{keys} {others}".split()
    ]
    op.create_table(f"faguan_{name}", *columns, sa.PrimaryKeyConstraint(*keys.split()), sqlite_with_rowid=rowid)


def upgrade() -> None:
    _table("memos", "bot key", "value expires", numbers="expires")
    _table("set_aside", "group_id revision", "at snapshot", numbers="revision at")
    _table("names", "group_id account name", "last_entry", numbers="last_entry")
    _table("totals", "group_id span account kind version detail", "amount", numbers="span amount", rowid=False)
    op.create_index("faguan_ledger_kind", "faguan_ledger", ["group_id", "kind", "account", "id"])
    op.create_index("faguan_ledger_time", "faguan_ledger", ["group_id", "at"])
    reversals = sa.text("reverses <> 0")
    op.create_index(
        "faguan_ledger_reversals",
        "faguan_ledger",
        ["group_id", "reverses"],
        sqlite_where=reversals,
        postgresql_where=reversals,
    )
    _fill()


def _fill() -> None:
    op.execute(
        "INSERT INTO faguan_names (group_id, account, name, last_entry) "
        "SELECT group_id, account, name, max(id) FROM faguan_ledger WHERE reverses = 0 GROUP BY 1, 2, 3"
    )
    month = _MONTH[op.get_bind().dialect.name]
    months = "FROM faguan_totals WHERE span > 9999"
    for span, detail, source in (
        ("0", "detail", _STANDING),
        (month, "''", _STANDING),
        ("span / 100", "''", months),
        ("1", "''", months),
    ):
        op.execute(
            "INSERT INTO faguan_totals (group_id, span, account, kind, version, detail, amount) "
            f"SELECT group_id, {span}, account, kind, version, {detail}, sum(amount) {source} "
            "GROUP BY 1, 2, 3, 4, 5, 6"
        )
