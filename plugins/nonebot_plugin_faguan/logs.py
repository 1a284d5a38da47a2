"""Sends the engine's log to NoneBot's, and keeps NoneBot's from blocking the event loop."""

import logging
import sys

from nonebot.log import LoguruHandler, default_filter, default_format, logger, logger_id

from nonebot_plugin_faguan.console import console


def install(*, standalone: bool) -> None:
    engine = logging.getLogger("faguan_engine")
    engine.setLevel(logging.INFO)
    engine.addHandler(LoguruHandler())
    engine.propagate = False
    for server in ("uvicorn.access", "uvicorn.error"):
        logging.getLogger(server).addFilter(_is_no_page_request)
    if standalone:  # or the libraries' warnings would be written straight to the console
        logging.getLogger().addHandler(LoguruHandler())
        logging.getLogger("uvicorn").propagate = False  # NoneBot gives it a handler
        logging.captureWarnings(True)


def _is_no_page_request(record: logging.LogRecord) -> bool:
    """The web server's line about a page's request would show who is there or acts at night, and might hold a key."""
    line = record.getMessage()
    return record.levelno > logging.INFO or not ("/faguan" in line or line.startswith("connection "))


def unblock() -> None:
    """Call it at start-up, by when a project that wants a log of its own has removed NoneBot's."""
    try:
        logger.remove(logger_id)
    except ValueError:
        return
    # An old Windows console shows colour codes as text.
    colours = bool(sys.stdout and sys.stdout.isatty() and sys.platform != "win32")
    logger.add(console().write, level=0, diagnose=False, filter=default_filter, format=default_format, colorize=colours)
