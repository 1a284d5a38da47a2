"""Practice tables: one person, and computers in every other seat. They go through the runtime like any game."""

import asyncio
import secrets
import time
from random import Random
from typing import Any

from msgspec import Struct

from faguan_engine.contract import Onlooker, Refusal, Seat, Viewer
from faguan_engine.model import limits, registry
from faguan_engine.model.effects import GROUP, Outcome
from faguan_engine.model.inputs import Arranged, Input, Said
from faguan_engine.model.snapshot import Account, Game, computer_account, is_computer
from faguan_engine.parsing import names, options
from faguan_engine.parsing.names import JUDGE
from faguan_engine.runtime import Runtime
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan import texts as say
from nonebot_plugin_faguan.typed import clean
from nonebot_plugin_faguan.web import boards
from nonebot_plugin_faguan.web.access import Denied

MOST_TABLES = 20
_BOT = ""


class Wish(Struct):
    version: str
    players: int
    judge: bool = False
    role: str = ""  # the one that the visitor wants to try
    options: str = ""


class Line(Struct):
    chat: Account  # whose private chat; "" for the group
    speaker: str  # "" for the bot
    text: str
    refused: bool = False


class Table:
    game: Game

    def __init__(self, runtime: Runtime, judging: bool) -> None:
        self.id = f"practice-{secrets.token_hex(8)}"
        self.me = JUDGE if judging else say.YOU
        self.turn = asyncio.Lock()
        self._runtime, self._now, self._dice = runtime, int(time.time()), Random()
        self._lines: list[Line] = []

    async def deal(self, wish: Wish) -> None:
        version = registry.version(wish.version)
        values = options.resolve(version, options.read(clean(wish.options), options.known(version)))
        deck = options.own_deck(version, values)
        if not deck and wish.players not in version.players:
            raise Refusal(say.BAD_SIZE.format(sizes=options.size_text(version.players)))
        deck = deck or version.deck(wish.players)
        self._dice.shuffle(deck)
        accounts = list(map(computer_account, names.for_computers(len(deck), ())))
        if self.me != JUDGE:
            accounts[deck.index(wish.role) if wish.role in deck else self._dice.randrange(len(deck))] = self.me
        seats = tuple(zip(accounts, deck, strict=True))
        await self._runtime.open_practice(self.id)
        await self._apply(Arranged(self._now, version.name, clean(wish.options), seats, (JUDGE,), secrets.randbits(63)))

    async def _apply(self, event: Input | None) -> None:
        outcomes = await self._runtime.practise(self.id, self._now, event)
        for outcome in outcomes:
            self._keep(outcome)

    def _keep(self, outcome: Outcome) -> None:
        if not outcome.room.game:
            raise Refusal(outcome.notices[0].text)
        self.game, event = outcome.room.game, outcome.event
        if isinstance(event, Said):
            self._lines.append(Line(event.sender if event.private else GROUP, event.sender, event.text))
        self._lines += [Line(notice.to, _BOT, notice.text, outcome.refused) for notice in outcome.notices]

    async def _speak(self, who: Account, text: str, private: bool) -> None:
        self._now += 1
        await self._apply(Said(self._now, who, text, private, str(len(self._lines)), who))

    async def say(self, text: str, private: bool) -> None:
        if text := clean(text)[: limits.MESSAGE + 1].strip():
            await self._speak(self.me, text, private)

    async def skip(self) -> None:
        """To the phase's deadline."""
        if self.game.paused:
            await self._speak(JUDGE, "/继续", False)
        if self.game.deadline:
            self._now = max(self._now, self.game.deadline)
            await self._apply(None)

    def seen_by(self, eyes: Seat) -> dict[str, Any]:
        """The judge may look through any seat's `eyes`; a player has only their own."""
        game, scene = self.game, Scene(self.game, self._now)
        if eyes and (self.me != JUDGE or eyes not in scene.roster.seats):
            raise Denied(403, say.ONLY_AS_JUDGE)
        seat = eyes or game.seat_of(self.me)
        account = game.players[seat - 1].account if seat else JUDGE
        viewer: Viewer = seat if seat and (game.live or eyes) else Onlooker.JUDGE
        offers = wording.suggested(scene, seat) if seat else []
        private = [line for line in self._lines if line.chat == account]
        if is_computer(account):  # nothing is sent to one
            private = [Line(account, _BOT, wording.identity(scene, seat))]
        return boards.board(scene, viewer) | {
            "id": self.id,
            "judging": self.me == JUDGE,
            "account": account,
            "seat": seat,
            "team": bool(seat and game.live and scene.view(seat).team),
            "offers": [boards.button(scene, offer) for offer in offers],
            "group": [line for line in self._lines if line.chat == GROUP],
            "private": private,
        }


class Tables:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tables: dict[str, Table] = {}  # the one used longest ago first

    async def open(self, wish: Wish) -> Table:
        table = Table(self._runtime, wish.judge)
        try:
            await table.deal(wish)
        except Refusal:
            await self._runtime.discard(table.id)
            raise
        self._tables[table.id] = table
        while len(self._tables) > MOST_TABLES:
            oldest = self._tables.pop(next(iter(self._tables)))
            async with oldest.turn:
                await self._runtime.discard(oldest.id)
        return table

    def __getitem__(self, name: str) -> Table:
        if name not in self._tables:
            raise Denied(404, say.NO_SUCH_TABLE)
        self._tables[name] = self._tables.pop(name)
        return self._tables[name]
