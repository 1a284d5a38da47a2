"""What a night's orders come to. They all take effect together, so nothing here looks at who has died tonight."""

from collections import defaultdict
from enum import Enum, auto

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.classic.state import GUNS, SPIRITS, Finding, Game, NightOrder, Phase, Player, Role, Skill


class Fate(Enum):
    HEALED = auto()
    REVIVED = auto()
    IMMUNE = auto()
    NEEDLED = auto()  # a first empty needle
    DISARMED = auto()
    KILLED = auto()
    OVERDOSED = auto()  # a second empty needle
    TAKEN = auto()


DEATHS = (Fate.KILLED, Fate.OVERDOSED, Fate.TAKEN)
NEEDLE_NIGHTS = 3


class Night(Struct):
    landed: dict[Seat, list[NightOrder]]  # on each player: aimed at them, or at the 花蝴蝶 who hugs them
    voided: list[NightOrder]  # aimed at a hugged player
    fates: dict[Seat, Fate]  # by seat, of all on whom something landed

    @property
    def dead(self) -> list[Seat]:
        return [seat for seat, fate in self.fates.items() if fate in DEATHS]

    def hits(self, seat: Seat, *skills: Skill) -> list[NightOrder]:
        return [act for act in self.landed.get(seat, ()) if act.skill in skills]


def resolve(game: Game, *, needles_fade: bool = False) -> Night:
    """Work the night out, changing nothing. With `needles_fade` an empty needle counts for three nights only."""
    hugs = {act.by: act.target for act in game.orders_of(Skill.HUG)}
    night = Night(landed=defaultdict(list), voided=[], fates={})
    for act in game.orders_of(Skill.KNIFE, Skill.SHOT, Skill.NEEDLE):
        if act.target in hugs.values():
            night.voided.append(act)
            continue
        night.landed[act.target].append(act)
        if act.target in hugs:
            night.landed[hugs[act.target]].append(act)

    fates = {seat: _fate(game, game[seat], night, needles_fade) for seat in night.landed}
    for act in game.orders_of(Skill.TAKE):
        if fates.get(act.by) is Fate.KILLED:
            night.landed[act.target].append(act)
            fates[act.target] = Fate.TAKEN
    # By seat: any other order would give away the causes.
    night.fates = dict(sorted(fates.items()))
    return night


def _fate(game: Game, player: Player, night: Night, needles_fade: bool) -> Fate:
    knives = night.hits(player.seat, Skill.KNIFE)
    shots = night.hits(player.seat, Skill.SHOT)
    needles = night.hits(player.seat, Skill.NEEDLE)
    quiet_gun = player.role in GUNS and all(act.by != player.seat for act in game.orders_of(Skill.SHOT))

    if not knives and not shots:
        faded = needles_fade and game.night - player.needled >= NEEDLE_NIGHTS
        first = not player.needled or faded
        if first and len(needles) == 1:
            return Fate.NEEDLED
        return Fate.DISARMED if quiet_gun else Fate.OVERDOSED

    if knives and player.role is Role.DEVIL:
        return Fate.IMMUNE
    if knives and player.role is Role.ANGEL and game[knives[0].by].role is Role.DEVIL:
        return Fate.IMMUNE
    if len(needles) >= len(knives) + len(shots):
        return Fate.HEALED
    if game.orders_of(Skill.REVIVE):
        return Fate.REVIVED
    return Fate.DISARMED if quiet_gun and not shots else Fate.KILLED


def apply(game: Game, night: Night) -> None:
    """Write the night into the players."""
    for seat, fate in night.fates.items():
        player = game[seat]
        if fate is Fate.NEEDLED:
            player.needled = game.night
        elif fate is not Fate.HEALED or night.hits(seat, Skill.KNIFE):
            player.needled = 0
        if fate is Fate.DISARMED:
            player.spent = True
        player.taken = fate is Fate.TAKEN
        player.alive = fate not in DEATHS
    for act in game.orders_of(Skill.SHOT, Skill.NEEDLE, Skill.HUG):
        game[act.by].aimed[game.night] = act.target
    for act in game.orders_of(Skill.SHOT, Skill.REVIVE):
        if game[act.by].dealt is not Role.SNIPER:
            game[act.by].spent = True


def finding(game: Game) -> Finding | None:
    """The answer to tonight's check. Ask before `apply`: it gives the role as it was at nightfall."""
    for check in game.orders_of(Skill.CHECK):
        target = game[check.target]
        if target.role in SPIRITS or any(hug.target == target.seat for hug in game.orders_of(Skill.HUG)):
            return Finding(game.night, target.seat, None)
        return Finding(game.night, target.seat, Role.AGENT if target.dealt is Role.AGENT else target.role)
    return None


def knifed_angel(game: Game) -> Seat | None:
    """The 天使 whom tonight's knife kills, and who may take someone along now."""
    if game.phase is not Phase.LATE_NIGHT:
        return None
    fates = resolve(game).fates
    return next((seat for seat in game.living(Role.ANGEL) if fates.get(seat) is Fate.KILLED), None)
