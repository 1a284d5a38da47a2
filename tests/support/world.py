"""The real runtime and database, with pacing on, against a link of our own and on simulated time.

    def test_something(world):
        table = world.table().deal("1.0 节奏=快速", 6)
        table.whisper(table.holders("杀手")[0], "/杀 3")
        world.wait(120)
        assert "天亮了" in table.heard()

Nothing here is awaited: each call runs the loop for as long as it needs.
"""

import asyncio
import logging
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from faguan_engine.model.facts import Membership
from faguan_engine.offline.script.export import export
from faguan_engine.outbox.link import Abilities, Chat, Message, Sent
from faguan_engine.runtime import Heard, Runtime
from faguan_engine.store.location import Location
from faguan_engine.views.report import state_of
from tests.support.chat import final_state
from tests.support.simulated_time import SimulatedClock, SimulatedLoop, sqlite_without_threads

BOT = "10000"
START = datetime.fromisoformat("2026-03-02T20:00+08:00").timestamp()
REPLAYED = ("phase", "winner", "tally", "players", "deadline")


@dataclass
class Attempt:
    at: float  # simulated seconds since the world began
    message: Message
    fate: Sent

    @property
    def to(self):
        return self.message.chat.id

    @property
    def text(self):
        return self.message.text


class FakeLink:
    """Everyone is a friend, and a member of the groups that `members` puts them in."""

    def __init__(self, loop, account=BOT, abilities=None):
        self.account = account
        self.abilities = abilities or Abilities()
        self.members = {}  # (group, account): Membership
        self.attempts = []
        self.mutes = []
        self.delays = {}  # Chat: seconds, or UNTIL_THEY_WRITE
        self.fate = lambda message: Sent.SENT
        self.latency = lambda message: 0.1
        self.listeners = []  # called with each message that arrives
        self._loop = loop

    @property
    def sent(self):
        return [attempt for attempt in self.attempts if attempt.fate is Sent.SENT]

    def delay(self, chat, urgent=True):
        return self.delays.get(chat, 0)

    async def send(self, message):
        fate = self.fate(message)
        await asyncio.sleep(self.latency(message))
        self.attempts.append(Attempt(self._loop.time(), message, fate))
        if fate is Sent.SENT:
            for listener in self.listeners:
                listener(message)
        return fate

    async def mute(self, group, account, seconds):
        self.mutes.append((group, account, seconds))
        return Sent.SENT

    async def friends(self):
        return frozenset(account for _, account in self.members)

    async def obstacle(self, group):
        return ""

    async def member(self, group, account):
        return self.members.get((group, account))

    async def admins(self, group):
        return frozenset(
            account for (where, account), member in self.members.items() if where == group and member.admin
        )

    async def who_is(self, group, text):
        return text if (group, text) in self.members else None

    async def in_group(self, group, account):
        return (group, account) in self.members

    async def alive(self, group):
        return True

    def group_name(self, group):
        return ""


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


def _scratch():
    """In memory where the system has that, since every commit waits for the disk."""
    return tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None)


@cache
def _empty_database():
    """Migrating takes longer than most tests do."""
    with World(fresh=True) as world:
        world.run(world.runtime.stop())
        return world.location.file.read_bytes()


class World:
    """A context manager, which fails if anything was logged as an error and is still in `errors`."""

    def __init__(
        self, *, interval=None, abilities=None, seed=0, commands_per_minute=120, keep_days=None, model=None, fresh=False
    ):
        database = None if fresh else _empty_database()
        self._cleanup = ExitStack()
        self.location = Location(Path(self._cleanup.enter_context(_scratch())))
        if database:
            self.location.file.write_bytes(database)
        self._cleanup.enter_context(sqlite_without_threads())
        self._log = _Errors()
        logging.getLogger().addHandler(self._log)
        self._cleanup.callback(logging.getLogger().removeHandler, self._log)
        self.errors = self._log.lines
        self.loop = SimulatedLoop()
        self.clock = SimulatedClock(self.loop, START)
        self.dice = Random(seed)
        self.link = FakeLink(self.loop, abilities=abilities)
        self._settings = {"send_interval": interval, "commands_per_minute": commands_per_minute, "keep_days": keep_days}
        self._settings["model"] = model
        self._ids = count(1)
        self._groups = count(500)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        with self._cleanup:
            self.run(self.runtime.stop())
            self._cancel_everything()
            self.loop.close()
        assert kind or not self.errors, "\n".join(self.errors)

    def _cancel_everything(self):
        tasks = asyncio.all_tasks(self.loop)
        for task in tasks:
            task.cancel()
        if tasks:
            self.run(asyncio.wait(tasks))

    @property
    def time(self):
        """Simulated seconds since the world began."""
        return self.loop.time()

    @property
    def true_time(self):
        """Unix seconds, as the chat service has them."""
        return int(START + self.time)

    def run(self, awaitable):
        return self.loop.run_until_complete(awaitable)

    def call(self, function, *args, **kwargs):
        """Call one of the runtime's plain methods, and let what follows at once happen."""

        async def inside():
            result = function(*args, **kwargs)
            await asyncio.sleep(0.001)
            return result

        return self.run(inside())

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def until(self, condition, patience=600):
        deadline = self.time + patience
        while not (found := condition()):
            assert self.time < deadline, "waited in vain"
            self.wait(0.25)
        return found

    def quiet(self):
        """Wait until the outbox is empty."""
        self.until(lambda: not self.runtime.health().accounts[0].queued)

    def start(self):
        self.runtime = Runtime(self.location, **self._settings, clock=self.clock, dice=self.dice)
        self.run(self.runtime.start())
        self.call(self.runtime.account_up, self.link)

    def stop(self):
        self.run(self.runtime.stop())

    def restart(self, after=0):
        self.stop()
        self.wait(after)
        self.start()

    def message(self, sender, text, group="", *, age=0, **more):
        name = self.link.members.get((group, sender), Membership("", admin=False)).name
        return Heard(BOT, group, sender, text, str(next(self._ids)), name, sent=self.true_time - age, **more)

    def hear(self, sender, text, group="", **more):
        """Returns whether the message was ours."""
        return self.call(self.runtime.hear, self.message(sender, text, group, **more)).result()

    def to(self, chat, since=0):
        """What has reached a group or a person, from a moment of `time` on."""
        return [attempt for attempt in self.link.sent if attempt.to == chat and attempt.at >= since]

    def heard(self, chat, since=0):
        return "\n".join(attempt.text for attempt in self.to(chat, since))

    def table(self):
        return Table(self, str(next(self._groups)))


class Table:
    """A group with a judge who does not play."""

    def __init__(self, world, group):
        self.world = world
        self.group = group
        self.chat = Chat(group, private=False)
        self.judge = f"{group}000"
        self.people = []
        world.link.members[group, self.judge] = Membership("老法", admin=True)

    def recruit(self, how_many):
        for _ in range(how_many):
            self.people.append(f"{self.group}{len(self.people) + 1:03}")
            self.world.link.members[self.group, self.people[-1]] = Membership(f"群友{len(self.people)}君", admin=False)
        return self.people[-how_many:]

    def say(self, sender, text, **more):
        return self.world.hear(sender, text, self.group, **more)

    def whisper(self, sender, text, **more):
        return self.world.hear(sender, text, **more)

    def heard(self, since=0):
        return self.world.heard(self.group, since)

    def sign_up(self, version, players):
        self.say(self.judge, f"/开局 {version}")
        for person in self.people[:players] or self.recruit(players):
            if self.game.policy.hides_accounts:
                self.whisper(person, "/报名")
            else:
                self.say(person, "/报名")
        return self

    def deal(self, version, players):
        """Returns once the roles are out and the clock runs."""
        self.sign_up(version, players)
        self.world.quiet()
        if not self.game.playing:
            self.say(self.judge, "/开始")
        assert self.game.playing, self.heard()
        return self.running()

    def running(self):
        self.world.until(lambda: not self.game.clock.gate)
        return self

    def next_phase(self):
        self.say(self.judge, "/下一阶段")
        return self.running()

    @property
    def room(self):
        return self.world.run(self.world.runtime.room(self.group))

    @property
    def game(self):
        return self.room.game

    @property
    def state(self):
        return state_of(self.game)

    @property
    def phase(self):
        return self.state["phase"]

    @property
    def time_left(self):
        game = self.game
        return game.deadline - game.counts_from(int(self.world.clock.now()))

    def holders(self, role):
        game = self.game
        return [player.account for player, dealt in zip(game.players, game.deal.roles, strict=True) if dealt == role]

    def seat(self, account):
        return self.game.seat_of(account)

    def assert_export_replays(self):
        world = self.world
        world.wait(0.5)
        room, revision = world.run(world.runtime.archive.room(self.group))
        script = export(room.game, world.run(world.runtime.archive.replay(self.group, room.game.serial, revision)))
        replayed = final_state(script)
        assert [replayed[key] for key in REPLAYED] == [state_of(room.game)[key] for key in REPLAYED], script
        return script
