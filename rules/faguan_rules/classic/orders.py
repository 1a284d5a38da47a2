"""Takes the orders that fitted their offers, and drops those that lapse."""

from faguan_engine.contract import Order, Seat, Turn
from faguan_rules import common
from faguan_rules.classic import texts, victory
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import TEAMS, Game, NightOrder, Player, Role
from faguan_rules.xuetang import blast
from faguan_rules.xuetang.verbs import DONE, FORGO, SURRENDER


def submit(game: Game, rules: Rules, order: Order, turn: Turn) -> None:
    if game.vote.takes(order):
        game.vote.submit(order, turn)
    elif order.verb == SURRENDER.name:
        game.surrender.submit(order, victory.teams(game, rules), turn)
        victory.settle(game, rules, turn)
    elif turn.speaker:
        turn.pass_floor()
    else:
        _take_night_order(game, rules, order, turn)


def _take_night_order(game: Game, rules: Rules, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    skill = game.skill_now(player)
    earlier = game.standing(player)
    if order.verb == DONE.name or not skill:
        _rest(game, player)
        turn.reply(texts.RESTS_ON.format(order=texts.order(earlier, turn.roster)) if earlier else texts.RESTS)
        return
    if earlier:
        game.orders.remove(earlier)
    if order.verb == FORGO.name and player.dealt not in TEAMS:
        _rest(game, player)
        turn.reply(texts.FORGONE)
        return

    clause = None
    if player.dealt is Role.KILLER:
        clause = blast.read(order.text, game.free(Role.KILLER), turn, most=rules.blast_candidates)
    act = NightOrder(player.seat, skill, target=order.targets[0] if order.targets else 0, blast=clause)
    game.orders.append(act)
    said = texts.order(act, turn.roster)
    if player.dealt in TEAMS:
        turn.reply(texts.TEAM_RECEIPT.format(order=said))
        mates = [seat for seat in game.owners(act) if seat != player.seat]
        turn.tell(mates, texts.ECHO.format(who=turn.roster.label(player.seat), order=said))
    else:
        turn.reply(texts.LONE_RECEIPT.format(order=said))


def lapse(game: Game, gone: Seat, turn: Turn) -> None:
    """Drop the orders aimed at a player who has left, and those that nobody is left to own."""
    for act in [act for act in game.orders if act.target == gone or not game.owners(act)]:
        game.orders.remove(act)
        seats = game.owners(act)
        game.resting = [seat for seat in game.resting if seat not in seats]
        common.lapse_orders(seats, gone, turn)


def _rest(game: Game, player: Player) -> None:
    if player.seat not in game.resting:
        game.resting.append(player.seat)
