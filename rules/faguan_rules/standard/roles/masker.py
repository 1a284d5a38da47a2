"""假面, a lone wolf who finds the dancers and turns the dance."""

from typing import cast

from faguan_engine.contract import Move, Roster, Seat, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics, texts
from faguan_rules.standard.effects import Mask, Shelter
from faguan_rules.standard.role import Role
from faguan_rules.standard.roles.dancer import DANCING
from faguan_rules.standard.skill import FROM_THE_SECOND_NIGHT, NightSkill, no_repeat
from faguan_rules.standard.state import Game, Kind, Phase, Player, Side, Use
from faguan_rules.standard.verbs import CHECK

MASK = Verb(
    "面具",
    "目标",
    "假面在深夜给一人戴面具，使他在今夜的舞池里算作另一方",
    "/面具 3",
    synonyms=("戴面具", "给面具", "戴"),
)
_IN = "在舞池"
_NOT_IN = "不在舞池"


def _look(game: Game, masker: Player, target: Player) -> str:
    dancing = any(order.skill == DANCING.key and target.seat in order.targets for order in game.night.orders)
    return _IN if dancing else _NOT_IN


def _wording(use: Use, roster: Roster) -> str:
    return f"查验结果：第{use.round}夜，{roster.label(use.target)} {use.answer}。"


def _play_check(mind: Mind) -> list[Move]:
    """Each player dances once, and those whom the table trusts are asked first."""
    danced = cast("list[Seat]", mind.facts["danced"])
    others = [seat for seat in mind.targets(CHECK.name) if seat != mind.seat and seat not in danced]
    return mind.order(CHECK.name, mind.best({seat: -mind.guilt(seat) for seat in others}, whim=0.3))


def _play_mask(mind: Mind) -> list[Move]:
    """On a good dancer it costs the good side a player; on a suspect it may save a wolf."""
    targets = mind.targets(MASK.name)
    dancing = [seat for seat in cast("list[Seat]", mind.facts["dancing"]) if seat in targets]
    return mind.order(MASK.name, tactics.anyone(mind, dancing) or mind.most_guilty(targets))


_LOOKING = NightSkill(
    key="dance_check",
    verb=CHECK,
    hint="验一人今夜是否在舞池，立刻出结果",
    part=Phase.LATE_NIGHT,
    nights=FROM_THE_SECOND_NIGHT,
    bars=(no_repeat,),
    answer=_look,
    wording=_wording,
    play=_play_check,
)
_MASKING = NightSkill(
    key="mask",
    verb=MASK,
    hint="使一人在今夜的舞池里算作另一方",
    part=Phase.LATE_NIGHT,
    nights=FROM_THE_SECOND_NIGHT,
    bars=(no_repeat,),
    effects=lambda game, use: [Mask(use.target)],
    action="把面具给",
    reminder="上一次戴面具的是 {who}。",
    play=_play_mask,
)


def _facts(game: Game, masker: Player) -> dict[str, object]:
    found = [use for use in masker.uses_of(_LOOKING.key) if use.answer == _IN]
    return {
        "danced": [use.target for use in found],
        "dancing": [use.target for use in found if use.round == game.round],
    }


ROLE = Role(
    name="假面",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    text=(
        "第二夜起，深夜可以私聊我「验 3」得知他今夜是否在舞池，还可以「面具 3」使他在今夜的舞池里算作另一方；"
        "两样都不能连续两夜选同一人。毒药对你无效。\n" + texts.CARD_LONE
    ),
    fine_print="两样都可以选自己，先后不限。面具只影响共舞，预言家验他仍是「狼人」。",
    skills=(_LOOKING, _MASKING),
    passive=lambda game, masker: [Shelter(seats=(masker.seat,), why="{who} 是假面，毒药无效", from_poison=True)],
    facts=_facts,
)
