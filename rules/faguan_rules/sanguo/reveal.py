"""Shows a player's character to the group."""

from faguan_engine.contract import Table
from faguan_rules.sanguo import texts
from faguan_rules.sanguo.deck import CAST
from faguan_rules.sanguo.state import Player
from faguan_rules.xuetang.options import REVEAL


def show(player: Player, table: Table) -> str:
    """Make the character public, and return how the group is told."""
    player.shown = True
    # Who recruited a strategist stays that kingdom's secret. Every other allegiance follows from public facts.
    if CAST[player.character].home:
        player.shown_side = player.side
    return texts.unmasked(player, player.shown_side, table.roster)


def on_exit(player: Player, table: Table) -> str:
    return show(player, table) if table.options.on(REVEAL) else table.roster.label(player.seat)
