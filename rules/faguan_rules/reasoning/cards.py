"""Which cards a computer lays on the table: its true role and checks, or a villain's inventions."""

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.reasoning.mind import Mind

_MOST_CHECKS = 4  # in one line
_FEW = 8
_COUNTERCLAIMING = 0.7
_CONTESTING = 0.65
_TAKING_COVER = 0.5
_FRAMING = 0.45
_VOUCHING_FOR_A_MATE = 0.35


class Cards(Struct):
    role: str = ""  # newly claimed
    checks: dict[Seat, bool] = {}
    saved: Seat = 0
    poisoned: Seat = 0

    def __bool__(self) -> bool:
        return bool(self.role or self.checks)


def to_show(mind: Mind, *, leaving: bool) -> Cards:
    """What it has not yet told the group, and now would."""
    if mind.villain:
        return _invented(mind, leaving=leaving)
    if mind.role == mind.lore.checker:
        return _checkers(mind, leaving=leaving)
    claimed = mind.hearsay.roles.get(mind.seat)
    if mind.role in (claimed, mind.lore.villager):
        return Cards(checks=untold_findings(mind))
    contested = len(mind.hearsay.claimants(mind.role)) >= mind.sight.deck.count(mind.role)
    # Late in the game a single accuser can carry the vote after it has had its say.
    pressed = mind.cornered or len(mind.hearsay.accusers(mind.seat)) * _FEW > len(mind.living)
    saved = mind.memory.saved if mind.memory.saved != mind.seat else 0
    if leaving or contested or pressed or _saved_one_is_in_dispute(mind, saved):
        return Cards(mind.role, untold_findings(mind), saved=saved, poisoned=mind.poisoned)
    return Cards()


def untold_findings(mind: Mind) -> dict[Seat, bool]:
    """Of a role that learns sides, other than the checker."""
    if mind.role not in mind.lore.other_checkers:
        return {}
    told = {mind.seat, *mind.hearsay.shown, *mind.hearsay.findings.get(mind.seat, {})}
    return {seat: guilty for seat, guilty in mind.known.items() if seat not in told}


def _saved_one_is_in_dispute(mind: Mind, saved: Seat) -> bool:
    """Then what it knows of the night settles which checker is lying."""
    hearsay = mind.hearsay
    claimants = hearsay.claimants(mind.lore.checker)
    denounced = bool(hearsay.denouncers(saved))
    return saved in mind.living and (denounced or (saved in claimants and len(claimants) > 1))


def _checkers(mind: Mind, *, leaving: bool) -> Cards:
    hearsay, role = mind.hearsay, mind.role
    told = {report.target for report in hearsay.reports if report.by in mind.team}
    found = {seat: guilty for seat, guilty in mind.known.items() if seat not in mind.team and seat not in told}
    telling = sorted(found, key=lambda seat: (seat in hearsay.exits, not found[seat]))[:_MOST_CHECKS]
    checks = {seat: found[seat] for seat in telling}
    if hearsay.roles.get(mind.seat) == role:
        return Cards(checks=checks)
    return Cards(role, checks) if leaving or _steps_forward(mind, checks) else Cards()


def _steps_forward(mind: Mind, checks: dict[Seat, bool]) -> bool:
    """To be known is to be the next victim."""
    hearsay, living = mind.hearsay, mind.living
    claimants = [seat for seat in hearsay.claimants(mind.role) if seat in living]
    if mind.lore.checker_speaks_at_once or mind.outvoted:
        return True
    if mind.team.intersection(claimants):
        return False
    if mind.cornered:
        return True
    unanswered = [seat for seat in claimants if not any(rival == seat for _, rival in hearsay.rivals)]
    if unanswered:
        return True
    if mind.lore.checkers_must_live and len(mind.team.intersection(living)) == 1:
        return False
    return any(guilty and seat in living for seat, guilty in checks.items())


def _invented(mind: Mind, *, leaving: bool) -> Cards:
    hearsay, lore = mind.hearsay, mind.lore
    claimed = hearsay.roles.get(mind.seat)
    if claimed == lore.checker:
        return Cards(checks=_invented_checks(mind))
    if claimed not in (None, lore.villager) or not hearsay.night:
        return Cards()
    if _would_bluff(mind, leaving=leaving):
        return Cards(lore.checker, _invented_checks(mind))
    taken = {*hearsay.roles.values(), *hearsay.shown.values()}
    covers = [role for role in lore.covers if role in mind.sight.deck and role not in taken]
    if covers and not leaving and mind.cornered and mind.chance(_TAKING_COVER):
        cover = mind.sight.dice.choice(covers)
        peaceful_start = not any(left.by_night and left.night == 1 for left in hearsay.exits.values())
        others = [seat for seat in mind.living if seat != mind.seat]
        return Cards(cover, saved=mind.sight.dice.choice(others) if cover == lore.healer and peaceful_start else 0)
    return Cards()


def _would_bluff(mind: Mind, *, leaving: bool) -> bool:
    hearsay, lore = mind.hearsay, mind.lore
    if lore.checker not in mind.sight.deck or lore.checker in hearsay.shown.values():
        return False
    bluffers = mind.team.intersection(hearsay.claimants(lore.checker))
    if lore.checker_speaks_at_once:
        # A checker who had kept silent through a round, or through the election, would not be believed.
        too_late = hearsay.night > 1 or mind.memory.speeches or (hearsay.sheriff and not mind.denouncers())
        if bluffers or too_late:
            return False
    elif bluffers.intersection(mind.living) or leaving:
        return False
    if mind.memory.bluffer in mind.living:
        return mind.means_to_bluff
    if mind.denouncers():
        return mind.chance(_COUNTERCLAIMING)
    # A checker whom nobody contests leads the table.
    if lore.checker_speaks_at_once and hearsay.claimants(lore.checker) and mind.chance(_CONTESTING):
        return True
    return mind.memory.bluffs and (lore.checker_speaks_at_once or (not bluffers and mind.chance(_FRAMING)))


def _invented_checks(mind: Mind) -> dict[Seat, bool]:
    """One for each night that it has not accounted for, and never more villains than the deck holds."""
    hearsay, lore = mind.hearsay, mind.lore
    told = hearsay.reports_by(mind.seat)
    owed = hearsay.night - len(told)
    if not lore.checker_speaks_at_once:
        owed = min(owed, int(mind.seat not in hearsay.spoke or not told))
    rivals = [seat for seat in hearsay.claimants(lore.checker) if seat != mind.seat]
    villains = sum(role in lore.villains for role in mind.sight.deck)
    checks: dict[Seat, bool] = {}
    for _ in range(min(owed, _MOST_CHECKS)):
        open_seats = [seat for seat in mind.living if seat not in (mind.seat, *told, *checks, *rivals, *hearsay.shown)]
        # To call a claimed role a villain is to be found out at once.
        marks = [seat for seat in open_seats if seat not in mind.team and seat not in hearsay.roles]
        mates = [seat for seat in open_seats if seat in mind.team]
        named = sum((told | checks).values()) + len(rivals)
        framing = mind.chance(_FRAMING) or not (lore.checker_speaks_at_once or told or rivals)
        plan = hearsay.plans.get(mind.seat)
        if plan and plan.night == hearsay.night and plan.seats[0] in open_seats:
            checks[plan.seats[0]] = plan.seats[0] in marks and named < villains and framing
        elif marks and named < villains and framing:
            checks[mind.sight.dice.choice(marks)] = True
        elif mates and mind.chance(_VOUCHING_FOR_A_MATE):
            checks[mind.sight.dice.choice(mates)] = False
        elif open_seats:
            checks[mind.sight.dice.choice(open_seats)] = False
    mind.pose(checks)
    return checks
