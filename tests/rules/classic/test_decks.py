from itertools import product

import pytest

from faguan_rules.classic import V1, V2, V3, V4, V7, night, victory
from faguan_rules.classic.state import SKILLS, Game, NightOrder, Player, Role, Side, Skill

DEADLY = (Skill.KNIFE, Skill.SHOT, Skill.HUG, Skill.TAKE)


@pytest.mark.parametrize("version", [V1, V2, V3, V4, V7], ids=lambda version: version.name)
def test_no_first_night_decides_a_scaled_deck_unless_the_killers_knife_their_own(version):
    for size in range(version.players[0], 19):
        deck = [Role(role) for role in version.deck(size)]
        seats = [seat for seat, role in enumerate(deck, 1) if deck[:seat].count(role) <= 2]
        actors = [(deck.index(r) + 1, s) for r in set(deck) - {Role.DEVIL} for s in SKILLS[r] if s in DEADLY]
        for targets in product(seats, repeat=len(actors)):
            game = Game([Player(seat, role) for seat, role in enumerate(deck, 1)], night=1)
            game.orders = [NightOrder(by, skill, target) for (by, skill), target in zip(actors, targets, strict=True)]
            if game[game.orders_of(Skill.KNIFE)[0].target].side is Side.GOOD:
                night.apply(game, night.resolve(game))
                assert not victory.verdict(game.players, version.rules), (size, game.orders)


def test_the_reference_sizes_get_the_rulebooks_decks():
    for version in (V2, V3, V4, V7):
        reference = [role for role, count in version.rules.reference.items() for _ in range(count)]
        assert version.deck(len(reference)) == reference
    assert [V1.deck(size).count("杀手") for size in (6, 11, 12, 18)] == [1, 1, 2, 3]
