"""Joins the OneBot adapter to the running service."""

from nonebot_plugin_faguan.onebot import patches, texts
from nonebot_plugin_faguan.onebot.gateway import Gateway
from nonebot_plugin_faguan.onebot.guard import Refusals
from nonebot_plugin_faguan.service import current
from nonebot_plugin_faguan.transports import Transport


def install() -> None:
    service = current()
    settings = service.settings
    refusals = Refusals()
    patches.apply(Gateway(service.runtime, settings, service.painter), refusals)
    address = f"ws://{settings.address}/onebot/v11/ws"
    token = texts.TOKEN if settings.access_token else texts.NO_TOKEN
    transport = Transport(
        greeting=texts.READY.format(address=address, token=token),
        problems=lambda: [refusals.latest] if refusals.latest else [],
        owns=str.isdecimal,
        after_drop=texts.AFTER_DROP.format(address=address),
    )
    service.transports.append(transport)
