"""Keys to the pages. They travel in a header and never in a cookie, so no other site can make a request with one."""

import hmac
import secrets
import time
from collections import deque
from pathlib import Path

from starlette.requests import Request

from faguan_engine.store.location import create_private
from nonebot_plugin_faguan import texts as say

HEADER = "x-faguan-key"
GUESSES_A_MINUTE = 10
_ALL_GUESSES_A_MINUTE = 300


class Denied(Exception):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status, self.text = status, text


def host_key(folder: Path) -> str:
    """Kept in the data folder, so that the link outlives a restart. Deleting the file changes it."""
    file = folder / "web.key"
    if not file.exists():
        create_private(file)
    if len(key := file.read_text("ascii", "ignore").strip()) < 20:
        file.write_text(key := secrets.token_urlsafe(18), "ascii")
    return key


class Lock:
    """Counts wrong keys. Past the limit an address is refused unheard, right key or wrong."""

    def __init__(self) -> None:
        self.key = ""
        self._guesses: deque[tuple[float, str]] = deque()
        self._trusted: set[tuple[str, str]] = set()

    def offered(self, request: Request) -> str:
        key, address = request.headers.get(HEADER, "")[:100], _address(request)
        while self._guesses and self._guesses[0][0] < time.monotonic() - 60:
            self._guesses.popleft()
        own = sum(guesser == address for _, guesser in self._guesses)
        exhausted = own >= GUESSES_A_MINUTE or len(self._guesses) >= _ALL_GUESSES_A_MINUTE
        # Behind a proxy everyone has one address, and a guesser must not lock out those who are in already.
        if exhausted and (address, key) not in self._trusted:
            raise Denied(429, say.TOO_MANY_GUESSES)
        return key

    def judge(self, request: Request, right: bool, why_not: str) -> None:
        visitor = _address(request), self.offered(request)
        if right:
            self._trusted.add(visitor)
            return
        self._trusted.discard(visitor)
        if visitor[1]:
            self._guesses.append((time.monotonic(), visitor[0]))
        raise Denied(403, why_not)

    def require_host(self, request: Request) -> None:
        right = bool(self.key) and hmac.compare_digest(self.offered(request).encode(), self.key.encode())
        self.judge(request, right, say.WRONG_KEY)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""
