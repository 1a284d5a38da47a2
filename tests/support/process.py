"""The real bot as a child process, on a free loopback port, with a folder of its own."""

import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from faguan.configuration import NAMES
from tests.support.forked import Forked
from tests.support.onebot import TOKEN, until

# `.ci/installed` points this at the Python of an environment that holds nothing but the installed distribution.
PYTHON = Path(os.environ.get("INSTALLED_PYTHON", sys.executable))
FAGUAN = str(PYTHON.with_name("faguan"))
RUN = (FAGUAN, "run")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class BotProcess:
    may_fork = False  # the tests turn it on. The benchmarks and the soak start the bot as a host does

    def __init__(self, folder, command=None, **settings):
        """A setting of None is left unset. A `command`, or a setting for Python itself, gets a fresh interpreter."""
        self.folder = Path(folder)
        self.command = command or RUN
        self._forks = self.may_fork and not command and not any(name.startswith("PYTHON") for name in settings)
        self.port = free_port()
        self.settings = {"PORT": str(self.port), "FAGUAN_SEND_INTERVAL": "0", "FAGUAN_PICTURES": "关"}
        self.settings |= {"ONEBOT_ACCESS_TOKEN": TOKEN} | settings
        self.child = None
        self._log = self.folder / f"{self.port}.log"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def environment(self):
        # Without cached bytecode, compiling would take longer than most tests.
        dropped = (*NAMES, "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: value for name, value in os.environ.items() if name not in dropped}
        return inherited | {"PYTHONUTF8": "1"} | {k: v for k, v in self.settings.items() if v is not None}

    def spawn(self):
        with self._log.open("ab") as log:
            if self._forks:
                self.child = Forked(["run"], cwd=self.folder, env=self.environment, out=self._log, err=self._log)
            else:
                self.child = subprocess.Popen(
                    self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=subprocess.STDOUT
                )

    async def start(self):
        self.spawn()
        await until(self._listening, lambda: f"the bot to listen:\n{self.log}", patience=60)
        return self

    async def exit_code(self, patience=60):
        await until(lambda: self.child.poll() is not None, lambda: f"the bot to end:\n{self.log}", patience)
        return self.child.returncode

    async def stop(self):
        """SIGTERM, which has to work within five seconds."""
        self.child.terminate()
        await self.exit_code(patience=5)

    def kill(self):
        if self.child:
            self.child.kill()
            self.child.wait()

    async def cli(self, *arguments):
        """Run another `faguan` command with the same folder and settings."""
        if self._forks:
            return await self._forked_cli(arguments)
        return await asyncio.to_thread(
            subprocess.run,
            [FAGUAN, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=60,
        )

    async def _forked_cli(self, arguments):
        with TemporaryDirectory() as folder:
            out, err = Path(folder, "out"), Path(folder, "err")
            child = Forked(arguments, cwd=self.folder, env=self.environment, out=out, err=err)
            try:
                await until(lambda: child.poll() is not None, f"faguan {arguments[0]} to end", patience=60)
            finally:
                child.kill()
            return subprocess.CompletedProcess(arguments, child.poll(), out.read_text("utf-8"), err.read_text("utf-8"))

    def _listening(self):
        assert self.child.poll() is None, f"the bot ended:\n{self.log}"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
