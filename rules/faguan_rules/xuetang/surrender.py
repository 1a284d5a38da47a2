"""Surrender: every living member of a team asks, and then the judge approves. Play goes on meanwhile."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from faguan_engine.contract import Offer, Order, Refusal, Seat, Table, Turn
from faguan_rules.xuetang import texts
from faguan_rules.xuetang.verbs import SURRENDER

Teams = Mapping[str, Sequence[Seat]]
"""The teams that may surrender, by name, each with the living players whose word it takes."""


def proclaim(team: str, turn: Turn) -> None:
    said = texts.SURRENDERED.format(team=team)
    turn.announce(said)
    turn.record(SURRENDER.name, [said])


class Surrender(Struct):
    asked: list[Seat] = []

    def offer(self, seat: Seat, teams: Teams) -> Offer:
        if not any(seat in members for members in teams.values()):
            return Offer(SURRENDER.name, closed=texts.MAY_NOT_SURRENDER)
        return Offer(SURRENDER.name, tail=True, listed=False)

    def submit(self, order: Order, teams: Teams, turn: Turn) -> None:
        """Take a /投降 or a /投降 取消. Follow it with `unopposed`."""
        name, members = next((name, members) for name, members in teams.items() if order.seat in members)
        withdraws = order.text in texts.WITHDRAW
        if order.seat not in self.asked:
            if order.text:
                raise Refusal(texts.NOT_ASKED if withdraws else texts.SURRENDER_ALONE)
            self._ask(order.seat, name, members, turn)
            return
        if not withdraws:
            raise Refusal(texts.ASKED_ALREADY)
        if name in self.agreed(teams):
            turn.tell_judges(texts.NO_LONGER_SURRENDERS.format(team=name))
        self.asked.remove(order.seat)
        said = texts.WITHDRAWN.format(who=turn.roster.label(order.seat))
        turn.reply(said)
        turn.tell([member for member in members if member != order.seat], said)

    def lapse(self, teams: Teams, turn: Turn) -> None:
        """Call as a phase closes. Only the consent of a whole team outlasts it."""
        agreed = self.agreed(teams)
        for name, members in teams.items():
            if name not in agreed and any(member in self.asked for member in members):
                turn.tell(members, texts.CONSENT_LAPSED)
        self.asked = [seat for seat in self.asked if any(seat in teams[name] for name in agreed)]

    def _ask(self, seat: Seat, name: str, members: Sequence[Seat], turn: Turn) -> None:
        self.asked.append(seat)
        missing = [member for member in members if member not in self.asked]
        said = texts.asked(turn.roster.label(seat), turn.roster.labels(missing), turn.judged)
        turn.reply(said)
        turn.tell([member for member in members if member != seat], said)
        if not missing:
            turn.tell_judges(texts.AWAITS_APPROVAL.format(team=name))

    def agreed(self, teams: Teams) -> list[str]:
        return [name for name, members in teams.items() if members and set(members) <= set(self.asked)]

    def unopposed(self, teams: Teams, table: Table) -> str | None:
        """The team whose surrender takes effect now, there being no judge to approve it.

        Ask after every exit too: the last member who held out may have gone.
        """
        return None if table.judged else next(iter(self.agreed(teams)), None)

    def approve(self, teams: Teams, text: str) -> str:
        """The team that the judge's /批准投降 means."""
        agreed = self.agreed(teams)
        if not agreed:
            raise Refusal(texts.NOTHING_TO_APPROVE)
        meant = [name for name in agreed if name in text] if text.strip() else agreed
        if len(meant) != 1:
            raise Refusal(texts.APPROVE_WHICH.format(teams="、".join(agreed), first=agreed[0]))
        return meant[0]

    def todo(self, teams: Teams) -> list[str]:
        return [texts.AWAITS_APPROVAL.format(team=name) for name in self.agreed(teams)]
