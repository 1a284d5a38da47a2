"""混血儿, who wins with his model."""

from faguan_engine.contract import Turn
from faguan_rules.standard import models
from faguan_rules.standard.role import Company, Role
from faguan_rules.standard.state import Game, Kind, Player


def _join(game: Game, follower: Player, turn: Turn) -> None:
    if model := models.settle(game, follower, turn):
        follower.joined = game[model].side


ROLE = Role(
    name="混血儿",
    aliases=("孤独少女", "暗恋者"),
    nicknames=("混子",),
    kind=Kind.VILLAGER,
    text="首夜私聊我「榜样 3」：你和他同胜同负，但不会有人告诉你他是哪一方。不选就是你的下一个座位。",
    goal="你的榜样那一方获胜",
    fine_print="不论随哪一方，被验都是「好人」，屠边时都算平民，也不和狼队见面。",
    skills=(models.CHOOSING,),
    as_night_ends=_join,
    notes=models.notes,
    facts=lambda game, follower: {"dear": [models.of(follower)], "leader": models.of(follower)},
    company=Company.MIXED,
)
