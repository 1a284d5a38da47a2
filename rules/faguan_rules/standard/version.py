"""标准狼人杀 as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from faguan_engine.contract import (
    Intervention,
    Offer,
    Options,
    Order,
    Seat,
    Table,
    Turn,
    Version,
    View,
    Viewer,
)
from faguan_rules import common
from faguan_rules.standard import cast, desk, manual, offers, orders, pack, rounds, texts, upgrade, views
from faguan_rules.standard import deck as decks
from faguan_rules.standard.boards import BOARDS
from faguan_rules.standard.computer import StandardComputer
from faguan_rules.standard.options import OPTIONS, rules_for
from faguan_rules.standard.roles import ALIASES, ROLES, SKILLS
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import CONCEDE, KILL, PUBLIC_VERBS

_DECKS = {name: board.deck for name, board in BOARDS.items()}
_BOARD_ALIASES = {alias: name for name, board in BOARDS.items() for alias in board.aliases}
_BOARD_OPTIONS = {name: board.options for name, board in BOARDS.items()}


class Standard(Version[Game]):
    name = ranked_as = "标准狼人杀"
    summary = texts.SUMMARY
    state_type = Game
    state_format = 2
    ballot_phases = ("election", "vote", "pk_vote")
    secret_phases = ("election", "vote", "pk_vote", "parting")
    computer = StandardComputer()
    players = range(6, 19)
    usual_players = 9
    roles = tuple(ROLES)
    role_aliases = ALIASES
    side_names = common.WOLF_SIDE_NAMES
    boards = _DECKS
    board_aliases = _BOARD_ALIASES
    board_options = _BOARD_OPTIONS
    verbs = (KILL, *dict.fromkeys(skill.verb for skill in SKILLS.values()), CONCEDE, *PUBLIC_VERBS)
    options = OPTIONS
    casual_by_default = True
    casual_name = "狼人杀"
    brief_cards = True
    quiet_turn = 20

    def deck(self, players: int) -> list[str]:
        return decks.for_table(players)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        decks.check(deck, options)

    def spare_cards(self, deck: Sequence[str]) -> int:
        return decks.spare_cards(deck)

    def may_be_spare(self, cards: Sequence[str]) -> bool:
        return decks.may_be_spare(cards)

    def describe(self, options: Options) -> str:
        return texts.RULES

    def topics(self, options: Options) -> Mapping[str, str]:
        return manual.topics(options)

    def preview(self, deck: Sequence[str], options: Options) -> list[str]:
        return [manual.house_rules(deck, options)]

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        return cast.most_letters(deck, Phase(phase))

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        cards = [ROLES[role].card for role in deck]
        size = len(turn.roster.seats)
        players = [Player(seat, card) for seat, card in enumerate(cards[:size], 1)]
        game = Game(players, rules_for(size, turn.options), spares=cards[size:])
        if not any(ROLES[role].delays_pack for role in deck):
            pack.introduce(game)
        rounds.open_night(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, seat, table)

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, order, turn)

    def decline(self, state: Game, seat: Seat, verb: str, turn: Turn) -> bool:
        return orders.decline(state, seat, verb, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        rounds.close_phase(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state, table)

    def may_close_early(self, state: Game) -> bool:
        # A short night would tell the table who is dead. A campaign that resumes has nobody to wait for.
        return not state.dark and state.phase is not Phase.CAMPAIGN

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        return upgrade.from_format_1(state)
