"""Calls the platform's HTTP API, with a token that it keeps fresh."""

import asyncio
import time
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any
from urllib.request import getproxies

import httpx

from nonebot_plugin_faguan.official import texts
from nonebot_plugin_faguan.official.api import Answer, Verdict
from nonebot_plugin_faguan.official.settings import OfficialSettings

_RENEW_EARLY = 30  # seconds before a token's stated end
_FIRST_PAUSE, _LAST_PAUSE = 1, 60  # between requests for a token, while none that works has come
_TOO_MANY_TOKEN_REQUESTS = 100001
_NEVER_LEFT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


def http_client(timeout: float) -> httpx.AsyncClient:
    """It goes through the proxy that the environment names, or directly if that is of a kind that httpx lacks."""
    try:
        return httpx.AsyncClient(timeout=timeout)
    except (ValueError, httpx.InvalidURL):
        return httpx.AsyncClient(timeout=timeout, trust_env=False)


def unreachable() -> str:
    """What the host is told when no connection can be made. A proxy's address is not shown: it may hold a password."""
    proxies = [f"{scheme}_proxy" for scheme in ("all", "https", "http") if getproxies().get(scheme)]
    return texts.UNREACHABLE + (texts.CHECK_PROXY.format(names="、".join(proxies)) if proxies else "")


class Client:
    def __init__(
        self, settings: OfficialSettings, http: httpx.AsyncClient, now: Callable[[], float] = time.time
    ) -> None:
        self.http = http
        self._settings = settings
        self._now = now
        self._token = ""
        self._token_until = 0.0
        self._renewing = asyncio.Lock()
        self._pause = 0.0
        self._next_request = 0.0
        self.token_problem = ""  # why there is no token, for the host

    async def token(self) -> str:
        """Empty if there is none to be had now, and `token_problem` then says why."""
        async with self._renewing:
            now = self._now()
            if now >= self._token_until - _RENEW_EARLY and now >= self._next_request:
                await self._renew()
            return self._token if self._now() < self._token_until else ""

    def distrust(self, token: str, why: str) -> None:
        """The platform has refused this token before its stated end."""
        if token == self._token:
            self._token_until = 0
            self.token_problem = why

    async def _renew(self) -> None:
        credentials = {"appId": self._settings.app_id, "clientSecret": self._settings.secret}
        answer = await self._request("POST", self._settings.auth_base, credentials, {})
        self._next_request = self._now() + self._pause
        self._pause = min(max(_FIRST_PAUSE, self._pause * 2), _LAST_PAUSE)
        lifetime = str(answer.body.get("expires_in"))
        if answer.body.get("access_token") and lifetime.isdecimal():
            self._token = str(answer.body["access_token"])
            self._token_until = self._now() + int(lifetime)
        else:
            self._next_request = self._now() + self._pause
            self.token_problem = _why_no_token(answer)

    async def call(self, method: str, *path: str, body: Mapping[str, Any] | None = None) -> Answer:
        answer = await self._call_once(method, path, body)
        if answer.verdict is Verdict.BAD_TOKEN:
            answer = await self._call_once(method, path, body)
        return answer

    async def _call_once(self, method: str, path: tuple[str, ...], body: Mapping[str, Any] | None) -> Answer:
        token = await self.token()
        if not token:
            return Answer(unreached=self.token_problem)
        url = "/".join((self._settings.api_base.rstrip("/"), *path))
        headers = {"Authorization": f"QQBot {token}", "X-Union-Appid": self._settings.app_id}
        answer = await self._request(method, url, body, headers)
        if answer.verdict is Verdict.BAD_TOKEN:
            self.distrust(token, answer.cause)
        elif answer.ok and token == self._token and self._token_until:
            self._pause = self._next_request = 0
        return answer

    async def _request(self, method: str, url: str, body: Mapping[str, Any] | None, headers: dict[str, str]) -> Answer:
        try:
            response = await self.http.request(method, url, json=body, headers=headers)
        except _NEVER_LEFT:
            return Answer(unreached=unreachable())
        except Exception:  # a proxy's library has errors of its own
            return Answer()
        try:
            found = response.json()
        except ValueError:
            found = None
        return Answer(response.status_code, found if isinstance(found, dict) else {})


def _why_no_token(answer: Answer) -> str:
    """The token service's errors come with HTTP 200, and its codes are its own."""
    if not answer.status:
        return unreachable()
    if _TOO_MANY_TOKEN_REQUESTS in answer.codes or answer.status == HTTPStatus.TOO_MANY_REQUESTS:
        return texts.TOO_MANY_TOKEN_REQUESTS.format(code=answer.label)
    if answer.verdict is Verdict.NOT_WHITELISTED:
        return answer.cause
    if answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR or (answer.ok and not answer.body):
        return texts.UNKNOWN_FAILURE.format(code=answer.label)
    return texts.SECRET_REFUSED.format(code=answer.label)
