"""A classic version as the engine sees it."""

from collections.abc import Sequence
from typing import Any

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
from faguan_rules.classic import desk, manual, offers, orders, rounds, talk, texts, victory, views
from faguan_rules.classic.computer import ClassicComputer
from faguan_rules.classic.deck import scaled, seat_players
from faguan_rules.classic.rules import IN_TURN, NEEDLES, SPEECH, Rules, isolation_option
from faguan_rules.classic.state import SKILLS, Game, Phase, Role, upgrade
from faguan_rules.classic.verbs import NO_SURRENDER, SKILL_VERBS
from faguan_rules.xuetang import options as shared
from faguan_rules.xuetang.verbs import APPROVE, BALLOT_VERBS, DONE, FORGO, SURRENDER


class Classic(Version[Game]):
    state_type = Game
    state_format = 2

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.name = rules.name
        self.summary = texts.SUMMARIES[rules.name]
        self.players = rules.players
        self.computer = ClassicComputer(police_must_live=rules.specials == (Role.POLICE,))
        self.usual_players = max(12, sum(rules.reference.values()))
        self.ranked_as = rules.ranked_as or rules.name
        self.roles = tuple(role.value for role in rules.reference)
        skills = dict.fromkeys(skill for role in rules.reference for skill in SKILLS[role])
        surrender = (SURRENDER, APPROVE) if rules.may_surrender else (NO_SURRENDER,)
        self.verbs = (*BALLOT_VERBS, *(SKILL_VERBS[skill] for skill in skills), FORGO, DONE, *surrender)
        self.options = (
            shared.NIGHT,
            shared.DAY,
            shared.PK_DEBATE,
            shared.PK_VOTE,
            shared.reveal(rules.reveal),
            shared.pk_option(rules.pk),
            isolation_option(rules.isolation),
            shared.blast_option(rules.blast),
            *([NEEDLES] if Role.DOCTOR in rules.reference else []),
            IN_TURN,
            SPEECH,
            shared.STRICT_BALLOTS,
            shared.REVOTE,
            shared.DISCIPLINE,
            *rules.house_options(),
        )

    def deck(self, players: int) -> list[str]:
        return [role.value for role in scaled(self.rules, players)]

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        rules = self.rules.under(options)
        if victory.verdict(seat_players(deck), rules):
            raise Refusal(manual.over_at_once(rules))

    def describe(self, options: Options) -> str:
        return manual.describe(self.rules.under(options), options)

    def most_prompts(self, deck: Sequence[str], phase: str, *, dark: bool) -> int:
        if phase == Phase.LATE_NIGHT.value:
            return min(1, deck.count(Role.ANGEL.value))
        return len(deck) - deck.count(Role.CIVILIAN.value) if dark else 0

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        game = Game(seat_players(deck))
        rounds.begin(game, self.rules.under(turn.options), turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, self.rules, seat, table)

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        orders.submit(state, self.rules.under(turn.options), order, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        return talk.hear(state, heard, turn)

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        rounds.close_phase(state, self.rules.under(turn.options), turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state, table)

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        desk.intervene(state, self.rules.under(turn.options), intervention, turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, self.rules.under(table.options), viewer, table)

    def upgrade(self, state: dict[str, Any], stored_format: int) -> dict[str, Any]:
        return upgrade(state)
