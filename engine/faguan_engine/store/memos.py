"""Small things that one of our accounts remembers across restarts, such as a question that awaits its answer."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Executable, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from faguan_engine.model.snapshot import Account
from faguan_engine.store.connect import insert_for
from faguan_engine.store.schema import memos


class Memo(NamedTuple):
    value: str | None  # None forgets it
    expires: int = 0  # 0 for never


async def store(connection: AsyncConnection, changed: Mapping[tuple[Account, str], Memo]) -> None:
    for (bot, key), memo in changed.items():
        if memo.value is None:
            await connection.execute(memos.delete().filter_by(bot=bot, key=key))
        else:
            insert = insert_for(connection, memos).values(bot=bot, key=key, **memo._asdict())
            await connection.execute(insert.on_conflict_do_update(index_elements=["bot", "key"], set_=memo._asdict()))


def current(bot: Account, prefix: str, now: int) -> Executable:
    # Not LIKE, which ignores case in SQLite.
    query = select(memos.c.key, memos.c.value).where(func.substr(memos.c.key, 1, len(prefix)) == prefix)
    return query.where(memos.c.bot == bot, (memos.c.expires == 0) | (memos.c.expires > now))


def drop_expired(now: int) -> Executable:
    return memos.delete().where(memos.c.expires.between(1, now))
