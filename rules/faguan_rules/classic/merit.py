"""What each player has earned."""

from faguan_engine.contract import Options, Result
from faguan_rules.classic.night import Fate, Night
from faguan_rules.classic.rules import Rules
from faguan_rules.classic.state import Game, Player, Role, Side, Skill
from faguan_rules.classic.texts import rounds as say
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
            game.deeds.add(Deed.SAVE, [act.by for act in cures + game.acts_of(Skill.REVIVE)])
    for act in night.voided:
        if act.skill is not Skill.NEEDLE and game[act.target].side is Side.GOOD and act.target not in night.dead:
            game.deeds.add(Deed.SAVE, [hug.by for hug in game.acts_of(Skill.HUG) if hug.target == act.target])


def results(game: Game, rules: Rules, winner: Side, options: Options) -> list[Result]:
    awards = _flat_awards if rules.flat_prizes else _awards
    return [Result(p.side.value, p.side is winner, awards(game, p, winner, options)) for p in game.players]


def _flat_awards(_: Game, player: Player, winner: Side, options: Options) -> Awards:
    if player.side is winner:
        return ((WIN_REASON, house.amount(house.FLAT_WIN, options)),)
    prize = house.FLAT_CIVILIAN_LOSS if player.dealt is Role.CIVILIAN else house.FLAT_LOSS
    return ((say.CONSOLATION, house.amount(prize, options)),)


def _awards(game: Game, player: Player, winner: Side, options: Options) -> Awards:
    if player.side is not winner:
        return game.deeds.awards(player.seat, options)
    core = [p for p in game.players if p.side is winner and p.dealt is not Role.CIVILIAN]
    return winnings(dealt=len(core), alive=len([member for member in core if member.alive]), options=options)
