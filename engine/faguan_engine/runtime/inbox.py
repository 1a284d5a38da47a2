"""Decides what becomes of a message: each is taken once, not too many from one person, and by which room."""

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
    reply: str = ""  # is sent first, where the sender spoke
    job: Job | None = None  # for the room of `group`, whose step says whether the message was ours
    group: str = ""
    search: Verb | None = None  # its game has to be searched for, and `Inbox.found` decides then
    ours: bool = True  # where there is neither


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
        if meant and (warning := self._too_fast(heard)) is not None:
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
        return self._send_to(account, heard, groups, command=bool(verb), reply=reply)

    def found(self, account: BotAccount, heard: Heard, groups: list[str]) -> Decision:
        """With no group, the room that belongs to none answers."""
        return self._send_to(account, heard, groups or [""], command=True, reply="")

    def _too_fast(self, heard: Heard) -> str | None:
        """None if the sender is within their limit. They are told once a minute."""
        if not self._limiter.over(heard.sender, judging=False):
            return None
        judging = any(heard.sender in live.game.desk.judges for live in self._games.of(heard.bot, heard.sender))
        if not self._limiter.over(heard.sender, judging=judging):
            return None
        if not self._limiter.first_in_a_minute(("too fast", heard.sender)):
            return ""
        return texts.TOO_FAST.format(most=self._limiter.limit(judging=judging))

    def _send_to(self, account: BotAccount, heard: Heard, groups: list[str], *, command: bool, reply: str) -> Decision:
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
    """The message with its time by our clock."""
    sent = account.service_clock.by_our_clock(heard.sent, now) if heard.sent else 0
    return heard if sent == heard.sent else replace(heard, sent=sent)


def _commands_in(heard: Heard) -> int:
    text = heard.text[: limits.MESSAGE]
    if "\n" not in text and text.count("/") + text.count("／") < 2:
        return 1
    calls = lexicons.of_all().read(text, private=not heard.group).calls
    return max(1, min(len(calls), limits.COMMANDS_IN_A_MESSAGE))
