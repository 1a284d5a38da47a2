"""Sends one account's letters at its pace, and carries out what `ladder` says about a failed send."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Protocol

from msgspec.structs import replace

from faguan_engine.model.effects import Part
from faguan_engine.model.snapshot import Account, Stall
from faguan_engine.outbox import ladder
from faguan_engine.outbox.ladder import Action, Failure, Remedy, Worth
from faguan_engine.outbox.letter import Letter
from faguan_engine.outbox.link import Abilities, Chat, Link, Sent
from faguan_engine.outbox.muting import Muting
from faguan_engine.outbox.patience import Patience
from faguan_engine.outbox.scheduler import Scheduler
from faguan_engine.outbox.tasks import Tasks
from faguan_engine.outbox.trouble import FailureRun, Silences
from faguan_engine.outbox.waiting import STUCK_SECONDS, Batch, Pending, Piece

log = logging.getLogger(__name__)

_NEXT_TRY = 2.0  # seconds: the longest that a new letter waits for a retry of the one ahead of it
_PROMPTS_TURN = 0.5  # seconds for which a clock waits for the answer to a prompt's first try
_SHORTEST_CUT = 30  # characters
# In an outage one send at a time is tried, at intervals that grow with its length.
_SOONEST_PROBE = 2.0
_LATEST_PROBE = 60.0
_PROBES_AN_OUTAGE = 8


@dataclass
class Tally:
    sent: int = 0
    retried: int = 0
    given_up: int = 0


class Listener(Protocol):
    def letter_done(self, letter: Letter) -> None:
        """The letter has been sent or dropped, so its row can be deleted."""

    def letter_failed(self, letter: Letter, *, unawaited: bool, screened: bool = False) -> None:
        """The letter has not arrived. It is `unawaited` once no clock waits for it any longer."""

    def letter_arrived(self, letter: Letter) -> None:
        """The last of a room's letters to one chat that may have been reported as failed has arrived."""

    def prompt_missed(self, letter: Letter) -> None:
        """A prompt could not be delivered before its phase was over."""

    def look_again(self, bot: Account, group: str | None) -> None:
        """`holds` or `stall` may have changed for this room; with None, for any."""


def paced(abilities: Abilities, interval: float | None) -> Abilities:
    """The host's `interval` takes the place of the link's own pause, and 0 turns all pacing off."""
    if interval is None:
        return abilities
    if not interval:
        return replace(abilities, account_pause=(0, 0), chat_pause=0)
    # A service that paces by chat has no use for it.
    if abilities.chat_pause and not any(abilities.account_pause):
        return abilities
    return replace(abilities, account_pause=(interval, interval))


class Sender:
    """One account's sender. It lasts while the account is up, and sends nothing before `open`."""

    def __init__(
        self,
        link: Link,
        *,
        interval: float | None,
        wall_time: Callable[[], float],
        dice: Random,
        tally: Tally,
        silences: Silences,
        listener: Listener,
    ) -> None:
        self.abilities = paced(link.abilities, interval)
        self._link = link
        self._wall_time = wall_time
        self._dice = dice
        self._tally = tally
        self._silences = silences
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._scheduler = Scheduler(
            self.abilities, timer=self._loop.time, delay=self._delay, finished=self._finished, dice=dice
        )
        self._queues = self._scheduler.queues
        self._patience = Patience(self.abilities.platform.patience, partial(listener.look_again, link.account))
        self._run = FailureRun()
        self._early: dict[tuple[str, int], Letter] | None = {}
        self._in_flight: dict[Batch, float] = {}
        self._muting = Muting(link, wall_time=wall_time, silences=silences, done=listener.letter_done)
        self._last_success = 0.0
        self._retrying_until = 0.0
        self._next_send = 0.0
        self._timer: asyncio.Handle | None = None
        self._timer_at = 0.0  # uvloop does not always tell
        self._tasks = Tasks()
        self._pumping = False
        self._closed = False

    @property
    def waiting(self) -> int:
        return len(self._queues)

    def open(self, stored: Iterable[Letter]) -> None:
        """Start with the letters that an earlier run left. Those posted meanwhile may be among them."""
        letters = {(letter.group, letter.stamp): letter for letter in stored} | (self._early or {})
        self._early = None
        self.post(sorted(letters.values(), key=lambda letter: letter.stamp), doubted=True)

    def post(self, letters: Iterable[Letter], *, doubted: bool = False) -> None:
        """Queue letters. They are `doubted` if an earlier run may have reported that they had not arrived."""
        for letter in letters:
            if self._early is not None:
                self._early[letter.group, letter.stamp or -len(self._early)] = letter
            elif letter.mute_until is None:
                self._scheduler.add(letter, latest_retry=self._loop.time() + _NEXT_TRY, doubted=doubted)
            else:
                self._muting.post(letter)
        self.wake()

    def add_blanks(self, room: str, count: int) -> None:
        """Add empty turns, which the room's clock waits for as it does for prompts."""
        self._scheduler.add_blanks(room, count)

    def phase_passed(self, room: str) -> None:
        self._patience.forget(room)
        self._scheduler.drop_blanks(room)
        self._queues.phase_passed(room)
        self._drop_perished(room)

    def _drop_perished(self, room: str) -> None:
        for letter in self._queues.drop_perished(room):
            self._listener.prompt_missed(letter)
        self.wake()

    def game_ended(self, room: str) -> None:
        self._queues.game_ended(room)

    def reseat(self, room: str, seat: int, old: Account, new: Account) -> None:
        self._queues.reseat(room, seat, old, new)

    def forget(self, room: str) -> None:
        self._scheduler.drop_blanks(room)
        self._queues.forget(room)
        self._muting.forget(room)

    def holds(self, room: str, gate: int) -> bool:
        """Whether a phase's clock still has to wait."""
        if self._early is not None or self._scheduler.holds(room, gate):
            return True
        if self._queues.awaits(room, gate):
            return self._patience.lasts(room, gate)
        self._patience.forget(room)
        return False

    def backlog_of(self, room: str, author: Account) -> float:
        return self._queues.backlog_of(room, author)

    def unsent(self, room: str, to: Account, part: Part) -> bool:
        return self._queues.unsent(room, to, part)

    def secrets_for(self, account: Account, *, gated: bool = False) -> set[str]:
        return self._queues.secrets_for(account, gated=gated)

    def stall(self, group: str) -> tuple[Stall, float] | None:
        """Why the group's game cannot go on, and for how many seconds that has been so."""
        now = self._loop.time()
        if self._silences.everyone_since(group) is not None:
            return Stall.GROUP_MUTED, 0
        if self._silences.account_muted(group, now):
            return Stall.BOT_MUTED, 0
        if self._run.outage:
            return Stall.SENDS_FAIL, now - self._run.since
        return None

    @property
    def in_doubt(self) -> bool:
        """Whether sends hang or are being retried, and none has gone out since. A deadline waits to see why.

        It never waits over one person alone: that would show that they were written to.
        """
        now = self._loop.time()
        hanging = (
            batch for batch, began in self._in_flight.items() if self._last_success < began <= now - STUCK_SECONDS
        )
        chats = {batch.message.chat for batch in hanging}
        if self._in_flight or now < self._retrying_until:
            chats |= self._run.chats
        return len(chats) > 1 or any(not chat.private for chat in chats)

    def wake(self) -> None:
        """Something may have become able to go."""
        if not self._pumping and self._scheduler:
            self._pumping = True
            self._loop.call_soon(self._pump)

    def close(self) -> None:
        self._closed = True
        self._patience.close()
        self._muting.forget()
        if self._timer:
            self._timer.cancel()
        self._tasks.cancel()

    def _delay(self, chat: Chat, *, urgent: bool = True) -> float:
        if chat.private:
            return self._link.delay(chat, urgent=urgent)
        return max(self._link.delay(chat, urgent=urgent), self._silences.delay(chat.id, self._loop.time()))

    def _finished(self, pending: Pending) -> None:
        letter = pending.letter
        self._listener.letter_done(letter)
        if letter.notice.gate:
            self._listener.look_again(self._link.account, letter.group)

    def _pump(self) -> None:
        self._pumping = False
        if self._closed:
            return
        now = self._loop.time()
        if now >= self._next_send:
            # Before the look as well as after it: a wait may end between the look and the next reading of the clock.
            self._wake_at(self._scheduler.next_change())
            self._queues.drop_expired(self._wall_time())
            self._send_some(now)
        if self._scheduler:
            self._wake_at(self._next_send if self._next_send > now else self._scheduler.next_change())

    def _wake_at(self, at: float | None) -> None:
        if at is None or (self._timer and self._timer_at <= at):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        self._timer = self._loop.call_at(at, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._pump()

    def _send_some(self, now: float) -> None:
        if self._run.outage:
            if not self._in_flight and (batch := self._scheduler.probe()):
                self._launch(batch)
        elif not any(self.abilities.account_pause):
            for batch in self._scheduler.ready():
                self._launch(batch)
        else:
            batch, blank = self._scheduler.take_turn()
            if batch or blank:
                self._next_send = now + self._dice.uniform(*self.abilities.account_pause)
            if batch:
                self._launch(batch)
            if blank:
                self._listener.look_again(self._link.account, blank)

    def _launch(self, batch: Batch) -> None:
        self._in_flight[batch] = self._loop.time()
        self._tasks.start(self._deliver(batch))
        if any(pending.awaited and pending.letter.notice.prompt for pending in batch.pendings):
            self._loop.call_later(_PROMPTS_TURN, self._stop_awaiting_if_unanswered, batch)

    def _stop_awaiting_if_unanswered(self, batch: Batch) -> None:
        if batch in self._in_flight and not self._closed:
            self._stop_awaiting_prompts(batch.message.chat)

    def _stop_awaiting_prompts(self, chat: Chat) -> None:
        if not self._run.outage:
            for room in self._queues.stop_awaiting_prompts(chat):
                self._listener.look_again(self._link.account, room)

    async def _deliver(self, batch: Batch) -> None:
        chat = batch.message.chat
        if not chat.private and self._silences.expelled(chat.id):
            del self._in_flight[batch]
            self._give_up(batch, warn=True)
            self.wake()
            return
        try:
            fate = await self._link.send(batch.message)
        except Exception as error:
            log.error("A send raised %s", type(error).__name__)
            fate = Sent.UNKNOWN
        began = self._in_flight.pop(batch)
        if fate is Sent.SENT:
            self._succeeded(batch)
        else:
            self._failed(batch, fate, began)
        self._queues.note_result(chat, works=fate is Sent.SENT)
        self.wake()

    def _succeeded(self, batch: Batch) -> None:
        chat = batch.message.chat
        self._tally.sent += 1
        self._last_success = self._loop.time()
        for piece in self._queues.answered(batch):
            piece.pending.begun = True
            self._queues.settle(piece)
        for pending in batch.pendings:
            if pending.doubted and not self._queues.doubted(pending.letter.group, chat):
                self._listener.letter_arrived(pending.letter)
        was_outage = self._run.outage
        self._run.succeeded(chat)
        if was_outage:
            self._next_send = self._last_success + self._dice.uniform(*self.abilities.account_pause)
            self._queues.retry_now()
            self._listener.look_again(self._link.account, None)
        if not chat.private and self._silences.spoke(chat.id):
            self._listener.look_again(self._link.account, chat.id)

    def _failed(self, batch: Batch, fate: Sent, began: float) -> None:
        chat = batch.message.chat
        was_outage = self._run.outage
        if ladder.counts(fate, private=chat.private):
            self._run.failed(chat, fate, began)
        failure = Failure(
            fate=fate,
            private=chat.private,
            worth=max(pending.worth for pending in batch.pendings),
            earlier=min(piece.failures for piece in batch.pieces),
            outage=self._run.outage,
            pictures=bool(batch.message.sheets),
            several=len(batch.pieces) > 1,
            chat_is_down=self._queues.has_set_aside(chat),
            long=len(batch.pieces[0].text) >= _SHORTEST_CUT,
        )
        self._carry_out(ladder.remedy(failure), batch, fate)
        if self._run.outage and not was_outage:
            self._queues.outage_began()
            self._listener.look_again(self._link.account, None)
        if ladder.counts(fate, private=chat.private):
            self._stop_awaiting_prompts(chat)
        for room in {pending.letter.group for pending in batch.pendings if pending.phase_over}:
            self._drop_perished(room)

    def _carry_out(self, remedy: Remedy, batch: Batch, fate: Sent) -> None:
        match remedy.action:
            case Action.WAIT:
                self._wait_for_link(batch, fate)
            case Action.KEEP:
                self._keep_through_outage(batch, fate)
            case Action.DROP_PICTURES:
                for piece in self._queues.answered(batch):
                    if piece.sheets:
                        self._queues.without_pictures(piece.pending, failures=1 if fate is Sent.UNKNOWN else 0)
            case Action.SEND_FEWER:
                for piece in self._queues.answered(batch):
                    piece.most_together = len(batch.pieces) // 2
            case Action.CUT:
                for piece in self._queues.answered(batch):
                    self._queues.cut(piece)
            case Action.RETRY:
                self._retry(batch, remedy)
            case Action.SET_ASIDE:
                self._set_aside(batch, remedy)
            case Action.GIVE_UP:
                self._give_up(batch, warn=remedy.warn, screened=fate is Sent.SCREENED)

    def _wait_for_link(self, batch: Batch, fate: Sent) -> None:
        chat = batch.message.chat
        now = self._loop.time()
        if fate is Sent.MUTED:
            self._silences.refused(chat.id, now)
        # The wait keeps a link that names no delay from being asked in a tight loop.
        self._queues.answered(batch, not_before=0 if self._delay(chat) else now + _NEXT_TRY)
        for room in {pending.letter.group for pending in batch.pendings}:
            self._listener.look_again(self._link.account, room)

    def _keep_through_outage(self, batch: Batch, fate: Sent) -> None:
        now = self._loop.time()
        self._queues.answered(batch, repeat=fate is Sent.UNKNOWN)
        pause = (now - self._run.since) / _PROBES_AN_OUTAGE
        self._next_send = now + min(_LATEST_PROBE, max(_SOONEST_PROBE, pause, *self.abilities.account_pause))

    def _retry(self, batch: Batch, remedy: Remedy) -> None:
        now = self._loop.time()
        self._tally.retried += 1
        self._retrying_until = now + _NEXT_TRY + max(self.abilities.account_pause)
        pieces = self._queues.answered(batch, repeat=True, not_before=now + remedy.after)
        for piece in pieces:
            piece.failures += 1
        if remedy.warn:
            self._warn(pieces, unawaited=False)

    def _set_aside(self, batch: Batch, remedy: Remedy) -> None:
        self._tally.retried += 1
        pieces = self._queues.answered(batch)
        for piece in pieces:
            piece.failures += 1
        if remedy.warn:
            self._warn(pieces, unawaited=True)
        if pieces:
            # The rest of an announcement would make no sense alone.
            announcements = [pending for pending in batch.pendings if pending.worth is Worth.ANNOUNCEMENT]
            rest = [piece for pending in announcements for piece in self._queues.pieces_of(pending)]
            self._queues.set_aside(list(dict.fromkeys([*pieces, *rest])), self._loop.time() + remedy.after)
        for room in {pending.letter.group for pending in batch.pendings}:
            self._listener.look_again(self._link.account, room)

    def _give_up(self, batch: Batch, *, warn: bool, screened: bool = False) -> None:
        """Drop the batch. A letter's other pieces still go, since they may be other people's essays."""
        self._tally.given_up += 1
        pieces = self._queues.answered(batch)
        for piece in pieces:
            if warn:
                self._listener.letter_failed(piece.letter, unawaited=True, screened=screened)
            self._queues.settle(piece)

    def _warn(self, pieces: list[Piece], *, unawaited: bool) -> None:
        for pending in dict.fromkeys(piece.pending for piece in pieces):
            if pending.worth is not Worth.PASSING:
                pending.doubted = True
                self._listener.letter_failed(pending.letter, unawaited=unawaited)
