"""A server under measurement, and the kinds of load that are put on it."""

import asyncio
import time

import psutil

from tests.support.onebot import Member, OneBot
from tests.support.process import BotProcess

TALK = ["我觉得三号昨天的发言前后矛盾", "先听听后面的人怎么说", "这一轮大家不要分票", "五号一直在划水，有点可疑"]
TALK_PER_SECOND = 200


class Client(OneBot):
    """A stand-in that can wait for the next message to a chat without polling."""

    def __init__(self):
        super().__init__()
        self.waiting = {}

    def _anywhere(self, user):
        return Member(f"玩家{user % 100}")

    def _do_send_group_msg(self, group_id, message, **_):
        return self._post(group_id, False, message)

    def _post(self, to, private, message):
        if waiter := self.waiting.pop(to, None):
            waiter.set_result(None)
        return super()._post(to, private, message)

    async def exchange(self, user, words):
        self.friends.add(user)
        self.waiting[user] = answered = asyncio.get_running_loop().create_future()
        await self.whisper(user, words)
        await asyncio.wait_for(answered, 60)


class Server:
    def __init__(self, folder, **how):
        folder.mkdir(exist_ok=True)
        self.bot, self.qq = BotProcess(folder, FAGUAN_COMMANDS_PER_MINUTE="0", **how), Client()

    async def start(self):
        await self.bot.start()
        await self.qq.connect(self.bot.port)
        self.process = psutil.Process(self.bot.child.pid)
        await self.settle()
        return self

    async def stop(self):
        await self.qq.drop()
        self.bot.kill()

    def cpu(self):
        return sum(self.process.cpu_times()[:2])

    async def settle(self):
        """Wait until the process has nothing left to do."""
        last = -1
        while (now := self.cpu()) - last > 0.015:
            last = now
            await asyncio.sleep(0.3)

    async def measure(self, load):
        """CPU seconds and wall seconds for each of the messages that `load` says it sent."""
        if before := getattr(load, "before", None):
            await before(self.qq)
            await self.settle()
        self.qq.sent.clear()
        self.qq.calls.clear()
        cpu, wall = self.cpu(), time.perf_counter()
        messages = await load(self.qq)
        wall = time.perf_counter() - wall
        await self.settle()
        return (self.cpu() - cpu) / messages, wall / messages


def talk(group, speakers, times):
    async def load(qq):
        for n in range(times):
            await qq.say(group, speakers[n % len(speakers)], TALK[n // len(speakers) % len(TALK)])
            await asyncio.sleep(1 / TALK_PER_SECOND)
        return times

    return load


def orders(senders, texts, times):
    """Each sender waits for an answer before the next order, and all of them send at once."""

    async def load(qq):
        async def send(user):
            for n in range(times):
                await qq.exchange(user, texts[n % len(texts)])

        await asyncio.gather(*map(send, senders))
        return times * len(senders)

    return load


def one_by_one(pending, times):
    """Orders that can be given only once each, from an iterator of senders and texts."""

    async def load(qq):
        for _ in range(times):
            await qq.exchange(*next(pending))
        return times

    return load
