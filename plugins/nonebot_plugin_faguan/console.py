"""Writes to the console from a thread of its own.

A click in a Windows console blocks every write to it until the next key, and so does a pipe that nobody reads. Written
from the event loop, one line of the log would then stop every game.
"""

import atexit
import queue
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import TextIO

_MOST_WAITING = 10_000  # lines. Later ones are dropped
_LAST_SECONDS = 2  # for which an exit waits for the console


class Console:
    def __init__(self, stream: TextIO | None) -> None:
        """With None, as under `pythonw`, everything is dropped."""
        self._stream = stream
        self._lines: queue.Queue[str | None] = queue.Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._drain, name="faguan-console", daemon=True)
        self._thread.start()

    def write(self, text: str) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(str(text))

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        self._thread.join(_LAST_SECONDS)

    def _drain(self) -> None:
        while (text := self._lines.get()) is not None:
            if self._stream:
                # Windows writes a pipe or a file in its local code page, which may have no Chinese.
                encoding = self._stream.encoding or "utf-8"
                with suppress(OSError, ValueError):
                    self._stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
                    self._stream.flush()


@cache
def console() -> Console:
    standard = Console(sys.stdout)
    atexit.register(standard.close)
    return standard
