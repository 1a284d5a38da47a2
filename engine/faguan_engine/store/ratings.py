"""A group's ratings, worked out from its games and its ledger.

A rating depends on the order of all games before it, so a change to an old game changes every later one. The table
`ratings` is therefore only a cache of milestones: the ratings after every tenth game. An answer starts from the last
milestone and rates the few games since. An entry for a past game deletes the milestones from that game on, in its own
commit, and the next answer rates those games again, a page at a time so that other groups go on meanwhile.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Executable, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from faguan_engine.contract import Entry, League, Ratings
from faguan_engine.model import registry
from faguan_engine.model.matches import rate_game
from faguan_engine.model.upgrade import read_game
from faguan_engine.store.connect import insert_for, translated
from faguan_engine.store.errors import StoreError
from faguan_engine.store.schema import games, ledger, ratings
from faguan_engine.store.totals import ENTRY_COLUMNS

_MILESTONE = 10
_LASTING = 100  # a milestone at a multiple of this is kept for ever
_RECENT = 30  # and any other for so many games
_PAGE = 20

_decode = msgspec.json.Decoder(Ratings).decode


async def until(engine: AsyncEngine, group: str, number: int, *, saving: bool) -> Ratings:
    """The ratings after the games up to this number.

    Only whoever judges the group may be `saving`: anyone else could store a milestone that a commit has just outdated.
    """
    league = registry.league()
    if not league or not league.rating_method:
        return {}
    stored = select(ratings.c.number, ratings.c.body).filter_by(group_id=group, method=league.rating_method)
    latest = await _rows(engine, stored.where(ratings.c.number <= number).order_by(ratings.c.number.desc()).limit(1))
    saved, body = latest[0] if latest else (0, "{}")
    rated = _decode(body)
    done = saved
    while page := await _games_after(engine, group, done, number):
        entries = await _entries(engine, group, league, page)
        for game_number, snapshot in page:
            with suppress(msgspec.DecodeError):  # one damaged game must not cost the group its rankings
                rate_game(league, rated, read_game(snapshot), entries.get(game_number, ()))
            done = game_number
            is_recent = done % _MILESTONE == 0 and done > number - _RECENT
            if saving and (is_recent or done % _LASTING == 0):
                with suppress(StoreError):
                    await _save(engine, group, done, league.rating_method, rated)
        if len(page) < _PAGE:
            break
    return rated


async def _rows(engine: AsyncEngine, query: Executable) -> Sequence[Any]:
    with translated():
        async with engine.connect() as connection:
            return (await connection.execute(query)).all()


async def _games_after(engine: AsyncEngine, group: str, done: int, last: int) -> Sequence[tuple[int, str]]:
    query = select(games.c.number, games.c.snapshot).filter_by(group_id=group)
    return await _rows(
        engine, query.where(games.c.number.between(done + 1, last)).order_by(games.c.number).limit(_PAGE)
    )


async def _entries(
    engine: AsyncEngine, group: str, league: League, page: Sequence[tuple[int, str]]
) -> dict[int, list[Entry]]:
    # `kind || ''`, or SQLite would walk all the entries of these kinds rather than those of these few games.
    query = select(*ENTRY_COLUMNS).filter_by(group_id=group).where((ledger.c.kind + "").in_(league.rated_kinds))
    by_game: dict[int, list[Entry]] = {}
    for row in await _rows(engine, query.where(ledger.c.game.in_([number for number, _ in page]))):
        by_game.setdefault(row.game, []).append(Entry(*row))
    return by_game


async def _save(engine: AsyncEngine, group: str, number: int, method: str, rated: Ratings) -> None:
    passed = (ratings.c.number < number - _RECENT) & (ratings.c.number % _LASTING != 0)
    outdated = ratings.delete().where(ratings.c.group_id == group, passed | (ratings.c.method != method))
    row = {"group_id": group, "number": number, "method": method, "body": msgspec.json.encode(rated).decode()}
    with translated():
        async with engine.begin() as connection:
            await connection.execute(outdated)
            await connection.execute(insert_for(connection, ratings).on_conflict_do_nothing(), row)


async def outdate(connection: AsyncConnection, group: str, entries: Sequence[Entry]) -> None:
    """Delete the milestones that these new entries make untrue."""
    league = registry.league()
    if changed := [entry.game for entry in entries if entry.game and league and entry.kind in league.rated_kinds]:
        await connection.execute(ratings.delete().where(ratings.c.group_id == group, ratings.c.number >= min(changed)))


async def rate_stored_games(engine: AsyncEngine) -> None:
    """Work out every group's ratings. It runs after an upgrade, so that no first question has to wait for it."""
    for group, last in await _rows(engine, select(games.c.group_id, func.max(games.c.number)).group_by("group_id")):
        await until(engine, group, last, saving=True)
