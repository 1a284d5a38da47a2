"""Takes an order that fitted its offer."""

from collections.abc import Callable

from faguan_engine.contract import Order, Refusal, Seat, Turn
from faguan_rules.standard import (
    cast,
    concession,
    night,
    pack,
    rounds,
    sheriff,
    story,
    strikes,
    texts,
    verbs,
    victory,
    voting,
)
from faguan_rules.standard.skill import DaySkill, NightSkill
from faguan_rules.standard.state import Game, Leaver, Phase


def submit(game: Game, order: Order, turn: Turn) -> None:
    match cast.skill_for(game[order.seat], order.verb):
        case NightSkill() as skill:
            night.give(game, skill, order, turn)
        case DaySkill() as skill:
            strikes.strike(game, skill, order, turn)
        case _:
            _TAKERS[order.verb](game, order, turn)


def decline(game: Game, seat: Seat, verb: str, turn: Turn) -> bool:
    """`不救` and the like withdraw that skill's order and no other. False where `/放弃` does just that."""
    skill = cast.skill_for(game[seat], verb)
    if isinstance(skill, NightSkill):
        return night.decline(game, game[seat], skill, turn)
    if isinstance(skill, DaySkill) and not skill.on_leaving:
        raise Refusal(texts.NOTHING_TO_DECLINE)
    if verb == verbs.CONCEDE.name:
        concession.note(game, game[seat], turn, concedes=False)
        return True
    return False


def _concede(game: Game, order: Order, turn: Turn) -> None:
    concession.take(game, order, turn)
    victory.settle(game, turn)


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
    if sheriff.direct(game, order.text, turn):
        _confirm(order, turn)


def _confirm(order: Order, turn: Turn) -> None:
    """Give a private order its receipt. In the group the announcement is one."""
    if order.private:
        turn.reply(texts.ANNOUNCED)


_TAKERS: dict[str, Callable[[Game, Order, Turn], None]] = {
    verbs.KILL.name: pack.choose,
    verbs.CONCEDE.name: _concede,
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
