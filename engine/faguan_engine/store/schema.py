"""The tables as they are today. A change needs a migration, and `HEAD` names the latest.

A `stamp` orders one group's rows: it only ever grows. `serial` names a game within its group.
"""

from sqlalchemy import BigInteger, Boolean, Column, Index, MetaData, Table, Text, text

HEAD = "0003"

metadata = MetaData()

_REVERSALS = text("reverses <> 0")


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _group() -> Column[str]:
    return Column("group_id", Text, primary_key=True)


def _text_keys(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _numbers(*names: str) -> list[Column[int]]:
    return [Column(name, BigInteger, nullable=False) for name in names]


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


rooms = Table(
    "faguan_rooms",
    metadata,
    _group(),
    *_numbers("revision"),  # the stamp of the step that wrote it
    *_texts("bot", "snapshot"),
    Column("live", Boolean, nullable=False),
    Column("practice", Boolean, nullable=False),
)

games = Table(  # those that have ended
    "faguan_games", metadata, _group(), _key("number"), *_numbers("ended"), *_texts("version", "snapshot")
)

journal = Table(
    "faguan_journal",
    metadata,
    _group(),
    _key("stamp"),
    *_numbers("serial", "at"),
    *_texts("bot", "event"),
    Column("message", Text),  # account, chat, sender and message id
    Column("replay", Boolean, nullable=False),
    Index("faguan_journal_message", "message", unique=True),
    Index("faguan_journal_bot", "bot", "stamp"),
)

records = Table(
    "faguan_records",
    metadata,
    _group(),
    _key("stamp"),
    *_numbers("serial"),
    *_texts("kind", "name", "body"),
    Index("faguan_records_game", "group_id", "serial", "kind", "name"),
)

ledger = Table(
    "faguan_ledger",
    metadata,
    _group(),
    _key("id"),
    *_numbers("at", "amount", "game", "reverses"),
    *_texts("account", "name", "kind", "reason", "version", "detail"),
    Column("by_hand", Boolean, nullable=False),
    Index("faguan_ledger_account", "group_id", "account"),
    Index("faguan_ledger_game", "group_id", "game"),
    Index("faguan_ledger_kind", "group_id", "kind", "account", "id"),
    Index("faguan_ledger_time", "group_id", "at"),
    Index("faguan_ledger_reversals", "group_id", "reverses", sqlite_where=_REVERSALS, postgresql_where=_REVERSALS),
)

totals = Table(  # of the ledger's standing entries: see totals.py
    "faguan_totals",
    metadata,
    _group(),
    _key("span"),
    *_text_keys("account", "kind", "version", "detail"),
    *_numbers("amount"),
    sqlite_with_rowid=False,
)

ratings = Table(  # a cache: see ratings.py
    "faguan_ratings", metadata, _group(), _key("number"), *_texts("method", "body")
)

names = Table(  # every name under which someone is in the ledger
    "faguan_names", metadata, _group(), *_text_keys("account", "name"), *_numbers("last_entry")
)

outbox = Table(
    "faguan_outbox", metadata, _group(), _key("stamp"), *_numbers("seat"), *_texts("bot", "recipient", "body")
)

members = Table(  # who has been in a game of which group
    "faguan_members", metadata, Column("account", Text, primary_key=True), _group()
)

accounts = Table(  # when each of ours was last known to be reachable
    "faguan_accounts", metadata, Column("bot", Text, primary_key=True), *_numbers("seen")
)

memos = Table(  # small things that one of our accounts remembers across restarts. `expires` is 0 for never
    "faguan_memos", metadata, *_text_keys("bot", "key"), *_texts("value"), *_numbers("expires")
)

set_aside = Table(  # snapshots that would not load
    "faguan_set_aside", metadata, _group(), _key("revision"), *_numbers("at"), *_texts("snapshot")
)
