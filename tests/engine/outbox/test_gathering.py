"""Letters with one merge key wait for each other, but hold up nothing else."""

from random import Random

import pytest

from faguan_engine.model.effects import Notice, Part
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Abilities
from faguan_engine.outbox.scheduler import MERGE_SECONDS, Scheduler


class Outbox:
    def __init__(self):
        self.now = 100.0
        self.scheduler = Scheduler(
            Abilities(longest=20),
            timer=lambda: self.now,
            delay=lambda chat, urgent=True: 0,
            finished=lambda pending: None,
            dice=Random(0),
        )

    def add(self, text, merge="ballots"):
        self.scheduler.add(Letter("1", 0, Notice("", (Part(text),), merge=merge)))

    def send(self):
        batch, _ = self.scheduler.take_turn()
        if not batch:
            return None
        for part in self.scheduler.queues.answered(batch):
            self.scheduler.queues.take_out(part)
        return batch.message.text


@pytest.fixture
def outbox():
    """One ballot has gone out, and a second waits for company."""
    outbox = Outbox()
    outbox.add("first")
    assert outbox.send() == "first"
    outbox.add("second")
    assert outbox.send() is None
    return outbox


def test_they_leave_together_when_the_wait_is_over(outbox):
    outbox.add("third")
    outbox.now += MERGE_SECONDS - 0.1
    assert outbox.send() is None
    outbox.now += 0.2
    assert outbox.send() == "second\nthird"


def test_a_result_does_not_wait_and_takes_them_along(outbox):
    outbox.add("result", merge="")
    assert outbox.send() == "second\nresult"


def test_they_do_not_wait_once_they_fill_a_message(outbox):
    outbox.add("third")
    assert outbox.send() is None
    outbox.add("the fourth")
    assert outbox.send() == "second\nthird"
    assert outbox.send() is None
