"""The deck for a table of any size."""

from collections.abc import Sequence

from faguan_engine.contract import scale_deck
from faguan_rules.classic.rules import Deck, Rules
from faguan_rules.classic.state import Player, Role


def scaled(rules: Rules, players: int) -> list[Role]:
    deck = [role for role, count in _counts(rules, players).items() for _ in range(count)]
    return deck + [Role.CIVILIAN] * (players - len(deck))


def _counts(rules: Rules, players: int) -> Deck:
    """How many of each role. Any seats left over go to 平民."""
    if rules.round_down:
        times = players // sum(rules.reference.values())
        return {role: count * times for role, count in rules.reference.items()}
    for small in rules.small_decks:
        if sum(small.values()) == players:
            return small
    reference = {role.value: count for role, count in rules.reference.items()}
    in_proportion = scale_deck(reference, players, Role.CIVILIAN.value)
    roles = [role for role in rules.reference if role is not Role.CIVILIAN]
    return {role: max(in_proportion.count(role), rules.fewest.get(role, 0)) for role in roles}


def seat_players(deck: Sequence[str]) -> list[Player]:
    return [Player(seat, Role(role)) for seat, role in enumerate(deck, 1)]
