"""Explains a night for the review: every order, and each player's arithmetic."""

from itertools import groupby

from faguan_engine.contract import Roster
from faguan_rules.sanguo.deck import PLEAS_TO_TURN, Skill
from faguan_rules.sanguo.night import Account, Change, Night, Plea
from faguan_rules.sanguo.state import Game, Player
from faguan_rules.sanguo.texts import chronicle as say
from faguan_rules.sanguo.texts import names


def explain(game: Game, night: Night, roster: Roster) -> list[str]:
    lines = []
    for seat, given in groupby(night.orders, lambda order: order.seat):
        orders = "；".join(names.order(order.skill, order.aim, seat, roster) for order in given)
        lines.append(f"{names.cast_as(game[seat], roster)}：{orders}" + (say.FOILED if seat in night.foiled else ""))
    for order in night.submitted:
        outcome = say.TRUCE if (order.side, order.aim.kingdom) in game.truces else say.MUTUAL
        lines.append(outcome.format(vassal=order.side, liege=order.aim.kingdom))
    lines += [_sum(game, game[seat], account, roster) for seat, account in night.accounts.items() if account.changes]
    for order in night.working(Skill.SCOUT):
        found = game[order.seat].findings[-1]
        lines.append(say.SCOUTED.format(scout=game[order.seat].character, who=roster.label(found.target), hp=found.hp))
    if night.contested:
        lines.append(say.CONTESTED.format(who=roster.labels(night.contested)))
    for kingdom, seat in night.recruits.items():
        lines.append(say.RECRUITED.format(kingdom=kingdom, who=names.cast_as(game[seat], roster)))
    lines += [_plea(game, plea, roster) for plea in night.pleas]
    return lines or [say.NO_ORDERS]


def _sum(game: Game, player: Player, account: Account, roster: Roster) -> str:
    terms = " ".join(_term(game, change) for change in account.changes)
    line = f"{names.cast_as(player, roster)} {say.HP} {account.before} {terms} = {account.total}"
    if not player.alive:
        return line + say.FELL
    return line + (say.CAPPED.format(hp=player.hp) if account.total > player.hp else "")


def _term(game: Game, change: Change) -> str:
    cause = game[change.order.seat].character + change.order.skill
    if change.twist:
        cause += say.TWISTS[change.twist]
    sign = "+" if change.points > 0 else "-"  # a blow that did nothing reads -0
    return f"{sign}{abs(change.points)}（{cause}）"


def _plea(game: Game, plea: Plea, roster: Roster) -> str:
    target = game[plea.target]
    if not plea.count:
        outcome = say.PLEA_WASTED if target.alive else say.PLEA_TOO_LATE
    elif plea.count < PLEAS_TO_TURN:
        outcome = say.PLEA_COUNTED
    else:
        outcome = say.PLEA_WON if target.side is plea.kingdom else say.PLEA_CLASHED
    who = names.cast_as(target, roster)
    return say.PLEA.format(kingdom=plea.kingdom, who=who) + outcome.format(count=plea.count)
