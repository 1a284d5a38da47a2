"""Practice tables: one person, and stand-ins in every other seat. They go through the runtime like any game."""

import asyncio
import secrets
import time
from itertools import count
from random import Random
from typing import Any

from msgspec import Struct

from faguan_engine.contract import Onlooker, Refusal, Seat, Viewer
from faguan_engine.model import limits, registry
from faguan_engine.model.effects import GROUP, Outcome
from faguan_engine.model.inputs import Arranged, Input, Said
from faguan_engine.model.snapshot import Account, Game
from faguan_engine.offline import standins
from faguan_engine.parsing import options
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


def _stand_in_names(how_many: int) -> list[str]:
    names = (f"{name}{lap if lap > 1 else ''}" for lap in count(1) for name in say.STAND_INS.split())
    return [next(names) for _ in range(how_many)]


class Table:
    game: Game

    def __init__(self, runtime: Runtime, judging: bool) -> None:
        self.id = f"practice-{secrets.token_hex(8)}"
        self.me = JUDGE if judging else say.YOU
        self.turn = asyncio.Lock()
        self._runtime, self._now, self._dice = runtime, int(time.time()), Random()
        self._lines: list[Line] = []
        self._moved = -1  # the close after which the stand-ins last moved

    async def deal(self, wish: Wish) -> None:
        version = registry.version(wish.version)
        values = options.resolve(version, options.read(clean(wish.options), options.known(version)))
        deck = options.own_deck(version, values)
        if not deck and wish.players not in version.players:
            raise Refusal(say.BAD_SIZE.format(sizes=options.size_text(version.players)))
        deck = deck or version.deck(wish.players)
        self._dice.shuffle(deck)
        names = _stand_in_names(len(deck))
        if self.me != JUDGE:
            names[deck.index(wish.role) if wish.role in deck else self._dice.randrange(len(deck))] = self.me
        seats = tuple(zip(names, deck, strict=True))
        await self._runtime.open_practice(self.id)
        await self._apply(Arranged(self._now, version.name, clean(wish.options), seats, (JUDGE,), secrets.randbits(63)))
        await self._let_stand_ins_move(early=True)

    async def _apply(self, event: Input | None) -> None:
        outcomes = await self._runtime.practise(self.id, self._now, event)
        for outcome in outcomes:
            self._keep(outcome)

    def _keep(self, outcome: Outcome) -> None:
        if not outcome.room.game:
            raise Refusal(outcome.notices[0].text)
        self.game, event = outcome.room.game, outcome.event
        if isinstance(event, Said):
            # A stand-in's slip is nobody's business.
            if outcome.refused and event.sender != self.me:
                return
            self._lines.append(Line(event.sender if event.private else GROUP, event.sender, event.text))
        self._lines += [Line(notice.to, _BOT, notice.text, outcome.refused) for notice in outcome.notices]

    async def _speak(self, who: Account, text: str, private: bool) -> None:
        self._now += 1
        await self._apply(Said(self._now, who, text, private, str(len(self._lines)), who))

    async def _let_stand_ins_move(self, *, early: bool) -> None:
        """Once a phase. Early, only those move whose order could not take the place of the visitor's own."""
        while self.game.playing and self._moved != self.game.saves:
            closes, scene, own = self.game.saves, Scene(self.game, self._now), self.game.seat_of(self.me)
            if early and own and scene.play.dark and own in scene.pending():
                return
            self._moved = closes
            for seat in self._dice.sample(scene.roster.seats, len(scene.roster.seats)):
                if seat != own and self.game.playing and self.game.saves == closes:
                    await self._move(seat)
            if not early:
                return

    async def _move(self, seat: Seat) -> None:
        for move in standins.moves(Scene(self.game, self._now), seat, self._dice):
            await self._speak(self.game.players[seat - 1].account, move.text, move.private)

    async def say(self, text: str, private: bool) -> None:
        if text := clean(text)[: limits.MESSAGE + 1].strip():
            await self._speak(self.me, text, private)
            await self._let_stand_ins_move(early=True)

    async def skip(self) -> None:
        """To the phase's deadline."""
        closes = self.game.saves
        await self._let_stand_ins_move(early=False)
        if self.game.paused:
            await self._speak(JUDGE, "/继续", False)
        if self.game.saves == closes and self.game.deadline:
            self._now = max(self._now, self.game.deadline)
            await self._apply(None)
        await self._let_stand_ins_move(early=True)

    def seen_by(self, eyes: Seat) -> dict[str, Any]:
        """The judge may look through any seat's `eyes`; a player has only their own."""
        game, scene = self.game, Scene(self.game, self._now)
        if eyes and (self.me != JUDGE or eyes not in scene.roster.seats):
            raise Denied(403, say.ONLY_AS_JUDGE)
        seat = eyes or game.seat_of(self.me)
        account = game.players[seat - 1].account if seat else JUDGE
        viewer: Viewer = seat if seat and (game.live or eyes) else Onlooker.JUDGE
        offers = wording.suggested(scene, seat) if seat else []
        return boards.board(scene, viewer) | {
            "id": self.id,
            "judging": self.me == JUDGE,
            "account": account,
            "seat": seat,
            "team": bool(seat and game.live and scene.view(seat).team),
            "offers": [boards.button(scene, offer) for offer in offers],
            "group": [line for line in self._lines if line.chat == GROUP],
            "private": [line for line in self._lines if line.chat == account],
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
