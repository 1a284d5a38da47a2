"""The routes. The page itself holds no data: whatever it shows, it fetches from here with a key."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from faguan_engine.contract import Refusal
from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from faguan_engine.store.errors import StoreError
from nonebot_plugin_faguan.keys import kept_key
from nonebot_plugin_faguan.transports import Transport
from nonebot_plugin_faguan.web import access, texts
from nonebot_plugin_faguan.web.host import HostPage
from nonebot_plugin_faguan.web.judge import JudgePage
from nonebot_plugin_faguan.web.messages import Json

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    # The replay is shown in a frame of its own, and brings its style with it. To an old browser, a socket
    # is never `self`.
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: wss:; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


Answer = Callable[[Request], Awaitable[object]]


class Site:
    def __init__(self, runtime: Runtime, settings: Settings, transports: list[Transport]) -> None:
        self._settings = settings
        self._page = (_STATIC / "index.html").read_text("utf-8")
        self.lock = access.Lock()
        self.offers_seats = False  # to players in QQ, who then come with no key
        # Windows' registry may call a script plain text, which a browser would not run.
        mimetypes.add_type("text/javascript", ".js")
        self.app = Starlette(
            routes=[Route("/", self._index), Mount("/static", StaticFiles(directory=_STATIC))],
            middleware=[Middleware(_WithHeaders)],
            exception_handlers={
                HTTPException: _denied,
                Refusal: _refused,
                StoreError: _not_storing,
                ClientDisconnect: _gone,
            },
        )
        host = HostPage(runtime, transports)
        self.for_host("GET", "/api/host", host.status)
        self.for_host("GET", "/api/replay/{group}/{number}", host.replay)
        self.route("GET", "/api/judge", JudgePage(runtime, self.lock).board)

    async def _index(self, _: Request) -> Response:
        return HTMLResponse(self._page.replace("<body>", "<body data-seats>") if self.offers_seats else self._page)

    def open(self) -> str:
        """The host's key. Deleting its file changes it."""
        self.lock.key = kept_key(self._settings.data_dir / "web.key")
        return self.lock.key

    def route(self, method: str, path: str, answer: Answer) -> None:
        """`answer` has to check the visitor's key."""

        async def endpoint(request: Request) -> Response:
            return Json(await answer(request))

        self.app.router.add_route(path, endpoint, methods=[method])

    def for_host(self, method: str, path: str, answer: Answer) -> None:
        async def guarded(request: Request) -> object:
            self.lock.require_host(request, access.key_of(request))
            return await answer(request)

        self.route(method, path, guarded)

    def socket(self, path: str, serve: Callable[[WebSocket], Awaitable[None]]) -> None:
        self.app.router.add_websocket_route(path, serve)


class _WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._app(scope, receive, send_with_headers)


async def _gone(_: Request, __: Exception) -> Response:
    return Response(status_code=400)


async def _denied(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return Json({"error": error.detail}, error.status_code)


async def _refused(_: Request, refusal: Exception) -> Response:
    return Json({"error": str(refusal)}, 400)


async def _not_storing(_: Request, __: Exception) -> Response:
    return Json({"error": texts.NOT_STORING}, 503)
