"""乌鸦, whose curse is one more vote."""

from faguan_engine.contract import Turn, Verb
from faguan_rules.standard import tactics
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import NightSkill, no_repeat
from faguan_rules.standard.state import Game, Kind, Player

CURSE = Verb("诅咒", "目标", "乌鸦夜里诅咒一人，他在次日的放逐投票里多一票", "/诅咒 3", synonyms=("咒", "诽谤"))

_CURSING = NightSkill(
    key="curse",
    verb=CURSE,
    hint="使一人在明天的放逐投票里多一票",
    bars=(no_repeat,),
    play=lambda mind: mind.order(CURSE.name, mind.most_guilty(mind.targets(CURSE.name), at_least=tactics.FAIRLY_SURE)),
)


def _curse(game: Game, crow: Player, turn: Turn) -> None:
    if curse := crow.use_in(_CURSING.key, game.round):
        game.day.cursed = curse.target


ROLE = Role(
    name="乌鸦",
    kind=Kind.GOD,
    text="每夜可以私聊我「诅咒 3」：他在次日的放逐投票里多得一票。不能连续两夜诅咒同一人。",
    fine_print="PK 投票也多一票，警长投票不算。这一票开票时才公布；没有人投票、乌鸦已出局，也照样算。",
    skills=(_CURSING,),
    as_night_ends=_curse,
    company=Company.MIXED,
    bearing=Bearing.COVER,
)
