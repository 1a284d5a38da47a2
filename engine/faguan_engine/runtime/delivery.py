"""Hands a committed step's letters to its account's sender, and takes back those that the step has outdated."""

from faguan_engine.model.effects import GROUP, Notice, Outcome
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.outbox import texts as outbox_texts
from faguan_engine.outbox.sender import Sender
from faguan_engine.reading import names
from faguan_engine.runtime import addressing, capacity
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.store.change import Change

_LONGEST_BACKLOG = 12  # messages of one person's words that may wait, before more of them are refused


def relays_words(before: Room, outcome: Outcome) -> bool:
    return any(addressing.passes_on_words(before, outcome, notice) for notice in outcome.notices)


def within_backlog(before: Room, outcome: Outcome, sender: Sender) -> Outcome:
    """An outcome that `relays_words`, or its refusal if too many of its author's words still wait to go out."""
    said = outcome.event
    if not isinstance(said, Said) or sender.backlog_of(before.group.id, said.sender) < _LONGEST_BACKLOG:
        return outcome
    notice = Notice.saying(said.sender if said.private else GROUP, outbox_texts.BACKLOG_IS_FULL)
    notice.answers = "" if said.private else names.adapted(said.name, ())
    return Outcome(before, said, refused=True, notices=[notice])


def hand_over(change: Change, accounts: Accounts, games: LiveGames) -> None:
    account = accounts.get(change.bot)
    if not account or not account.sender:
        return
    sender = account.sender
    group = change.group
    before = change.before
    outcome = change.outcome
    if change.moves:
        if former := accounts.sender_of(before.group.bot):
            former.forget(group)
        sender.post(change.inherited)
    if before.phase != outcome.room.phase:
        sender.phase_passed(group)
    if before.game and before.live and not _goes_on(before.game, outcome.room):
        sender.game_ended(group)
    for seat, newcomer in outcome.reseated.items():
        assert before.game
        sender.reseat(group, seat, before.game.players[seat - 1].account, newcomer)
    sender.add_blanks(group, outcome.blank_turns)
    if change.letters:
        sender.post(change.letters)
    if change.alters_room and capacity.opens_quick_game(before, outcome.room):
        others = [live for live in games.on(account.id) if live.group != group]
        if warning := capacity.warning(others, sender.abilities):
            account.say(group, GROUP, warning)


def _goes_on(game: Game, room: Room) -> bool:
    return bool(room.game and room.game.live and room.game.serial == game.serial)
