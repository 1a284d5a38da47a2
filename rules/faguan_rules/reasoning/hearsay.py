"""What everyone in the group has seen and heard, in a form to reason from."""

from msgspec import Struct

from faguan_engine.contract import Post, Seat, Sight
from faguan_rules.reasoning import claims
from faguan_rules.reasoning.lore import Lore

ELECTION = "election"
_VOTING = ("day", "vote", "pk_vote", ELECTION)
_RECENT = 500  # characters


class Report(Struct, frozen=True, array_like=True):
    """A check, as someone has claimed it."""

    by: Seat
    target: Seat
    guilty: bool


class Exit(Struct, frozen=True, array_like=True):
    night: int  # the latest that had opened
    by_night: bool
    alone: bool


class Vote(Struct):
    phase_number: int
    night: int
    election: bool
    ballots: dict[Seat, Seat] = {}


class Hearsay(Struct, omit_defaults=True):
    night: int = 0  # the latest that has opened
    dark: bool = False
    phase_number: int = 0
    exits: dict[Seat, Exit] = {}
    shown: dict[Seat, str] = {}
    votes: list[Vote] = []

    roles: dict[Seat, str] = {}  # as claimed, in the order of the claims
    reports: list[Report] = []
    rivals: list[tuple[Seat, Seat]] = []  # one who claims to check has called another false
    saved: dict[Seat, Seat] = {}  # whom each says that they saved from the knife
    caught: list[Seat] = []  # have contradicted themselves
    provoked: list[Seat] = []  # claimed their role only after a check had named them a villain
    lines: int = 0
    last_line: dict[Seat, int] = {}  # the number of each seat's latest
    claimed_in: dict[Seat, int] = {}  # and of the one in which they claimed their role
    claimed_after: dict[Seat, int] = {}  # which night
    recent: str = ""  # the end of what computers have said, so that the next can put it differently

    # Today's.
    spoke: list[Seat] = []
    accusing: dict[Seat, Seat] = {}
    trusting: dict[Seat, Seat] = {}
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

    def passed_over(self, seat: Seat) -> bool:
        """Whether, since this seat claimed its role, a night has taken others and left it."""
        deadly = {left.night for left in self.exits.values() if left.by_night}
        night = self.claimed_after.get(seat, self.night) + 1
        left = self.exits.get(seat)
        return night in deadly and (not left or left.night > night or (left.night == night and not left.by_night))

    def silent(self, seat: Seat) -> bool:
        """Whether a whole day has gone by, and this seat has yet to say a word."""
        return seat not in self.last_line and any(vote.night < self.night and not vote.election for vote in self.votes)

    def days_stuck(self) -> int:
        """How many whole days, with the night on either side, have just passed without anyone leaving."""
        last_exit = max((left.night for left in self.exits.values()), default=0)
        return max(0, self.night - last_exit - 1)

    def left_today(self, seat: Seat) -> bool:
        return seat in self.exits and self.exits[seat].night == self.night


def watch(hearsay: Hearsay, sight: Sight, lore: Lore) -> None:
    _note_exits(hearsay, sight)
    if sight.dark and not hearsay.dark:
        hearsay.night += 1
        hearsay.spoke = []
        hearsay.accusing = {}
        hearsay.trusting = {}
        hearsay.newsmaker = 0
    hearsay.dark = sight.dark
    if sight.phase in _VOTING and sight.phase_number != hearsay.phase_number:
        hearsay.votes.append(Vote(sight.phase_number, hearsay.night, election=sight.phase == ELECTION))
    hearsay.phase_number = sight.phase_number
    if hearsay.votes and sight.view.votes:
        hearsay.votes[-1].ballots = dict(sight.view.votes)
    for post in sight.heard:
        # What the dead say after their last words is not meant to count.
        if post.seat not in hearsay.exits or hearsay.left_today(post.seat):
            _hear(hearsay, post, sight, lore)


def _note_exits(hearsay: Hearsay, sight: Sight) -> None:
    rows = sight.view.rows
    hearsay.shown = {row.seat: row.shown for row in rows if row.shown}
    for seat in [seat for seat in hearsay.exits if rows[seat - 1].alive]:
        del hearsay.exits[seat]
    gone = [row.seat for row in rows if not row.alive and row.seat not in hearsay.exits]
    if not gone:
        return
    # Dawn may come after an election, so it is known as the day's first change of phase at which someone leaves.
    voted = any(vote.night == hearsay.night and not vote.election for vote in hearsay.votes)
    first = not any(map(hearsay.left_today, hearsay.exits))
    dawn = hearsay.night > 0 and first and not voted and sight.phase_number != hearsay.phase_number
    for seat in gone:
        hearsay.exits[seat] = Exit(hearsay.night, by_night=dawn, alone=len(gone) == 1)


def _hear(hearsay: Hearsay, post: Post, sight: Sight, lore: Lore) -> None:
    seat = post.seat
    said = claims.read(post.text, sight.roster, lore.roles)
    hearsay.lines += 1
    hearsay.last_line[seat] = hearsay.lines
    if seat not in sight.people:
        hearsay.recent = (hearsay.recent + post.text)[-_RECENT:]
    if seat not in hearsay.spoke:
        hearsay.spoke.append(seat)
    if said.disowned and said.disowned == hearsay.roles.get(seat):
        _withdraw(hearsay, seat)
    if said.role in sight.deck:
        _claim(hearsay, seat, said.role, lore)
    _take_checks(hearsay, seat, said, sight, lore)
    if said.saved and seat in hearsay.roles:
        hearsay.saved[seat] = said.saved

    guilty = [target for target, verdict in said.checks.items() if verdict]
    accused = [target for target in (*guilty, *said.accused) if target != seat]
    for target in accused:
        both_check = hearsay.roles.get(seat) == hearsay.roles.get(target) == lore.checker
        if both_check and (seat, target) not in hearsay.rivals:
            hearsay.rivals.append((seat, target))
        if target not in hearsay.exits:
            hearsay.accusing[seat] = target
    if trusted := [target for target in said.trusted if target != seat]:
        hearsay.trusting[seat] = trusted[-1]
    if said.checks or said.role not in ("", lore.plain) or (accused and seat in sight.people):
        hearsay.news = hearsay.lines
        hearsay.newsmaker = seat


def _claim(hearsay: Hearsay, seat: Seat, role: str, lore: Lore) -> None:
    earlier = hearsay.roles.get(seat)
    if earlier == role:
        return
    # To have hidden behind the plain role is no lie.
    if earlier not in (None, lore.plain):
        _catch(hearsay, seat)
    _withdraw(hearsay, seat)
    hearsay.roles[seat] = role
    hearsay.claimed_in[seat] = hearsay.lines
    hearsay.claimed_after[seat] = hearsay.night
    if hearsay.denouncers(seat) and seat not in hearsay.provoked:
        hearsay.provoked.append(seat)


def _withdraw(hearsay: Hearsay, seat: Seat) -> None:
    hearsay.roles.pop(seat, None)
    hearsay.saved.pop(seat, None)
    hearsay.reports = [report for report in hearsay.reports if report.by != seat]


def _catch(hearsay: Hearsay, seat: Seat) -> None:
    if seat not in hearsay.caught:
        hearsay.caught.append(seat)


def _take_checks(hearsay: Hearsay, seat: Seat, said: claims.Statement, sight: Sight, lore: Lore) -> None:
    checks = said.checks
    if said.role == lore.checker and not checks:
        checks = said.judged
    checks = {target: guilty for target, guilty in checks.items() if target != seat}
    if not checks or lore.checker not in sight.deck:
        return
    if hearsay.roles.get(seat) != lore.checker:
        known = {(report.target, report.guilty) for report in hearsay.reports}
        # To give a result that nobody has given is to claim the role. To repeat one is not.
        if seat in hearsay.roles or known.issuperset(checks.items()):
            return
        _claim(hearsay, seat, lore.checker, lore)
    earlier = hearsay.reports_by(seat)
    if any(earlier.get(target, guilty) != guilty for target, guilty in checks.items()):
        _catch(hearsay, seat)
    hearsay.reports = [report for report in hearsay.reports if report.by != seat or report.target not in checks]
    hearsay.reports += [Report(seat, target, guilty) for target, guilty in checks.items()]
    if len(earlier | checks) > hearsay.night:
        _catch(hearsay, seat)
