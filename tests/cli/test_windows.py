"""What is done differently on Windows, as far as another system can show it."""

import asyncio
import io
import subprocess
import sys

import uvicorn

from faguan.launcher import event_loop
from faguan_engine.store.location import Location
from nonebot_plugin_faguan.console import Console


def test_windows_gets_the_event_loop_that_keeps_listening():
    config = uvicorn.Config("unused", loop=event_loop("win32"), log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_the_data_folder_loses_what_it_inherits_and_stays_open_to_its_user(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    monkeypatch.setenv("USERDOMAIN", "PC")
    monkeypatch.setenv("USERNAME", "老王")
    monkeypatch.setattr(sys, "platform", "win32")
    Location(tmp_path / "data").prepare()
    (command,) = commands
    assert command[:3] == ["icacls", str((tmp_path / "data").resolve()), "/inheritance:r"]
    assert "PC\\老王:(OI)(CI)F" in command


def test_a_console_without_chinese_still_shows_the_token():
    raw = io.BytesIO()
    stream = io.TextIOWrapper(raw, "cp1252")
    console = Console(stream)
    console.write("地址 Token abc")
    console.close()
    assert raw.getvalue().endswith(b"Token abc")
