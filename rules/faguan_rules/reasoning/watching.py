"""Keeps the hearsay up with what the group sees and hears."""

from typing import cast

import msgspec

from faguan_engine.contract import Post, Seat, Sight
from faguan_rules.reasoning import claims, tone
from faguan_rules.reasoning.claims import Statement
from faguan_rules.reasoning.hearsay import Exit, Hearsay, Plan, Report, Vote
from faguan_rules.reasoning.lore import Lore

ELECTION = "election"
_VOTING = ("day", "vote", "pk_vote", ELECTION)
_RECENT = 800  # characters
_TERSE = 40  # characters of a post that has no room for retelling anyone else's results
_MOST_STANCES = 8  # of one speaker

_decode = msgspec.json.Decoder(Statement).decode


def statement_of(post: Post, sight: Sight, lore: Lore, checking: Seat = 0) -> Statement:
    """A computer's post brings its meaning along. A person's has to be read, unless a language model has."""
    return (
        _decode(post.meaning) if post.meaning else claims.read(post.text, sight.roster, lore.roles, post.seat, checking)
    )


def watch(hearsay: Hearsay, sight: Sight, lore: Lore) -> None:
    hearsay.seats = len(sight.roster.seats)
    hearsay.people = sorted(sight.people)
    _note_exits(hearsay, sight, lore)
    _follow_the_badge(hearsay, sight, lore)
    if sight.dark and not hearsay.dark:
        hearsay.night += 1
        hearsay.spoke = []
        hearsay.calls = {}
        hearsay.accusing = {}
        hearsay.checking = {}
        hearsay.newsmaker = 0
    hearsay.dark = sight.dark
    hearsay.only_voting = sight.phase in ("vote", "pk_vote")
    if sight.phase in _VOTING and sight.phase_number != hearsay.phase_number:
        hearsay.votes.append(Vote(sight.phase_number, hearsay.night, election=sight.phase == ELECTION))
    hearsay.phase_number = sight.phase_number
    for post in sight.heard:
        # What the dead say after their last words is not meant to count.
        if post.seat not in hearsay.exits or hearsay.left_today(post.seat):
            _hear(hearsay, post, sight, lore)
    if hearsay.votes:
        vote = hearsay.votes[-1]
        vote.ballots = dict(sight.view.votes) or vote.ballots
        if vote.phase_number == sight.phase_number and sight.phase != "pk_vote" and not vote.election:
            vote.calls = dict(hearsay.calls)


def _note_exits(hearsay: Hearsay, sight: Sight, lore: Lore) -> None:
    rows = sight.view.rows
    hearsay.shown = {row.seat: row.shown for row in rows if row.shown}
    shooters = [role for role in lore.shooters if role in sight.deck]
    for row in rows:
        # A shot is announced without a role, but the deck may have only one that shoots.
        if row.facts.get("left_by") == "shot" and len(shooters) == 1:
            hearsay.shown.setdefault(cast("Seat", row.facts["struck_by"]), shooters[0])
    for seat in [seat for seat in hearsay.exits if rows[seat - 1].alive]:
        del hearsay.exits[seat]
    gone = [row for row in rows if not row.alive and row.seat not in hearsay.exits]
    if not gone:
        return
    # Where the view gives no cause, dawn is known as the day's first change of phase at which someone leaves.
    voted = any(vote.night == hearsay.night and not vote.election for vote in hearsay.votes)
    first = not any(map(hearsay.left_today, hearsay.exits))
    dawn = hearsay.night > 0 and first and not voted and sight.phase_number != hearsay.phase_number
    by_night = [row.seat for row in gone if row.facts.get("left_by", "night" if dawn else "") == "night"]
    for row in gone:
        struck_by = cast("Seat", row.facts.get("struck_by") or 0)
        hearsay.exits[row.seat] = Exit(hearsay.night, row.seat in by_night, len(by_night) <= 1, struck_by)


def _follow_the_badge(hearsay: Hearsay, sight: Sight, lore: Lore) -> None:
    """A checker who dies in the night gives the badge to whom they said they would check only if that seat is good."""
    was = hearsay.sheriff
    hearsay.sheriff = next((row.seat for row in sight.view.rows if row.facts.get("mayor")), 0)
    plan = hearsay.plans.get(was)
    left = hearsay.exits.get(was)
    if was == hearsay.sheriff or not plan or not left or not left.by_night or plan.night != left.night:
        return
    checked = plan.seats[0]
    if hearsay.roles.get(was) == lore.checker and checked not in (*hearsay.exits, *hearsay.reports_by(was)):
        hearsay.reports.append(Report(was, checked, guilty=hearsay.sheriff != checked))


def _hear(hearsay: Hearsay, post: Post, sight: Sight, lore: Lore) -> None:
    seat = post.seat
    said = statement_of(post, sight, lore, hearsay.checking.pop(seat, 0))
    hearsay.lines += 1
    hearsay.last_line[seat] = hearsay.lines
    if seat in sight.people:
        hearsay.tones[seat] = tone.heard(hearsay.tones.get(seat, (0, 0)), post.text)
    else:
        hearsay.recent = (hearsay.recent + post.text)[-_RECENT:]
    if seat not in hearsay.spoke:
        hearsay.spoke.append(seat)
    if said.checking:
        hearsay.checking[seat] = said.checking

    claimed = hearsay.roles.get(seat)
    if said.disowned and said.disowned == claimed:
        _withdraw(hearsay, seat)
        hearsay.withdrew.append(seat)
    if said.role in sight.deck:
        _claim(hearsay, seat, said.role, lore)
    checks = _take_checks(hearsay, seat, said, sight, lore, terse=len(post.text) <= _TERSE)
    _take_potions(hearsay, seat, said, sight, lore)
    if hearsay.roles.get(seat) in lore.other_checkers and (findings := said.judged | said.checks):
        hearsay.findings[seat] = findings | hearsay.findings.get(seat, {})
    if said.plan and hearsay.roles.get(seat) == lore.checker:
        hearsay.plans[seat] = Plan(hearsay.night + 1, said.plan)

    guilty = [target for target, verdict in checks.items() if verdict]
    _take_stances(hearsay, seat, said, guilty, lore)
    is_a_claim = hearsay.roles.get(seat) not in (claimed, lore.villager)
    if checks or is_a_claim or (said.accused and seat in sight.people):
        hearsay.news = hearsay.lines
        hearsay.newsmaker = seat


def _claim(hearsay: Hearsay, seat: Seat, role: str, lore: Lore) -> None:
    earlier = hearsay.roles.get(seat)
    if earlier == role:
        return
    # To have hidden behind the villager is no lie, and villagers borrow a role to draw the knife.
    if earlier not in (None, lore.villager) and role == lore.villager:
        hearsay.withdrew.append(seat)
    elif earlier not in (None, lore.villager):
        _catch(hearsay, seat)
    _withdraw(hearsay, seat)
    hearsay.roles[seat] = role
    hearsay.claimed_in[seat] = hearsay.lines
    hearsay.claimed_after[seat] = hearsay.night
    if hearsay.denouncers(seat) and seat not in hearsay.provoked:
        hearsay.provoked.append(seat)
    if hearsay.sheriff and seat not in hearsay.missed_the_election:
        hearsay.missed_the_election.append(seat)


def _withdraw(hearsay: Hearsay, seat: Seat) -> None:
    for claimed in (hearsay.roles, hearsay.saved, hearsay.poisoned, hearsay.findings, hearsay.plans):
        claimed.pop(seat, None)
    hearsay.reports = [report for report in hearsay.reports if report.by != seat]


def _catch(hearsay: Hearsay, seat: Seat) -> None:
    if seat not in hearsay.caught:
        hearsay.caught.append(seat)


def _take_checks(
    hearsay: Hearsay, seat: Seat, said: Statement, sight: Sight, lore: Lore, *, terse: bool
) -> dict[Seat, bool]:
    """Returns the results that were taken as the speaker's own."""
    earlier = hearsay.reports_by(seat)
    owed = hearsay.night - len(earlier)
    checks = said.checks
    if not checks and terse and hearsay.roles.get(seat) == lore.checker and (said.role or not earlier):
        checks = {target: guilty for target, guilty in said.judged.items() if hearsay.roles.get(target) != lore.checker}
        checks = dict(list(checks.items())[:owed])
    if not checks or lore.checker not in sight.deck:
        return {}
    if hearsay.roles.get(seat) != lore.checker:
        known = {(report.target, report.guilty) for report in hearsay.reports}
        # To give a result that nobody has given is to claim the role. To repeat one is not.
        if not terse or seat in hearsay.roles or said.disowned or known.issuperset(checks.items()):
            return {}
        # Nor does anyone claim a role in the breath in which they side with its claimant.
        if not set(said.trusted).isdisjoint(hearsay.claimants(lore.checker)):
            return {}
        _claim(hearsay, seat, lore.checker, lore)
    fresh = [target for target in checks if target not in earlier]
    contradicts = not lore.checks_can_err(sight.deck) and any(
        earlier.get(target, guilty) != guilty for target, guilty in checks.items()
    )
    # In a long post, a result too many is likelier to have been misread than to be a slip of the speaker's.
    if terse and (contradicts or len(fresh) > owed):
        _catch(hearsay, seat)
    taken = {target: checks[target] for target in fresh[: max(0, owed)]}
    hearsay.reports += [Report(seat, target, guilty, target not in hearsay.spoke) for target, guilty in taken.items()]
    return taken


def _take_potions(hearsay: Hearsay, seat: Seat, said: Statement, sight: Sight, lore: Lore) -> None:
    if said.poisoned and seat not in hearsay.roles and lore.healer in sight.deck:
        _claim(hearsay, seat, lore.healer, lore)
    if hearsay.roles.get(seat) != lore.healer:
        return
    if said.saved:
        hearsay.saved.setdefault(seat, said.saved)
    if said.poisoned:
        hearsay.poisoned.setdefault(seat, said.poisoned)


def _take_stances(hearsay: Hearsay, seat: Seat, said: Statement, denounced: list[Seat], lore: Lore) -> None:
    stances = hearsay.stances.setdefault(seat, {})
    for target, against in (dict.fromkeys(said.trusted, False) | dict.fromkeys(said.accused, True)).items():
        stances.pop(target, None)
        stances[target] = against
    for target in list(stances)[:-_MOST_STANCES]:
        del stances[target]

    for target in (*said.accused, *denounced):
        both_check = hearsay.roles.get(seat) == hearsay.roles.get(target) == lore.checker
        if both_check and (seat, target) not in hearsay.rivals:
            hearsay.rivals.append((seat, target))
        if target not in hearsay.exits and seat not in hearsay.calls:
            hearsay.accusing[seat] = target
    if said.vote and said.vote not in hearsay.exits:
        hearsay.calls[seat] = hearsay.accusing[seat] = said.vote
