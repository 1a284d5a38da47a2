"""A night as the judge and the final review are told it."""

from faguan_engine.contract import Roster, Seat
from faguan_rules.classic import texts
from faguan_rules.classic.night import Fate, Night, finding
from faguan_rules.classic.state import Game, NightOrder, Skill

VOTED_OUT = "被投出"

_FATES = {
    Fate.HEALED: "被针救下",
    Fate.REVIVED: "被天使救回",
    Fate.IMMUNE: "刀对他无效",
    Fate.NEEDLED: "记一针空针",
    Fate.DISARMED: "没有开枪，不死，转为平民",
    Fate.KILLED: "出局",
    Fate.OVERDOSED: "两针空针，出局",
    Fate.TAKEN: "出局",
}
_HITS = {Skill.KNIFE: "中刀", Skill.SHOT: "中枪", Skill.NEEDLE: "挨针", Skill.TAKE: "被带走"}


def act(game: Game, given: NightOrder, roster: Roster) -> str:
    return f"{game[given.by].dealt}（{roster.label(given.by)}）{texts.order(given, roster)}"


def night(game: Game, outcome: Night, roster: Roster) -> list[str]:
    lines = []
    for given in sorted(game.orders, key=lambda given: (list(Skill).index(given.skill), given.by)):
        line = act(game, given, roster)
        if given in outcome.voided:
            line += "：目标被抱住，无效"
        elif given.skill is Skill.CHECK and (found := finding(game)):
            line += f"：{texts.answer(found)}"
        lines.append(line)
    for seat, fate in outcome.fates.items():
        hits = outcome.landed[seat]
        how = "随花蝴蝶" if any(hit.target != seat for hit in hits) else ""
        how += "、".join(_HITS[hit.skill] for hit in hits)
        lines.append(f"→ {roster.label(seat)}（{game[seat].role}）{how}，{_FATES[fate]}")
    return lines or ["无人行动"]


def causes(outcome: Night) -> dict[Seat, str]:
    """A word or two for each of the night's dead."""
    told = {}
    for seat in outcome.dead:
        hits = dict.fromkeys(_HITS[hit.skill] for hit in outcome.landed[seat])
        told[seat] = "两针空针" if outcome.fates[seat] is Fate.OVERDOSED else "、".join(hits)
    return told
