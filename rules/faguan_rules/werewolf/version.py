"""狼人 as the engine sees it."""

from collections.abc import Sequence

from msgspec.structs import replace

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
from faguan_rules import common
from faguan_rules.werewolf import desk, mayor, offers, orders, rounds, talk, texts, victory, views
from faguan_rules.werewolf.computer import WerewolfComputer
from faguan_rules.werewolf.deck import scaled, seat_players
from faguan_rules.werewolf.state import Game, Phase, Role
from faguan_rules.werewolf.verbs import VERBS
from faguan_rules.xuetang import house
from faguan_rules.xuetang import options as shared

# A quarter of the usual quick night would leave 女巫 no time to read and answer.
NIGHT = replace(shared.NIGHT, quick="2分钟")


class Werewolf(Version[Game]):
    name = ranked_as = "狼人"
    summary = texts.SUMMARY
    state_type = Game
    side_names = common.WOLF_SIDE_NAMES
    secret_phases = ("election",)
    attended_phases = ("election", "day")
    ballot_phases = ("election",)
    computer = WerewolfComputer()
    players = range(6, 31)
    usual_players = 16
    roles = tuple(role.value for role in Role)
    verbs = VERBS
    options = (
        NIGHT,
        shared.DAY,
        shared.PK_DEBATE,
        shared.PK_VOTE,
        shared.reveal(False),
        shared.pk_option(True),
        shared.blast_option(False),
        shared.STRICT_BALLOTS,
        shared.REVOTE,
        shared.DISCIPLINE,
        house.parity_option(False),
        house.last_words_option(None),
        *house.PRIZES,
        house.LOVERS_WIN,
        *house.PAY,
        *house.FINES,
    )

    def deck(self, players: int) -> list[str]:
        return [role.value for role in scaled(players)]

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        if victory.winner(Game(seat_players(deck)), options):
            raise Refusal(texts.OVER_AT_ONCE + (texts.TOO_MANY_WOLVES if house.parity(options) else ""))

    def describe(self, options: Options) -> str:
        return texts.rules(options)

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        """A hunter or a 替罪羊 may leave at any close, and two lovers may be mere villagers."""
        leavers = deck.count(Role.HUNTER.value) + deck.count(Role.SCAPEGOAT.value)
        if phase == Phase.LATE_NIGHT.value:
            return deck.count(Role.WITCH.value)
        if not dark:
            return leavers
        actors = sum(deck.count(role.value) for role in (Role.WOLF, Role.SEER, Role.GUARD))
        return actors + leavers + 2 * deck.count(Role.CUPID.value)

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        game = Game(seat_players(deck))
        rounds.begin(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, seat, table)

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, order, turn)

    def decline(self, state: Game, seat: Seat, verb: str, turn: Turn) -> bool:
        return orders.decline(state[seat], verb, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        return talk.hear(state, heard, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        if timer == mayor.MIDDAY:
            mayor.draw(state, turn)
        else:
            rounds.close_phase(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state, table)

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)
