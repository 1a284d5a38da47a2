"""The transport for a QQ account behind a OneBot v11 client. A sub-plugin: importing it starts nothing."""

if "__plugin__" in globals():
    from nonebot_plugin_faguan.onebot.setup import install

    install()
