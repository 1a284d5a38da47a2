"""A practice table: one person, and computers in every other seat. It goes through the runtime like any game."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from faguan_engine.computers import texts as computers_texts
from faguan_engine.contract import Refusal, Seat
from faguan_engine.model import limits
from faguan_engine.model.effects import GROUP, Kind, Notice, Outcome
from faguan_engine.model.inputs import Input, Said
from faguan_engine.model.snapshot import Account, Game, is_computer
from faguan_engine.reading.names import JUDGE
from faguan_engine.runtime import Runtime
from faguan_engine.views import wording
from faguan_engine.views.scene import Scene
from nonebot_plugin_faguan.typed import clean
from nonebot_plugin_faguan.web import lobby, texts

BOT = ""


class Line(Struct):
    chat: Account  # whose private chat; "" for the group
    speaker: str  # "" for the bot
    text: str
    refused: bool = False


class Table:
    """Its clock runs like any other while someone looks, but it never closes a phase that waits for the visitor."""

    game: Game

    def __init__(self, runtime: Runtime, *, judging: bool) -> None:
        self.id = f"practice-{secrets.token_hex(8)}"
        self.judging = judging
        self.visitor = JUDGE if judging else texts.YOU
        self.lock = asyncio.Lock()
        self.lines: list[Line] = []
        self.now = int(time.time())
        self._runtime = runtime
        self._wound = time.monotonic()  # when `now` was right
        self._spent = False  # its room has gone on to another game, which nobody could join

    @property
    def scene(self) -> Scene:
        return Scene(self.game, self.now)

    @property
    def seat(self) -> Seat:
        return self.game.seat_of(self.visitor)

    @property
    def moment(self) -> str:
        """It changes with the phase and with the speaker, so that an action can say what it was meant for."""
        return f"{self.game.clock.openings}.{self.scene.speaker}" if self.game.live else "over"

    @property
    def awaited(self) -> bool:
        return self.seat in self.scene.awaited()

    async def deal(self, wish: lobby.Wish) -> None:
        arranged = lobby.arrange(wish, self.now)
        await self._runtime.open_practice(self.id)
        await self._apply(arranged)

    async def catch_up(self) -> None:
        """Let the time pass that has passed, as far as the next timer."""
        passed = int(time.monotonic() - self._wound)
        self._wound += passed
        due = self.game.due
        if due is None or self.now + passed < due:
            self.now += passed
        elif due == self.game.deadline and self.awaited:
            self.now = max(self.now, due - 1)
        else:
            self.now = max(self.now, due)
            await self._apply(None)

    async def say(self, text: str, *, private: bool) -> bool:
        """False if it was refused."""
        text = clean(text)[: limits.MESSAGE + 1].strip()
        said = len(self.lines)
        if text:
            await self._speak(self.visitor, text, private=private)
        return not any(line.refused for line in self.lines[said:])

    async def skip(self) -> None:
        """To the phase's deadline, and on through the rest of a night in which the visitor has no part."""
        if self.game.clock.paused:
            await self._speak(JUDGE, "/继续", private=False)
        was_dark = self.scene.play.dark
        await self._run_to_deadline()
        if was_dark and self.seat and self.scene.play.dark and not wording.suggested(self.scene, self.seat):
            await self._run_to_deadline()

    async def _run_to_deadline(self) -> None:
        if self.game.deadline and not self.game.clock.paused:
            self.now = max(self.now, self.game.deadline)
            await self._apply(None)

    async def _speak(self, who: Account, text: str, *, private: bool) -> None:
        chat = who if private else GROUP
        if not self._spent:
            await self._apply(Said(self.now, who, text, private=private, message=str(len(self.lines)), name=who))
        if self._spent:
            self.lines += [Line(chat, who, text), Line(chat, BOT, texts.ONE_GAME, refused=True)]

    async def _apply(self, event: Input | None) -> None:
        for outcome in await self._runtime.practise(self.id, self.now, event):
            game = outcome.room.game
            if not game:
                raise Refusal(outcome.notices[0].text)
            if game.play:
                self.game = game
                self.lines += self._lines_of(outcome)
            else:
                self._spent = True

    def _lines_of(self, outcome: Outcome) -> Iterator[Line]:
        event = outcome.event
        if isinstance(event, Said) and not is_computer(event.sender):
            yield Line(event.sender if event.private else GROUP, event.sender, event.text)
        for notice in outcome.notices:
            if notice.to == GROUP and not outcome.refused:
                yield from self._by_speaker(notice, outcome)
            else:
                yield Line(notice.to, BOT, notice.text, refused=outcome.refused)

    def _by_speaker(self, notice: Notice, outcome: Outcome) -> Iterator[Line]:
        """On QQ the computers' talk is part of the bot's message. Here each has a bubble of their own."""
        scene = self.scene
        talk = {}
        for post in outcome.records:
            if post.kind is Kind.POST and int(post.key) in scene.computers:
                who = scene.roster.label(int(post.key))
                talk[computers_texts.SAYS.format(who=who, text=post.lines[0])] = Line(GROUP, who, post.lines[0])
        for is_talk, lines in groupby(notice.text.split("\n"), talk.__contains__):
            if is_talk:
                yield from (talk[text] for text in lines)
            else:
                yield Line(GROUP, BOT, "\n".join(lines))
