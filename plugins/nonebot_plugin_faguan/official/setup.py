"""Joins the QQ adapter to the running service."""

import time
from functools import partial
from typing import Any

from nonebot import get_adapter, get_driver
from nonebot.drivers import HTTPClientMixin, WebSocketClientMixin

from faguan_engine.settings import BadSetting
from nonebot_plugin_faguan.official import ids, memory, patches, texts
from nonebot_plugin_faguan.official.connection import Connection
from nonebot_plugin_faguan.official.gateway import Gateway, Ours
from nonebot_plugin_faguan.official.link import OfficialLink
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.service import Service
from nonebot_plugin_faguan.transports import Transport


class Official:
    """The transport's parts, as the adapter's listener."""

    def __init__(self, service: Service, settings: OfficialSettings, adapter: patches.FaguanAdapter) -> None:
        self._runtime = service.runtime
        self._settings = settings
        remember = partial(service.runtime.remember, ids.ours(settings.app_id))
        self._link = OfficialLink(adapter, settings, service.painter, remember, alive=self._alive)
        self._connection = Connection(service.runtime, self._link, adapter.ping)
        self._gateway = Gateway(service.runtime, self._link, adapter, settings)

    async def _alive(self) -> bool:
        return await self._connection.answers()

    async def prepare(self) -> None:
        self._link.load(await self._runtime.archive.memos(self._link.account, memory.PREFIX, time.time()))

    def cannot_connect(self, *, secret_refused: bool) -> None:
        self._connection.failed(texts.SECRET_REFUSED if secret_refused else texts.UNREACHABLE)

    def connected(self, own_id: str, *, resumed: bool) -> None:
        self._gateway.own_id = own_id
        self._connection.opened(resumed=resumed)

    def disconnected(self, *, silent: bool) -> None:
        self._connection.closed(silent=silent)

    def sign_of_life(self) -> None:
        self._connection.sign_of_life()

    def take(self, kind: str, data: dict[str, Any], event_id: str) -> Ours:
        return self._gateway.take(kind, data, event_id)

    def problems(self) -> list[str]:
        connection, switches = self._connection, self._link.switches
        problems = [] if connection.open else [connection.problem or texts.CONNECTING]
        for group, known in switches.groups.records.items():
            title = f"{known.name}（{group}）" if known.name else group
            problems += [texts.GROUP_PROBLEM.format(group=title, problem=text) for text in switches.problems(group)]
        if self._gateway.unreadable:
            problems.append(texts.UNREADABLE_EVENTS.format(count=self._gateway.unreadable))
        return problems

    def details(self) -> dict[str, object]:
        status = {
            "app_id": self._settings.app_id,
            "connected": self._connection.open,
            "secret_refused": self._connection.problem == texts.SECRET_REFUSED,
            "problems": self.problems(),
            "groups": {group: known.name for group, known in self._link.switches.groups.records.items()},
        }
        return {"official": status}


def install(service: Service, settings: OfficialSettings) -> None:
    driver = get_driver()
    if not isinstance(driver, HTTPClientMixin) or not isinstance(driver, WebSocketClientMixin):
        raise BadSetting(texts.NEEDS_DRIVERS)
    patches.keep_private_text_out_of_logs()
    driver.register_adapter(patches.FaguanAdapter)
    adapter = get_adapter(patches.FaguanAdapter)
    official = Official(service, settings, adapter)
    adapter.configure(settings, official)
    transport = Transport(
        greeting=texts.READY.format(app_id=settings.app_id),
        problems=official.problems,
        owns=lambda account: account.startswith(ids.PREFIX),
        details=official.details,
    )
    service.transports.append(transport)
