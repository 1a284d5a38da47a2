"""The conditions for `@command(plain=…)`: when a line in the group that is only a command's name means it.

In the group of a masked game none depends on who has joined, or an answer would tell.
"""

from faguan_engine.game import seat_pages
from faguan_engine.game.context import Step
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Stage
from faguan_engine.reading.times import HOUR


def signed_up(step: Step) -> bool:
    game = step.game
    return not step.in_masked_group and any(player.account == step.sender for player in game.signed_up)


def not_playing_yet(step: Step) -> bool:
    """From a player in a game, 我也报名 is about something else, such as the sheriff's election."""
    return not step.playing or (step.game.policy.hears_plain_orders and not step.from_a_player)


def waiting_to_play(step: Step) -> bool:
    if step.playing:
        return any(player.account == step.sender for player in step.game.lobby.latecomers)
    return signed_up(step)


def awaited_or_unrivalled(step: Step) -> bool:
    """Outside a roll call, 签到 is left to any other plugin that there may be."""
    alone = isinstance(step.event, Said) and step.event.alone
    return alone or (step.game.stage is Stage.CHECKIN and signed_up(step))


def at_a_casual_table(step: Step) -> bool:
    return step.game.policy.hears_plain_orders and not step.in_masked_group and step.sender in step.game.accounts


def at_a_dealt_casual_table(step: Step) -> bool:
    return step.playing and at_a_casual_table(step)


def while_another_speaks(step: Step) -> bool:
    """From the speaker, 跳过 is their own 过."""
    return at_a_casual_table(step) and step.playing and step.turn.speaker not in (0, step.seat)


def in_charge(step: Step) -> bool:
    return step.sender in step.game.desk.judges or at_a_casual_table(step)


def while_paused(step: Step) -> bool:
    return bool(step.game.clock.paused) and in_charge(step)


def while_asked_to_confirm(step: Step) -> bool:
    if seat_pages.awaiting(step.game, step.sender, step.now):
        return True
    proposal = step.game.desk.proposal
    return bool(proposal and proposal.account == step.sender and step.now <= proposal.until)


def soon_after_the_game(step: Step) -> bool:
    return not step.game.live and step.now - step.game.ended < HOUR and in_charge(step)
