"""Every combination of a 4.0 night's orders, checked against the rules restated one at a time."""

from itertools import product

import pytest

from faguan_rules.classic import V2, V3, V4, V7, night
from faguan_rules.classic.state import Game, NightOrder, Player, Role, Side, Skill
from faguan_rules.classic.victory import verdict

DECK = (Role.KILLER, Role.POLICE, Role.SNIPER, Role.DOCTOR, Role.BUTTERFLY, Role.CIVILIAN)
KILLER, POLICE, SNIPER, DOCTOR, BUTTERFLY, CIVILIAN = SEATS = range(1, 7)
CHOICES = (0, *SEATS)


def table(needled, armed, acts):
    players = [Player(seat, role, needled=int(needled)) for seat, role in zip(SEATS, DECK, strict=True)]
    players[SNIPER - 1].spent = not armed
    return Game(players, night=2, orders=acts)


def played(game):
    outcome = night.resolve(game)
    night.apply(game, outcome)
    return outcome


@pytest.mark.parametrize("armed", [True, False])
@pytest.mark.parametrize("needled", [False, True])
def test_every_combination_holds_the_rules(needled, armed):
    hugs = [seat for seat in CHOICES if seat != BUTTERFLY]
    for orders in product(CHOICES, CHOICES if armed else [0], CHOICES, hugs):
        knife, shot, needle, hug = orders
        givers = ((KILLER, Skill.KNIFE), (SNIPER, Skill.SHOT), (DOCTOR, Skill.NEEDLE), (BUTTERFLY, Skill.HUG))
        acts = [NightOrder(by, skill, target) for (by, skill), target in zip(givers, orders, strict=True) if target]

        for checked in SEATS:
            answer = night.finding(table(needled, armed, [*acts, NightOrder(POLICE, Skill.CHECK, checked)])).role
            true_role = Role.CIVILIAN if checked == SNIPER and not armed else DECK[checked - 1]
            assert answer == (None if checked == hug else true_role), orders

        game = table(needled, armed, acts)
        outcome = played(game)
        assert outcome.dead == [player.seat for player in game.players if not player.alive], orders

        # Neither the order of arrival nor a check changes anything.
        other = table(needled, armed, [NightOrder(POLICE, Skill.CHECK, KILLER), *reversed(acts)])
        played(other)
        assert other.players == game.players, orders

        for player in game.players:
            exposed_as = BUTTERFLY if player.seat == hug else player.seat
            knifed, was_shot, pricked = (target == exposed_as for target in (knife, shot, needle))
            quiet_gun = player.seat == SNIPER and armed and not shot
            empty = pricked and not knifed and not was_shot
            mortal = knifed + was_shot > pricked or (empty and needled)
            spared = mortal and quiet_gun and not was_shot
            where = (orders, player)

            assert player.alive == (not mortal or spared), where
            assert player.spent == (player.seat == SNIPER and (spared or not armed)), where
            if player.alive:
                cleared = spared or (pricked and knifed)
                assert bool(player.needled) == (not cleared and (needled or empty)), where


def first_nights(deck):
    """Each game after a first night with one knife on a non-killer or one shot, and any hug or parting skill."""
    seats = {}
    for seat, role in enumerate(deck, 1):
        seats.setdefault(Role(role), []).append(seat)
    targets = [seat for holders in seats.values() for seat in holders[:2]]
    attacks = [
        NightOrder(seats[Role.KILLER][0], Skill.KNIFE, seat) for seat in targets if seat not in seats[Role.KILLER]
    ]
    guns = seats.get(Role.AGENT, []) + seats.get(Role.SNIPER, [])
    attacks += [NightOrder(gun, Skill.SHOT, seat) for gun in guns[:1] for seat in targets]
    extras = [
        [NightOrder(holder, skill, seat)]
        for role, skill in ((Role.BUTTERFLY, Skill.HUG), (Role.ANGEL, Skill.TAKE))
        for holder in seats.get(role, [])[:1]
        for seat in targets
        if seat != holder
    ]
    for attack, extra in product(attacks, [[], *extras]):
        game = Game([Player(seat, Role(role)) for seat, role in enumerate(deck, 1)], night=1, orders=[attack, *extra])
        played(game)
        yield game


@pytest.mark.parametrize("version", [V2, V3, V4, V7], ids=lambda version: version.name)
def test_no_one_attack_decides_a_scaled_game_before_the_first_vote(version):
    for size in version.players:
        deck = version.deck(size)
        assert len(deck) == size
        for game in first_nights(deck):
            assert verdict(game.players, version.rules) is None, (deck, game.orders)


def test_two_needles_cancel_two_attacks_and_two_empty_ones_kill():
    roles = (Role.KILLER, Role.SNIPER, Role.DOCTOR, Role.DOCTOR, Role.CIVILIAN)
    needles = [NightOrder(3, Skill.NEEDLE, 5), NightOrder(4, Skill.NEEDLE, 5)]

    def dead(acts):
        return played(Game([Player(seat, role) for seat, role in enumerate(roles, 1)], night=1, orders=acts)).dead

    assert dead([NightOrder(1, Skill.KNIFE, 5), NightOrder(2, Skill.SHOT, 5), *needles]) == []
    assert dead([NightOrder(1, Skill.KNIFE, 5), *needles]) == []
    assert dead(needles) == [5]


def test_a_hug_passes_an_attack_on_only_once():
    roles = (Role.KILLER, Role.BUTTERFLY, Role.BUTTERFLY, Role.CIVILIAN)
    acts = [NightOrder(1, Skill.KNIFE, 2), NightOrder(2, Skill.HUG, 3), NightOrder(3, Skill.HUG, 4)]
    assert played(Game([Player(seat, role) for seat, role in enumerate(roles, 1)], night=1, orders=acts)).dead == [2, 3]


@pytest.mark.parametrize(
    ("living", "winner"),
    [
        ((), Side.KILLERS),
        ((Role.POLICE,), Side.KILLERS),
        ((Role.CIVILIAN,), Side.GOOD),
        ((Role.KILLER, Role.CIVILIAN, Role.CIVILIAN), Side.KILLERS),
        ((Role.KILLER, Role.DOCTOR, Role.CIVILIAN), None),
        ((Role.KILLER, Role.KILLER, Role.DOCTOR, Role.CIVILIAN), Side.KILLERS),
    ],
)
def test_victory_when_sides_fall_together(living, winner):
    won = verdict([Player(seat, role) for seat, role in enumerate(living, 1)], V4.rules)
    assert (won and won[0]) == winner
