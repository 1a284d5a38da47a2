"""Joins the OneBot adapter to the running service."""

from nonebot_plugin_faguan.onebot import patches
from nonebot_plugin_faguan.onebot import texts as say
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
    token = say.TOKEN if settings.access_token else say.NO_TOKEN
    transport = Transport(
        greeting=say.READY.format(address=address, token=token),
        problems=lambda: [refusals.latest] if refusals.latest else [],
        owns=str.isdecimal,
        after_drop=say.AFTER_DROP.format(address=address),
    )
    service.transports.append(transport)
