"""The transport for a bot of QQ's official platform. A sub-plugin: importing it starts nothing.

It is experimental: it was written from the platform's documents, and has met only a stand-in.
"""

if "__plugin__" in globals():
    from nonebot_plugin_faguan.official.setup import install

    install()
