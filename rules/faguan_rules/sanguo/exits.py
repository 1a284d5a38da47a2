"""Leaving in the middle of a phase: by the judge's ruling, or by refusing to change sides."""

from faguan_engine.contract import Seat, Turn
from faguan_rules.sanguo import forms, reveal, texts, victory
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.state import Aim, Game, Player
from faguan_rules.xuetang.options import REVEAL


def defy(game: Game, player: Player, turn: Turn) -> None:
    assert player.former
    player.side, player.rank = player.former
    player.shown_side = player.side if turn.options.on(REVEAL) else None
    said = texts.DEFIED.format(who=reveal.on_exit(player, turn))
    turn.reply(texts.YOU_DEFIED.format(kingdom=player.side))
    turn.record(texts.DEFIANCE, [texts.DEFIED.format(who=texts.unmasked(player, player.side, turn.roster))])
    turn.chart_exits("", {player.seat: texts.DEFIANCE})
    put_out(game, player, said, turn)


def put_out(game: Game, player: Player, said: str, turn: Turn) -> None:
    heirs = [other.seat for other in game.survivors() if game.is_heir(other)]
    player.set_hp(0)
    player.former = None
    turn.announce(said)
    if game.box and player.seat in game.box.standing().values():
        turn.announce(texts.VOTES_LAPSE)
    game.vote.strike(player.seat, turn)
    if victory.settle(game, turn) or not game.dark:
        return
    _lapse_orders(game, player.seat, turn)
    for other in game.survivors():
        if game.is_heir(other) and other.seat not in heirs:
            other.done = False
            forms.send_form(game, other, turn)


def _lapse_orders(game: Game, seat: Seat, turn: Turn) -> None:
    """Drop the orders of a player who left during the night, and their name from everyone else's."""
    game[seat].clear_orders()
    for player in game.survivors():
        hit = [skill for skill in game.usable(player) if (aim := player.aim(skill)) and seat in aim.targets]
        player.own = _without(player.own, seat)
        player.filled = _without(player.filled, seat)
        if hit:
            player.done = False
            orders = texts.standing(player, game.usable(player), turn.roster)
            turn.tell(
                player.seat, texts.LAPSED.format(who=turn.roster.label(seat), skills="、".join(hit), orders=orders)
            )


def _without(aims: dict[Skill, Aim], seat: Seat) -> dict[Skill, Aim]:
    return {
        skill: Aim(aim.by, tuple(target for target in aim.targets if target != seat), aim.kingdom)
        for skill, aim in aims.items()
        if aim.targets != (seat,)
    }
