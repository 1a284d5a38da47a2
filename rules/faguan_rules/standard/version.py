"""标准狼人杀 as the engine sees it."""

from collections.abc import Mapping, Sequence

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
from faguan_rules.standard import deck as decks
from faguan_rules.standard import desk, manual, offers, orders, rounds, skills, talk, texts, views
from faguan_rules.standard.computer import StandardComputer
from faguan_rules.standard.options import OPTIONS, rules_for
from faguan_rules.standard.roles import CARDS, OTHER_NAMES, Role, Side
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import VERBS


class Standard(Version[Game]):
    name = ranked_as = "标准狼人杀"
    summary = texts.SUMMARY
    state_type = Game
    secret_phases = ("election", "vote", "pk_vote", "parting")
    computer = StandardComputer()
    players = range(6, 19)
    usual_players = 9
    roles = tuple(role.value for role in Role)
    role_aliases = OTHER_NAMES
    boards = decks.BOARDS
    verbs = VERBS
    options = OPTIONS
    casual_by_default = True
    casual_name = "狼人杀"
    brief_cards = True

    def deck(self, players: int) -> list[str]:
        return decks.for_table(players)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        if {CARDS[Role(role)].side for role in deck} != set(Side):
            raise Refusal(texts.ONE_SIDED)

    def describe(self, options: Options) -> str:
        return texts.RULES

    def topics(self, options: Options) -> Mapping[str, str]:
        return manual.topics(options)

    def preview(self, deck: Sequence[str], options: Options) -> list[str]:
        return [manual.house_rules(deck, options)]

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        return sum(skills.is_prompted(Role(role), Phase(phase)) for role in deck)

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        players = [Player(seat, Role(role)) for seat, role in enumerate(deck, 1)]
        game = Game(players, rules_for(len(deck), turn.options))
        rounds.open_night(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, seat, table)

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, order, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        if isinstance(heard, Post) and not heard.private:
            talk.answer_closing(state, heard, turn)
        return False

    def decline(self, state: Game, seat: Seat, verb: str, turn: Turn) -> bool:
        return orders.decline(state, seat, verb, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        rounds.close_phase(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state, table)

    def may_close_early(self, state: Game) -> bool:
        # A short night would tell the table who is dead.
        return not state.dark

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)
