"""What each player has earned."""

from faguan_engine.contract import Options, Result
from faguan_rules.classic import texts
from faguan_rules.classic.night import Fate, Night
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Game, Player, Role, Side, Skill
from faguan_rules.xuetang import house
from faguan_rules.xuetang.prizes import WIN_REASON, Awards, Deed, winnings


def credit_night(game: Game, night: Night) -> None:
    """Record the night's deeds. Call it before the night is applied, while tonight's dead still count as living."""
    for seat, fate in night.fates.items():
        victim = game[seat]
        attacks = night.hits(seat, Skill.KNIFE, Skill.SHOT, Skill.TAKE)
        if seat in night.dead and victim.side is Side.KILLERS:
            fatal = attacks or night.hits(seat, Skill.NEEDLE)
            hands = {act.by for act in fatal if act.skill is not Skill.KNIFE}
            huggers = {act.target for act in fatal if act.target != seat}
            game.deeds.add(Deed.KILL, sorted(hands | huggers))
        elif seat in night.dead and victim.dealt is not Role.CIVILIAN and night.hits(seat, Skill.KNIFE):
            game.deeds.add(Deed.KNIFE, game.living(Role.KILLER, Role.DEVIL))
        elif fate in (Fate.HEALED, Fate.REVIVED) and victim.side is Side.GOOD:
            # An attack that a hug spread to two players is still one attack.
            cures = [act for act in night.hits(seat, Skill.NEEDLE) if act.target == seat]
            game.deeds.add(Deed.SAVE, [act.by for act in cures + game.orders_of(Skill.REVIVE)])
    for act in night.voided:
        if act.skill is not Skill.NEEDLE and game[act.target].side is Side.GOOD and act.target not in night.dead:
            game.deeds.add(Deed.SAVE, [hug.by for hug in game.orders_of(Skill.HUG) if hug.target == act.target])


def result(game: Game, rules: Rules, player: Player, winner: Side, options: Options) -> Result:
    won = player.side is winner
    if rules.flat_prizes:
        awards = _flat_awards(player, options, won=won)
    elif won:
        awards = _winnings(game, winner, options)
    else:
        awards = game.deeds.awards(player.seat, options)
    return Result(player.side.value, won=won, awards=awards)


def _flat_awards(player: Player, options: Options, *, won: bool) -> Awards:
    if won:
        return ((WIN_REASON, house.amount(house.FLAT_WIN, options)),)
    prize = house.FLAT_CIVILIAN_LOSS if player.dealt is Role.CIVILIAN else house.FLAT_LOSS
    return ((texts.CONSOLATION, house.amount(prize, options)),)


def _winnings(game: Game, winner: Side, options: Options) -> Awards:
    dealt = [player for player in game.players if player.side is winner and player.dealt is not Role.CIVILIAN]
    alive = [player for player in dealt if player.alive]
    return winnings(dealt=len(dealt), alive=len(alive), options=options)
