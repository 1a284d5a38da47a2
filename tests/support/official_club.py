"""A group on the official platform, whose people write in private when the bot cannot reach them."""

import asyncio
from random import Random

from faguan_engine.runtime import Heard
from faguan_engine.views.scene import Scene
from tests.support.advice import advice
from tests.support.club import Club, eventually

KNOCK = "在"


class OfficialClub(Club):
    def __init__(self, bot, qq, archive, number=500):
        self.bot, self.qq, self.archive = bot, qq, archive
        self.group, self.judge = f"qq:G{number}aB", f"qq:J{number}aB"
        self.people = []
        self.dice = Random(number)
        qq.join(self.group, self.judge, "老法", role="owner")

    def recruit(self, count):
        for _ in range(count):
            self.people.append(f"{self.group}M{len(self.people) + 1}")
            self.qq.join(self.group, self.people[-1], f"群友{len(self.people)}君")
        return self.people[-count:]

    def key(self, event):
        data = event["d"]
        author = f"qq:{data['author']['id']}"
        sender = next((user for user, private in self.qq.private_ids.items() if private == author), author)
        group = f"qq:{data['group_openid']}" if "group_openid" in data else ""
        return Heard(self.qq.account, group, sender, "", data["id"]).key

    async def fate(self, event):
        """Whether the engine has "taken" it or the transport has "answered" it. None so far."""
        if await self.archive.has_message(self.key(event)):
            return "taken"
        chats = await self.archive.memos(self.qq.account, f"official:person:qq:{event['d']['author']['id']}", 0)
        return "answered" if any(event["d"]["id"] in chat for chat in chats.values()) else None

    async def handled(self, event):
        return await self.patiently(lambda: self.fate(event), event)

    async def stored(self, event):
        await self.handled(event)
        return event

    async def whisper(self, user, content):
        """A line that only fetched what waited is sent again, as the bot asks."""
        while await self.handled(event := await self.qq.whisper(user, content)) != "taken":
            pass
        return event

    async def knock(self, user):
        """It may draw no answer and leave no row, but the bot notes that it can be replied to."""
        event = await self.qq.whisper(user, KNOCK)
        await self.noted(user, event["d"]["id"], event)

    async def noted(self, user, words, event=None):
        """Wait until the bot's stored notes on someone's private chat hold these words."""

        async def holds():
            chat = self.qq.private_ids.get(user, user)
            memos = await self.archive.memos(self.qq.account, f"official:chat:private:{chat}", 0)
            return words in memos.get(f"official:chat:private:{chat}", "")

        await self.patiently(holds, event)

    async def patiently(self, ask, event):
        return await eventually(ask, f"the bot to take in {event}")

    async def waiting(self):
        """Who has private messages in the outbox."""
        letters = await self.archive.letters(self.qq.account)
        return {letter.notice.to for letter in letters if letter.group == self.group and letter.chat.private}

    async def running(self):
        """While the clock stands, whoever has not had their message knocks."""
        late = set()

        async def runs():
            nonlocal late
            game, waiting = await self.game(), await self.waiting()
            if game.clock.gate:
                await asyncio.gather(*map(self.knock, waiting & late))
                await asyncio.sleep(0.2)
            late = waiting - late
            return not game.clock.gate and game

        return await eventually(runs, "the clock to start")

    async def sign_up(self, version, players, *, masked=False):
        await self.say(self.judge, f"/开局 {version}")
        await self.knock(self.judge)
        for user in self.people[:players] or self.recruit(players):
            if masked:
                await self.qq.say(self.group, user, "我来")
                await self.whisper(user, "/报名")
            else:
                await self.say(user, "/报名")
                await self.knock(user)

    async def holders(self, role):
        game = await self.game()
        return [player.account for player, dealt in zip(game.players, game.deal.roles, strict=True) if dealt == role]

    async def act(self):
        game = await self.running()
        scene = Scene(game, game.clock.last_step)

        async def play(account, moves):
            for move in moves:
                await (self.whisper if move.private else self.say)(account, move.text)

        moves = {game.players[seat - 1].account: advice(scene, seat, self.dice) for seat in sorted(scene.people)}
        await asyncio.gather(*(play(account, list(own)) for account, own in moves.items()))
        return (await self.game()).desk.saves == game.desk.saves

    async def quiet(self):
        """Wait until the group has been sent all that is not being gathered."""

        async def empty():
            letters = await self.archive.letters(self.qq.account)
            return all(letter.notice.merge or letter.chat.private for letter in letters)

        await eventually(empty, "the group's messages to go out")
