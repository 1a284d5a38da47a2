"""Explains a night for the review: every order, and each player's arithmetic."""

from itertools import groupby

from faguan_engine.contract import Roster
from faguan_rules.sanguo import texts
from faguan_rules.sanguo.deck import PLEAS_TO_TURN, Skill
from faguan_rules.sanguo.night import Account, Change, Night, Plea
from faguan_rules.sanguo.state import Game, Player


def explain(game: Game, night: Night, roster: Roster) -> list[str]:
    lines = []
    for seat, given in groupby(night.orders, lambda order: order.seat):
        orders = "；".join(texts.order(order.skill, order.aim, seat, roster) for order in given)
        lines.append(f"{texts.cast_as(game[seat], roster)}：{orders}" + (texts.FOILED if seat in night.foiled else ""))
    for order in night.submitted:
        outcome = texts.CHRONICLE_TRUCE if (order.side, order.aim.kingdom) in game.truces else texts.MUTUAL
        lines.append(outcome.format(vassal=order.side, liege=order.aim.kingdom))
    lines += [_sum(game, game[seat], account, roster) for seat, account in night.accounts.items() if account.changes]
    for order in night.working(Skill.SCOUT):
        found = game[order.seat].findings[-1]
        lines.append(
            texts.CHRONICLE_SCOUTED.format(
                scout=game[order.seat].character, who=roster.label(found.target), hp=found.hp
            )
        )
    if night.contested:
        lines.append(texts.CONTESTED.format(who=roster.labels(night.contested)))
    for kingdom, seat in night.recruits.items():
        lines.append(texts.CHRONICLE_RECRUITED.format(kingdom=kingdom, who=texts.cast_as(game[seat], roster)))
    lines += [_plea(game, plea, roster) for plea in night.pleas]
    return lines or [texts.NO_ORDERS]


def _sum(game: Game, player: Player, account: Account, roster: Roster) -> str:
    terms = " ".join(_term(game, change) for change in account.changes)
    line = f"{texts.cast_as(player, roster)} {texts.CHRONICLE_HP} {account.before} {terms} = {account.total}"
    if not player.alive:
        return line + texts.FELL
    return line + (texts.CAPPED.format(hp=player.hp) if account.total > player.hp else "")


def _term(game: Game, change: Change) -> str:
    cause = game[change.order.seat].character + change.order.skill
    if change.twist:
        cause += texts.TWISTS[change.twist]
    sign = "+" if change.points > 0 else "-"  # a blow that did nothing reads -0
    return f"{sign}{abs(change.points)}（{cause}）"


def _plea(game: Game, plea: Plea, roster: Roster) -> str:
    target = game[plea.target]
    if not plea.count:
        outcome = texts.PLEA_WASTED if target.alive else texts.PLEA_TOO_LATE
    elif plea.count < PLEAS_TO_TURN:
        outcome = texts.PLEA_COUNTED
    else:
        outcome = texts.PLEA_WON if target.side is plea.kingdom else texts.PLEA_CLASHED
    who = texts.cast_as(target, roster)
    return texts.PLEA.format(kingdom=plea.kingdom, who=who) + outcome.format(count=plea.count)
