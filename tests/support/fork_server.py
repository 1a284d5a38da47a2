"""Imported by the fork server alone. It does once what every bot would otherwise do as it starts."""

import gc
import os
from importlib import import_module

from filelock import ReadWriteLock  # noqa: F401  (loaded on first use)
from sqlalchemy import create_engine

from faguan.main import COMMANDS
from faguan_engine.commands import lexicons
from faguan_engine.model import registry
from faguan_engine.reading import sounds
from faguan_engine.store import upgrade

LATE_IMPORTS = (
    *("aiosqlite", "asyncpg", "anyio._backends._asyncio", "httpcore", "nonebot.drivers.fastapi"),
    *("uvicorn.lifespan.on", "uvicorn.loops.auto", "uvloop"),
    *("uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"),
    *("nonebot_plugin_faguan.assembly", "nonebot_plugin_faguan.official.setup"),
)

os.environ["PYPINYIN_NO_PHRASES"] = "1"  # as the launcher has it
gc.disable()
for module in (*(f"faguan.{command}" for command in COMMANDS), *LATE_IMPORTS):
    import_module(module)
sounds.load()
lexicons.of_all()
for version in registry.names():
    lexicons.of_version(version)
# SQLAlchemy and Alembic set up much at their first use.
with create_engine("sqlite://").begin() as connection:
    upgrade._run_alembic(connection)
gc.freeze()  # or a collection in a bot would copy all of the server's memory
gc.enable()
