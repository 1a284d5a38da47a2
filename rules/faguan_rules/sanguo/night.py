"""Resolves a night. It changes the state and says nothing: `dawn` and `chronicle` tell the outcome."""

from collections import Counter
from enum import Enum, auto

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.sanguo.deck import ATTACK_POINTS, PLEAS_TO_TURN, POINTS, Kingdom, Rank, Skill
from faguan_rules.sanguo.state import Aim, Finding, Game, Player


class NightOrder(Struct, frozen=True):
    """An order in force, with its owner's place at nightfall."""

    seat: Seat
    side: Kingdom
    rank: Rank
    skill: Skill
    aim: Aim


class Twist(Enum):
    """What kept a blow from doing its damage."""

    TRUCE = auto()
    GUARDED = auto()
    ABSORBED = auto()


class Change(Struct, frozen=True):
    order: NightOrder
    points: int
    twist: Twist | None = None


class Account(Struct):
    """One player's arithmetic."""

    before: int
    changes: list[Change] = []

    @property
    def total(self) -> int:
        return self.before + sum(change.points for change in self.changes)


class Plea(Struct, frozen=True):
    kingdom: Kingdom
    target: Seat
    count: int  # 0 if the target cannot be persuaded


class Night(Struct):
    """All that happened in one night."""

    orders: list[NightOrder]
    foiled: set[Seat]
    submitted: list[NightOrder] = []
    accounts: dict[Seat, Account] = {}
    dead: list[Seat] = []
    contested: list[Seat] = []
    recruits: dict[Kingdom, Seat] = {}
    pleas: list[Plea] = []
    turned: list[Seat] = []

    def working(self, skill: Skill | None = None) -> list[NightOrder]:
        return [order for order in self.orders if order.seat not in self.foiled and skill in (None, order.skill)]

    def named(self, skill: Skill) -> set[Seat]:
        return {target for order in self.working(skill) for target in order.aim.targets}


def resolve(game: Game) -> Night:
    # Gathered once and by seat: whoever dies or changes sides tonight still orders, and arrival plays no part.
    orders = [
        NightOrder(player.seat, side=player.side, rank=player.rank, skill=skill, aim=aim)
        for player in game.players
        for skill in game.usable(player)
        if player.side and (aim := player.aim(skill)) and not aim.idle
    ]
    night = Night(orders, _foiled(orders))
    _submit(game, night)
    _fight(game, night)
    _scout(game, night)
    game.estranged = sorted(night.named(Skill.ESTRANGE))
    _recruit(game, night)
    _persuade(game, night)
    return night


def _foiled(orders: list[NightOrder]) -> set[Seat]:
    foils = {order.seat: order.aim.targets[0] for order in orders if order.skill is Skill.FOIL}

    def in_ring(seat: Seat) -> bool:
        at = seat
        for _ in foils:
            at = foils.get(at, 0)
            if at == seat:
                return True
        return False

    def is_foiled(seat: Seat) -> bool:
        return in_ring(seat) or any(target == seat and not is_foiled(by) for by, target in foils.items())

    return set(filter(is_foiled, foils.values()))


def _submit(game: Game, night: Night) -> None:
    for kingdom in {order.side for order in night.orders if order.skill is Skill.SUBMIT}:
        game.courts[kingdom].spent.append(Skill.SUBMIT)
    night.submitted = night.working(Skill.SUBMIT)
    offered = [(order.side, order.aim.kingdom) for order in night.submitted if order.aim.kingdom]
    game.truces = [(vassal, liege) for vassal, liege in offered if (liege, vassal) not in offered]


def _fight(game: Game, night: Night) -> None:
    guarded = night.named(Skill.GUARD)
    night.accounts = {player.seat: Account(player.hp) for player in game.survivors()}
    for order in night.working():
        points = ATTACK_POINTS[order.rank] if order.skill is Skill.ATTACK else POINTS.get(order.skill)
        if points:
            for seat in order.aim.targets:
                night.accounts[seat].changes.append(_land(game, order, points, game[seat], guarded=seat in guarded))
    for seat, account in night.accounts.items():
        game[seat].set_hp(account.total)
    night.dead = [seat for seat in night.accounts if not game[seat].alive]


def _land(game: Game, order: NightOrder, points: int, target: Player, *, guarded: bool) -> Change:
    if points > 0:
        return Change(order, points)
    if (target.side, order.side) in game.truces:
        return Change(order, 0, Twist.TRUCE)
    if guarded and order.skill is not Skill.PIERCE:
        return Change(order, 0, Twist.GUARDED)
    if not target.side:
        return Change(order, -points, Twist.ABSORBED)
    return Change(order, points)


def _scout(game: Game, night: Night) -> None:
    for order in night.working(Skill.SCOUT):
        target = game[order.aim.targets[0]]
        game[order.seat].findings.append(Finding(game.round, target.seat, target.hp))


def _recruit(game: Game, night: Night) -> None:
    wanted = dict.fromkeys((order.side, seat) for order in night.working(Skill.RECRUIT) for seat in order.aim.targets)
    lists_naming = Counter(seat for _, seat in wanted)
    night.contested = sorted(seat for seat, lists in lists_naming.items() if lists > 1)
    for kingdom, seat in wanted:
        player = game[seat]
        if player.alive and not player.side and seat not in night.contested and kingdom not in night.recruits:
            player.side = kingdom
            night.recruits[kingdom] = seat
            game.courts[kingdom].spent.append(Skill.RECRUIT)


def _persuade(game: Game, night: Night) -> None:
    for kingdom, seat in _approaches(night.orders):
        courted = game.courts[kingdom].courted
        courted[seat] = courted.get(seat, 0) + 1
    for kingdom, seat in _approaches(night.working()):
        player = game[seat]
        aligned_at_nightfall = player.side and seat not in night.recruits.values()
        if player.alive and aligned_at_nightfall and player.rank is not Rank.LORD:
            player.pleas[kingdom] = player.pleas.get(kingdom, 0) + 1
        count = player.pleas.get(kingdom, 0) if player.alive else 0
        night.pleas.append(Plea(kingdom, seat, count))
    for player in game.survivors():
        suitors = [kingdom for kingdom, count in player.pleas.items() if count >= PLEAS_TO_TURN]
        if len(suitors) == 1:
            _turn(game, player, suitors[0])
            night.turned.append(player.seat)
        else:
            player.pleas.update(dict.fromkeys(suitors, PLEAS_TO_TURN - 1))


def _approaches(orders: list[NightOrder]) -> list[tuple[Kingdom, Seat]]:
    return list(dict.fromkeys((order.side, order.aim.targets[0]) for order in orders if order.skill is Skill.PERSUADE))


def _turn(game: Game, player: Player, kingdom: Kingdom) -> None:
    assert player.side
    player.former = (player.side, player.rank)
    player.side = player.shown_side = kingdom
    player.turned = True
    player.pleas = {}
    if player.rank is Rank.VANGUARD:
        player.rank = Rank.WARRIOR
    for court in game.courts.values():
        court.courted.pop(player.seat, None)
