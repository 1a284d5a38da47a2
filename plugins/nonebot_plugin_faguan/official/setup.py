"""Joins the official transport's parts to each other and to the running service."""

import asyncio
import time
from functools import partial
from typing import Any

from nonebot import get_adapter, get_driver

from nonebot_plugin_faguan.official import ids, memory, patches, texts
from nonebot_plugin_faguan.official.client import Client, http_client
from nonebot_plugin_faguan.official.connection import Connection
from nonebot_plugin_faguan.official.events import Identity
from nonebot_plugin_faguan.official.gateway import Gateway
from nonebot_plugin_faguan.official.link import OfficialLink
from nonebot_plugin_faguan.official.session import Session
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.service import Service
from nonebot_plugin_faguan.transports import Transport


class Official:
    """The transport's parts, as the session's listener."""

    def __init__(self, service: Service, settings: OfficialSettings, adapter: patches.FaguanAdapter) -> None:
        runtime = self._runtime = service.runtime
        self._adapter = adapter
        self._client = Client(settings, http_client(settings.api_timeout))
        self._session = Session(self._client, self)
        self._link = OfficialLink(
            self._client,
            settings,
            service.painter,
            partial(runtime.remember, ids.ours(settings.app_id)),
            connected=self._connected,
            group_muted=self._group_muted,
        )
        self._connection = Connection(runtime, self._link, self._session.ping)
        self._gateway = Gateway(runtime, self._link, self._client, settings)
        self._tasks: list[asyncio.Task[None]] = []
        adapter.configure(settings, self._client)

    async def start(self) -> None:
        self._link.load(await self._runtime.archive.memos(self._link.account, memory.PREFIX, time.time()))
        watch = self._link.group_mutes.watch(self._groups_with_games)
        self._tasks = [asyncio.create_task(self._session.run()), asyncio.create_task(watch)]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._client.http.aclose()

    def _groups_with_games(self) -> list[str]:
        return list(self._runtime.people_in_games(self._link.account)) if self._connection.open else []

    async def _connected(self) -> bool:
        return await self._connection.answers()

    def _group_muted(self, group: str, muted: bool) -> None:
        self._runtime.muted(self._link.account, group, everyone=True, seconds=None if muted else 0)

    def cannot_connect(self, problem: str) -> None:
        self._connection.failed(problem)

    def connected(self, user: dict[str, Any], *, resumed: bool) -> None:
        self._gateway.identity = Identity(str(user.get("id", "")), str(user.get("username", "")))
        self._connection.opened(resumed=resumed)
        self._adapter.connected(user)

    def disconnected(self, *, silent: bool) -> None:
        self._connection.closed(silent=silent)
        self._adapter.disconnected()

    def sign_of_life(self) -> None:
        self._connection.sign_of_life()

    def take(self, event: dict[str, Any]) -> None:
        """Ours are taken here, in their order of arrival. The others go on to NoneBot's plugins."""
        kind, event_id = str(event.get("t")), str(event.get("id") or "")
        data = event["d"] if isinstance(event.get("d"), dict) else {}

        def pass_on(ours: asyncio.Future[bool]) -> None:
            if not ours.result():
                self._adapter.pass_on(kind, data, event_id)

        self._gateway.take(kind, data, event_id).add_done_callback(pass_on)

    def _notes(self) -> list[str]:
        """The problems that do not stop the account as a whole."""
        notes = [] if self._connection.open or self._connection.problem else [texts.CONNECTING]
        notes += self._link.group_problems()
        if self._gateway.unreadable:
            notes.append(texts.UNREADABLE_EVENTS.format(count=self._gateway.unreadable))
        return notes

    def problems(self) -> list[str]:
        faults = [self._connection.problem] if self._connection.problem else self._link.failures.problems
        return [*faults, *self._notes()]

    def details(self) -> dict[str, object]:
        status = {
            "notes": self._notes(),
            "groups": {group: known.name for group, known in self._link.switches.groups.records.items()},
        }
        return {"official": status}


def install(service: Service, settings: OfficialSettings) -> None:
    driver = get_driver()
    patches.keep_private_chats_out_of_logs()
    driver.register_adapter(patches.FaguanAdapter)
    official = Official(service, settings, get_adapter(patches.FaguanAdapter))
    driver.on_startup(official.start)
    driver.on_shutdown(official.stop)
    transport = Transport(
        greeting=texts.READY.format(app_id=settings.app_id),
        problems=official.problems,
        owns=lambda account: account.startswith(ids.PREFIX),
        details=official.details,
    )
    service.transports.append(transport)
