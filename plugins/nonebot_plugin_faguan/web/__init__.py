"""The pages under `/faguan/`, served by NoneBot's own FastAPI app."""

from fastapi import FastAPI
from nonebot import logger
from nonebot.drivers import Driver

from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from nonebot_plugin_faguan.transports import Transport
from nonebot_plugin_faguan.web import texts
from nonebot_plugin_faguan.web.site import Site


def mount(driver: Driver, runtime: Runtime, settings: Settings, transports: list[Transport]) -> Site | None:
    app = getattr(driver, "server_app", None)
    if not settings.web:
        return None
    if not isinstance(app, FastAPI):
        logger.warning(texts.NO_FASTAPI)
        return None
    site = Site(runtime, settings, transports)
    app.mount("/faguan", site.app)
    return site
