"""Tells a caller on this machine from one that only seems to be."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from nonebot.drivers import Request

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def from_afar(request: Request) -> bool:
    """A proxy and a web page in the host's browser both reach loopback on someone else's behalf."""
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
