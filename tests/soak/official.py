"""The same soak on the official platform, at its strictest limits. Half of the people refuse pushes."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from nonebot_plugin_faguan.official import texts as own
from nonebot_plugin_faguan.official.link import platform_of
from nonebot_plugin_faguan.official.people import CODE_MINUTES
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.texts import VOICE_NOT_HEARD
from tests.soak.audit import OLD_COMMAND
from tests.soak.games import FAILING_SHARE, Soak, StubbornClub
from tests.support import official
from tests.support.club import eventually
from tests.support.official_club import OfficialClub

NIGHT_WAIT = 3
FAULTS = (
    official.BUSY,
    official.BUSY_BUT_SENT,
    official.NO_ID,
    official.TOO_FAST,
    official.EXPIRED,
    official.UNANSWERABLE,
)
OUTAGES = (official.BUSY, official.NOT_WHITELISTED, official.BOT_OFFLINE)
CLOSE_CODES = (None, 4008, 4009, 4902)
ASKING_WHO = own.UNKNOWN_PERSON.format(code="", minutes=CODE_MINUTES).split("\n")
OWN_ANSWERS = (own.HELLO, own.SEND_AGAIN, own.PUSH_TEST, own.ONLY_FETCHED, own.LAST_REPLY, VOICE_NOT_HEARD, *ASKING_WHO)


class StubbornOfficialClub(OfficialClub, StubbornClub):
    async def patiently(self, ask, event):
        while True:
            for _ in range(25):
                if found := await ask():
                    return found
                await asyncio.sleep(0.08)
            await self.qq.emit(event)

    def recruit(self, count):
        people = super().recruit(count)
        self.qq.join(self.group, people[0], "Mr.Wang")
        return people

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

    def __init__(self, args, bot, qq):
        super().__init__(args, bot, qq)
        qq.dots_are_links = True

    async def connect(self):
        await self.qq.connected(patience=300)  # new sessions are rationed

    async def restart(self):
        self.bot.kill()
        await self.qq.drop(resumable=False)
        await self.bot.start()
        await self.connect()

    async def cut_link(self):
        self.qq.turn_away = self.dice.sample(CLOSE_CODES, self.dice.randrange(2))
        await self.qq.drop(resumable=self.dice.random() < 0.8, code=self.dice.choice(CLOSE_CODES))
        await self.connect()

    def spoil_some_sends(self):
        return [self.qq.spoil(fault, when=lambda *_: self.dice.random() < FAILING_SHARE) for fault in FAULTS]

    def spoil_every_send(self):
        return self.qq.spoil(self.dice.choice(OUTAGES))

    def half_failures(self):
        return [
            self.fail_sends,
            self.kill_token,
            self.lose_replies,
            self.send_what_is_no_order,
            self.mute_group,
            self.spoil_a_message,
            self.auto_reply,
        ]

    async def kill_token(self, _):
        self.counts["tokens that died early"] += 1
        self.qq.kill_token()
        self.qq.token_errors = [100001] * self.dice.randrange(2)

    async def spoil_a_message(self, club):
        self.counts["messages that could not be answered"] += 1
        self.qq.spoil_message(self.dice.choice([club.group, *club.people]))

    async def send_what_is_no_order(self, club):
        """The audit fails if the old command acts."""
        self.counts["forwarded records and other bots' commands"] += 1
        await self.qq.say(club.group, club.judge, OLD_COMMAND, message_type=102)
        await self.qq.say(club.group, club.judge, OLD_COMMAND, mentions=[{"id": "X", "username": "小冰", "bot": True}])
        await self.qq.speak(club.people[0], None)

    async def mute_group(self, club):
        self.counts["mutes"] += 1
        self.qq.groups[club.group].mute_rule = {"mode": "always"}
        asyncio.get_running_loop().call_later(8, self.qq.groups[club.group].mute_rule.update, {"mode": "none"})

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

    async def judge(self):
        faults = await super().judge()
        faults["sends over a limit"] = self.qq.breaches
        return faults

    def attempts(self):
        """A secret outlasts any trouble that is made here, so in private only what arrived counts."""
        tried = [(f"qq:{path.split('/')[3]}", body) for _, path, body in self.qq.calls if "/groups/" in path]
        arrived = [(message.to, message.body) for message in self.qq.sent if message.private]
        attempts = defaultdict(list)
        for chat, body in (*tried, *arrived):
            if "content" in body:
                lines = body["content"].replace("．", ".").split("\n")
                kept = [line for line in lines if line not in OWN_ANSWERS and not line.startswith("/配对")]
                attempts[chat].append("\n".join(kept))
        return attempts

    def platform(self):
        settings = OfficialSettings.parse(self.bot.settings)
        return replace(platform_of(settings), buttons=False, has_obstacles=False)
