"""禁言长老, who takes a player's turn to speak."""

from faguan_engine.contract import Turn, Verb
from faguan_rules.standard import story, tactics
from faguan_rules.standard.role import Bearing, Company, Role
from faguan_rules.standard.skill import NightSkill, no_repeat
from faguan_rules.standard.state import Game, Kind, Player

SILENCE = Verb(
    "禁言",
    "目标",
    "禁言长老夜里选一人，他次日没有发言的轮次",
    "/禁言 3",
    synonyms=("禁", "沉默", "封口", "闭嘴"),
    declines=("空禁",),
)

_SILENCING = NightSkill(
    key="silence",
    verb=SILENCE,
    hint="使一人明天不能发言",
    bars=(no_repeat,),
    play=lambda mind: mind.order(SILENCE.name, mind.most_guilty(mind.targets(SILENCE.name), at_least=tactics.SURE)),
)


def _announce(game: Game, elder: Player, turn: Turn) -> None:
    silence = elder.use_in(_SILENCING.key, game.round)
    if silence and game[silence.target].alive:
        game.day.silenced = silence.target
        story.publish(game, f"{turn.roster.label(silence.target)} 今天被禁言，不能发言，仍可以投票。", turn)


ROLE = Role(
    name="禁言长老",
    nicknames=("长老",),
    kind=Kind.GOD,
    text="每夜可以私聊我「禁言 3」：天亮时公布，他当天不能发言。可以选自己，不能连续两夜选同一人。",
    fine_print="被禁言的人没有白天和 PK 发言的轮次，竞选发言、投票、技能、遗言和警长的命令照常。",
    skills=(_SILENCING,),
    at_dawn=_announce,
    company=Company.MIXED,
    bearing=Bearing.COVER,
)
