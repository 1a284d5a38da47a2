"""Hands a committed step's letters to its account's sender, and takes back those that the step has outdated."""

from faguan_engine.model.effects import GROUP
from faguan_engine.runtime import capacity
from faguan_engine.runtime.accounts import Accounts
from faguan_engine.runtime.live_games import LiveGames
from faguan_engine.store.change import Change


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
