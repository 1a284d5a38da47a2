"""Starts NoneBot with the plugin and nothing else."""

import asyncio
import gc
import os
import socket
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from faguan import configuration
from faguan.main import Failure
from faguan_engine.settings import BadSetting, Settings
from faguan_engine.store.database import Database
from faguan_engine.store.errors import StoreError


def _check_port(settings: Settings) -> None:
    with socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET) as probe:
        if sys.platform != "win32":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((settings.host, settings.port))
        except OSError as error:
            where = f"{settings.host}:{settings.port}"
            raise Failure(f"无法监听 {where}（{error.strerror}）。请改 HOST 或 PORT，例如：PORT=8081") from None


async def _check_database(settings: Settings) -> None:
    """Open the database once, so that one which cannot be used stops the start with a line, not a traceback."""
    database = Database(settings.location)
    await database.open()
    await database.close()


def serve() -> None:
    try:
        loaded = configuration.load()
        asyncio.run(_check_database(loaded.settings))
    except (BadSetting, StoreError) as error:
        raise Failure(str(error), 2 if isinstance(error, BadSetting) else 1) from None
    _check_port(loaded.settings)
    _start_nonebot(loaded)


def event_loop(platform: str) -> str:
    """Windows' default loop closes its listener for good if a caller resets while being accepted (CPython #93821)."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


def _start_nonebot(loaded: configuration.Configuration) -> None:
    # We look up single characters only, and the phrases take a fifth of a second to load. No other plugin runs here.
    os.environ["PYPINYIN_NO_PHRASES"] = "1"
    gc.disable()  # imports make much to keep and little to collect
    # Imported late, so that a bad setting is reported at once.
    import nonebot
    from nonebot.adapters.onebot.v11 import Adapter

    from nonebot_plugin_faguan.assembly import install

    for name in [name for name in os.environ if name.upper().replace("_V11_", "_") in configuration.NAMES]:
        del os.environ[name]
    # We have read `.env` in whatever encoding it has. NoneBot would read it again, as UTF-8, from where it stands.
    with TemporaryDirectory() as nowhere, chdir(nowhere):
        nonebot.init(
            _env_file=(str(Path(nowhere, "none")),),
            driver="~fastapi",
            host=loaded.settings.host,
            port=loaded.settings.port,
            log_level=loaded.settings.log_level,
            api_timeout=loaded.onebot.api_timeout,
        )
    nonebot.get_driver().register_adapter(Adapter)
    install(loaded.given, standalone=True)
    # The modules stay for good, so no collection need walk through them again.
    gc.freeze()
    gc.enable()
    # The access log would hold the pages' keys.
    nonebot.run(access_log=False, timeout_graceful_shutdown=1, loop=event_loop(sys.platform))
