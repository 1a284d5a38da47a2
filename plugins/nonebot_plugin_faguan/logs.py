"""Sends the engine's log to NoneBot's."""

import logging

from nonebot.log import LoguruHandler


def install() -> None:
    engine = logging.getLogger("faguan_engine")
    engine.setLevel(logging.INFO)
    engine.addHandler(LoguruHandler())
    engine.propagate = False
