"""A wait that ends while the sender is looking at its queues must still lead to a send."""

import asyncio
from random import Random
from unittest.mock import Mock

import pytest

from faguan_engine.model.effects import Notice, Part
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Abilities, Sent
from faguan_engine.outbox.sender import Sender, Tally
from faguan_engine.outbox.trouble import Silences
from tests.support.simulated_time import SimulatedLoop
from tests.support.world import FakeLink

TICK = 0.001


class HastyLoop(SimulatedLoop):
    """As under uvloop, a timer may ring a little early, and the clock moves between two readings."""

    def __init__(self, ticks_early):
        self._early = ticks_early * TICK
        super().__init__()

    def time(self):
        self._simulated.now += TICK
        return super().time()

    def call_at(self, when, *args, **options):
        return super().call_at(when - self._early, *args, **options)


async def arrivals(wait):
    """What arrives of two letters to one group, the second of which has to wait."""
    loop = asyncio.get_running_loop()
    abilities = Abilities(account_pause=(0, 0), chat_pause=3) if wait == "chat pause" else Abilities()
    link = FakeLink(loop, abilities=abilities)
    sender = Sender(
        link, interval=None, wall_time=loop.time, dice=Random(0), tally=Tally(), silences=Silences(), listener=Mock()
    )
    merge = "signup" if wait == "merge" else ""
    sender.open([Letter("1", 1, Notice("", (Part("first"),), merge=merge))])
    await asyncio.sleep(1)
    if wait == "link's delay":
        link.delay = lambda chat, urgent: max(0, 8 - loop.time())
    elif wait == "retry":
        fates = iter([Sent.UNKNOWN, Sent.SENT])
        link.fate = lambda message: next(fates)
    sender.post([Letter("1", 2, Notice("", (Part("second"),), merge=merge))])
    await asyncio.sleep(60)
    sender.close()
    return [attempt.text for attempt in link.sent]


@pytest.mark.parametrize("wait", ["merge", "chat pause", "link's delay", "retry"])
def test_a_letter_leaves_after_its_wait_however_early_the_timer_rings(wait, caplog):
    for ticks_early in range(40):
        with asyncio.Runner(loop_factory=lambda early=ticks_early: HastyLoop(early)) as runner:
            assert runner.run(arrivals(wait)) == ["first", "second"], ticks_early
        assert not caplog.records
