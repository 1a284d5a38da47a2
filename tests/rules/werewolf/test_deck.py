from collections import Counter

from faguan_engine.model import registry
from faguan_rules.werewolf.deck import scaled, seat_players
from faguan_rules.werewolf.state import Kind, Role


def test_no_first_night_can_wipe_out_a_part_of_a_scaled_deck():
    for size in registry.version("狼人").players:
        deck = scaled(size)
        kinds = Counter(player.kind for player in seat_players(deck))
        witches, hunters, cupids = (deck.count(role) for role in (Role.WITCH, Role.HUNTER, Role.CUPID))
        # The bite, each poison and each pair of lovers cost one life. A mark falls only with its 猎人, who is special.
        deaths = 1 + witches + cupids
        assert min(kinds[Kind.WOLF], kinds[Kind.VILLAGER]) > deaths, size
        assert kinds[Kind.SPECIAL] > deaths + hunters, size
