"""The judge's rulings."""

from faguan_engine.contract import Intervention, Ruling, Turn
from faguan_rules import common
from faguan_rules.classic import ending, orders
from faguan_rules.classic.night import knifed_angel
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Game, Player
from faguan_rules.xuetang import voting


def intervene(game: Game, rules: Rules, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, rules, ruling, turn)
        case Ruling.BACK:
            _bring_back(game, game[ruling.seat], turn)
            ending.decide(game, rules, turn)
        case Ruling.VALID | Ruling.VOID if game.pk:
            game.pk.rule(ruling, turn)
        case Ruling.VALID | Ruling.VOID:
            voting.rule(game.ballots, ruling, turn)
        case _:
            ending.give_up(game, rules, game.surrender.approve(ending.teams(game, rules), ruling.text), turn)


def _remove(game: Game, rules: Rules, ruling: Intervention, turn: Turn) -> None:
    seat = ruling.seat
    heir, doomed = game.heir(), knifed_angel(game)
    turn.announce(common.exit_text(ruling, ending.put_out(game, [seat], turn), turn))
    if ending.decide(game, rules, turn):
        return
    orders.lapse(game, seat, turn)
    if game.pk:
        game.pk.strike(seat, turn)
    elif game.ballots:
        game.ballots.strike(seat)
    # The removal may have passed the knife to 魔鬼, or undone the revival that was saving 天使.
    for before, now in ((heir, game.heir()), (doomed, knifed_angel(game))):
        if now and now != before:
            turn.prompt(now)


def _bring_back(game: Game, player: Player, turn: Turn) -> None:
    seat, heir = player.seat, game.heir()
    player.alive, player.taken = True, False
    game.mourned = [other for other in game.mourned if other != seat]
    game.spoke.append(seat)  # they did not have the whole day to speak in
    if heir != game.heir():
        game.acts = [act for act in game.acts if act.by != heir]
    if game.pk and seat in game.free():
        game.pk.admit(seat)
    elif game.ballots and seat in game.free():
        game.ballots.admit(seat)
    common.announce_return(seat, turn)
    turn.prompt(seat)
