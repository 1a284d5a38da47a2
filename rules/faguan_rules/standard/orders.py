"""Takes an order that fitted its offer."""

from collections.abc import Callable

from faguan_engine.contract import Order, Refusal, Seat, Turn
from faguan_rules.standard import night, options, rounds, sheriff, story, strikes, texts, verbs, voting
from faguan_rules.standard.state import Game, Leaver, Phase


def submit(game: Game, order: Order, turn: Turn) -> None:
    _TAKERS[order.verb](game, order, turn)


def decline(game: Game, seat: Seat, verb: str, turn: Turn) -> bool:
    """`不救` and the like withdraw that skill's order and no other. False where `/放弃` does just that."""
    if verb in (verbs.EXPLODE.name, verbs.DUEL.name):
        raise Refusal(texts.NOTHING_TO_DECLINE)
    standing = game.night.orders.get(seat)
    if verb == verbs.CHARM.name:
        game.night.orders.pop(seat, None)
        turn.reply(texts.NO_CHARM)
        return True
    if verb in (verbs.HEAL.name, verbs.POISON.name) and standing and standing.verb != verb:
        turn.reply(texts.STILL_STANDS.format(verb=standing.verb, who=turn.roster.label(standing.target)))
        return True
    return False


def _forgo(game: Game, order: Order, turn: Turn) -> None:
    if game.dark:
        night.forgo(game, order, turn)
    elif game.phase is Phase.NOMINATION:
        sheriff.decline(game, order, turn)
    else:
        turn.reply(texts.FORGONE_IN_PARTING)


def _pass(game: Game, order: Order, turn: Turn) -> None:
    if game.dark:
        game.night.done.append(order.seat)
        turn.reply(texts.DONE_TONIGHT)
    elif leaver := game.leaver(order.seat):
        _take_leave(game, leaver, turn)
    else:
        turn.pass_floor()


def _take_leave(game: Game, leaver: Leaver, turn: Turn) -> None:
    awaited = [other.seat for other in game.parting if other is not leaver and not other.passed]
    if not awaited:
        turn.cut_phase()
        rounds.close_parting(game, turn)
        return
    leaver.passed = True
    turn.reply(texts.AWAITED.format(who=turn.roster.label(leaver.seat), others=turn.roster.labels(awaited)))
    sheriff.tear_badge_of(game, leaver.seat, turn)


def _withdraw(game: Game, order: Order, turn: Turn) -> None:
    if game.phase is Phase.NOMINATION:
        sheriff.withdraw_nomination(game, order, turn)
        return
    decisive = len(game.race.candidates) <= 2
    if decisive:
        turn.cut_phase()
    game.race.candidates = [seat for seat in game.race.candidates if seat != order.seat]
    story.publish(game, texts.WITHDRAWS.format(who=turn.roster.label(order.seat)), turn)
    _confirm(order, turn)
    if decisive:
        rounds.end_uncontested(game, turn)
    else:
        turn.leave_floor(order.seat)


def _pass_badge(game: Game, order: Order, turn: Turn) -> None:
    sheriff.pass_badge(game, order.targets[0], turn)
    _confirm(order, turn)


def _tear_badge(game: Game, order: Order, turn: Turn) -> None:
    sheriff.tear_badge_of(game, order.seat, turn)
    _confirm(order, turn)


def _direct(game: Game, order: Order, turn: Turn) -> None:
    downwards = order.text.startswith(texts.DOWNWARDS)
    changed = downwards != game.downwards
    game.downwards = downwards
    if not changed:
        turn.reply(texts.SAME_DIRECTION.format(direction=texts.DIRECTIONS[downwards]))
    elif sheriff.may_restart_order(game, turn):
        game.day.restarted = True
        speakers = sheriff.speaking_order(game, turn)
        turn.announce(texts.TURNED.format(order=texts.order(speakers)))
        turn.open_floor(speakers, turn.seconds(options.SPEECH))
        _confirm(order, turn)
    else:
        turn.reply(texts.NEW_DIRECTION.format(direction=texts.DIRECTIONS[downwards]))


def _confirm(order: Order, turn: Turn) -> None:
    """In the group the announcement is the receipt."""
    if order.private:
        turn.reply(texts.ANNOUNCED)


_TAKERS: dict[str, Callable[[Game, Order, Turn], None]] = {
    verbs.KILL.name: night.choose,
    verbs.CHECK.name: night.check,
    verbs.GUARD.name: night.give,
    verbs.HEAL.name: night.give,
    verbs.POISON.name: night.give,
    verbs.CHARM.name: night.give,
    verbs.SHOOT.name: strikes.shoot,
    verbs.EXPLODE.name: strikes.explode,
    verbs.DUEL.name: strikes.duel,
    verbs.RUN.name: sheriff.run,
    verbs.WITHDRAW.name: _withdraw,
    verbs.VOTE.name: voting.cast,
    verbs.ABSTAIN.name: voting.cast,
    verbs.BADGE.name: _pass_badge,
    verbs.TEAR.name: _tear_badge,
    verbs.DIRECTION.name: _direct,
    verbs.FORGO.name: _forgo,
    verbs.PASS.name: _pass,
}
