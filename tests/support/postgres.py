"""Databases on the PostgreSQL server that `FAGUAN_TEST_POSTGRES` names. `.ci/run` starts one."""

import os
from contextlib import asynccontextmanager
from uuid import uuid4

import asyncpg

SERVER = os.environ.get("FAGUAN_TEST_POSTGRES", "")  # postgresql://user@127.0.0.1:port


async def run(statement):
    connection = await asyncpg.connect(f"{SERVER}/postgres")
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@asynccontextmanager
async def fresh_database():
    name = f"test_{uuid4().hex}"
    await run(f"CREATE DATABASE {name}")
    try:
        yield f"{SERVER}/{name}"
    finally:
        await run(f"DROP DATABASE {name} WITH (FORCE)")
