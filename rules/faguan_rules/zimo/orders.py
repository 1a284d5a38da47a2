"""Takes the orders that fitted their offers."""

from faguan_engine.contract import Order, Turn
from faguan_rules.zimo import ballots, duty, essays, hiring, rounds, talk, teams
from faguan_rules.zimo.state import SIDE_WORDS, Game, Side


def submit(game: Game, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    match order.verb:
        case "投票" | "改票":
            named = [*order.targets, *ballots.read_names(order.text, turn)]
            ballots.cast(game, order, named, turn, change=order.verb == "改票")
        case "废票":
            ballots.withdraw(game, order, turn)
        case "发言":
            talk.speak(order.seat, order.text, turn)
        case "目标":
            duty.aim(game, player, order.targets[0], turn)
        case "杀帖" | "续帖":
            essays.write(game, player, order.text, turn, afresh=order.verb == "杀帖")
        case "看稿":
            essays.reread(player, turn)
        case "雇佣":
            hiring.send(game, order.seat, order.targets[0], order.text, turn)
        case "接单":
            hiring.take(game, player, int(order.text), turn)
        case "归属":
            hiring.join([(player, SIDE_WORDS[order.text])], turn)
            if player.side is Side.VILLAINS:
                duty.call_up(game, player, turn)
        case "排序":
            teams.renumber(game, order.seat, order.targets, turn)
        case "猜" | "弃权":
            rounds.take_guess(game, order.text, turn)
