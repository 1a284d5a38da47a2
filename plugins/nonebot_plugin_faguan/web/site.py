"""The routes. The page itself holds no data: whatever it shows, it fetches from here with a key."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from faguan_engine.contract import Refusal
from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from faguan_engine.store.errors import StoreError
from nonebot_plugin_faguan.transports import Transport
from nonebot_plugin_faguan.web import access, lobby, texts
from nonebot_plugin_faguan.web.host import HostPage
from nonebot_plugin_faguan.web.judge import JudgePage
from nonebot_plugin_faguan.web.messages import Json
from nonebot_plugin_faguan.web.tables import Tables

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    # The replay is shown in a frame of its own, and brings its style with it.
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


class Site:
    def __init__(self, runtime: Runtime, settings: Settings, transports: list[Transport]) -> None:
        self._settings = settings
        self._lock = access.Lock()
        tables = Tables(runtime)
        host = HostPage(runtime, transports)
        judge = JudgePage(runtime, self._lock, tables)
        # Windows' registry may call a script plain text, which a browser would not run.
        mimetypes.add_type("text/javascript", ".js")
        self.app = Starlette(
            routes=[
                Route("/", _index),
                Mount("/static", StaticFiles(directory=_STATIC)),
                self._for_host("GET", "/api/versions", lobby.versions),
                self._for_host("GET", "/api/host", host.status),
                self._for_host("GET", "/api/replay/{group}/{number}", host.replay),
                self._for_host("GET", "/api/practice", tables.listing),
                self._for_host("POST", "/api/practice", tables.open),
                self._for_host("GET", "/api/practice/{table}", tables.look),
                self._for_host("POST", "/api/practice/{table}", tables.say),
                self._for_host("POST", "/api/practice/{table}/skip", tables.skip),
                Route("/api/judge", judge.board),
            ],
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=_with_headers)],
            exception_handlers={HTTPException: _denied, Refusal: _refused, StoreError: _not_storing},
        )

    def open(self) -> str:
        """The host's key."""
        self._lock.key = access.host_key(self._settings.data_dir)
        return self._lock.key

    def _for_host(self, method: str, path: str, answer: Callable[[Request], Awaitable[object]]) -> Route:
        async def endpoint(request: Request) -> Response:
            self._lock.require_host(request)
            return Json(await answer(request))

        return Route(path, endpoint, methods=[method])


async def _index(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _with_headers(request: Request, respond: RequestResponseEndpoint) -> Response:
    response = await respond(request)
    response.headers.update(_HEADERS)
    return response


async def _denied(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return Json({"error": error.detail}, error.status_code)


async def _refused(_: Request, refusal: Exception) -> Response:
    return Json({"error": str(refusal)}, 400)


async def _not_storing(_: Request, __: Exception) -> Response:
    return Json({"error": texts.NOT_STORING}, 503)
