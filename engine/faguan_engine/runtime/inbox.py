"""Decides what to do with a message: drop a repeat or a flood, ask which game it is for, or give it to a room."""

from dataclasses import dataclass

from msgspec.structs import replace

from faguan_engine.acting import routing
from faguan_engine.commands import lexicons
from faguan_engine.contract import Verb
from faguan_engine.model import limits
from faguan_engine.model.inputs import Said
from faguan_engine.runtime import texts
from faguan_engine.runtime.accounts import BotAccount
from faguan_engine.runtime.clock import Clock
from faguan_engine.runtime.heard import Heard
from faguan_engine.runtime.job import Job
from faguan_engine.runtime.limiter import Limiter
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.runtime.which_game import WhichGame


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    reply: str = ""  # to send first, in the chat that the message came from
    job: Job | None = None  # to give to the room of `group`, whose step then says whether the message was ours
    group: str = ""
    search: Verb | None = None  # a command whose group has to be looked up, and passed to `Inbox.found`
    ours: bool = True  # False lets other plugins have it. It counts only with no job and no search


class Inbox:
    def __init__(self, *, games: LiveGames, which_game: WhichGame, limiter: Limiter, clock: Clock) -> None:
        self._games = games
        self._which_game = which_game
        self._limiter = limiter
        self._clock = clock

    def decide(self, account: BotAccount, heard: Heard) -> Decision:
        private = not heard.group
        verb = routing.verb_of(heard.text, private, heard.addressed)
        meant = private or bool(verb)
        if heard.key in account.recent:
            return Decision(ours=meant)
        answer = self._which_game.answer(account.link, heard) if private else None
        reply = answer.reply if answer else ""
        groups = self._which_game.own(heard, verb) if private else [heard.group]
        if not groups and not verb and not (answer and answer.consumed):
            return Decision(reply=reply, ours=False)
        if heard.key:
            account.recent.add(heard.key, heard.sent or int(self._clock.now()))
        if meant and (warning := self._flood_warning(heard)) is not None:
            return Decision(reply="\n".join(filter(None, (reply, warning))))
        if answer and answer.waiting:
            self._limiter.understood(heard.sender)
            return Decision(group=answer.group, job=self._job(account, answer.waiting, command=True))
        if answer and answer.consumed:
            return Decision(reply=self._limiter.hint(heard.sender, reply, kind=texts.WHICH))
        if verb:
            self._limiter.count(heard.sender, _commands_in(heard))
        if not groups:
            return Decision(reply=reply, search=verb)
        return self._route(account, heard, groups, command=bool(verb), reply=reply)

    def found(self, account: BotAccount, heard: Heard, groups: list[str]) -> Decision:
        """Decide once a search has found the sender's groups. With none, the room for private chats answers."""
        return self._route(account, heard, groups or [""], command=True, reply="")

    def _flood_warning(self, heard: Heard) -> str | None:
        """The warning for a sender over their limit, or "" if they have had it this minute. None within it."""
        if not self._limiter.over(heard.sender, judging=False):
            return None
        judging = any(heard.sender in live.game.desk.judges for live in self._games.of(heard.bot, heard.sender))
        if not self._limiter.over(heard.sender, judging=judging):
            return None
        if not self._limiter.first_in_a_minute(("too fast", heard.sender)):
            return ""
        return texts.TOO_FAST.format(most=self._limiter.limit(judging=judging))

    def _route(self, account: BotAccount, heard: Heard, groups: list[str], *, command: bool, reply: str) -> Decision:
        if len(groups) == 1:
            return Decision(reply=reply, group=groups[0], job=self._job(account, heard, command=command))
        question = "\n".join(filter(None, (reply, self._which_game.ask(account.link, heard, groups))))
        if not command:
            question = self._limiter.hint(heard.sender, question, kind=texts.WHICH)
        if not question:
            self._which_game.close(heard)
        return Decision(reply=question)

    def _job(self, account: BotAccount, heard: Heard, *, command: bool) -> Job:
        now = int(self._clock.now())
        said = Said(
            now,
            heard.sender,
            heard.text,
            private=not heard.group,
            message=heard.message,
            name=heard.name,
            bot=heard.bot,
            addressed=heard.addressed,
            alone=heard.alone,
        )
        return Job(
            event=said,
            at=now,
            bot=heard.bot,
            key=heard.key,
            sent=heard.sent,
            maybe_repeat=bool(heard.key and heard.sent) and not account.recent.covers(heard.sent, now),
            meant=command or not heard.group,
            command=command,
        )


def dated(account: BotAccount, heard: Heard, now: int) -> Heard:
    """The message, with the time at which it was sent converted from the service's clock to ours."""
    sent = account.service_clock.by_our_clock(heard.sent, now) if heard.sent else 0
    return heard if sent == heard.sent else replace(heard, sent=sent)


def _commands_in(heard: Heard) -> int:
    text = heard.text[: limits.MESSAGE]
    if "\n" not in text and text.count("/") + text.count("／") < 2:
        return 1
    calls = lexicons.of_all().read(text, private=not heard.group).calls
    return max(1, min(len(calls), limits.COMMANDS_IN_A_MESSAGE))
