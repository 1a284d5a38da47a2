"""Faguan as a NoneBot plugin. Unless NoneBot is loading it, importing the package imports and starts nothing."""

if "__plugin__" in globals():
    from nonebot import get_driver
    from nonebot.plugin import PluginMetadata

    from nonebot_plugin_faguan import config, texts
    from nonebot_plugin_faguan.assembly import install

    __plugin_meta__ = PluginMetadata(
        name="法官",
        description=texts.DESCRIPTION,
        usage=texts.USAGE,
        type="application",
        supported_adapters={"~onebot.v11", "~qq"},
    )

    install(config.given_by(get_driver().config), standalone=False)
