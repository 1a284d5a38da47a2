"""摄梦人, whose dreamer is safe for one night, but not for two."""

from collections.abc import Iterator

from msgspec.structs import replace

from faguan_engine.contract import Move, Offer, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics
from faguan_rules.standard.effects import (
    Bond,
    Doom,
    Effect,
    Shelter,
)
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import (
    NightSkill,
    not_oneself,
)
from faguan_rules.standard.state import (
    Cause,
    Game,
    Kind,
    Player,
    Use,
)

DREAM = Verb(
    "摄梦",
    "目标",
    "摄梦人夜里使一人梦游：当夜不受伤害，但连续两夜梦游则出局",
    "/摄梦 3",
    synonyms=("摄", "梦", "梦游", "梦游者", "入梦"),
    declines=("空摄",),
)
_DREAMING = "dream"


def _effects(game: Game, use: Use) -> Iterator[Effect]:
    yield Shelter(seats=use.targets, why="{who} 在梦游，不受伤害", from_knife=True, from_poison=True, from_harm=True)
    yield Bond(use.seat, use.target, Cause("随摄梦人死于梦中", disarms=True, follows=True))
    last = game[use.seat].use_in(_DREAMING, use.round - 1)
    if last and last.target == use.target:
        yield Doom(use.target, Cause("连续两夜梦游", disarms=True))


def _offer(game: Game, weaver: Player, offer: Offer) -> Offer:
    last = weaver.use_in(_DREAMING, game.round - 1)
    if not last or last.target not in offer.targets:
        return offer
    return replace(offer, hint=f"使一人梦游，今夜不受伤害；但 {last.target}号 昨夜梦游过，再选他则出局")


def _play(mind: Mind) -> list[Move]:
    last = mind.memory.aimed.get(mind.hearsay.night - 1)
    targets = mind.targets(DREAM.name)
    if last in targets and mind.guilt(last) >= tactics.SURE:
        return mind.aim(DREAM.name, last)
    others = [seat for seat in targets if seat != last]
    # Once it is known, the knife may come for it, and take the dreamer too.
    checkers = [] if tactics.is_known(mind) else [seat for seat in mind.believed_checkers() if seat in others]
    return mind.aim(DREAM.name, mind.worth_protecting(checkers) or mind.most_guilty(others))


_WEAVING = NightSkill(
    key=_DREAMING,
    verb=DREAM,
    hint="使一人梦游：今夜不受伤害，但连续两夜则出局",
    bars=(not_oneself,),
    adjust=_offer,
    effects=_effects,
    play=_play,
)

ROLE = Role(
    name="摄梦人",
    nicknames=("摄梦",),
    kind=Kind.GOD,
    text="每夜私聊我「摄梦 3」：他当夜不会被刀、被毒。但连续两夜摄同一人，他就出局；你当夜出局，他也随你出局。",
    fine_print="不能摄自己，不发就没有人梦游。死于梦中的人守不住、救不了，也不能开枪。",
    skills=(_WEAVING,),
    company=Company.MIXED,
    bearing=Bearing.PROTECTOR | Bearing.SLAYER | Bearing.BINDER | Bearing.COVER,
)
