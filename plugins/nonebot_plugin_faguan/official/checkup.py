"""Tries the secret and the address whitelist without connecting, for `faguan doctor`."""

from nonebot_plugin_faguan.official.client import Client, http_client
from nonebot_plugin_faguan.official.session import why_no_gateway
from nonebot_plugin_faguan.official.settings import OfficialSettings

_SECONDS = 10


async def problem(settings: OfficialSettings) -> str:
    """What would keep the bot from connecting, and what to do. Empty if nothing is found."""
    async with http_client(_SECONDS) as http:
        return why_no_gateway(await Client(settings, http).call("GET", "gateway", "bot"), resuming=False)
