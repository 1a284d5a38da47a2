"""三国 as the engine sees it."""

from collections.abc import Sequence

from faguan_engine.contract import (
    Intervention,
    Offer,
    Options,
    Order,
    Post,
    Recall,
    Refusal,
    Seat,
    Table,
    Turn,
    Version,
    View,
    Viewer,
)
from faguan_rules.sanguo import desk, offers, orders, rounds, talk, texts, verbs, views
from faguan_rules.sanguo.computer import SanguoComputer
from faguan_rules.sanguo.deck import CAST, Kingdom
from faguan_rules.sanguo.state import Game, new_game
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import DAY, DISCIPLINE, NIGHT, REVEAL, REVOTE, STRICT_BALLOTS, reveal

_HOUSE_RULES = (house.FLAT_WIN, house.FLAT_LOSS, *house.PAY, *house.FINES)


class Sanguo(Version[Game]):
    state_type = Game
    computer = SanguoComputer()
    ranked_as = "三国"
    options = (NIGHT, DAY, reveal(True), STRICT_BALLOTS, REVOTE, DISCIPLINE, *_HOUSE_RULES)

    def __init__(self, characters: Sequence[str]) -> None:
        self.name = f"三国{len(characters)}"
        self.summary = texts.summary(characters)
        self.players = range(len(characters), len(characters) + 1)
        self.roles = tuple(characters)
        self.verbs = verbs.for_cast(characters)

    def deck(self, players: int) -> list[str]:
        return list(self.roles)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        homes = {CAST[name].home for name in deck}
        if missing := [kingdom for kingdom in Kingdom if kingdom not in homes]:
            raise Refusal(texts.KINGDOM_MISSING.format(kingdom=missing[0]))

    def describe(self, options: Options) -> str:
        return texts.rules(self.roles, reveal=options.on(REVEAL))

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        return len(deck) if dark else 0

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        game = new_game(deck)
        rounds.begin(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, state[seat])

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, order, turn)

    def decline(self, state: Game, seat: Seat, verb: str, turn: Turn) -> bool:
        return orders.decline(state, state[seat], verb, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        return talk.hear(state, heard, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        rounds.close_phase(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state)

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)
