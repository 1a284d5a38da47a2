"""熊, who growls at dawn beside a wolf."""

from collections.abc import Sequence
from typing import cast

from faguan_engine.contract import Seat, Turn
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import story, texts
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.state import (
    Game,
    Growl,
    Kind,
    Player,
)

# What an answer multiplies each neighbour's odds by. A hidden wolf draws no growl.
_GROWLED_AT = 3.0
_LET_BE = 0.25


def _neighbours(seat: Seat, living: Sequence[Seat]) -> set[Seat]:
    place = living.index(seat)
    return {living[place - 1], living[(place + 1) % len(living)]}


def _growl(game: Game, bear: Player, turn: Turn) -> None:
    living = game.living()
    heard = bear.alive and any(game[seat].looks_like_a_wolf for seat in _neighbours(bear.seat, living))
    game.growls.append(Growl(heard, tuple(living)))
    story.publish(game, texts.GROWLS[heard], turn)


def _clues(mind: Mind) -> dict[Seat, float]:
    bears = [mind.seat] if mind.role == ROLE.name else mind.hearsay.claimants(ROLE.name)
    if len(bears) != 1:
        return {}
    growls = [growl for growl in cast("list[Growl]", mind.sight.view.facts["growls"]) if bears[0] in growl.living]
    clues: dict[Seat, float] = {}
    # A seat that once sat beside him in silence is not what he growls at later.
    for growl in sorted(growls, key=lambda growl: growl.heard):
        suspects = [seat for seat in _neighbours(bears[0], growl.living) if clues.get(seat) != _LET_BE]
        for seat in suspects:
            clues[seat] = _GROWLED_AT ** (3 - len(suspects)) if growl.heard else _LET_BE
    return clues


ROLE: Role = Role(
    name="熊",
    aliases=("驯熊师",),
    kind=Kind.GOD,
    text="夜里不用行动。每天天亮时，你左右最近的在场玩家里有狼，我就在群里宣布熊咆哮了。",
    fine_print="座位首尾相连，按昨夜的人出局之后、开枪之前算。熊出局后不再咆哮；还在隐藏的隐狼不算。",
    at_dawn=_growl,
    company=Company.MIXED,
    bearing=Bearing.COVER,
    comes_out=lambda mind: bool(mind.sight.view.facts["growls"]),  # a growl tells nobody else anything until he does
    clues=_clues,
)
