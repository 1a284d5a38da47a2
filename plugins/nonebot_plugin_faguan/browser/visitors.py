"""Who is behind a key."""

from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from faguan_engine.model.snapshot import Account, Game, SeatPage
from nonebot_plugin_faguan.browser import texts
from nonebot_plugin_faguan.browser.feeds import Feed, Feeds
from nonebot_plugin_faguan.browser.seat_codes import SeatCodes
from nonebot_plugin_faguan.browser.tables import Table, Tables, digest
from nonebot_plugin_faguan.web.access import Lock

SEAT = "seat"
"""In an address, where a table's id would be: the seat page that the key belongs to."""


@dataclass(frozen=True, kw_only=True)
class Visitor:
    account: Account
    name: str
    feed: Feed
    table: Table | None  # None on a seat page


def page_in(game: Game | None, page: str) -> SeatPage | None:
    return next((each for each in game.lobby.pages if each.digest == page), None) if game else None


class Door:
    """A guest's key is too long to guess, so it is heard even while guessers from the same address are not."""

    def __init__(self, *, lock: Lock, tables: Tables, codes: SeatCodes, feeds: Feeds) -> None:
        self._lock = lock
        self._tables = tables
        self._codes = codes
        self._feeds = feeds

    async def admit(self, connection: HTTPConnection, key: str) -> Visitor:
        """Raises `HTTPException`. It is cheap, and is asked again before every push, since a key can be withdrawn."""
        room = connection.path_params["room"]
        if room == SEAT:
            return await self._to_seat_page(connection, key)
        table = self._tables.get(room)
        if not table:
            self._lock.turn_away(connection, key, texts.NO_SUCH_TABLE)
        if digest(key) in table.dismissed:
            raise HTTPException(403, texts.DISMISSED)
        name = table.guests.get(digest(key))
        if not name:
            self._lock.require_host(connection, key, texts.NO_SUCH_TABLE)
            name = table.host
        feed = await self._feeds.of(table.id)
        if not feed:
            raise HTTPException(404, texts.NO_SUCH_TABLE)
        return Visitor(account=name, name=name, feed=feed, table=table)

    async def _to_seat_page(self, connection: HTTPConnection, key: str) -> Visitor:
        group = self._codes.group_of(digest(key))
        if not group:
            self._lock.turn_away(connection, key, texts.NO_SEAT)
        feed = await self._feeds.of(group)
        page = page_in(feed.public().game, digest(key)) if feed else None
        if not feed or not page or page.until:
            raise HTTPException(403, texts.NO_SEAT)
        return Visitor(account=page.account, name=page.name, feed=feed, table=None)
