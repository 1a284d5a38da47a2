"""What happens when a player or a judge leaves the group."""

from faguan_engine.game import absent_player, deserted_table, rollcall, starting, texts
from faguan_engine.game.context import Step
from faguan_engine.model.snapshot import Account
from faguan_engine.views import wording


def left(step: Step, account: Account) -> None:
    game = step.game
    if game.playing and not deserted_table.is_asleep(step.room) and (seat := game.seat_of(account)):
        step.flag(texts.LEFT_GROUP.format(who=wording.holder(step.turn, seat)), harmless=not game.policy.hides_accounts)
        if not game.clock.deserted:
            absent_player.offer(step, [seat])
    elif game.live and not game.playing:
        for player in [player for player in game.signed_up if player.account == account]:
            rollcall.strike(step, player)
            starting.deal_if_full(step)
    if account in game.desk.judges:
        _end_powers(step, account)


def _end_powers(step: Step, judge: Account) -> None:
    game = step.game
    was_chief = judge == game.desk.judges[0]
    game.desk.replace_judges([other for other in game.desk.judges if other != judge])
    step.turn.judged = any(map(game.sees_secrets, game.desk.judges))
    if not game.live or not game.desk.hosted:
        return
    # Whether a surrender needs approval depends on who judges.
    step.replay = game.playing
    text = texts.JUDGE_LEFT.format(name=game.desk.names[judge])
    if not game.desk.judges:
        text += texts.NO_JUDGE_LEFT
    elif was_chief:
        text += texts.NOW_IN_CHARGE.format(name=game.desk.names[game.desk.judges[0]])
    step.announce(text)
