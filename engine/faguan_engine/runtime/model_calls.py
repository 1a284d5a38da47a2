"""One room's use of the language model: it rewords the computers' speeches, and reads the people's for them.

The calls run beside the room, which goes on taking messages. Only the computers wait for them, and not even they once
the phase is closing. What comes of a call reaches the game as a journalled input, so no replay needs the model.
"""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from faguan_engine.computers.listening import posts_in
from faguan_engine.computers.moves import is_talk
from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Post, Prompt, Prompts, Sight
from faguan_engine.model import registry
from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import Input, Said, Thought, Understood
from faguan_engine.model.snapshot import Game
from faguan_engine.runtime.language_model import LanguageModel
from faguan_engine.views.scene import Scene

log = logging.getLogger(__name__)

_POSTS_SHOWN = 6
_MOST_READINGS = 4  # at once, however fast a table talks
_QUOTES = "\"'“”「」 \n"
# One short line of Chinese: no room for a command, a ballot's brackets, an @, a link, a number to call or a `名字：`.
_SAFE_SPEECH = re.compile(r"(?!.*\d{3})[\u4e00-\u9fff0-9，。！？、；…～,!? ]{2,80}")


class ModelCalls:
    def __init__(self, model: LanguageModel, wake: Callable[[], object]) -> None:
        """`wake` is called whenever a call has ended."""
        self._model = model
        self._wake = wake
        self._talk: deque[Post] = deque(maxlen=_POSTS_SHOWN)
        self._readings: dict[Post, asyncio.Task[str] | None] = {}  # since the computers last thought
        self._awaited: list[asyncio.Task[str]] | None = None
        self._speech: Post | None = None
        self._wording: asyncio.Task[str] | None = None

    def note(self, outcome: Outcome) -> None:
        """Follow a step, and start reading what people said in it."""
        game = outcome.room.game
        if not game or not game.play or not game.playing:
            self._talk.clear()
            self.cancel()
            return
        if isinstance(outcome.event, Thought):
            self.cancel()
        for post in posts_in(outcome.records):
            is_to_be_heard = any(heard.post == post for heard in game.play.agenda.heard)
            if is_to_be_heard and not game.players[post.seat - 1].computer and not game.closing:
                self._read(game, post)
            self._talk.append(post)

    def cancel(self) -> None:
        for task in (*self._readings.values(), self._wording):
            if task:
                task.cancel()
        self._readings = {}
        self._awaited = None
        self._speech = None
        self._wording = None

    def holds_up(self, game: Game, *, reword: bool) -> bool:
        """Whether computers that are due have to wait for the model, which is set to work on their next speech."""
        assert game.play
        agenda = game.play.agenda
        if agenda.closing or agenda.rushed:
            return False
        if agenda.moves:
            move = agenda.moves[0]
            speech = Post(agenda.seat, move.text, private=False, meaning=move.meaning)
            if reword and is_talk(move) and move.meaning and speech != self._speech:
                self._reword(game, speech)
            return speech == self._speech and bool(self._wording and not self._wording.done())
        if agenda.passes:
            return False
        # Not for posts that come meanwhile, or a lively table would never hear from them.
        if self._awaited is None:
            self._awaited = [task for task in self._readings.values() if task]
        return not all(task.done() for task in self._awaited)

    def understood(self, at: int) -> Understood | None:
        """The input for a post that has been read, if there is one."""
        for post, task in self._readings.items():
            if task and task.done():
                self._readings[post] = None
                if task.result():
                    return Understood(at, replace(post, meaning=task.result()))
        return None

    def reworded(self, event: Input) -> Input:
        """A computer's message, in the model's words if those are ready and have passed."""
        if not isinstance(event, Said) or not self._speech or event.text != self._speech.text:
            return event
        wording = self._wording.result() if self._wording and self._wording.done() else ""
        return replace(event, text=wording) if wording else event

    def _read(self, game: Game, post: Post) -> None:
        under_way = [task for task in self._readings.values() if task and not task.done()]
        if post not in self._readings and len(under_way) < _MOST_READINGS:
            self._readings[post] = self._start(game, post, self._meaning_of)

    def _reword(self, game: Game, speech: Post) -> None:
        self._speech = speech
        self._wording = self._start(game, speech, self._wording_of)

    def _start(
        self, game: Game, post: Post, call: Callable[[Prompts, Post, Sight], Coroutine[Any, Any, str]]
    ) -> asyncio.Task[str] | None:
        computer = registry.version(game.version).computer
        prompts = computer.prompts if computer else None
        if not prompts or not self._model.available:
            return None
        # An onlooker's sight, so that no prompt can hold a secret.
        sight = SceneSight(Scene(game, game.clock.last_step), heard=tuple(self._talk))

        async def run() -> str:
            try:
                return await call(prompts, post, sight)
            except Exception as error:
                log.error("The prompts of %s raised %s", game.version, type(error).__name__)
                return ""

        task = asyncio.create_task(run())
        task.add_done_callback(lambda _: task.cancelled() or self._wake())
        return task

    async def _ask(self, prompt: Prompt | None) -> str:
        return await self._model.ask(prompt) if prompt else ""

    async def _meaning_of(self, prompts: Prompts, post: Post, sight: Sight) -> str:
        reply = await self._ask(prompts.to_read(post, sight))
        return prompts.meaning_in(reply, post, sight) if reply else ""

    async def _wording_of(self, prompts: Prompts, speech: Post, sight: Sight) -> str:
        wording = (await self._ask(prompts.to_reword(speech, sight))).strip(_QUOTES)
        return wording if _SAFE_SPEECH.fullmatch(wording) and prompts.says_the_same(wording, speech, sight) else ""
