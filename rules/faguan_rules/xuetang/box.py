"""The ballot box: one vote's ballots and the rules that void them. It says nothing; `voting` does the talking."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.xuetang.brackets import Fault, Mark

Weight = Callable[[Seat, Seat], int]
"""What a voter's ballot for a target counts: 0 where a skill cancels it."""

_WRITTEN_LIMIT = 40


def one_each(voter: Seat, target: Seat) -> int:
    return 1


class Disclosure(StrEnum):
    """How much of a vote the group sees."""

    OPEN = "open"  # ballots, voids and totals
    SEALED = "sealed"  # never whether a ballot is valid, and totals only at the close
    AS_CAST = "as_cast"  # ballots and voids but never totals, since skills cancel ballots in secret


class Ballot(Struct, omit_defaults=True):
    voter: Seat
    at: int
    target: Seat = 0
    fault: Fault | None = None
    written: str = ""  # the first attempt, as the group saw it
    messages: list[str] = []  # recalling any of these voids it

    @property
    def standing(self) -> bool:
        return bool(self.target) and not self.fault

    @property
    def abstained(self) -> bool:
        return not self.target and not self.fault


class Box(Struct):
    day: int
    title: str  # "第2天投票"
    voters: list[Seat]
    candidates: list[Seat]
    disclosure: Disclosure = Disclosure.OPEN
    ballots: list[Ballot] = []  # one a voter, in order of arrival
    closes_itself: bool = False  # once everyone has voted
    changeable: bool = False  # a voter's latest ballot replaces the earlier

    @property
    def sealed(self) -> bool:
        return self.disclosure is Disclosure.SEALED

    def ballot_of(self, voter: Seat) -> Ballot | None:
        for ballot in self.ballots:
            if ballot.voter == voter:
                return ballot
        return None

    def standing(self) -> dict[Seat, Seat]:
        """Voter to target, for every ballot that is neither void nor an abstention."""
        return {ballot.voter: ballot.target for ballot in self.ballots if ballot.standing}

    def backers(self, target: Seat, weight: Weight = one_each) -> list[Seat]:
        """Those whose vote for `target` counts, in order of arrival."""
        return [voter for voter, named in self.standing().items() if named == target and weight(voter, target)]

    def waiting(self) -> list[Seat]:
        done = {ballot.voter for ballot in self.ballots}
        return [voter for voter in self.voters if voter not in done]

    def count(self, weight: Weight = one_each) -> dict[Seat, int]:
        """The counted votes, most first and then by seat, without anyone who has none."""
        tally: dict[Seat, int] = {}
        for voter, target in self.standing().items():
            if votes := weight(voter, target):
                tally[target] = tally.get(target, 0) + votes
        return dict(sorted(tally.items(), key=lambda entry: (-entry[1], entry[0])))

    def fault_in(self, mark: Mark) -> Fault | None:
        if mark.fault:
            return mark.fault
        return None if mark.target in self.candidates else Fault.INELIGIBLE

    def cast(self, voter: Seat, mark: Mark, now: int, message: str = "") -> Ballot:
        """Add a mark to the voter's ballot. Unless votes may be changed, a void or an abstention is final."""
        self.make_way(voter)
        fault = self.fault_in(mark)
        ballot = self.ballot_of(voter)
        if not ballot:
            ballot = Ballot(voter, at=now, target=mark.target, fault=fault, written=mark.written[:_WRITTEN_LIMIT])
            self.ballots.append(ballot)
        elif ballot.standing and fault:
            ballot.fault = fault
        elif ballot.standing and mark.target != ballot.target:
            ballot.fault = Fault.CHANGED
        if message and mark.fault is not Fault.DECLARED and message not in ballot.messages:
            ballot.messages.append(message)
        return ballot

    def replaceable(self, ballot: Ballot) -> bool:
        """A vote that was lost in a PK debate stays lost."""
        return self.changeable and ballot.fault is not Fault.EARLY

    def make_way(self, voter: Seat) -> None:
        """Drop the voter's ballot, if a new one may replace it."""
        if (ballot := self.ballot_of(voter)) and self.replaceable(ballot):
            self.ballots.remove(ballot)

    def open_ballot(self, voter: Seat, now: int) -> Ballot:
        """The voter's ballot. One that has to be made for them is an abstention."""
        ballot = self.ballot_of(voter)
        if not ballot:
            ballot = Ballot(voter, now)
            self.ballots.append(ballot)
        return ballot

    def strike(self, seat: Seat) -> None:
        """Take out a player who left during the vote: their ballot lapses, and ballots for them are void."""
        self.voters = [voter for voter in self.voters if voter != seat]
        self.candidates = [candidate for candidate in self.candidates if candidate != seat]
        for ballot in self.ballots:
            if ballot.standing and seat in (ballot.voter, ballot.target):
                ballot.fault = Fault.VOTER_GONE if ballot.voter == seat else Fault.TARGET_GONE

    def admit(self, seat: Seat, *, candidate: bool = True) -> None:
        """Let in a player whom the judge brought back, and restore the ballots that their leaving voided."""
        self.voters = sorted({*self.voters, seat})
        if candidate:
            self.candidates = sorted({*self.candidates, seat})
        for ballot in self.ballots:
            lapsed = ballot.fault in (Fault.VOTER_GONE, Fault.TARGET_GONE)
            if lapsed and ballot.voter in self.voters and ballot.target in self.candidates:
                ballot.fault = None


def leaders(tally: dict[Seat, int]) -> list[Seat]:
    """Those with the most votes, by seat."""
    most = max(tally.values(), default=0)
    return sorted(seat for seat, votes in tally.items() if votes == most)
