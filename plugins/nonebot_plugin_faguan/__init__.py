"""Faguan as a NoneBot plugin. Importing the package starts nothing unless NoneBot is loading it."""

from nonebot.plugin import PluginMetadata

from nonebot_plugin_faguan import texts

__plugin_meta__ = PluginMetadata(
    name="法官",
    description=texts.DESCRIPTION,
    usage=texts.USAGE,
    type="application",
    supported_adapters={"~onebot.v11", "~qq"},
)

if "__plugin__" in globals():
    from nonebot_plugin_faguan.service import install

    install()
