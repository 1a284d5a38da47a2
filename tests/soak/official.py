"""The same soak on the official platform, at its strictest limits. Half of the people refuse pushes."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from nonebot_plugin_faguan.official import texts as own
from nonebot_plugin_faguan.official.link import platform_of
from nonebot_plugin_faguan.official.people import CODE_MINUTES
from nonebot_plugin_faguan.official.settings import OfficialSettings
from tests.soak.games import FAILING_SHARE, Soak, StubbornClub
from tests.support import official
from tests.support.club import eventually
from tests.support.official_club import OfficialClub

NIGHT_WAIT = 3
FAULTS = (official.BUSY, official.BUSY_BUT_SENT, official.NO_ID, official.TOO_FAST, official.EXPIRED)
ASKING_WHO = own.UNKNOWN_PERSON.format(code="", minutes=CODE_MINUTES).split("\n")
OWN_ANSWERS = (own.HELLO, own.SEND_AGAIN, own.PUSH_TEST, own.ONLY_FETCHED, own.LAST_REPLY, *ASKING_WHO)


class StubbornOfficialClub(OfficialClub, StubbornClub):
    async def patiently(self, ask, event):
        while True:
            for _ in range(25):
                if found := await ask():
                    return found
                await asyncio.sleep(0.08)
            await self.qq.emit(event)

    async def introduce(self, user):
        async def known():
            key = f"official:member:{user}"
            return key in await self.archive.memos(self.qq.account, key, 0)

        await self.patiently(known, await self.qq.say(self.group, user, "大家好"))
        await self.knock(user)
        if self.dice.random() < 0.5:
            self.qq.refusing.add(user)

    async def running(self):
        """Most people fetch what waits for them, and nobody waits for the clock."""
        await asyncio.gather(*(self.knock(user) for user in await self.waiting() if self.dice.random() < 0.8))
        return await self.game()


class OfficialSoak(Soak):
    club = StubbornOfficialClub

    async def connect(self):
        await self.qq.connected()

    async def restart(self):
        self.bot.kill()
        await self.qq.drop(resumable=False)
        await self.bot.start()
        await self.connect()

    async def cut_link(self):
        await self.qq.drop(resumable=self.dice.random() < 0.5)
        await self.connect()

    def spoil_some_sends(self):
        return [self.qq.spoil(fault, when=lambda *_: self.dice.random() < FAILING_SHARE) for fault in FAULTS]

    def spoil_every_send(self):
        return self.qq.spoil(official.BUSY)

    def half_failures(self):
        return [self.fail_sends, self.lose_replies, self.auto_reply]

    async def lose_replies(self, club):
        self.counts["replies that lapsed early"] += 1
        self.qq.forget_messages(self.dice.choice([club.group, *club.people]))

    async def drain(self):
        async def drained():
            for club in self.clubs:
                await asyncio.gather(*map(club.knock, await club.waiting()))
            await asyncio.sleep(1)
            letters = await self.archive.letters(self.qq.account)
            for user in {letter.notice.to for letter in letters if not letter.group}:
                await self.clubs[0].knock(user)
            return not letters

        await eventually(drained, "the outbox to empty", patience=180)
        self.counts["sends over a limit"] = len(self.qq.breaches)

    def attempts(self):
        """A secret outlasts any trouble that is made here, so in private only what arrived counts."""
        tried = [(f"qq:{path.split('/')[3]}", body) for _, path, body in self.qq.calls if "/groups/" in path]
        arrived = [(message.to, message.body) for message in self.qq.sent if message.private]
        attempts = defaultdict(list)
        for chat, body in (*tried, *arrived):
            if "content" in body:
                lines = body["content"].split("\n")
                kept = [line for line in lines if line not in OWN_ANSWERS and not line.startswith("/配对")]
                attempts[chat].append("\n".join(kept))
        return attempts

    def platform(self):
        settings = OfficialSettings.parse(self.bot.settings)
        return replace(platform_of(settings), buttons=False, has_obstacles=False)
