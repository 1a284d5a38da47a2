"""Puts the parts together, and ties them to NoneBot's start and stop."""

from dataclasses import dataclass, field
from functools import cache

from nonebot import get_driver, load_plugin

from faguan_engine.model import registry
from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings, check_exposure
from nonebot_plugin_faguan import config, logs, pictures, texts, web
from nonebot_plugin_faguan.transports import Transport


@dataclass(frozen=True)
class Service:
    """What the transports share."""

    settings: Settings
    runtime: Runtime
    painter: pictures.Painter | None
    transports: list[Transport] = field(default_factory=list)


@cache
def current() -> Service:
    settings = config.read(get_driver().config)
    runtime = Runtime(
        settings.location, settings.send_interval, settings.commands_per_minute, keep_days=settings.keep_days
    )
    return Service(settings, runtime, pictures.painter(settings))


def install() -> None:
    driver, service = get_driver(), current()
    settings, runtime = service.settings, service.runtime
    logs.install()
    site = web.mount(driver, runtime, settings, service.transports)

    @driver.on_startup
    async def start() -> None:
        check_exposure(settings)
        registry.versions()
        await runtime.start()
        # Printed, not logged: the link is a key, and the host needs both at any log level.
        lines = texts.STARTED + "".join(transport.greeting for transport in service.transports)
        if site:
            lines += texts.PAGES.format(address=settings.address, key=site.open())
        print(lines, flush=True)

    driver.on_shutdown(runtime.stop)
    _load_transport("onebot")
    if settings.qq_app_id:
        _load_transport("official")


def _load_transport(name: str) -> None:
    if not load_plugin(f"{__package__}.{name}"):
        raise RuntimeError(texts.TRANSPORT_NOT_LOADED.format(name=name))
