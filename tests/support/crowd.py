"""Players in a simulated world who answer only what has reached them, and a stopwatch for the bot's letters."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.sender import Sender
from faguan_engine.views.scene import Scene
from tests.support.advice import advice

READING = (5, 30)  # seconds from a prompt to its order, or to a line for the team
SHARE_OF_THE_DAY = 0.7  # within which people vote


class Crowd:
    """A prompt draws a line to the team and an order. The opening of a day draws everyone's ballot."""

    def __init__(self, table, seed=0):
        self.table = table
        self.world = table.world
        self.dice = Random(f"{table.group}:{seed}")
        self._tasks = set()
        self.world.link.listeners.append(self._read)

    def _read(self, message):
        chat = message.chat
        if not chat.private and chat.id == self.table.group and any(notice.gate for notice in message.notices):
            self._spawn(self._read_announcement())
        elif chat.id in self.table.people and any(notice.gate or notice.prompt for notice in message.notices):
            self._spawn(self._read_prompt(chat.id))

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _scene(self, phase=None):
        """None if the game is over, or has left that phase."""
        room = await self.world.runtime.room(self.table.group)
        if not room.phase or phase not in (None, room.phase):
            return None, 0
        return Scene(room.game, int(self.world.clock.now())), room.phase

    def _send(self, person, text, private):
        self.world.runtime.hear(self.world.message(person, text, "" if private else self.table.group))

    async def _read_announcement(self):
        scene, phase = await self._scene()
        if scene and not scene.play.dark:
            for seat in [scene.speaker] if scene.speaker else scene.people:
                wait = self.dice.uniform(READING[0], SHARE_OF_THE_DAY * scene.play.length)
                self._spawn(self._act(seat, phase, wait))

    async def _read_prompt(self, person):
        scene, phase = await self._scene()
        if not scene or not scene.play.dark:
            return
        seat = scene.game.seat_of(person)
        longest = min(READING[1], SHARE_OF_THE_DAY * scene.play.length)
        first, second = sorted(self.dice.uniform(READING[0], longest) for _ in range(2))
        self._spawn(self._act(seat, phase, second))
        if scene.view(seat).team and scene.view(seat).rows[seat - 1].alive:
            await asyncio.sleep(first)
            self._send(person, f"/密谈 我觉得{self.dice.choice(scene.roster.seats)}号像神", private=True)

    async def _act(self, seat, phase, wait):
        await asyncio.sleep(wait)
        scene, _ = await self._scene(phase)
        for move in advice(scene, seat, self.dice) if scene else ():
            self._send(scene.game.players[seat - 1].account, move.text, move.private)


@dataclass
class Timed:
    letter: Letter
    posted: float
    arrived: float | None = None

    @property
    def wait(self):
        return self.arrived - self.posted


class Stopwatch(ExitStack):
    """A context manager. Notes when each letter was committed and when it arrived, and when each phase closed."""

    def __init__(self, world):
        super().__init__()
        self.closes = defaultdict(list)  # by group
        self._timed = {}
        post = Sender.post
        phase_passed = Sender.phase_passed

        def note_posted(sender, letters):
            letters = list(letters)
            self._timed.update({id(letter.notice): Timed(letter, world.time) for letter in letters})
            post(sender, letters)

        def note_close(sender, room):
            self.closes[room].append(world.time)
            phase_passed(sender, room)

        def note_arrived(message):
            for notice in message.notices:
                if timed := self._timed.get(id(notice)):
                    timed.arrived = world.time

        self.enter_context(patch.object(Sender, "post", note_posted))
        self.enter_context(patch.object(Sender, "phase_passed", note_close))
        world.link.listeners.append(note_arrived)

    def letters(self, condition):
        return [timed for timed in self._timed.values() if condition(timed.letter)]
