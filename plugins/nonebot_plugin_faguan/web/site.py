"""The routes. The page itself holds no data: whatever it shows, it fetches from here with a key."""

import time
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from faguan_engine.contract import Onlooker, Refusal
from faguan_engine.game import page_codes
from faguan_engine.model import registry
from faguan_engine.model.effects import Kind
from faguan_engine.model.snapshot import Game
from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from faguan_engine.store.errors import StoreError
from faguan_engine.views.replay import page
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan import texts as say
from nonebot_plugin_faguan.transports import Transport
from nonebot_plugin_faguan.web import access, boards
from nonebot_plugin_faguan.web.access import Denied
from nonebot_plugin_faguan.web.practice import Tables, Wish

T = TypeVar("T")

_LONGEST_BODY = 100_000
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    # The replay is shown in a frame of its own, and brings its style with it.
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


class Speech(msgspec.Struct):
    text: str
    private: bool


@cache
def _static() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir() if file.is_file()}


async def _file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in _static():
        return Response(status_code=404)
    return Response(_static()[name], media_type=_TYPES[name.rpartition(".")[2]], headers=_HEADERS)


async def _body(request: Request, shape: type[T]) -> T:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > _LONGEST_BODY:
            raise Denied(413, say.BAD_REQUEST)
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Denied(400, say.BAD_REQUEST) from None


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9):
        raise Denied(400, say.BAD_REQUEST)
    return int(text)


class Site:
    def __init__(self, runtime: Runtime, settings: Settings, transports: list[Transport]) -> None:
        self._transports = transports
        self._runtime, self._settings = runtime, settings
        self._lock, self._tables = access.Lock(), Tables(runtime)
        host = self._lock.require_host
        self.app = Starlette(
            routes=[
                Route("/", _file),
                Route("/static/{name}", _file),
                self._api("GET", "/api/versions", host, self._versions),
                self._api("GET", "/api/host", host, self._host),
                self._api("POST", "/api/practice", host, self._open_table),
                self._api("GET", "/api/practice/{table}", host, self._table),
                self._api("POST", "/api/practice/{table}", host, self._table),
                self._api("POST", "/api/practice/{table}/skip", host, self._table),
                self._api("GET", "/api/replay/{group}/{number}", host, self._replay),
                self._api("GET", "/api/judge", self._lock.offered, self._judge),
            ]
        )

    def open(self) -> str:
        """The host's key."""
        self._lock.key = access.host_key(self._settings.data_dir)
        return self._lock.key

    def _api(
        self,
        method: str,
        path: str,
        guard: Callable[[Request], object],
        handler: Callable[[Request], Awaitable[object]],
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                guard(request)
                status, answer = 200, await handler(request)
            except Denied as denied:
                status, answer = denied.status, {"error": denied.text}
            except Refusal as refusal:
                status, answer = 400, {"error": refusal.text}
            except StoreError:
                status, answer = 503, {"error": say.NOT_STORING}
            return Response(msgspec.json.encode(answer), status, _HEADERS, "application/json")

        return Route(path, endpoint, methods=[method])

    async def _versions(self, _: Request) -> object:
        return [
            {
                "name": version.name,
                "summary": version.summary,
                "least": version.players[0],
                "most": version.players[-1],
                "roles": {size: list(dict.fromkeys(version.deck(size))) for size in version.players},
            }
            for version in registry.versions()
        ]

    async def _host(self, _: Request) -> object:
        """Nothing here is secret: no role, no recipient, and not even who has voted."""
        games = []
        for room in sorted(await self._runtime.archive.live_rooms(200), key=lambda room: room.group.id):
            if game := room.game:
                facts = {"group": room.group.id, "number": game.number, "version": game.version}
                when = {"deadline": game.deadline, "paused": bool(game.paused)}
                games.append(
                    facts | when | {"title": game.play.title if game.play else "", "players": len(game.players)}
                )
        statuses = {key: value for transport in self._transports for key, value in transport.status().items()}
        return statuses | {
            "health": self._runtime.health(),
            "games": games,
            "ended": await self._runtime.archive.latest_games(30),
        }

    async def _open_table(self, request: Request) -> object:
        return (await self._tables.open(await _body(request, Wish))).seen_by(0)

    async def _table(self, request: Request) -> object:
        table = self._tables[request.path_params["table"]]
        async with table.turn:
            if request.url.path.endswith("/skip"):
                await table.skip()
            elif request.method == "POST":
                speech = await _body(request, Speech)
                await table.say(speech.text, speech.private)
            return table.seen_by(_number(request.query_params.get("eyes", "0")))

    async def _page(self, group: str, game: Game) -> str:
        return page(game, await self._runtime.archive.records(group, game.serial, Kind.CHRONICLE))

    async def _replay(self, request: Request) -> object:
        group, number = request.path_params["group"], _number(request.path_params["number"])
        game = await self._runtime.archive.game(group, number) if group.isascii() and group.isprintable() else None
        if not game:
            raise Denied(404, say.NO_SUCH_GAME)
        return {"number": game.number, "replay": await self._page(group, game)}

    async def _judge(self, request: Request) -> dict[str, Any]:
        code, now = self._lock.offered(request), int(time.time())
        group = page_codes.group_of(code)
        room = await self._runtime.room(group) if group else None
        game = room.game if room else None
        self._lock.judge(request, bool(game and page_codes.admits(game, code, now)), say.WRONG_CODE)
        assert game
        return boards.board(Scene(game, now), Onlooker.JUDGE) | {
            "replay": "" if game.live else await self._page(group, game)
        }
