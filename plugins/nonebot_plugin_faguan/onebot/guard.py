"""Tells a caller on this machine from one that only seems to be, and remembers why one was turned away."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from nonebot import logger
from nonebot.drivers import Request

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


class Refusals:
    def __init__(self) -> None:
        self.latest = ""  # since a client last got in

    def note(self, why: str) -> None:
        logger.warning(why)
        self.latest = why

    def clear(self) -> None:
        self.latest = ""


def from_afar(request: Request) -> bool:
    """Whether a request came through a proxy or from a web page. Both reach loopback on someone else's behalf."""
    if any(header in request.headers for header in _PROXY_HEADERS):
        return True
    if (origin := request.headers.get("origin")) is None:
        return False
    # Some client libraries send the address that they dialled as their origin.
    try:
        host = urlsplit(origin).hostname or ""
        return host != "localhost" and not ip_address(host).is_loopback
    except ValueError:
        return True
