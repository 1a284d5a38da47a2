"""Keys to the pages. They travel in a header and never in a cookie, so no other site can make a request with one."""

import hmac
from typing import NoReturn

from cachetools import LRUCache, TTLCache
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from nonebot_plugin_faguan.web import texts

HEADER = "x-faguan-key"
LONGEST_KEY = 100
GUESSES_A_MINUTE = 10
_ALL_GUESSES_A_MINUTE = 300  # a proxy may pass on an address that its visitor has made up
_MOST_TRUSTED = 1000


def key_of(connection: HTTPConnection) -> str:
    return connection.headers.get(HEADER, "")[:LONGEST_KEY]


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy on this machine, the server has put the visitor's own here, if the proxy told it."""
    return connection.client.host if connection.client else ""


class Lock:
    """Holds the host's key, and counts wrong keys of every kind."""

    def __init__(self) -> None:
        self.key = ""
        self._guessers: TTLCache[object, str] = TTLCache(_ALL_GUESSES_A_MINUTE, ttl=60)  # an address for each wrong key
        self._trusted = LRUCache[tuple[str, str], bool](_MOST_TRUSTED)

    def require_patience(self, connection: HTTPConnection, key: str) -> None:
        """Past the limit an address is refused unheard, right key or wrong."""
        address = address_of(connection)
        # Behind a proxy everyone may have one address, and a guesser must not lock out those who are in already.
        if (address, key) in self._trusted:
            return
        guessers = list(self._guessers.values())
        if guessers.count(address) >= GUESSES_A_MINUTE or len(guessers) >= _ALL_GUESSES_A_MINUTE:
            raise HTTPException(429, texts.TOO_MANY_GUESSES)

    def admit(self, connection: HTTPConnection, key: str) -> None:
        self._trusted[address_of(connection), key] = True

    def turn_away(self, connection: HTTPConnection, key: str, why: str) -> NoReturn:
        self.require_patience(connection, key)
        self._trusted.pop((address_of(connection), key), None)
        if key:
            self._guessers[object()] = address_of(connection)
        raise HTTPException(403, why)

    def require_host(self, connection: HTTPConnection, key: str, why: str = texts.WRONG_KEY) -> None:
        """This key is too long to guess, so a guesser behind the same proxy does not lock the host out."""
        if not self.key or not hmac.compare_digest(key.encode(errors="replace"), self.key.encode()):
            self.turn_away(connection, key, why)
