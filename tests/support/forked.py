"""A `faguan` command in a process of its own, forked from a server that has done the imports.

The imports take two seconds, which is more than most tests spend on everything else.
"""

import atexit
import multiprocessing
import os
import sys
from contextlib import chdir
from pathlib import Path

from faguan.main import main

POSSIBLE = sys.platform == "linux"  # macOS's libraries do not survive a fork, and Windows has none
_ROOT = Path(__file__).parents[2]


class Forked:
    """What the tests use of `subprocess.Popen`. `out` and `err` are files to append to."""

    def __init__(self, arguments, *, cwd, env, out, err):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.fork_server", __name__])
        self._process = context.Process(target=_run, args=(arguments, cwd, env, out, err), daemon=True)
        with chdir(_ROOT):  # the server imports from the folder in which it starts
            self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill, self.wait = self._process.terminate, self._process.kill, self._process.join

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)


def _run(arguments, cwd, env, out, err):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate((out, err), 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    try:
        sys.exit(main(arguments))
    finally:
        atexit._run_exitfuncs()  # `multiprocessing` leaves without them
