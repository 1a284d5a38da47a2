"""A QQ group with a judge and players, who play against the real process."""

import json
import time
from random import Random

from sqlalchemy import select

from faguan_engine.model.snapshot import Proposed
from faguan_engine.runtime import Heard
from faguan_engine.store.archive import Archive
from faguan_engine.store.connect import engine_for
from faguan_engine.store.location import Location
from faguan_engine.store.schema import journal
from faguan_engine.views.report import state_of
from faguan_engine.views.scene import Scene
from tests.support.advice import advice
from tests.support.chat import final_state
from tests.support.onebot import PATIENCE, pause

REPLAYED = ("phase", "winner", "tally", "players", "deadline")


def archive_of(bot):
    return Archive(engine_for(Location(bot.folder / "data", bot.settings.get("FAGUAN_DATABASE_URL") or "").url))


async def eventually(ask, what="", patience=PATIENCE):
    began = time.monotonic()
    while not (found := await ask()):
        assert time.monotonic() < began + patience, f"waited in vain for {what}"
        await pause(began)
    return found


class Club:
    def __init__(self, bot, qq, archive, group=500):
        self.bot, self.qq, self.archive, self.group = bot, qq, archive, group
        self.judge = group * 100_000
        self.people = []
        self.dice = Random(group)
        qq.join(group, self.judge, "老法", role="admin")

    def recruit(self, count, **how):
        for _ in range(count):
            self.people.append(self.judge + len(self.people) + 1)
            self.qq.join(self.group, self.people[-1], f"群友{len(self.people)}君", **how)
        return self.people[-count:]

    def key(self, event):
        group = event["group_id"] if event["message_type"] == "group" else ""
        return Heard(event["self_id"], group, event["user_id"], "", event["message_id"]).key

    async def stored(self, event):
        await eventually(lambda: self.archive.has_message(self.key(event)), f"{event['raw_message']} to be stored")
        return event

    async def all_stored(self, events):
        keys = set(map(self.key, events))

        async def are_in_journal():
            async with self.archive.engine.connect() as connection:
                return (
                    set(await connection.scalars(select(journal.c.message).where(journal.c.message.in_(keys)))) == keys
                )

        await eventually(are_in_journal, f"{[event['raw_message'] for event in events]} to be stored")

    async def say(self, user, content, **fields):
        """Speak in the group, and wait until the bot has stored the step."""
        return await self.stored(await self.qq.say(self.group, user, content, **fields))

    async def whisper(self, user, content, **fields):
        return await self.stored(await self.qq.whisper(user, content, **fields))

    async def ask(self, user, content, *, private=True):
        """Send a message, and return the text that answers it."""
        await self.quiet()
        since = len(self.qq.sent)
        await (self.qq.whisper(user, content) if private else self.qq.say(self.group, user, content))
        return (await self.qq.expect(user if private else self.group, since=since)).text

    async def quiet(self):
        """Wait until the outbox holds nothing but what is being gathered into one message."""

        async def empty():
            return all(letter.notice.merge for letter in await self.archive.letters(str(self.qq.account)))

        await eventually(empty, "the outbox to empty")

    async def game(self):
        return (await self.archive.room(str(self.group)))[0].game

    async def state(self):
        return state_of(await self.game())

    async def until(self, condition, what=""):
        async def holds():
            return condition(game := await self.game()) and game

        return await eventually(holds, what)

    async def running(self):
        """Wait until the phase has been announced and its clock runs."""
        return await self.until(lambda game: not game.clock.gate, "the announcement")

    async def sign_up(self, version, players, *, masked=False):
        await self.say(self.judge, f"/开局 {version}")
        for user in self.people[:players] or self.recruit(players):
            await (self.whisper if masked else self.say)(user, "/报名")

    async def deal(self, version, players, **how):
        await self.sign_up(version, players, **how)
        await self.say(self.judge, "/开始")
        game = await self.running()
        assert game.playing, self.qq.heard(self.group)
        return game

    async def holders(self, role):
        game = await self.game()
        return [
            int(player.account) for player, dealt in zip(game.players, game.deal.roles, strict=True) if dealt == role
        ]

    async def seat(self, user):
        return (await self.game()).seat_of(str(user))

    async def act(self):
        """Every seat sends what a computer would. True if the phase is still open after that."""
        game = await self.game()
        scene, sent = Scene(game, game.clock.last_step), []
        for seat, player in enumerate(game.players, 1):
            for move in advice(scene, seat, self.dice) if seat in scene.people else ():
                group = None if move.private else self.group
                sent.append(await self.qq.emit(self.qq.message(int(player.account), move.text, group)))
        await self.all_stored(sent)
        return (await self.game()).desk.saves == game.desk.saves

    async def play_out(self):
        while (game := await self.game()).live:
            # Just after a deadline, the judge is asked whether the new phase is meant.
            if game.desk.proposal and game.desk.proposal.command is Proposed.CLOSE:
                await self.say(self.judge, "/确认")
            elif await self.act():
                await self.say(self.judge, "/下一阶段")
        await self.quiet()
        return await self.state()

    async def assert_export_replays(self):
        """Returns the script."""
        script, state = [await self.bot.cli("export", "--group", str(self.group), *more) for more in ([], ["--json"])]
        assert script.returncode == state.returncode == 0, script.stderr + state.stderr
        replayed, state = json.loads(json.dumps(final_state(script.stdout))), json.loads(state.stdout)
        assert [replayed[key] for key in REPLAYED] == [state[key] for key in REPLAYED]
        return script.stdout
