"""白痴, who survives an exile."""

from faguan_engine.contract import Turn
from faguan_rules.standard import sheriff, story
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.state import Game, Kind, Player


def _stays(game: Game, idiot: Player, turn: Turn) -> bool:
    idiot.shown = idiot.role
    idiot.spared = True
    story.publish(game, f"{turn.roster.label(idiot.seat)} 翻牌，是白痴：留在场上，此后不能投票。", turn)
    sheriff.tear_badge_of(game, idiot.seat, turn)
    return True


ROLE = Role(
    name="白痴",
    nicknames=("白神",),
    kind=Kind.GOD,
    text="被放逐时自动翻牌，留在场上继续发言，但不能再投票。",
    fine_print="翻牌后不能被投票，也不能拿警徽，仍算神。夜里被刀、被毒或殉情照常出局。",
    stays_when_exiled=_stays,
    company=Company.ANY,
)
