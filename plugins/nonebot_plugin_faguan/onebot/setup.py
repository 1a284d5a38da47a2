"""Joins the OneBot adapter to the running service."""

from nonebot import get_adapter
from nonebot.adapters.onebot.v11 import Adapter

from nonebot_plugin_faguan.keys import kept_key
from nonebot_plugin_faguan.onebot import patches, texts
from nonebot_plugin_faguan.onebot.gateway import Gateway
from nonebot_plugin_faguan.onebot.guard import Guard
from nonebot_plugin_faguan.onebot.settings import TOKEN_FILE, OneBotSettings
from nonebot_plugin_faguan.service import Service
from nonebot_plugin_faguan.transports import Transport


def install(service: Service, settings: OneBotSettings) -> None:
    file = service.settings.data_dir / TOKEN_FILE
    token = settings.access_token or kept_key(file)
    where = texts.TOKEN_IN_SETTINGS if settings.access_token else texts.TOKEN_IN_FILE.format(file=file)
    if service.standalone:
        # Not through `nonebot.init`, which logs its whole configuration at DEBUG.
        config = get_adapter(Adapter).onebot_config
        config.onebot_access_token = token
        config.onebot_secret = settings.secret
    guard = Guard(settings, token, where)
    gateway = Gateway(service.runtime, settings, service.painter, guard)
    patches.apply(gateway, guard, standalone=service.standalone)
    address = f"ws://{service.settings.address}/onebot/v11/ws"
    transport = Transport(
        greeting=texts.READY.format(address=address, token=where),
        greeting_with_keys="" if settings.access_token else texts.READY.format(address=address, token=token),
        problems=lambda: [*filter(None, [guard.problem]), *gateway.problems()],
        owns=str.isdecimal,
        after_drop=texts.AFTER_DROP.format(address=address),
    )
    service.transports.append(transport)
