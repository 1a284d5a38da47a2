"""Puts the parts together, and ties them to NoneBot's start and stop."""

from collections.abc import Mapping

from nonebot import get_driver

from faguan_engine.model import registry
from faguan_engine.runtime import Runtime
from faguan_engine.runtime.language_model import Endpoint
from faguan_engine.settings import Settings
from nonebot_plugin_faguan import logs, pictures, texts, web
from nonebot_plugin_faguan.browser.settings import BrowserSettings
from nonebot_plugin_faguan.browser.setup import Browser
from nonebot_plugin_faguan.console import console
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.onebot import setup as onebot
from nonebot_plugin_faguan.onebot.settings import OneBotSettings
from nonebot_plugin_faguan.service import Service


def _language_model(settings: Settings) -> Endpoint | None:
    if not settings.llm_url:
        return None
    return Endpoint(
        url=str(settings.llm_url), model=settings.llm_name, key=settings.llm_key, calls_a_day=settings.llm_daily_calls
    )


def install(given: Mapping[str, str], *, standalone: bool) -> None:
    """`given` has the settings as text, by upper-case name. Raises `BadSetting`."""
    driver = get_driver()
    settings = Settings.parse(given)
    onebot_settings = OneBotSettings.parse(given)
    official_settings = OfficialSettings.parse(given)
    browser_settings = BrowserSettings.parse(given)
    runtime = Runtime(
        settings.location,
        settings.send_interval,
        settings.commands_per_minute,
        keep_days=settings.keep_days,
        model=_language_model(settings),
        backups=settings.backups,
    )
    service = Service(settings=settings, runtime=runtime, painter=pictures.painter(settings), standalone=standalone)
    logs.install(standalone=standalone)
    site = web.mount(driver, runtime, settings, service.transports)
    browser = Browser(runtime, site, settings, browser_settings) if site else None

    @driver.on_startup
    async def start() -> None:
        logs.unblock()
        registry.versions()
        await runtime.start()
        # Printed, not logged: the token and the link are keys, and the host needs both at any log level.
        lines = texts.STARTED + "".join(each.greeting_with_keys or each.greeting for each in service.transports)
        if site and browser:
            key = site.open()
            await browser.start()
            lines += texts.PAGES.format(address=settings.address, key=key) + browser.greeting(key)
        console().write(lines + "\n")

    driver.on_shutdown(runtime.stop)
    if browser:
        driver.on_shutdown(browser.stop)
    onebot.install(service, onebot_settings)
    if official_settings.app_id:
        # The QQ adapter is slow to import, and most hosts never need it.
        from nonebot_plugin_faguan.official import setup as official

        official.install(service, official_settings)
