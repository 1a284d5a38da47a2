"""野孩子, who turns wolf when his model is out."""

from faguan_engine.contract import Turn
from faguan_rules.standard import models
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.roles import wolf
from faguan_rules.standard.state import Fates, Game, Kind, Player


def _choose(game: Game, child: Player, turn: Turn) -> None:
    models.settle(game, child, turn)


def _turn_wolf(game: Game, child: Player, fates: Fates, turn: Turn) -> None:
    if child.alive and models.of(child) in fates:
        turn.tell(child.seat, f"你的榜样 {turn.roster.label(models.of(child))} 出局了。")
        turn.tell(game.pack(), f"【狼队】野孩子 {turn.roster.label(child.seat)} 变成狼人，加入了狼队。")
        child.become(wolf.ROLE.card)


ROLE = Role(
    name="野孩子",
    kind=Kind.VILLAGER,
    text="首夜私聊我「榜样 3」，不选就是你的下一个座位。榜样在场时你是好人；他一出局，你就变成狼人，加入狼队。",
    goal="变成狼人之前随好人，之后随狼人",
    fine_print="榜样不论怎样出局都算，夜里出局从公布时算；先变身，再判胜负。变身前算平民，被验是「好人」。",
    skills=(models.CHOOSING,),
    as_night_ends=_choose,
    after_exits=_turn_wolf,
    notes=models.notes,
    facts=lambda game, child: {"dear": [models.of(child)]},
    bearing=Bearing.TURNCOAT,
)
