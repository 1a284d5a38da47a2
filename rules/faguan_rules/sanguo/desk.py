"""The judge's rulings."""

from faguan_engine.contract import Intervention, Refusal, Ruling, Turn
from faguan_rules import common
from faguan_rules.sanguo import exits, forms, reveal, victory
from faguan_rules.sanguo.deck import Kingdom
from faguan_rules.sanguo.state import Game
from faguan_rules.sanguo.texts import exits as say


def intervene(game: Game, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, ruling, turn)
        case Ruling.BACK:
            _bring_back(game, ruling, turn)
        case Ruling.VALID | Ruling.VOID:
            game.vote.rule(ruling, turn)
        case _:
            name = game.surrender.approve(victory.teams(game), ruling.text)
            victory.concede(game, Kingdom(name), turn)


def _remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    if say.MASTERLESS in ruling.text:
        if not player.turned:
            raise Refusal(say.NEVER_TURNED.format(who=turn.roster.label(player.seat), seat=player.seat))
        player.disowned_by = player.side
        player.side = None
        player.shown_side = None
        said = say.DISOWNED.format(who=reveal.on_exit(player, turn))
    else:
        said = common.exit_text(ruling, reveal.on_exit(player, turn), turn)
    exits.leave(game, player, said, turn)


def _bring_back(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    written = ruling.text.strip()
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
        forms.send_form(game, player, turn)
