"""Tries the secret while the bot is not running, for `faguan doctor`."""

import httpx

from nonebot_plugin_faguan.official.settings import OfficialSettings

_SECONDS = 10


def secret_is_accepted(settings: OfficialSettings) -> bool | None:
    """None if the platform cannot be reached."""
    credentials = {"appId": settings.app_id, "clientSecret": settings.secret}
    try:
        response = httpx.post(settings.auth_base, json=credentials, timeout=_SECONDS)
    except httpx.HTTPError:
        return None
    if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        return None
    return response.is_success and '"access_token"' in response.text
