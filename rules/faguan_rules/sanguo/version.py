"""三国 as the engine sees it."""

from collections.abc import Sequence
from random import Random

from faguan_engine.contract import (
    Intervention,
    Move,
    Offer,
    Options,
    Order,
    Post,
    Recall,
    Refusal,
    Ruling,
    Seat,
    Table,
    Turn,
    Version,
    View,
    Viewer,
)
from faguan_rules.sanguo import exits, forms, offers, orders, phases, standin, victory, views
from faguan_rules.sanguo.cast import CAST, Kingdom
from faguan_rules.sanguo.state import Game, Phase, new_game
from faguan_rules.sanguo.texts import setup as say
from faguan_rules.sanguo.texts import verbs
from faguan_rules.xuetang import conduct, voting
from faguan_rules.xuetang.options import DAY, DISCIPLINE, NIGHT, REVEAL, STRICT_BALLOTS, reveal
from faguan_rules.xuetang.verbs import APPROVE, SURRENDER


class Sanguo(Version[Game]):
    state_type = Game
    ranked_as = "三国"
    options = (NIGHT, DAY, reveal(True), STRICT_BALLOTS, DISCIPLINE)

    def __init__(self, characters: Sequence[str]) -> None:
        self.name = f"三国{len(characters)}"
        self.summary = say.summary(characters)
        self.players = range(len(characters), len(characters) + 1)
        self.roles = tuple(characters)
        self.verbs = verbs.for_cast(characters)

    def deck(self, players: int) -> list[str]:
        return list(self.roles)

    def check_deck(self, deck: Sequence[str], options: Options) -> None:
        homes = {CAST[name].home for name in deck}
        if missing := [kingdom for kingdom in Kingdom if kingdom not in homes]:
            raise Refusal(say.KINGDOM_MISSING.format(kingdom=missing[0]))

    def describe(self, options: Options) -> str:
        return say.rules(self.roles, reveal=options.on(REVEAL))

    def start(self, deck: Sequence[str], turn: Turn) -> Game:
        game = new_game(deck)
        phases.open_night(game, turn)
        return game

    def offered(self, state: Game, seat: Seat, table: Table) -> list[Offer]:
        return offers.offered(state, state[seat])

    def submit(self, state: Game, order: Order, turn: Turn) -> None:
        player = state[order.seat]
        match order.verb:
            case _ if state.box and voting.takes(order):
                voting.submit(state.box, order, turn)
            case verbs.FORGO.name:
                orders.forgo(state, player, order.text, turn)
            case verbs.DONE.name:
                orders.finish(state, player, turn)
            case verbs.FORM.name:
                orders.send_kingdom_form(state, player, turn)
            case verbs.DEFY.name:
                exits.defy(state, player, turn)
            case SURRENDER.name:
                state.surrender.ask(order.seat, victory.may_surrender(state), turn)
                victory.settle(state, turn)
            case _:
                orders.take(state, order, turn)

    def hear(self, state: Game, heard: Post | Recall, turn: Turn) -> bool:
        player = state[heard.seat]
        if isinstance(heard, Recall):
            return voting.hear(state.box, heard, turn)
        # In private the slash is optional, and a draft that is shown to the team or the judge is no order.
        if heard.private and heard.text.lstrip().startswith(verbs.QUOTING):
            return False
        if forms.hear(state, heard, turn) or voting.hear(state.box, heard, turn, offers.why_no_vote(player)):
            return True
        if not heard.private:
            if offence := conduct.talk_offence(alive=player.alive, night=state.phase is Phase.NIGHT):
                conduct.report(turn, heard.seat, offence)
            elif heard.seat not in state.spoke:
                state.spoke.append(heard.seat)
        return False

    def expire(self, state: Game, timer: str, turn: Turn) -> None:
        if state.box:
            phases.close_day(state, state.box, turn)
        else:
            phases.close_night(state, turn)

    def pending(self, state: Game, table: Table) -> dict[Seat, str]:
        return offers.pending(state)

    def intervene(self, state: Game, intervention: Intervention, turn: Turn) -> None:
        match intervention.verb:
            case Ruling.REMOVE | Ruling.OUT:
                exits.remove(state, intervention, turn)
            case Ruling.BACK:
                exits.bring_back(state, intervention, turn)
            case Ruling.VALID | Ruling.VOID:
                voting.rule(state.box, intervention, turn)
            case APPROVE.name:
                name = state.surrender.approve(victory.may_surrender(state), intervention.text)
                victory.concede(state, Kingdom(name), turn)

    def view(self, state: Game, viewer: Viewer, table: Table) -> View:
        return views.view(state, viewer, table)

    def stand_in(self, seat: Seat, view: View, offers: Sequence[Offer], dice: Random) -> list[Move]:
        return standin.play(seat, view, offers, dice)
