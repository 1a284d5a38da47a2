"""机械狼, a lone wolf who learns one player's role, and then has a skill like theirs."""

from collections.abc import Iterator

from msgspec.structs import replace

from faguan_engine.contract import Move, Offer, Roster, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics, texts
from faguan_rules.standard.effects import (
    Effect,
    Harm,
    Mirror,
    Shelter,
)
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.roles import guard, hunter, psychic, witch, wolf
from faguan_rules.standard.skill import (
    NightSkill,
    Skill,
    not_oneself,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Phase,
    Player,
    Side,
    Use,
)
from faguan_rules.standard.verbs import KILL

LEARN = Verb(
    "学习", "目标", "机械狼夜里学习一人，得知他的身份并获得相应的技能，全局一次", "/学习 3", synonyms=("学", "模仿")
)
SECOND_KNIFE = Verb(
    "双刀", "目标", "学了狼人的机械狼在有刀的夜里多刀一人，全局一次", "/双刀 3", synonyms=("第二刀", "补刀", "再刀")
)
_LEARNING = "learn"


def _from_the_next_night(game: Game, learner: Player, offer: Offer) -> Offer:
    if learner.use_in(_LEARNING, game.round):
        return Offer(offer.verb, closed="学到的技能从下一夜起才能用。")
    return offer


def _with_the_knife(game: Game, learner: Player, offer: Offer) -> Offer:
    if not game.has_knife(learner):
        return Offer(offer.verb, closed="狼队全部出局、由你刀人的夜里才能双刀。")
    return _from_the_next_night(game, learner, offer)


def _ward(game: Game, use: Use) -> Iterator[Effect]:
    yield Shelter(seats=use.targets, why="{who} 被机械狼守住", from_knife=True, from_poison=True)
    yield Mirror(seat=use.target, cause=Cause("毒药被机械狼反弹"))


def _play_ward(mind: Mind) -> list[Move]:
    """Poison goes to the suspects, who are also likelier to be its own side."""
    targets = mind.targets(guard.GUARD.name)
    return mind.order(guard.GUARD.name, mind.seat if mind.seat in targets else mind.most_guilty(targets))


def _strike_a_god(mind: Mind, verb: Verb) -> list[Move]:
    """It does not know the pack, so it waits for someone who is surely good."""
    target = mind.most_dangerous(mind.targets(verb.name))
    surely_good = target in mind.known or (target in mind.hearsay.roles and mind.guilt(target) < tactics.FAIRLY_SURE)
    return mind.aim(verb.name, target) if surely_good or KILL.name in mind.sight.offers else []


_LEARNED: dict[str, Skill] = {
    hunter.ROLE.name: replace(
        hunter.SHOT, key="learned_shot", when_gained="你出局后可以私聊我「开枪 3」，被毒则不能。"
    ),
    psychic.ROLE.name: replace(
        psychic.READING,
        key="learned_check",
        part=Phase.NIGHT,
        adjust=_from_the_next_night,
        when_gained="从学习的下一夜起，每夜可以私聊我「验 3」，立刻得知他的具体身份。",
        play=tactics.look_for_gods,
    ),
    witch.ROLE.name: replace(
        witch.POISONING,
        key="learned_poison",
        part=Phase.NIGHT,
        adjust=_from_the_next_night,
        when_gained="从学习的下一夜起，可以私聊我「毒 3」毒死一人，全局一次。",
        play=lambda mind: _strike_a_god(mind, witch.POISON),
    ),
    guard.ROLE.name: replace(
        guard.GUARDING,
        key="learned_guard",
        hint="替一人挡刀，并把毒药弹回女巫",
        adjust=_from_the_next_night,
        effects=_ward,
        when_gained="从学习的下一夜起，每夜可以私聊我「守 3」：挡刀，并把毒药弹回女巫；不能连续两夜守同一人。",
        play=_play_ward,
    ),
    wolf.ROLE.name: NightSkill(
        key="second_knife",
        verb=SECOND_KNIFE,
        hint="多刀一人，守不住也救不了，全局一次",
        spent="双刀已经用过了。",
        adjust=_with_the_knife,
        effects=lambda game, use: [Harm(use.target, Cause("被双刀"))],
        when_gained="从学习的下一夜起，在由你刀人的夜里可以私聊我「双刀 3」多刀一人，全局一次。",
        play=lambda mind: _strike_a_god(mind, SECOND_KNIFE),
    ),
}


def _learn(game: Game, learner: Player, teacher: Player) -> str:
    learner.disguise = teacher.role
    if teacher.role in _LEARNED:
        learner.gained.append(_LEARNED[teacher.role].key)
    return teacher.role


def _wording(use: Use, roster: Roster) -> str:
    told = f"你学习了 {roster.label(use.target)}，他是{use.answer}。"
    return told if use.answer in _LEARNED else f"{told}没有可学的技能。"


_LEARNING_SKILL = NightSkill(
    key=_LEARNING,
    verb=LEARN,
    hint="得知一人的身份并学他的技能，全局一次，不能改",
    bars=(not_oneself,),
    spent="你已经学习过了。",
    answer=_learn,
    wording=_wording,
    play=lambda mind: mind.order(LEARN.name, tactics.anyone(mind, mind.targets(LEARN.name))),
)

ROLE = Role(
    name="机械狼",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    text=(
        "夜里可以私聊我「学习 3」，全局一次：立刻得知他的身份，并获得相应的技能；此后通灵师查你，查到的是这个身份。\n"
        + texts.CARD_LONE
    ),
    fine_print=(
        "学猎人，立刻有枪。其余从下一夜起、和狼人同时使用，不妨碍刀人：学通灵师，每夜查身份；学女巫，有一瓶毒药；"
        "学守卫，每夜守一人，挡刀并把毒药弹回女巫；学狼人，有刀的夜里可以「双刀」一次，守不住也救不了；学平民，没有技能。"
    ),
    skills=(_LEARNING_SKILL,),
    lends=tuple(_LEARNED.values()),
    bearing=Bearing.DISGUISED | Bearing.SHOOTER,
)
