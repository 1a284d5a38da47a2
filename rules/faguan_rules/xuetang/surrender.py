"""Surrender: every living member of a team asks, and then the judge approves. Play goes on meanwhile."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from faguan_engine.contract import Offer, Refusal, Seat, Table, Turn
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
        return Offer(SURRENDER.name, closed=texts.ASKED_ALREADY if seat in self.asked else "", listed=False)

    def ask(self, seat: Seat, teams: Teams, turn: Turn) -> None:
        """Take a /投降. Follow it with `unopposed`."""
        self.asked.append(seat)
        name, members = next((name, members) for name, members in teams.items() if seat in members)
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
