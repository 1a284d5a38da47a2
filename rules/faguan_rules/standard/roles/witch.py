"""女巫, with one antidote and one poison."""

from collections.abc import Iterator

from msgspec.structs import replace

from faguan_engine.contract import Move, Offer, Roster, Turn, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import tactics, texts
from faguan_rules.standard.effects import (
    Antidote,
    Poison,
)
from faguan_rules.standard.options import SelfHeal
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import (
    NightSkill,
)
from faguan_rules.standard.state import (
    NOBODY,
    Game,
    Kind,
    Phase,
    Player,
)

HEAL = Verb(
    "救",
    "",
    "女巫在深夜用解药救被刀的人，全局一次",
    "/救",
    synonyms=("救人", "救活", "捞", "解药", "开药", "开解药"),
    declines=("不用药",),
)
POISON = Verb(
    "毒",
    "目标",
    "女巫在深夜毒一人，全局一次",
    "/毒 3",
    synonyms=("毒人", "毒药", "下毒", "撒毒", "开毒"),
    declines=("不用药",),
)
_TOO_SUSPECT_TO_HEAL = 0.55


def _may_heal_herself(game: Game) -> bool:
    if game.rules.self_heal is SelfHeal.FIRST_NIGHT:
        return game.round == 1
    return game.rules.self_heal is SelfHeal.ALWAYS


def _heal_offer(game: Game, witch: Player, offer: Offer) -> Offer:
    victim = game.night.victim
    if not victim or not game[victim].alive:
        return Offer(HEAL.name, closed="今夜没有人需要救。")
    if victim == witch.seat and not _may_heal_herself(game):
        return Offer(HEAL.name, closed="今夜不能自救。")
    return replace(offer, about=victim, displaces=(POISON.name,))


def _play_heal(mind: Mind) -> list[Move]:
    victim = mind.sight.offers[HEAL.name].about
    if victim not in mind.spared and mind.guilt(victim) >= _TOO_SUSPECT_TO_HEAL:
        return []
    mind.memory.saved = victim
    return tactics.naming(HEAL.name)


def _play_poison(mind: Mind) -> list[Move]:
    target = tactics.sure_of(mind, POISON.name)
    mind.memory.poisoned = target
    return mind.order(POISON.name, target)


HEALING = NightSkill(
    key="heal",
    verb=HEAL,
    hint="用解药救他",
    part=Phase.LATE_NIGHT,
    count=0,
    spent="解药已经用过了。",
    adjust=_heal_offer,
    effects=lambda game, use: [Antidote()],
    reminder="解药给了 {who}。",
    play=_play_heal,
)
POISONING = NightSkill(
    key="poison",
    verb=POISON,
    hint="毒死一人；不用药就不必回复",
    part=Phase.LATE_NIGHT,
    spent="毒药已经用过了。",
    adjust=lambda game, witch, offer: replace(offer, shunned=(witch.seat,), displaces=(HEAL.name,)),
    effects=lambda game, use: [Poison(use.seat, use.target)],
    reminder="毒药给了 {who}。",
    play=_play_poison,
)


def _sees_the_knife(game: Game, witch: Player) -> bool:
    awake = game.phase is Phase.LATE_NIGHT and witch.alive and witch.seat not in game.night.blocked
    return awake and not witch.uses_of(HEALING.key)


def _news(game: Game, witch: Player, roster: Roster) -> str:
    victim = game.night.victim
    if not victim:
        return "今夜没有人被刀。"
    if victim == witch.seat and not _may_heal_herself(game):
        return f"今夜被刀的是你（{roster.label(victim)}），你不能自救。"
    return f"今夜被刀的是 {roster.label(victim)}。"


def _wake(game: Game, witch: Player, turn: Turn) -> None:
    if _sees_the_knife(game, witch):
        turn.tell(witch.seat, _news(game, witch, turn.roster))


def _notes(game: Game, witch: Player, roster: Roster) -> Iterator[str]:
    if _sees_the_knife(game, witch):
        yield _news(game, witch, roster)
    potions = {"解药": HEALING, "毒药": POISONING}
    left = "和".join(name for name, skill in potions.items() if not witch.uses_of(skill.key))
    self_heal = "" if witch.uses_of(HEALING.key) else f"，{texts.SELF_HEAL[game.rules.self_heal]}"
    yield f"还有{left}{self_heal}。" if left else "药已用完。"


ROLE = Role(
    name="女巫",
    kind=Kind.GOD,
    text="狼人行动后的深夜，我会私聊你：回「救」救下被刀的人，或「毒 3」毒死一人。两瓶药各用一次，一夜只能用一瓶。",
    fine_print="解药还在才会得知谁被刀。同守同救的人会出局。默认不满 12 人时首夜可以自救，12 人起不能。",
    skills=(HEALING, POISONING),
    always_wakes_in=Phase.LATE_NIGHT,
    as_part_opens=_wake,
    notes=_notes,
    facts=lambda game, witch: {"knife": game.night.victim if _sees_the_knife(game, witch) else NOBODY},
    company=Company.ANY,
    bearing=Bearing.HEALER | Bearing.SLAYER | Bearing.COVER,
)
