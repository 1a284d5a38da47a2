"""The floor: NoneBot with one matcher, or with only the plugin that the first argument names."""

import sys

import nonebot
from nonebot.adapters.onebot.v11 import Adapter

nonebot.init()
nonebot.get_driver().register_adapter(Adapter)
if sys.argv[1:]:
    nonebot.load_plugin(sys.argv[1])
else:
    ping = nonebot.on_command("ping")

    @ping.handle()
    async def _():
        await ping.send("已记下：扎 3号 玩家。截止前可以重发来改，或发 /放弃。")


nonebot.run()
