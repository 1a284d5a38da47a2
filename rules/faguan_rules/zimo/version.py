"""紫陌 as the engine sees it."""

from collections.abc import Sequence

from faguan_engine.contract import (
    MASKS,
    Intervention,
    Offer,
    Option,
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
    scale_deck,
)
from faguan_rules.zimo import desk, offers, orders, rounds, schedule, talk, teams, texts, views
from faguan_rules.zimo.computer import ZimoComputer
from faguan_rules.zimo.deck import REFERENCE, deal_codes, read_codes, seat_players
from faguan_rules.zimo.state import VILLAINS, Game, Role
from faguan_rules.zimo.verbs import VERBS
from faguan_rules.zimo.victory import winner

CODES = Option("代号", texts.USUAL_CODES, texts.CODES_HELP, check=read_codes)


class Zimo(Version[Game]):
    name = "紫陌"
    summary = texts.SUMMARY
    state_type = Game
    secret_phases = ("day", "guess")
    computer = ZimoComputer()
    players = range(12, 61)
    usual_players = 48
    roles = tuple(role.value for role in Role)
    verbs = VERBS
    insists = True
    whole_days = True
    options = (MASKS, CODES, rounds.DAY, rounds.OVERTIME, rounds.GUESS, rounds.AIM)

    def deck(self, players: int) -> list[str]:
        return scale_deck({role.value: count for role, count in REFERENCE.items()}, players, Role.RANGER.value)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        if winner(seat_players(deck)):
            raise Refusal(texts.OVER_AT_ONCE)

    def describe(self, options: Options) -> str:
        return texts.RULES.format(where=texts.RULES_MASKED if options.masked else texts.RULES_OPEN)

    def reserved_names(self, options: Options) -> Sequence[str]:
        codes = (*texts.CODES.values(), *read_codes(options[CODES.name]).values())
        return [texts.JUDGE_TITLE, *(name for names in codes for name in names)]

    def preview(self, deck: Sequence[str], options: Options) -> list[str]:
        return schedule.lines(schedule.scaled(deck))

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        authors = (*VILLAINS, Role.SWORDSMAN, Role.MERCENARY)
        return sum(deck.count(role.value) for role in authors) if dark else 1

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        game = Game(seat_players(deck), schedule.scaled(deck))
        deal_codes(game.players, read_codes(turn.options[CODES.name]), turn.dice)
        teams.introduce(game)
        rounds.begin(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, seat, table)

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, order, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        return talk.hear(state, heard, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        rounds.close_phase(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state, table)

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)
