"""The judge's rulings."""

from faguan_engine.contract import Intervention, Ruling, Seat, Turn
from faguan_rules import common
from faguan_rules.werewolf import exits, mayor, texts, victory
from faguan_rules.werewolf.state import Game, Kind, Player, Skill
from faguan_rules.xuetang.day_vote import DayVote


def intervene(game: Game, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, ruling, turn)
        case Ruling.BACK:
            _bring_back(game, game[ruling.seat], turn)
        case Ruling.VALID | Ruling.VOID:
            _any_vote(game).rule(ruling, turn)
        case _:
            game.surrender.approve(victory.teams(game), "")
            victory.concede(game, turn)


def _any_vote(game: Game) -> DayVote:
    """The judge's rulings reach the election too."""
    return DayVote(game.box, game.pk)


def _remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    fates = exits.spread(game, {player.seat: [texts.CAUSE]}, marks={})
    exits.put_out(game, fates, turn)
    player.parting = False
    player.orders.clear()
    followers = [seat for seat in fates if seat != player.seat]
    common.announce_removal(ruling, exits.named(game, [player.seat], turn), turn)
    if followers:
        turn.announce(texts.FOLLOWS.format(who=exits.named(game, followers, turn)))
    exits.chart("", {seat: fates[seat] for seat in followers}, turn)
    turn.record(texts.RULING, exits.chronicle(game, fates, turn))
    if victory.settle(game, turn):
        return

    if game.dark:
        game.night.fallen += followers
    if player.seat == game.mayor:
        mayor.draw(game, turn)
    exits.call_on(game, followers, turn)
    for seat in fates:
        _lapse_orders_at(game, seat, turn)
        _any_vote(game).strike(seat, turn)


def _lapse_orders_at(game: Game, gone: Seat, turn: Turn) -> None:
    lost = []
    if game.dark and game.night.victim == gone:
        game.night.bite = None
        lost += game.living(Kind.WOLF)
    for player in game.players:
        for skill, targets in list(player.orders.items()):
            if skill is Skill.LIST and len(targets) > 1:
                player.orders[skill] = [seat for seat in targets if seat != gone]
            elif gone in targets:
                del player.orders[skill]
                lost.append(player.seat)
    lost = [seat for seat in dict.fromkeys(lost) if game[seat].alive or game[seat].parting]
    game.done = [seat for seat in game.done if seat not in lost]
    common.lapse_orders(lost, gone, turn)


def _bring_back(game: Game, player: Player, turn: Turn) -> None:
    player.alive = True
    player.last_words = False
    player.parting = False
    if player.seat == game.mayor:
        game.succession = None
        turn.set_timer(mayor.MIDDAY, None)
    _any_vote(game).admit(player.seat)
    common.announce_return(player.seat, turn)
    if parted := [seat for seat in player.lovers if not game[seat].alive]:
        turn.tell_judges(
            texts.LOVER_STILL_OUT.format(who=turn.roster.label(player.seat), lover=turn.roster.labels(parted))
        )
    turn.prompt(player.seat)
