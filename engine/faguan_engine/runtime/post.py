"""Turns a step's notices into letters, and hands committed ones to their account's courier."""

from msgspec.structs import replace

from faguan_engine.contract import Priority
from faguan_engine.model.effects import GROUP, Notice, Outcome
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.letter import Letter
from faguan_engine.runtime.presence import Presence
from faguan_engine.runtime.slot import Slot
from faguan_engine.store.change import Change
from faguan_engine.texts import runtime as say


class Post:
    def __init__(self, accounts: dict[Account, Presence]) -> None:
        self._accounts = accounts
        self._games: dict[Account, set[Slot]] = {}

    def index(self, slot: Slot, *, live: bool) -> None:
        """Note who is in the room's game."""
        now = frozenset(slot.room.game.accounts if live and slot.room.game else ())
        if now == slot.indexed:
            return
        for account in slot.indexed - now:
            self._games[account].discard(slot)
            if not self._games[account]:
                del self._games[account]
        for account in now - slot.indexed:
            self._games.setdefault(account, set()).add(slot)
        slot.indexed = now

    def games_of(self, bot: Account, account: Account) -> list[Slot]:
        """The live games on one of our accounts that someone plays or judges."""
        return sorted((slot for slot in self._games.get(account, ()) if slot.owner == bot), key=lambda s: s.group)

    def title(self, bot: Account, group: str) -> str:
        name = self._accounts[bot].link.group_name(group)
        return say.GAME.format(name=name, group=group) if name else say.UNNAMED_GROUP.format(group=group)

    def letters(self, slot: Slot, bot: Account, outcome: Outcome, stamp: int) -> list[Letter]:
        letters, game, lead = [], outcome.room.game, 0
        for notice in outcome.notices:
            stamp += 1
            if notice.to == GROUP:
                lead = lead or (stamp if notice.priority is Priority.RESULT and not notice.merge else 0)
            elif game and any(other is not slot for other in self.games_of(bot, notice.to)):
                header = say.HEADER.format(game=self.title(bot, slot.group), version=game.version)
                notice = replace(notice, text=header + notice.text)
            letters.append(Letter(slot.group, stamp, notice, lead if notice.to != GROUP else 0))
        for mute in outcome.mutes:
            stamp += 1
            until = mute.seconds and outcome.event.at + mute.seconds
            letters.append(Letter(slot.group, stamp, Notice(mute.account, ""), mute_until=until))
        return letters

    def dispatch(self, change: Change) -> None:
        account, before = self._accounts.get(change.bot), change.before
        courier = account.courier if account else None
        if not courier:
            return
        if change.moves:
            if (former := self._accounts.get(before.group.bot)) and former.courier:
                former.courier.queue.forget(change.group)
            courier.post(change.inherited)
        for seat, newcomer in change.outcome.reseated.items():
            assert before.game
            courier.queue.reseat(change.group, seat, before.game.players[seat - 1].account, newcomer)
        if change.letters:
            courier.post(change.letters)

    def aside(self, bot: Account, group: str, to: Account, text: str) -> None:
        """Say something that is not worth storing, or that could not be stored."""
        if courier := self._accounts[bot].courier:
            courier.post([Letter(group, 0, Notice(to, text))])
