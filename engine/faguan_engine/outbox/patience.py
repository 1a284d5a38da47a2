"""How long each room's clock goes on waiting for players who have to write before they can be reached."""

import asyncio
from collections.abc import Callable


class Patience:
    def __init__(self, seconds: float, ran_out: Callable[[str], None]) -> None:
        self._seconds = seconds
        self._ran_out = ran_out
        self._waits: dict[str, tuple[int, asyncio.TimerHandle | None]] = {}  # by room: its gate, and None once over

    def lasts(self, room: str, gate: int) -> bool:
        """Whether the room still waits at this gate. The time runs from the first call, once the group knows."""
        if room not in self._waits or self._waits[room][0] != gate:
            self.forget(room)
            self._waits[room] = gate, asyncio.get_running_loop().call_later(self._seconds, self._end, room, gate)
        return self._waits[room][1] is not None

    def _end(self, room: str, gate: int) -> None:
        self._waits[room] = gate, None
        self._ran_out(room)

    def forget(self, room: str) -> None:
        _, timer = self._waits.pop(room, (0, None))
        if timer:
            timer.cancel()

    def close(self) -> None:
        for room in list(self._waits):
            self.forget(room)
