"""噩梦之影, who takes a player's skill away for a night."""

from collections.abc import Iterator

from faguan_engine.contract import Move, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import texts
from faguan_rules.standard.effects import (
    Block,
    Effect,
)
from faguan_rules.standard.role import Role
from faguan_rules.standard.roles.wolf import SELF_DESTRUCTION
from faguan_rules.standard.skill import (
    NightSkill,
    no_repeat,
    no_wolf,
    not_oneself,
)
from faguan_rules.standard.state import (
    Game,
    Kind,
    Phase,
    Side,
    Use,
)

FEAR = Verb("恐惧", "目标", "噩梦之影入夜时恐惧一人，使他当夜不能使用技能", "/恐惧 3", synonyms=("恐", "吓", "恐吓"))
_RISKING_THE_KNIFE = 0.25


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    yield Block(use.targets, told="你今夜被恐惧，不能使用技能。", why="{who} 被恐惧，当夜没有技能")


def _play(mind: Mind) -> list[Move]:
    # On the first night it does not know the pack, whose knife a slip would cost.
    if len(mind.team) == 1 and mind.hearsay.night == 1 and not mind.chance(_RISKING_THE_KNIFE):
        return []
    return mind.order(FEAR.name, mind.most_dangerous(mind.targets(FEAR.name)))


_FEARING = NightSkill(
    key="fear",
    verb=FEAR,
    hint="使一人今夜不能使用技能",
    part=Phase.EARLY_NIGHT,
    bars=(no_wolf, not_oneself, no_repeat),
    effects=_effects,
    settles_with_part=True,
    play=_play,
)

ROLE = Role(
    name="噩梦之影",
    aliases=("梦魇",),
    kind=Kind.WOLF,
    side=Side.WOLVES,
    in_pack=True,
    text=(
        "每夜入夜时先私聊我「恐惧 3」：他当夜不能使用技能，不能连续两夜选同一人。"
        "首夜你还不认识队友，恐惧到狼则狼队当夜不能刀人。\n" + texts.CARD_KNIFE + texts.CARD_EXPLODE
    ),
    fine_print="第二夜起不能恐惧狼。被恐惧的猎人当夜出局不能开枪。有他的局，狼队在首夜的入夜结束后才见面。",
    skills=(_FEARING, SELF_DESTRUCTION),
    delays_pack=True,
)
