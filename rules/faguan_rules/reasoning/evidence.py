"""Turns the hearsay into terms, each of which adds a fitted weight to the worlds in which it holds.

A *story* says which claims are true. A *world* is a story and a set of villains. A term holds in the worlds in which
all of its seats are villains, so one without seats is about the story itself. `belief` sums the terms, and
`bench.belief` fits their weights.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import log, sqrt
from typing import NamedTuple

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.reasoning import tone
from faguan_rules.reasoning.hearsay import Hearsay, Report
from faguan_rules.reasoning.lore import Lore

DERIVED = "is not fitted"  # what follows from the deck, or no game shows: its amount is a logarithm of odds

_MOST_CLAIMANTS = 5
_MOST_DISPUTES = 2  # besides that over who checks
_MOST_VOTES = 4
_LARGEST_BLOC = 4
_MISHEARD = 0.1  # that what was taken for a finding was only an opinion
_KEEPS_QUIET = 0.05
_STAYS_OUT = 0.1  # that a checker who speaks at once did not run for sheriff
_SILENT = 3.0  # no game to fit on has a silent seat, which would else look cleaner than anyone who speaks
_TONE = 3.0  # makes its amounts as large as the others', so that the fit holds it back no more than them
_LOUDEST = 3.0
_UNLIKELIEST = 0.002


class Standpoint(Struct):
    """What someone knows for certain, or pretends to."""

    seat: Seat
    role: str
    known: dict[Seat, bool]  # True for a villain
    checkers: frozenset[Seat] | None = None  # all of them, if it is one
    saved: Seat = 0  # from the knife
    poisoned: Seat = 0
    clues: dict[Seat, float] = {}  # factors on a seat's odds


class Term(NamedTuple):
    name: str
    seats: tuple[Seat, ...] = ()
    amount: float = 1.0
    by: Seat = 0  # whose conduct it is about: people and computers give themselves away differently


class Story(Struct):
    honest: tuple[Seat, ...]  # of those who claim to check
    holders: dict[str, Seat]  # of each role in dispute; 0 if it is none of its claimants
    fixed: dict[Seat, bool]
    terms: list[Term]


class Evidence:
    def __init__(self, hearsay: Hearsay, standpoint: Standpoint, deck: Sequence[str], lore: Lore) -> None:
        self.hearsay = hearsay
        self.standpoint = standpoint
        self.deck = deck
        self.lore = lore
        self.villains = sum(role in lore.villains for role in deck)
        self.claimants = hearsay.claimants(lore.checker)[-_MOST_CLAIMANTS:]
        self.disputed = self._disputed_roles()

        pack = self.villains - sum(role in lore.loners for role in deck)
        self._acquainted = pack / max(1, self.villains)  # the share of the villains who know each other

        # How often an honest check is wrong.
        swapped = 2 / hearsay.seats if self._has(lore.swappers) else 0
        turned = sum(role in lore.turncoats for role in deck) / hearsay.seats
        self._villain_passes = swapped + sum(role in lore.disguised for role in deck) / max(1, self.villains)
        self._good_fails = swapped / 2 + turned
        shown = {seat: role in lore.villains for seat, role in hearsay.shown.items()}
        answers = {seat: guilty for seat, guilty in standpoint.known.items() if seat not in shown}
        self._own_unsure = {
            seat: guilty
            for seat, guilty in answers.items()
            if standpoint.checkers and seat not in standpoint.checkers and self._doubt_of(guilty)
        }
        self.known = {seat: guilty for seat, guilty in answers.items() if seat not in self._own_unsure} | shown
        self._acts = list(self._acts_of_others())

    def _has(self, roles: Sequence[str]) -> bool:
        return any(role in self.deck for role in roles)

    def _doubt_of(self, guilty: bool) -> float:
        return self._good_fails if guilty else self._villain_passes

    def _disputed_roles(self) -> list[str]:
        """Those whose claims need a story: several claim the one card, or its holder would know of the nights."""
        hearsay, lore = self.hearsay, self.lore
        roles = [
            role
            for role, count in Counter(hearsay.roles.values()).items()
            if role not in (lore.checker, lore.villager)
            and self.deck.count(role) == 1
            and not self._known_holders(role)
            if count > 1 or role in (lore.healer, *lore.other_checkers)
        ]
        return roles[-_MOST_DISPUTES:]

    def _known_holders(self, role: str) -> set[Seat]:
        holders = {seat for seat, shown in self.hearsay.shown.items() if shown == role}
        return holders | {self.standpoint.seat} if self.standpoint.role == role else holders

    # What does not depend on the story.

    def common(self) -> Iterator[Term]:
        yield from self._exits()
        yield from self._claims()
        yield from self._conduct()
        yield from self._testimony(self.standpoint.saved, self.standpoint.poisoned)
        for seat, guilty in self._own_unsure.items():
            yield from _unsure(seat, guilty, self._doubt_of(guilty))
        for seat, factor in self.standpoint.clues.items():
            yield Term(DERIVED, (seat,), log(max(_UNLIKELIEST, factor)))

    def _exits(self) -> Iterator[Term]:
        hearsay, lore = self.hearsay, self.lore
        may_be_slain = self._has(lore.protectors) and self._has(lore.slayers)
        shooters = {left.struck_by for left in hearsay.exits.values()}
        for seat, left in hearsay.exits.items():
            if left.by_night:
                yield Term("died at night", (seat,), by=seat)
                if not left.alone:
                    yield Term("died with others", (seat,), by=seat)
                elif may_be_slain and left.night > 1:
                    yield Term("died alone where the knife can fail", (seat,), by=seat)
                if left.night == 1:
                    yield Term("died in the first night", (seat,), by=seat)
            else:
                yield Term("was shot" if left.struck_by else "was voted out", (seat,))
            if hearsay.roles.get(seat) in lore.shooters and seat not in shooters and (left.alone or not left.by_night):
                yield Term("claimed a gun and did not shoot", (seat,))
        for night in {left.night for left in hearsay.exits.values() if left.by_night and not left.alone}:
            dead = [seat for seat, left in hearsay.exits.items() if left.by_night and left.night == night]
            if len(dead) == 2 and not self._has(lore.binders):
                yield Term("both of a night's dead", (dead[0], dead[1]))

    def _claims(self) -> Iterator[Term]:
        hearsay, lore = self.hearsay, self.lore
        for seat in hearsay.caught:
            yield Term("lies", (seat,), by=seat)
        for seat in set(hearsay.withdrew):
            yield Term("took a claim back", (seat,), by=seat)
        for seat in range(1, hearsay.seats + 1):
            role = hearsay.roles.get(seat)
            if seat not in hearsay.exits and hearsay.silent(seat):
                yield Term(DERIVED, (seat,), log(_SILENT))
            if role is None or role == lore.checker or role in self.disputed:
                continue
            if role == lore.villager:
                yield Term("claims to be a villager", (seat,), by=seat)
                continue
            others = self._known_holders(role) - {seat}
            if len(others) >= self.deck.count(role):
                yield Term("lies", (seat,), by=seat)
                yield Term("claims a role that is known to be another's", (seat,), by=seat)
            elif len(hearsay.claimants(role)) > self.deck.count(role):
                yield Term("claims a role that too many claim", (seat,), by=seat)
            else:
                yield Term("alone claims a role", (seat,), by=seat)
                yield from self._standing_of_claim("a false claim", seat, (seat,))

    def _standing_of_claim(self, name: str, claimant: Seat, seats: tuple[Seat, ...]) -> Iterator[Term]:
        """A false claim stands only while the real holder is dead, has had no word since, or keeps quiet."""
        hearsay = self.hearsay
        role = hearsay.roles[claimant]
        # Where checkers speak at once, whoever has spoken at all without claiming is none.
        at_once = role == self.lore.checker and self.lore.checker_speaks_at_once
        since = 0 if at_once else hearsay.claimed_in.get(claimant, 0)
        could_hold = [
            seat
            for seat in range(1, hearsay.seats + 1)
            if seat not in (self.standpoint.seat, *hearsay.shown) and hearsay.roles.get(seat) != role
        ]
        chances = sum(1 if hearsay.last_line.get(seat, -1) < since else _KEEPS_QUIET for seat in could_hold)
        room = log(max(_UNLIKELIEST, chances / hearsay.seats))
        yield Term(DERIVED, seats, room)
        yield Term(f"{name} leaves room for the real one", seats, room)
        if claimant in self.hearsay.provoked:
            yield Term(f"{name} came after a check on its maker", seats, by=claimant)

    def _acts_of_others(self) -> Iterator[tuple[str, Seat, Seat, float]]:
        """Who has done what to whom, and how much it says. One's own words are no evidence to oneself."""
        hearsay, own = self.hearsay, self.standpoint.seat
        for by, stances in hearsay.stances.items():
            for target, against in stances.items():
                if by != own:
                    yield "accuses" if against else "trusts", by, target, 1 / sqrt(len(stances))
        for by in hearsay.stances:
            if side := self._side_of(by):
                yield "sides with", by, side, 1.0
        for by, target in hearsay.calls.items():
            if by != own:
                yield "calls for the exile of", by, target, 1.0
        for vote in hearsay.votes[-_MOST_VOTES:]:
            if vote.phase_number == hearsay.phase_number:
                continue
            counts = Counter(vote.ballots.values())
            for by, target in vote.ballots.items():
                # To vote with everyone tells nothing.
                if by not in (own, target):
                    yield "elects" if vote.election else "votes for", by, target, 1 - counts[target] / len(vote.ballots)

    def _has_heard_all(self, seat: Seat) -> bool:
        """Whether the seat has spoken since the last of those who claim to check."""
        return self.hearsay.last_line.get(seat, 0) > self.hearsay.claimed_in.get(self.claimants[-1], 0)

    def _side_of(self, seat: Seat) -> Seat:
        """The one claimant whom the seat believes, having heard them all."""
        stances = self.hearsay.stances.get(seat, {})
        if len(self.claimants) < 2 or seat in (*self.claimants, self.standpoint.seat) or not self._has_heard_all(seat):
            return 0
        trusted = [claimant for claimant in self.claimants if stances.get(claimant) is False]
        spared = [claimant for claimant in self.claimants if not stances.get(claimant)]
        return next((side[0] for side in (trusted, spared) if len(side) == 1), 0)

    def _conduct(self) -> Iterator[Term]:
        hearsay = self.hearsay
        for seat, (total, runs) in hearsay.tones.items():
            yield Term(
                "sounds like a villain", (seat,), max(-_LOUDEST, min(_LOUDEST, _TONE * tone.loudness(total, runs)))
            )
        for seat in hearsay.spoke if len(self.claimants) > 1 else ():
            if (
                seat not in self.claimants
                and self._has_heard_all(seat)
                and not hearsay.stances.get(seat, {}).keys() & self.claimants
            ):
                yield Term("takes no side", (seat,), by=seat)
        for act, by, target, amount in self._acts:
            yield Term(f"a villain {act} someone", (by,), amount, by)
            yield Term(f"someone {act} a villain", (target,), amount, by)
            yield Term(f"a villain {act} a villain", (by, target), amount * self._acquainted, by)
        for vote in hearsay.votes[-_MOST_VOTES:]:
            if vote.phase_number == hearsay.phase_number or vote.election:
                continue
            for by, target in vote.ballots.items():
                if vote.calls.get(by, target) != target:
                    yield Term("voted against their own call", (by,), by=by)
            yield from _blocs("villains voted together", vote.ballots)
        yield from _blocs("villains call for the same exile", hearsay.calls)

    def _testimony(self, saved: Seat, poisoned: Seat) -> Iterator[Term]:
        """What follows if the healer's account of the nights is true."""
        exits = self.hearsay.exits
        if saved:
            yield Term("was saved from the knife", (saved,), by=saved)
        if left := exits.get(poisoned):
            yield Term("was poisoned", (poisoned,))
            for seat, other in exits.items():
                if seat != poisoned and other.by_night and other.night == left.night:
                    yield Term("died beside someone who was poisoned", (seat,), by=seat)

    # The stories.

    def stories(self) -> Iterator[Story]:
        """Every one that agrees with what is known."""
        choices = [[0, *self.hearsay.claimants(role)[-_MOST_CLAIMANTS:]] for role in self.disputed]
        disputes = [dict(zip(self.disputed, holders, strict=True)) for holders in product(*choices)]
        about_roles = [(holders, list(self._on_roles(holders))) for holders in disputes]
        for honest in self._camps():
            fixed = self._fixed_by(honest)
            if fixed is None:
                continue
            about_checks = list(self._on_checks(honest))
            for holders, terms in about_roles:
                good = dict.fromkeys(filter(None, holders.values()), False)
                if any(fixed.get(seat) for seat in good):
                    continue
                settled = fixed | good
                if 0 <= self.villains - sum(settled.values()) <= self.hearsay.seats - len(settled):
                    yield Story(honest, holders, settled, about_checks + terms)

    def _camps(self) -> Iterator[tuple[Seat, ...]]:
        """Every set of claimants who could all be honest."""
        hearsay, checker = self.hearsay, self.lore.checker
        if self.standpoint.checkers is not None:
            yield tuple(seat for seat in self.claimants if seat in self.standpoint.checkers)
            return
        proven = {seat for seat in self.claimants if hearsay.shown.get(seat) == checker}
        possible = [seat for seat in self.claimants if hearsay.shown.get(seat, checker) == checker]
        vacant = self.deck.count(checker) - len(self._known_holders(checker) - proven)
        for size in range(min(vacant, len(possible)) + 1):
            for camp in combinations(possible, size):
                if proven.issubset(camp) and not any(one in camp and other in camp for one, other in hearsay.rivals):
                    yield camp

    def _fixed_by(self, honest: tuple[Seat, ...]) -> dict[Seat, bool] | None:
        """None if their claims run into each other, or into what is known."""
        fixed = dict(self.known)
        sure = [(r.target, r.guilty) for r in self.hearsay.reports if r.by in honest and not self._doubt_of(r.guilty)]
        for seat, guilty in [*((seat, False) for seat in honest), *sure]:
            if fixed.setdefault(seat, guilty) != guilty:
                return None
        return fixed

    def _on_checks(self, honest: tuple[Seat, ...]) -> Iterator[Term]:
        hearsay = self.hearsay
        for seat in self.claimants:
            if seat in honest:
                yield from self._on_an_honest_checker(seat)
            else:
                yield Term("lies", (seat,), by=seat)
                yield Term("claims to check falsely", (seat,), by=seat)
        if self.claimants and not honest:
            yield Term("no checker has spoken")
            yield from self._standing_of_claim("a false check", self.claimants[0], ())
        for report in hearsay.reports:
            if report.by not in honest:
                yield from self._on_a_false_report(report)
            elif self._doubt_of(report.guilty) and report.by != self.standpoint.seat:
                yield from _unsure(report.target, report.guilty, self._doubt_of(report.guilty))
        for act, by, target, amount in self._acts:
            if target in honest and by not in self.claimants:
                yield Term(f"someone {act} the checker", (), amount, by)
                yield Term(f"a villain {act} the checker", (by,), amount, by)

    def _on_an_honest_checker(self, seat: Seat) -> Iterator[Term]:
        hearsay = self.hearsay
        reports = [report for report in hearsay.reports if report.by == seat]
        left = hearsay.exits.get(seat)
        dead_at_once = [other for other, gone in hearsay.exits.items() if gone.by_night and gone.night == 1]
        traits = {
            "claims": True,
            "claimed first": len(self.claimants) > 1 and seat == self.claimants[0],
            "claimed after a check on them": seat in hearsay.provoked,
            "claimed late": hearsay.claimed_after.get(seat, 1) > 1,
            "gave no result": not reports,
            "first found a villain": bool(reports) and reports[0].guilty,
            "first found a villain who had yet to speak": bool(reports) and reports[0].guilty and reports[0].unheard,
            "has a result on one who died that night": any(r.target in dead_at_once for r in reports[:1]),
            "was left alive": hearsay.passed_over(seat) and not self._has(self.lore.protectors),
            "died at night": bool(left and left.by_night),
        }
        if self.lore.checker_speaks_at_once and seat in hearsay.missed_the_election:
            yield Term(DERIVED, (), log(_STAYS_OUT))
        yield from (Term(f"the checker {trait}", by=seat) for trait, holds in traits.items() if holds)

    def _on_a_false_report(self, report: Report) -> Iterator[Term]:
        kind = "called a villain" if report.guilty else "called good"
        yield Term(f"a liar has {kind} someone", by=report.by)
        yield Term(f"a liar has {kind} a villain", (report.target,), by=report.by)

    def _on_roles(self, holders: dict[str, Seat]) -> Iterator[Term]:
        hearsay = self.hearsay
        for role, holder in holders.items():
            claimants = hearsay.claimants(role)
            for seat in claimants:
                if seat != holder:
                    yield Term("lies", (seat,), by=seat)
                    if seat in hearsay.saved:
                        yield Term("a liar says that they saved a villain", (hearsay.saved[seat],), by=seat)
            if not holder:
                yield Term("no holder has spoken")
                yield from self._standing_of_claim("a disputed claim", claimants[0], ())
                continue
            poisoned = hearsay.poisoned.get(holder, 0)
            traits = {
                "claimed first": len(claimants) > 1 and holder == claimants[0],
                "claimed after a check on them": holder in hearsay.provoked,
                "tells nothing of the nights": role == self.lore.healer
                and not poisoned
                and holder not in hearsay.saved,
                "poisoned someone who did not die": bool(poisoned) and poisoned not in hearsay.exits,
                "died at night": holder in hearsay.exits and hearsay.exits[holder].by_night,
            }
            yield from (Term(f"the holder {trait}", by=holder) for trait, holds in traits.items() if holds)
            for seat, guilty in hearsay.findings.get(holder, {}).items():
                yield from _unsure(seat, guilty, _MISHEARD)
            yield from self._testimony(hearsay.saved.get(holder, 0), poisoned)
            for act, by, target, amount in self._acts:
                if target == holder and by not in claimants and len(claimants) > 1:
                    yield Term(f"someone {act} the holder", (), amount, by)


def _unsure(seat: Seat, guilty: bool, doubt: float) -> Iterator[Term]:
    """An honest answer that is wrong with this chance."""
    if guilty:
        yield Term(DERIVED, (), log(doubt))
    yield Term(DERIVED, (seat,), -log(doubt) if guilty else log(doubt))


def _blocs(name: str, choices: dict[Seat, Seat]) -> Iterator[Term]:
    for target, size in Counter(choices.values()).items():
        if size <= _LARGEST_BLOC:
            for pair in combinations([seat for seat, chosen in choices.items() if chosen == target], 2):
                yield Term(name, pair, 1 / (size - 1), by=pair[1])
