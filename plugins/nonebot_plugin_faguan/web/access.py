"""Keys to the pages. They travel in a header and never in a cookie, so no other site can make a request with one."""

import hmac
import secrets
from pathlib import Path
from typing import NoReturn

from cachetools import LRUCache, TTLCache
from starlette.exceptions import HTTPException
from starlette.requests import Request

from faguan_engine.store.location import create_private
from nonebot_plugin_faguan.web import texts

HEADER = "x-faguan-key"
GUESSES_A_MINUTE = 10
_ALL_GUESSES_A_MINUTE = 300
_MOST_TRUSTED = 1000


def host_key(folder: Path) -> str:
    """Kept in the data folder, so that the link outlives a restart. Deleting the file changes it."""
    file = folder / "web.key"
    if not file.exists():
        create_private(file)
    key = file.read_text("ascii", "ignore").strip()
    if len(key) < 20:
        key = secrets.token_urlsafe(18)
        file.write_text(key, "ascii")
    return key


class Lock:
    """Counts wrong keys. Past the limit an address is refused unheard, right key or wrong."""

    def __init__(self) -> None:
        self.key = ""
        self._guessers: TTLCache[object, str] = TTLCache(_ALL_GUESSES_A_MINUTE, ttl=60)  # an address for each wrong key
        self._trusted = LRUCache[tuple[str, str], bool](_MOST_TRUSTED)

    def offered(self, request: Request) -> str:
        address, key = _visitor(request)
        guessers = list(self._guessers.values())
        exhausted = guessers.count(address) >= GUESSES_A_MINUTE or len(guessers) >= _ALL_GUESSES_A_MINUTE
        # Behind a proxy everyone has one address, and a guesser must not lock out those who are in already.
        if exhausted and (address, key) not in self._trusted:
            raise HTTPException(429, texts.TOO_MANY_GUESSES)
        return key

    def admit(self, request: Request) -> None:
        self._trusted[_visitor(request)] = True

    def turn_away(self, request: Request, why: str) -> NoReturn:
        address, key = _visitor(request)
        self._trusted.pop((address, key), None)
        if key:
            self._guessers[object()] = address
        raise HTTPException(403, why)

    def require_host(self, request: Request) -> None:
        if not self.key or not hmac.compare_digest(self.offered(request).encode(), self.key.encode()):
            self.turn_away(request, texts.WRONG_KEY)
        self.admit(request)


def _visitor(request: Request) -> tuple[str, str]:
    """Their address, and the key that they show."""
    address = request.client.host if request.client else ""
    return address, request.headers.get(HEADER, "")[:100]
