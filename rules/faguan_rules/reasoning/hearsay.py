"""What everyone in the group has seen and heard, in a form to reason from."""

from msgspec import Struct

from faguan_engine.contract import Seat


class Report(Struct, frozen=True, array_like=True):
    """A check, as someone has claimed it."""

    by: Seat
    target: Seat
    guilty: bool
    unheard: bool = False  # the target had yet to speak that day


class Exit(Struct, frozen=True, array_like=True):
    night: int  # the latest that had opened
    by_night: bool
    alone: bool
    struck_by: Seat = 0  # who was seen to take them along


class Vote(Struct):
    phase_number: int
    night: int
    election: bool
    ballots: dict[Seat, Seat] = {}
    calls: dict[Seat, Seat] = {}  # whom each had said that they would vote for


class Plan(Struct, frozen=True, array_like=True):
    """警徽流: a checker says whom they will check, so that where the badge goes can tell the result if they die."""

    night: int  # for which it was given
    seats: list[Seat]


class Hearsay(Struct, omit_defaults=True):
    seats: int = 0
    people: list[Seat] = []
    night: int = 0  # the latest that has opened
    dark: bool = False
    phase_number: int = 0
    only_voting: bool = False  # the day's turns to speak are over
    exits: dict[Seat, Exit] = {}
    shown: dict[Seat, str] = {}
    votes: list[Vote] = []
    sheriff: Seat = 0

    roles: dict[Seat, str] = {}  # as claimed, in the order of the claims
    reports: list[Report] = []
    rivals: list[tuple[Seat, Seat]] = []  # one who claims to check has called another false
    saved: dict[Seat, Seat] = {}  # whom each says that they saved from the knife
    poisoned: dict[Seat, Seat] = {}
    findings: dict[Seat, dict[Seat, bool]] = {}  # of those who claim one of `Lore.other_checkers`
    plans: dict[Seat, Plan] = {}
    checking: dict[Seat, Seat] = {}  # whose last post named a check and left its result for the next
    stances: dict[Seat, dict[Seat, bool]] = {}  # each speaker's latest on each other seat: True for against
    withdrew: list[Seat] = []  # took a claim back
    caught: list[Seat] = []  # have contradicted themselves
    provoked: list[Seat] = []  # claimed their role only after a check had named them a villain
    missed_the_election: list[Seat] = []  # claimed their role only once there was a sheriff
    lines: int = 0
    last_line: dict[Seat, int] = {}  # the number of each seat's latest
    tones: dict[Seat, tuple[float, int]] = {}  # of each person, as `tone.heard` gives it
    claimed_in: dict[Seat, int] = {}  # and of the one in which they claimed their role
    claimed_after: dict[Seat, int] = {}  # which night
    recent: str = ""  # the end of what computers have said, so that the next can put it differently

    # Today's.
    spoke: list[Seat] = []
    calls: dict[Seat, Seat] = {}  # whom each has called on the table to vote out
    accusing: dict[Seat, Seat] = {}  # that seat, or else the last that they accused
    news: int = 0  # the number of the last line that gave a role or a check, or in which a person accused
    newsmaker: Seat = 0

    def claimants(self, role: str) -> list[Seat]:
        return [seat for seat, claimed in self.roles.items() if claimed == role]

    def reports_by(self, seat: Seat) -> dict[Seat, bool]:
        return {report.target: report.guilty for report in self.reports if report.by == seat}

    def denouncers(self, seat: Seat) -> list[Seat]:
        """Who has given this seat as a villain that they checked."""
        return [report.by for report in self.reports if report.target == seat and report.guilty]

    def accusers(self, seat: Seat) -> list[Seat]:
        return [by for by, target in self.accusing.items() if target == seat]

    def backers(self, seat: Seat) -> list[Seat]:
        return [by for by, stances in self.stances.items() if stances.get(seat) is False]

    def passed_over(self, seat: Seat) -> bool:
        """Whether, since this seat claimed its role, a night has taken others and left it."""
        deadly = {left.night for left in self.exits.values() if left.by_night}
        night = self.claimed_after.get(seat, self.night) + 1
        left = self.exits.get(seat)
        return night in deadly and (not left or left.night > night or (left.night == night and not left.by_night))

    def silent(self, seat: Seat) -> bool:
        """Whether a person has let a whole day's talk go by without a word. A computer does so to save messages."""
        a_day_is_over = self.only_voting or any(vote.night < self.night and not vote.election for vote in self.votes)
        return a_day_is_over and seat in self.people and seat not in self.last_line

    def days_stuck(self) -> int:
        """How many whole days, with the night on either side, have just passed without anyone leaving."""
        last_exit = max((left.night for left in self.exits.values()), default=0)
        return max(0, self.night - last_exit - 1)

    def left_today(self, seat: Seat) -> bool:
        return seat in self.exits and self.exits[seat].night == self.night
