"""Puts the parts together, and ties them to NoneBot's start and stop."""

from nonebot import get_driver

from faguan_engine.model import registry
from faguan_engine.runtime import Runtime
from faguan_engine.settings import check_exposure
from nonebot_plugin_faguan import config, guard, logs, pictures, web
from nonebot_plugin_faguan import texts as say
from nonebot_plugin_faguan.gateway import Gateway


def install() -> None:
    driver = get_driver()
    settings = config.read(driver.config)
    runtime = Runtime(settings.location, settings.send_interval, settings.commands_per_minute)
    logs.install()
    guard.install()
    Gateway(runtime, settings, pictures.painter(settings)).install()
    site = web.mount(driver, runtime, settings)

    @driver.on_startup
    async def start() -> None:
        check_exposure(settings)
        registry.versions()
        await runtime.start()
        # Printed, not logged: the link is a key, and the host needs both at any log level.
        lines = say.READY.format(address=settings.address, token=say.TOKEN if settings.access_token else say.NO_TOKEN)
        if site:
            lines += say.PAGES.format(address=settings.address, key=site.open())
        print(lines, flush=True)

    driver.on_shutdown(runtime.stop)
