"""Tries the secret while the bot is not running, for `faguan doctor`."""

import httpx

from faguan_engine.settings import Settings

_SECONDS = 10


def secret_is_accepted(settings: Settings) -> bool | None:
    """None if the platform cannot be reached."""
    from nonebot.adapters.qq.config import Config  # slow to import, and most hosts' doctors never need it

    address = settings.qq_auth_base or str(Config.model_fields["qq_auth_base"].default)
    credentials = {"appId": settings.qq_app_id, "clientSecret": settings.qq_secret}
    try:
        response = httpx.post(address, json=credentials, timeout=_SECONDS)
    except httpx.HTTPError:
        return None
    if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        return None
    return response.is_success and '"access_token"' in response.text
