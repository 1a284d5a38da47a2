"""Closes the ways into the adapter that ask for no proof of who is calling."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from nonebot import logger
from nonebot.adapters.onebot.v11 import Adapter
from nonebot.drivers import Request, Response

from nonebot_plugin_faguan import texts as say

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def install() -> None:
    check_signature, check_token = Adapter._check_signature, Adapter._check_access_token

    def signed(self: Adapter, request: Request) -> Response | None:
        # The token guards only the WebSocket: without a secret, a POST could speak in anyone's name.
        if not self.onebot_config.onebot_secret:
            logger.warning(say.POST_REFUSED)
            return Response(403, content="ONEBOT_SECRET is not set")
        return check_signature(self, request)

    def admitted(self: Adapter, request: Request) -> Response | None:
        if not self.onebot_config.onebot_access_token and _from_afar(request):
            logger.warning(say.TOKEN_NEEDED)
            return Response(403, content="ONEBOT_ACCESS_TOKEN is not set")
        if refusal := check_token(self, request):
            logger.warning(say.TOKEN_WRONG)
        return refusal

    Adapter._check_signature = signed  # type: ignore[method-assign]
    Adapter._check_access_token = admitted  # type: ignore[method-assign]


def _from_afar(request: Request) -> bool:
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
