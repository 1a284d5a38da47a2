"""Starts NoneBot with the plugin and nothing else."""

import asyncio
import gc
import os
import socket
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from faguan.main import Failure
from faguan_engine import settings as configuration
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
        settings = configuration.load()
        configuration.check_exposure(settings)
        asyncio.run(_check_database(settings))
    except (BadSetting, StoreError) as error:
        raise Failure(str(error), 2 if isinstance(error, BadSetting) else 1) from None
    _check_port(settings)
    _start_nonebot(settings)


def _start_nonebot(settings: Settings) -> None:
    # Imported late, so that a bad setting is reported at once.
    import nonebot
    from nonebot.adapters.onebot.v11 import Adapter
    from pydantic import Secret

    for name in [name for name in os.environ if name.upper().replace("_V11_", "_") in configuration.NAMES]:
        del os.environ[name]
    # We have read `.env` in whatever encoding it has. NoneBot would read it again, as UTF-8, from where it stands.
    with TemporaryDirectory() as nowhere, chdir(nowhere):
        nonebot.init(
            _env_file=str(Path(nowhere, "none")),
            driver="~fastapi+~httpx+~websockets" if settings.qq_app_id else "~fastapi",
            host=settings.host,
            port=settings.port,
            log_level=settings.log_level,
            api_timeout=settings.api_timeout,
            superusers=set(settings.superusers),
            command_start=set(settings.command_start),
            onebot_access_token=settings.access_token or None,
            onebot_secret=settings.secret or None,
            faguan_settings=Secret[Settings](settings),  # NoneBot logs its whole configuration at DEBUG
        )
        nonebot.get_driver().register_adapter(Adapter)
    if not nonebot.load_plugin("nonebot_plugin_faguan"):
        raise Failure("插件没能载入，原因见上面的日志。")
    # The modules stay for good, so no collection need walk through them again.
    gc.freeze()
    # The access log would hold the pages' keys.
    nonebot.run(access_log=False, timeout_graceful_shutdown=1)
