"""隐狼, a lone wolf who knows the pack, and passes for good until the knife is his."""

from msgspec.structs import replace

from faguan_engine.contract import Turn
from faguan_rules.standard.role import Bearing, Role
from faguan_rules.standard.state import Game, Kind, Player, Side


def _wake(game: Game, wolf: Player, turn: Turn) -> None:
    wolf.mates = [player.seat for player in game.players if player.card.in_pack]
    if wolf.alive and game.has_knife(wolf):
        wolf.card = replace(wolf.card, hidden=False)


ROLE = Role(
    name="隐狼",
    kind=Kind.WOLF,
    side=Side.WOLVES,
    hidden=True,
    text=(
        "你知道狼队是谁，他们不知道你；不能密谈，也不能自爆。预言家验你是好人，熊也不会因你咆哮。\n"
        "狼队全部出局后，从下一夜起由你私聊我「刀 3」刀人，从此不再隐藏。"
    ),
    fine_print="狼队可能刀到他。他也算狼：好人要让他也出局才能获胜。",
    as_part_opens=_wake,
    bearing=Bearing.DISGUISED,
)
