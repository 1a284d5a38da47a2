"""The judge's rulings."""

import re
import unicodedata

from faguan_engine.contract import Intervention, Refusal, Ruling, Turn
from faguan_rules import common
from faguan_rules.sanguo import exits, forms, reveal, texts, victory
from faguan_rules.sanguo.deck import Kingdom
from faguan_rules.sanguo.state import Game
from faguan_rules.sanguo.verbs import SET_HP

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
    if texts.MASTERLESS in ruling.text:
        if not ruling.by_judge:  # the refusal below would tell a judge who plays who has changed sides
            raise Refusal(texts.NOT_BY_A_PLAYER)
        if not player.turned:
            raise Refusal(texts.NEVER_TURNED.format(who=turn.roster.label(player.seat), seat=player.seat))
        player.disowned_by = player.side
        player.side = None
        player.shown_side = None
        said = texts.DISOWNED.format(who=reveal.on_exit(player, turn))
    else:
        said = common.exit_text(ruling, reveal.on_exit(player, turn), turn)
    exits.put_out(game, player, said, turn)


def _set_hp(game: Game, text: str, turn: Turn) -> None:
    seat, written = turn.roster.take(text)
    player = game[seat]
    who = turn.roster.label(seat)
    if not player.alive:
        raise Refusal(texts.BRING_BACK_FIRST.format(who=who, seat=seat))
    hp = _read_hp(written, player.hp)
    if hp is None or not 0 < hp <= player.max_hp:
        raise Refusal(texts.HP_OUT_OF_RANGE.format(who=who, hp=player.hp, most=player.max_hp, seat=seat))
    said = texts.HP_CORRECTED.format(who=who, old=player.hp, hp=hp)
    player.set_hp(hp)
    turn.reply(said)
    turn.tell(seat, said)
    turn.record(texts.CORRECTION, [said])


def _read_hp(written: str, current: int) -> int | None:
    """`5` is five points, while `+2` and `-2` count from the current ones."""
    found = _POINTS.fullmatch(unicodedata.normalize("NFKC", written).replace(" ", ""))
    if not found:
        return None
    sign, digits = found.groups()
    return current + int(sign + digits) if sign else int(digits)


def _bring_back(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    written = ruling.text.strip()
    who = turn.roster.label(player.seat)
    if not written:
        player.set_hp(player.last_hp)
    elif re.fullmatch(r"\d{1,2}", written) and 0 < int(written) <= player.max_hp:
        player.set_hp(int(written))
    else:
        raise Refusal(texts.WHICH_HP.format(most=player.max_hp, seat=player.seat))
    if player.disowned_by:
        player.side = player.shown_side = player.disowned_by
        player.disowned_by = None
    for other in game.survivors():
        game.introduce(other)
    common.announce_return(player.seat, turn)
    turn.tell_judges(texts.BACK_WITH.format(who=who, hp=player.hp))
    game.vote.admit(player.seat)
    if game.dark:
        forms.send_form(game, player, turn)
