"""The share of a twelve-person 标准狼人杀 in which nobody has anything in hand. The habits below are assumed."""

import asyncio
from dataclasses import dataclass
from random import Random

from faguan_engine.views.scene import Scene
from tests.support.advice import advice
from tests.support.world import World

DECIDING = (5, 30)  # seconds for an order or a ballot, and at most 70% of its phase
FIRST_LINE = (15, 35)  # seconds to think and type, in a speech or in last words
MORE_LINES = (0, 3)
TYPING = (8, 18)  # a person's usual seconds for each of those
UNEVENNESS = (0.7, 1.3)  # of one line against their usual
PASSING = (2, 5)  # seconds to send 过
FORGETS_TO_PASS = 1 / 9  # of speeches
NOTICING = (2, 6)  # seconds until whoever forgot sees an @


@dataclass
class Game:
    seconds: float
    idle: float
    speeches: int
    early_nudges: int  # of someone who was still typing


class _Table:
    """People who act on what has reached them. While one is deciding or typing, the table is not idle."""

    def __init__(self, table, seed):
        self.table = table
        self.world = table.world
        self.dice = Random(seed)
        self.speeches = 0
        self.early_nudges = 0
        self.busy = []  # (from, until)
        self._work = set()  # of the present phase or turn
        self._typing = {person: self.dice.uniform(*TYPING) for person in table.people}
        self._gate = 0
        self._speaking = set()
        self._forgot = set()
        self.world.link.listeners.append(self._read)

    def _start(self, work):
        self._work.add(asyncio.create_task(work))

    def _read(self, message):
        gate = max((notice.gate for notice in message.notices), default=0)
        if message.chat.private:
            if gate or any(notice.prompt for notice in message.notices):
                self._start(self._give_orders(message.chat.id))
        elif gate > self._gate:
            self._gate = gate
            self.stop()
            self._start(self._begin())
        else:
            self.early_nudges += len(self._speaking.intersection(message.pings))
            for person in self._forgot.intersection(message.pings):
                self._start(self._notice(person))

    def stop(self):
        for task in self._work:
            task.cancel()
        self._work.clear()
        self._speaking.clear()
        self._forgot.clear()

    async def _scene(self):
        room = await self.world.runtime.room(self.table.group)
        return Scene(room.game, int(self.world.clock.now())) if room.phase else None

    async def _work_for(self, seconds):
        began = self.world.time
        try:
            await asyncio.sleep(seconds)
        finally:
            self.busy.append((began, self.world.time))

    def _send(self, person, text, private=False):
        self.world.runtime.hear(self.world.message(person, text, "" if private else self.table.group))

    async def _begin(self):
        scene = await self._scene()
        if not scene or scene.play.dark:
            return
        for seat in scene.people:
            listed = {offer.verb for offer in scene.offers(seat) if offer.listed and not offer.closed}
            person = scene.game.players[seat - 1].account
            if "过" in listed:
                self._start(self._speak(person, parting=not scene.speaker))
            elif listed and not scene.speaker:
                self._start(self._give_orders(person, by_day=True))

    async def _give_orders(self, person, by_day=False):
        scene = await self._scene()
        if scene and (by_day or scene.play.dark):
            await self._work_for(self.dice.uniform(DECIDING[0], min(DECIDING[1], 0.7 * scene.play.length)))
            await self._send_orders(person)

    async def _send_orders(self, person):
        scene = await self._scene()
        for move in advice(scene, scene.game.seat_of(person), self.dice) if scene else ():
            if move.text != "/过":
                self._send(person, move.text, move.private)

    async def _speak(self, person, parting):
        self.speeches += 1
        self._speaking.add(person)
        more = [self._typing[person] * self.dice.uniform(*UNEVENNESS) for _ in range(self.dice.randint(*MORE_LINES))]
        for seconds in (self.dice.uniform(*FIRST_LINE), *more):
            await self._work_for(seconds)
            self._send(person, "我是好人，前面几位的话我还要再听听")
        self._speaking.discard(person)
        if parting:
            await self._send_orders(person)
        if self.dice.random() < FORGETS_TO_PASS:
            self._forgot.add(person)
        else:
            await self._pass(person)

    async def _notice(self, person):
        await asyncio.sleep(self.dice.uniform(*NOTICING))
        await self._pass(person)

    async def _pass(self, person):
        await self._work_for(self.dice.uniform(*PASSING))
        self._send(person, "过")


def play(seed):
    with World(seed=seed) as world:
        table = world.table()
        table.recruit(12)
        table.sign_up("标准狼人杀 人数=12", 11)
        world.quiet()
        people = _Table(table, seed)
        began = world.time
        table.say(table.people[-1], "/报名")
        while table.game.live:
            assert not table.game.clock.paused
            world.wait(1)
        world.call(people.stop)
        seconds = world.time - began
        return Game(seconds, seconds - _covered(people.busy), people.speeches, people.early_nudges)


def _covered(spans):
    """The length of the spans' union."""
    covered = 0
    reached = 0
    for start, end in sorted(spans):
        covered += max(0, end - max(start, reached))
        reached = max(reached, end)
    return covered


def share(games):
    return sum(game.idle for game in games) / sum(game.seconds for game in games)
