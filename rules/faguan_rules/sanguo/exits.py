"""Leaving and coming back in the middle of a phase: by the judge's ruling, or by refusing to change sides."""

from faguan_engine.contract import Intervention, Refusal, Turn
from faguan_rules import common
from faguan_rules.sanguo import orders, reveal, victory
from faguan_rules.sanguo.state import Game, Phase, Player
from faguan_rules.sanguo.texts import exits as say
from faguan_rules.sanguo.texts import names
from faguan_rules.xuetang.options import REVEAL


def defy(game: Game, player: Player, turn: Turn) -> None:
    assert player.former
    player.side, player.rank = player.former
    player.shown_side = player.side if turn.options.on(REVEAL) else None
    said = say.DEFIED.format(who=reveal.on_exit(player, turn))
    turn.reply(say.YOU_DEFIED.format(kingdom=player.side))
    turn.record(say.DEFIANCE, [say.DEFIED.format(who=names.unmasked(player, player.side, turn.roster))])
    _leave(game, player, said, turn)


def remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    if say.MASTERLESS in ruling.text:
        if not player.turned:
            raise Refusal(say.NEVER_TURNED.format(who=turn.roster.label(player.seat), seat=player.seat))
        player.disowned_by, player.side, player.shown_side = player.side, None, None
        said = say.DISOWNED.format(who=reveal.on_exit(player, turn))
    else:
        said = common.exit_text(ruling, reveal.on_exit(player, turn), turn)
    _leave(game, player, said, turn)


def _leave(game: Game, player: Player, said: str, turn: Turn) -> None:
    heirs = [other.seat for other in game.living() if game.is_heir(other)]
    player.set_hp(0)
    player.former = None
    turn.announce(said)
    if game.box:
        if player.seat in game.box.standing().values():
            turn.announce(say.VOTES_LAPSE)
        game.box.strike(player.seat)
    if victory.settle(game, turn) or game.phase is not Phase.NIGHT:
        return
    orders.lapse(game, player.seat, turn)
    for other in game.living():
        if game.is_heir(other) and other.seat not in heirs:
            other.done = False
            orders.send_form(game, other, turn)


def bring_back(game: Game, ruling: Intervention, turn: Turn) -> None:
    player, written = game[ruling.seat], ruling.text.strip()
    who = turn.roster.label(player.seat)
    if written and not (written.isdecimal() and len(written) < 3 and 0 < int(written) <= player.max_hp):
        raise Refusal(say.WHICH_HP.format(most=player.max_hp, seat=player.seat))
    player.set_hp(int(written) if written else player.last_hp)
    if player.disowned_by:
        player.side = player.shown_side = player.disowned_by
        player.disowned_by = None
    for other in game.living():
        game.introduce(other)
    common.announce_return(player.seat, turn)
    turn.tell_judges(say.BACK_WITH.format(who=who, hp=player.hp))
    if game.box:
        game.box.admit(player.seat)
    else:
        orders.send_form(game, player, turn)
