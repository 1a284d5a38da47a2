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
    greeting = say.READY.format(address=address, token=say.TOKEN if settings.access_token else say.NO_TOKEN)

    def status() -> dict[str, object]:
        return {"address": address, "token": bool(settings.access_token), "refused": refusals.latest}

    service.transports.append(Transport(greeting, status))
