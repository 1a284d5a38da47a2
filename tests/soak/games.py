"""The games of a soak, and the trouble that is made for them."""

import asyncio
import time
from collections import Counter, defaultdict
from itertools import cycle
from random import Random

from faguan_engine.model import registry
from nonebot_plugin_faguan.onebot.link import PLATFORM
from tests.soak.audit import OLD_COMMAND, audit
from tests.support import onebot
from tests.support.club import Club, archive_of, eventually

AT_ONCE = 10
FAULTS = (onebot.TIMED_OUT, onebot.TIMED_OUT_BUT_SENT, onebot.CHECKER_FAILED, onebot.NO_ANSWER_BUT_SENT)
FAILING_SHARE = 0.004  # of sends, for each fault
OUTAGES = (onebot.NETWORK_DOWN, onebot.TIMED_OUT)  # of every send, while the heartbeat says all is well
DOUBLED_SHARE = 0.3  # of the time
SHORTENED = ("夜晚", "白天", "深夜", "发言", "投票", "遗言")


class StubbornClub(Club):
    """Its people send a message again, under the same id, until the bot has it."""

    _was_lost = False

    async def stored(self, event):
        # A dropped link loses a run of messages, so after one the next is not waited for.
        tries, self._was_lost = 1 if self._was_lost else 25, False
        while True:
            for _ in range(tries):
                if await self.archive.has_message(self.key(event)):
                    return event
                await asyncio.sleep(0.08)
            tries, self._was_lost = 25, True
            await self.qq.emit(event)

    async def all_stored(self, events):
        for event in events:
            await self.stored(event)

    async def introduce(self, user):
        """Whatever it takes before the bot can write to someone."""

    async def play(self, version, soak):
        size = min(version.players[0] + self.dice.randrange(4), version.players[-1])
        # Any of these is refused if the link drops while the bot is asking QQ about its sender.
        while not await self.archive.room(str(self.group)):
            await self.say(self.judge, f"/开局 {version.name}")
        await asyncio.gather(*map(self.introduce, (self.judge, *self.recruit(size))))
        for number, user in enumerate(self.people):
            while not await self.seat(user):
                await (self.whisper(user, f"/报名 侠{number}") if version.name == "紫陌" else self.say(user, "/报名"))
        while not (await self.game()).deal:
            await self.say(self.judge, "/开始")
        while (game := await self.game()).live:
            if game.clock.paused:
                await self.say(self.judge, "/继续")
            if await self.act():
                # Most phases are closed by the judge, and some by their deadline.
                if self.dice.random() < 0.9 or game.options.get("白天") == "21:00":
                    await self.say(self.judge, "/下一阶段")
                    continue
                lengths = [name for name in SHORTENED if name in game.options]
                await self.say(self.judge, "/设置 " + " ".join(f"{name}=4秒" for name in lengths))
                await self.say(self.judge, "/下一阶段")
                await self.say(self.judge, "/设置 " + " ".join(f"{name}={game.options[name]}" for name in lengths))
                await asyncio.sleep(4)
        soak.counts["games"] += 1


class Soak:
    club = StubbornClub

    def __init__(self, args, bot, qq):
        self.args, self.bot, self.qq, self.archive = args, bot, qq, archive_of(bot)
        self.dice, self.counts, self.clubs = Random(args.seed), Counter(), []
        self.versions = cycle(registry.versions())

    def wanted(self):
        return len(self.clubs) < self.args.games or self.counts["kills"] < self.args.kills

    async def keep_playing(self):
        while self.wanted():
            self.clubs.append(self.club(self.bot, self.qq, self.archive, 500 + len(self.clubs)))
            await self.clubs[-1].play(next(self.versions), self)

    async def connect(self):
        await asyncio.sleep(0.1)  # the bot turns away an account that it still takes to be connected
        await self.qq.connect(self.bot.port)

    async def restart(self):
        self.bot.kill()
        await self.bot.start()
        await self.connect()

    async def cut_link(self):
        await self.qq.drop()
        await self.connect()

    def spoil_some_sends(self):
        return [self.qq.spoil("send_", fault, when=lambda _: self.dice.random() < FAILING_SHARE) for fault in FAULTS]

    def spoil_every_send(self):
        return self.qq.spoil("send_", self.dice.choice(OUTAGES))

    def half_failures(self):
        return [self.fail_sends, self.mute_group, self.repeat_the_past, self.mute_bot, self.auto_reply]

    async def make_trouble(self):
        while True:
            # Kills keep pace with the games, so that both reach their number together.
            behind = self.counts["kills"] / self.args.kills <= (self.counts["games"] + AT_ONCE) / self.args.games
            await asyncio.sleep(self.dice.uniform(0.3, 4))
            self.qq.doubles = self.dice.random() < DOUBLED_SHARE
            if behind and self.dice.random() < 0.8:
                self.counts["kills"] += 1
                await self.restart()
            elif self.dice.random() < 0.4:
                self.counts["dropped links"] += 1
                await self.cut_link()

    async def half_fail(self):
        """What goes wrong while QQ stays connected. A notice of it is lost if the bot is down just then."""
        for trouble in cycle(self.half_failures()):
            await asyncio.sleep(self.dice.uniform(0.5, 3))
            playing = [club for club in self.clubs[-AT_ONCE:] if club.people]
            if playing:
                await trouble(self.dice.choice(playing))

    async def fail_sends(self, _):
        self.counts["send outages"] += 1
        trouble = self.spoil_every_send()
        try:
            await asyncio.sleep(self.dice.uniform(1, 4))
        finally:
            trouble.end()

    async def mute_group(self, club):
        await self.mute(club, 0)

    async def mute_bot(self, club):
        await self.mute(club, self.qq.account)

    async def mute(self, club, who):
        self.counts["mutes"] += 1
        await self.ban(club, who, 600 if who else -1)
        await asyncio.sleep(self.dice.uniform(1, 3))
        await self.ban(club, who, 0)

    async def ban(self, club, who, seconds):
        how = "ban" if seconds else "lift_ban"
        fields = {"group_id": club.group, "user_id": who, "operator_id": club.judge, "duration": seconds}
        await self.qq.notice("group_ban", sub_type=how, **fields)

    async def repeat_the_past(self, club):
        self.counts["old messages"] += 1
        await self.qq.say(club.group, club.judge, OLD_COMMAND, time=int(time.time()) - self.dice.randint(3600, 86400))

    async def auto_reply(self, club):
        self.counts["automatic replies"] += 1
        for _ in range(10):
            await self.qq.whisper(club.people[0], self.dice.choice(["[自动回复]在忙", "稍后回复"]))

    async def run(self):
        await self.bot.start()
        await self.connect()
        troubles = self.spoil_some_sends()
        async with asyncio.TaskGroup() as tasks:
            makers = [tasks.create_task(self.make_trouble()), tasks.create_task(self.half_fail())]
            await asyncio.gather(*(self.keep_playing() for _ in range(min(AT_ONCE, self.args.games))))
            for maker in makers:
                maker.cancel()
        await self.restart()
        await self.drain()
        self.counts["failed sends"] = sum(trouble.hits for trouble in troubles)
        return await self.judge()

    async def drain(self):
        for club in self.clubs:
            await self.ban(club, 0, 0)

        async def drained():
            return not await self.archive.letters(str(self.qq.account))

        await eventually(drained, "the outbox to empty", patience=120)

    def attempts(self):
        attempts = defaultdict(list)
        for action, params in self.qq.calls:
            if action.startswith("send_"):
                attempts[str(params.get("group_id") or params["user_id"])].append(params["message"][0]["data"]["text"])
        return attempts

    def platform(self):
        """What a replayed step is told of the service."""
        return PLATFORM

    async def judge(self):
        attempts, faults = self.attempts(), defaultdict(list)
        self.counts["sends"] = sum(map(len, attempts.values()))
        for club in self.clubs:
            for kind, found in (await audit(self.archive, club.group, club.judge, attempts, self.platform())).items():
                faults[kind] += found
        faults["errors in the log"] = [
            line for line in self.bot.log.splitlines() if "Traceback" in line or "was undone" in line
        ]
        return faults
