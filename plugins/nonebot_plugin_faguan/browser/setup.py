"""Joins the browser transport to the runtime and to the pages' site."""

import asyncio
import time
from contextlib import suppress

from faguan_engine.reading.times import MINUTE
from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from faguan_engine.store.errors import StoreError
from nonebot_plugin_faguan.browser import addresses, opening, texts
from nonebot_plugin_faguan.browser.entrances import Entrances
from nonebot_plugin_faguan.browser.feeds import Feeds
from nonebot_plugin_faguan.browser.link import BrowserLink
from nonebot_plugin_faguan.browser.play import Play
from nonebot_plugin_faguan.browser.seat_codes import SeatCodes
from nonebot_plugin_faguan.browser.settings import BrowserSettings
from nonebot_plugin_faguan.browser.tables import Tables
from nonebot_plugin_faguan.browser.visitors import Door
from nonebot_plugin_faguan.web.site import Site


class Browser:
    def __init__(self, runtime: Runtime, site: Site, settings: Settings, own: BrowserSettings) -> None:
        self._runtime = runtime
        self._public_page = own.public_page
        self._local_page = addresses.on_this_network(settings)
        self._tables = tables = Tables(runtime)
        self._codes = codes = SeatCodes(runtime)
        self._feeds = feeds = Feeds(runtime)
        self._tidying: asyncio.Task[None] | None = None
        runtime.pages.on_commit = feeds.committed
        if own.public_page:
            runtime.pages.claim_code = codes.claim
            site.offers_seats = True

        door = Door(lock=site.lock, tables=tables, codes=codes, feeds=feeds)
        play = Play(runtime, door, tables, settings.commands_per_minute)
        entrances = Entrances(
            runtime=runtime,
            lock=site.lock,
            tables=tables,
            codes=codes,
            feeds=feeds,
            public_page=own.public_page,
            local_page=self._local_page,
        )
        site.for_host("GET", "/api/versions", opening.versions)
        site.for_host("GET", "/api/tables", entrances.listing)
        site.for_host("POST", "/api/tables", entrances.open)
        site.for_host("POST", "/api/tables/{room}/close", entrances.close)
        site.for_host("GET", "/api/tables/{room}/invitation", entrances.invitation)
        site.for_host("POST", "/api/tables/{room}/invitation", entrances.invitation)
        site.for_host("POST", "/api/tables/{room}/dismiss", entrances.dismiss)
        site.for_host("POST", "/api/tables/{room}/judge", entrances.seat_judge)
        # Each of these checks its own kind of key.
        site.route("GET", "/api/join/{room}", entrances.describe)
        site.route("POST", "/api/join/{room}", entrances.join)
        site.route("POST", "/api/seat", entrances.seat_page)
        site.route("GET", "/api/play/{room}", play.look)
        site.route("POST", "/api/play/{room}", play.send)
        site.route("GET", "/api/play/{room}/rules", play.rules)
        site.route("GET", "/api/play/{room}/replay", play.replay)
        site.socket("/api/play/{room}/news", play.listen)

    def greeting(self, host_key: str) -> str:
        """For the console only, since it holds the host's key."""
        local = texts.ON_THIS_NETWORK.format(page=self._local_page, key=host_key) if self._local_page else ""
        return local + (texts.SEAT_PAGES.format(page=self._public_page) if self._public_page else "")

    async def start(self) -> None:
        await self._tables.load()
        if self._public_page:
            await self._codes.load()
        await self._close_idle_tables()
        self._runtime.account_up(BrowserLink(self._tables, self._feeds))
        self._tidying = asyncio.create_task(self._tidy())

    async def stop(self) -> None:
        if self._tidying:
            self._tidying.cancel()

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(MINUTE)
            self._feeds.drop_unwatched()
            with suppress(StoreError):
                await self._close_idle_tables()

    async def _close_idle_tables(self) -> None:
        for table in self._tables.idle(time.time()):
            await self._tables.close(table)
