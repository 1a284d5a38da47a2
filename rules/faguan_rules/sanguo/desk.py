"""The judge's rulings."""

import re
import unicodedata

from faguan_engine.contract import Intervention, Refusal, Ruling, Turn
from faguan_rules import common
from faguan_rules.sanguo import exits, forms, reveal, victory
from faguan_rules.sanguo.deck import Kingdom
from faguan_rules.sanguo.state import Game
from faguan_rules.sanguo.texts import exits as say
from faguan_rules.sanguo.texts.verbs import SET_HP

_POINTS = re.compile(r"([+-]?)([0-9]{1,2})点?")


def intervene(game: Game, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, ruling, turn)
        case Ruling.BACK:
            _bring_back(game, ruling, turn)
        case Ruling.VALID | Ruling.VOID:
            game.vote.rule(ruling, turn)
        case SET_HP.name:
            _set_hp(game, ruling.text, turn)
        case _:
            name = game.surrender.approve(victory.teams(game), ruling.text)
            victory.concede(game, Kingdom(name), turn)


def _remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    if say.MASTERLESS in ruling.text:
        if not ruling.by_judge:  # the refusal below would tell a judge who plays who has changed sides
            raise Refusal(say.NOT_BY_A_PLAYER)
        if not player.turned:
            raise Refusal(say.NEVER_TURNED.format(who=turn.roster.label(player.seat), seat=player.seat))
        player.disowned_by = player.side
        player.side = None
        player.shown_side = None
        said = say.DISOWNED.format(who=reveal.on_exit(player, turn))
    else:
        said = common.exit_text(ruling, reveal.on_exit(player, turn), turn)
    exits.leave(game, player, said, turn)


def _set_hp(game: Game, text: str, turn: Turn) -> None:
    seat, written = turn.roster.take(text)
    player = game[seat]
    who = turn.roster.label(seat)
    if not player.alive:
        raise Refusal(say.BRING_BACK_FIRST.format(who=who, seat=seat))
    found = _POINTS.fullmatch(unicodedata.normalize("NFKC", written).replace(" ", ""))
    hp = int(found[1] + found[2]) if found else 0
    if found and found[1]:
        hp += player.hp
    if not 0 < hp <= player.max_hp:
        raise Refusal(say.HP_OUT_OF_RANGE.format(who=who, hp=player.hp, most=player.max_hp, seat=seat))
    said = say.HP_CORRECTED.format(who=who, old=player.hp, hp=hp)
    player.set_hp(hp)
    turn.reply(said)
    turn.tell(seat, said)
    turn.record(say.CORRECTION, [said])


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
