"""Someone has left the group."""

from faguan_engine.game import absence, rollcall, starting
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Account
from faguan_engine.texts import desk, play
from faguan_engine.views import wording


def left(step: Step, account: Account) -> None:
    game = step.game
    if game.playing and (seat := game.seat_of(account)):
        step.flag(play.LEFT_GROUP.format(who=wording.holder(step.turn, seat)), harmless=not game.masked)
        absence.offer(step, [seat])
    elif game.live:
        for player in [player for player in game.signed_up if player.account == account]:
            rollcall.strike(step, player)
            starting.deal_if_full(step)
    if account in game.judges:
        _end_powers(step, account)


def _end_powers(step: Step, judge: Account) -> None:
    game = step.game
    was_chief = judge == game.judges[0]
    game.judges.remove(judge)
    step.turn.judged = any(map(game.sees_secrets, game.judges))
    if not game.live or not game.hosted:
        return
    # Whether a surrender needs approval depends on who judges.
    step.replay = game.playing
    text = desk.JUDGE_LEFT.format(name=game.names[judge])
    if not game.judges:
        text += desk.NO_JUDGE_LEFT
    elif was_chief:
        text += desk.NOW_IN_CHARGE.format(name=game.names[game.judges[0]])
    step.announce(text)
