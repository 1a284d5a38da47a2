"""The judge's rulings."""

from faguan_engine.contract import Intervention, Ruling, Turn
from faguan_rules import common
from faguan_rules.classic import exits, orders, victory
from faguan_rules.classic.night import knifed_angel
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Game, Player


def intervene(game: Game, rules: Rules, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, rules, ruling, turn)
        case Ruling.BACK:
            _bring_back(game, game[ruling.seat], turn)
            victory.settle(game, rules, turn)
        case Ruling.VALID | Ruling.VOID:
            game.vote.rule(ruling, turn)
        case _:
            team = game.surrender.approve(victory.teams(game, rules), ruling.text)
            victory.concede(game, rules, team, turn)


def _remove(game: Game, rules: Rules, ruling: Intervention, turn: Turn) -> None:
    seat = ruling.seat
    heir = game.heir()
    doomed = knifed_angel(game)
    who = exits.put_out(game, [seat], turn)
    common.announce_removal(ruling, who, turn)
    if victory.settle(game, rules, turn):
        return
    orders.lapse(game, seat, turn)
    game.vote.strike(seat, turn)
    turn.leave_floor(seat)
    # The removal may have passed the knife to 魔鬼, or undone the revival that was saving 天使.
    if (new_heir := game.heir()) and new_heir != heir:
        turn.prompt(new_heir)
    if (angel := knifed_angel(game)) and angel != doomed:
        turn.prompt(angel)


def _bring_back(game: Game, player: Player, turn: Turn) -> None:
    seat = player.seat
    heir = game.heir()
    player.alive = True
    player.taken = False
    game.mourned = [other for other in game.mourned if other != seat]
    game.spoke.append(seat)  # they did not have the whole day to speak in
    if heir != game.heir():
        game.orders = [act for act in game.orders if act.by != heir]
    if seat in game.free():
        game.vote.admit(seat)
    common.announce_return(seat, turn)
    turn.prompt(seat)
