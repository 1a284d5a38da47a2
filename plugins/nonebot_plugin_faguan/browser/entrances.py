"""The ways in: the host opens and runs tables, a guest takes up an invitation, a player asks for a seat page."""

import hmac
import time
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request

from faguan_engine.contract import Refusal
from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged, Said, mention
from faguan_engine.model.snapshot import Group, Room
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import FromPage, Runtime
from nonebot_plugin_faguan.browser import opening, texts
from nonebot_plugin_faguan.browser.feeds import Feeds
from nonebot_plugin_faguan.browser.seat_codes import SHORTEST_LIFE, SeatCodes
from nonebot_plugin_faguan.browser.tables import ACCOUNT, Table, Tables, digest
from nonebot_plugin_faguan.browser.visitors import page_in
from nonebot_plugin_faguan.typed import clean
from nonebot_plugin_faguan.web import access, messages
from nonebot_plugin_faguan.web.access import Lock

_SHORTEST_KEY = 32
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Joining(Struct):
    name: str
    key: Annotated[str, Meta(min_length=_SHORTEST_KEY, max_length=access.LONGEST_KEY)]  # the browser draws it
    plays: bool = True


class Naming(Struct):
    name: str


class Entrances:
    def __init__(
        self,
        *,
        runtime: Runtime,
        lock: Lock,
        tables: Tables,
        codes: SeatCodes,
        feeds: Feeds,
        public_page: str,
        local_page: str,
    ) -> None:
        self._runtime = runtime
        self._lock = lock
        self._tables = tables
        self._codes = codes
        self._feeds = feeds
        self._public_page = public_page
        self._local_page = local_page

    async def _room(self, table: Table) -> Room:
        return await self._runtime.room(table.id) or Room(Group(table.id, bot=ACCOUNT))

    async def _apply(self, table: Table, event: Said | Arranged) -> None:
        """Raises the game's `Refusal`."""
        page = FromPage()
        await self._runtime.from_page(table.id, ACCOUNT, event, page)
        if page.refusal:
            raise Refusal(page.refusal)

    # The host's requests.

    def _table(self, request: Request) -> Table:
        table = self._tables.get(request.path_params["room"])
        if not table:
            raise HTTPException(404, texts.NO_SUCH_TABLE)
        return table

    async def listing(self, _: Request) -> object:
        listed = []
        for table in self._tables.latest_first():
            if game := (await self._room(table)).game:
                title = game.play.title if game.play else texts.SIGNUP
                about = {"version": game.version, "title": title if game.live else texts.ENDED}
                listed.append({"id": table.id, "practice": table.practice, "people": len(table.people), **about})
        return {"tables": listed, "seat_page": self._public_page}

    async def open(self, request: Request) -> object:
        wish = await messages.body(request, opening.Wish)
        host = texts.YOU if wish.practice else names.chosen(clean(wish.name) or texts.HOST, ())
        events = opening.inputs(wish, host, int(time.time()))
        table = await self._tables.add(host, practice=wish.practice)
        try:
            for event in events:
                await self._apply(table, event)
        except Exception:
            await self._tables.close(table)
            raise
        return {"id": table.id}

    async def close(self, request: Request) -> object:
        table = self._table(request)
        await self._tables.close(table)
        self._feeds.wake(table.id)
        await self._runtime.stored()
        return {}

    async def invitation(self, request: Request) -> object:
        """A POST replaces it."""
        table = self._table(request)
        if table.practice:
            raise Refusal(texts.PRACTICE_ALONE)
        if request.method == "POST":
            self._tables.renew_invitation(table)
            await self._runtime.stored()
        own = f"{request.url.scheme}://{request.url.netloc}/faguan/"
        reachable = self._public_page or (self._local_page if request.url.hostname in _LOOPBACK else own)
        link = f"{reachable or own}#join/{table.id}/{table.invitation}"
        code = segno.make(link, micro=False).svg_data_uri(scale=5, light="#fff")
        return {"link": link, "code": code, "advice": "" if reachable else texts.ONLY_THIS_MACHINE}

    async def dismiss(self, request: Request) -> object:
        table = self._table(request)
        self._tables.dismiss(table, (await messages.body(request, Naming)).name)
        self._feeds.wake(table.id)
        await self._runtime.stored()
        return {}

    async def seat_judge(self, request: Request) -> object:
        table = self._table(request)
        name = (await messages.body(request, Naming)).name
        game = (await self._room(table)).game
        if name not in table.people or not game:
            raise Refusal(texts.NO_SUCH_GUEST)
        takes_over = [] if table.host in game.desk.judges[:1] else ["/接管"]
        for text in (*takes_over, f"/副法官 {mention(name)}"):
            await self._apply(table, opening.said(table.host, text, int(time.time()), private=False))
        return {}

    # A guest's requests.

    def _invited(self, request: Request) -> Table:
        key = access.key_of(request)
        table = self._tables.get(request.path_params["room"])
        if not table or table.practice or not hmac.compare_digest(digest(key), digest(table.invitation)):
            self._lock.turn_away(request, key, texts.BAD_INVITATION)
        return table

    async def describe(self, request: Request) -> object:
        table = self._invited(request)
        game = (await self._room(table)).game
        if not game:
            raise HTTPException(404, texts.NO_SUCH_TABLE)
        signing_up = game.live and not game.playing
        state = texts.SO_MANY_SEATED.format(count=len(game.players)) if signing_up else texts.UNDER_WAY
        summary = registry.version(game.version).summary
        return {"host": table.host, "version": game.version, "summary": summary, "open": signing_up, "state": state}

    async def join(self, request: Request) -> object:
        table = self._invited(request)
        joining = await messages.body(request, Joining)
        name = self._tables.admit(table, clean(joining.name), joining.key)
        self._feeds.wake(table.id)
        await self._runtime.stored()
        if joining.plays:
            # If the game turns them down, they are an onlooker and their timeline says why.
            game = (await self._room(table)).game
            signup = opening.said(name, "/报名", int(time.time()), private=bool(game and game.policy.secret_signup))
            await self._runtime.from_page(table.id, ACCOUNT, signup, FromPage(), key=f"{table.id}:{name}:join")
        return {"name": name}

    # A QQ player's request.

    async def seat_page(self, request: Request) -> object:
        """How far this key has come: a code to type, the name of whoever typed it, or a seat."""
        key = access.key_of(request)
        if not self._public_page:
            raise HTTPException(403, texts.NO_SEAT_PAGES)
        if len(key) < _SHORTEST_KEY:
            raise Refusal(texts.NO_SEAT)
        group = self._codes.group_of(digest(key))
        room = await self._runtime.room(group) if group else None
        page = page_in(room.game, digest(key)) if room else None
        if page and not page.until:
            self._codes.remember(page.digest, group)
            return {"seated": True}
        if room and page and page.until >= time.time():
            return {"name": page.name, "group": self._runtime.group_name(room)}
        code = self._codes.code_for(digest(key), access.address_of(request))
        return {"code": code, "minutes": SHORTEST_LIFE // MINUTE}
