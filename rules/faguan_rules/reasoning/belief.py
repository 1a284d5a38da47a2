"""How likely each seat is to be a villain, from one standpoint.

Each *story* says which of those who claim to check are honest. Within a story every seat has its own odds, from
deaths, claims and ballots, and exactly as many seats are villains as the deck holds. The belief is the stories' mean,
each weighed by how well it explains what has happened.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, permutations
from math import comb, prod

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore

# How likely it is that someone claims to check, given what they are.
_CHECKER_CLAIMS = 0.8
_VILLAIN_CLAIMS = 0.12
_PROVOKED_VILLAIN_CLAIMS = 0.3
_OTHER_CLAIMS = 0.004
_PASSED_OVER = 0.2  # that villains leave a known checker alive, where nobody can protect them
_UNANSWERED = 0.05  # that the real holder of a role has let a false claim stand, though they have spoken since

# What each fact multiplies a seat's odds by.
_KNIFED = 0.04
_PERHAPS_KNIFED = 0.15  # died alone, where the knife can be stopped and the good can kill
_DIED_WITH_OTHERS = 0.35
_CHECKER_DIED_WITH_OTHERS = 0.1  # of the night's dead, a known checker is the likeliest to have been knifed
_SILENT = 1.6
_CONTESTED_CLAIM = 4.0
_HOLDS_IT = 0.02  # this and the next come on top of that
_LIES_ABOUT_IT = 6.0
_INVENTS_A_RESCUE = 0.6
_IMPOSSIBLE_CLAIM = 25.0
_CAUGHT = 6.0
_SAVED = 0.12
_FRAMED = 0.2  # a liar has called them a villain
_VOUCHED_FOR = 1.2  # a liar has called them good
_SUSPECTED_BY_A_PERSON = 1.35
_TRUSTED_BY_A_PERSON = 0.7
_BALLOT = 0.9  # how much a ballot that few shared tells of its voter
_ELECTION_BALLOT = -0.5
_ON_A_HUNCH = 0.55  # how much of that is left if it took no side between those who claim to check

_LOWEST_ODDS = 0.02
_HIGHEST_ODDS = 25.0
_MOST_CLAIMANTS = 6
_MOST_STORIES = 5
_ROUNDING = 1e-9
_NEGLIGIBLE = 0.003


class Standpoint(Struct):
    """What someone knows for certain, or pretends to."""

    seat: Seat
    role: str
    known: dict[Seat, bool]  # True for a villain
    checkers: frozenset[Seat] | None = None  # all of them, if it is one
    saved: Seat = 0  # from the knife


class Belief(Struct):
    guilt: dict[Seat, float]
    honesty: dict[Seat, float]  # of those who claim to check


class _Story(Struct):
    honest: tuple[Seat, ...]
    fixed: dict[Seat, bool]
    odds: dict[Seat, float]  # of the other seats
    weight: float
    villains: int  # among the other seats


def believe(
    hearsay: Hearsay, standpoint: Standpoint, deck: Sequence[str], lore: Lore, people: frozenset[Seat]
) -> Belief:
    known = {seat: role in lore.villains for seat, role in hearsay.shown.items()} | standpoint.known
    odds = _odds(hearsay, standpoint, deck, lore, people)
    claimants = hearsay.claimants(lore.checker)[-_MOST_CLAIMANTS:]
    stories = [
        story
        for settled in _settlements(hearsay, odds, deck, lore)
        for honest in _camps(hearsay, standpoint, claimants, deck, lore)
        if (story := _story(hearsay, honest, claimants, known, settled, deck, lore))
    ]
    if not stories:
        # A bluff can run into the facts. Then there are only the facts.
        villains = sum(role in lore.villains for role in deck) - sum(known.values())
        free = {seat: each for seat, each in odds.items() if seat not in known}
        stories = [_Story((), known, free, weight=1.0, villains=min(max(0, villains), len(free)))]

    belief = Belief(dict.fromkeys(odds, 0.0), dict.fromkeys(claimants, 0.0))
    ballots = _telling_ballots(hearsay, claimants)
    weighed = [(story, *_weigh(story, ballots, hearsay.exits)) for story in _likeliest(stories)]
    total = sum(weight for _, weight, _ in weighed)
    for story, weight, guilt in weighed:
        share = weight / total
        for seat, chance in guilt.items():
            belief.guilt[seat] += share * chance
        for seat in story.honest:
            belief.honesty[seat] += share
    return belief


def _odds(
    hearsay: Hearsay, standpoint: Standpoint, deck: Sequence[str], lore: Lore, people: frozenset[Seat]
) -> dict[Seat, float]:
    """From all that does not depend on whose checks are true."""
    odds = dict.fromkeys(range(1, len(deck) + 1), 1.0)
    perhaps_slain = not set(deck).isdisjoint(lore.protectors) and not set(deck).isdisjoint(lore.slayers)
    for seat, left in hearsay.exits.items():
        if left.by_night and left.alone:
            odds[seat] *= _PERHAPS_KNIFED if perhaps_slain else _KNIFED
        elif left.by_night:
            odds[seat] *= _CHECKER_DIED_WITH_OTHERS if hearsay.roles.get(seat) == lore.checker else _DIED_WITH_OTHERS
    for seat in odds:
        if seat not in hearsay.exits and hearsay.silent(seat):
            odds[seat] *= _SILENT
    if standpoint.saved:
        odds[standpoint.saved] *= _SAVED
    for seat in hearsay.caught:
        odds[seat] *= _CAUGHT
    for seat, role in hearsay.roles.items():
        if role in (lore.checker, lore.plain):
            continue
        holders = {other for other, shown in hearsay.shown.items() if shown == role}
        if standpoint.role == role:
            holders.add(standpoint.seat)
        if len(holders - {seat}) >= deck.count(role):
            odds[seat] *= _IMPOSSIBLE_CLAIM
        elif len(hearsay.claimants(role)) > deck.count(role):
            odds[seat] *= _CONTESTED_CLAIM
        else:
            odds[seat] *= _unanswered(hearsay, hearsay.claimed_in[seat], len(deck))
            if seat in hearsay.saved and seat != standpoint.seat:
                odds[hearsay.saved[seat]] *= _SAVED
    # A person may have noticed what a computer cannot.
    for seat in people:
        if seat in hearsay.accusing:
            odds[hearsay.accusing[seat]] *= _SUSPECTED_BY_A_PERSON
        if seat in hearsay.trusting:
            odds[hearsay.trusting[seat]] *= _TRUSTED_BY_A_PERSON
    return odds


def _settlements(hearsay: Hearsay, odds: dict[Seat, float], deck: Sequence[str], lore: Lore) -> list[dict[Seat, float]]:
    """Where two claim one role other than the checker's, the odds if the one holds it, and if the other does."""
    for role in reversed(hearsay.roles.values()):
        rivals = hearsay.claimants(role)
        if role not in (lore.checker, lore.plain) and deck.count(role) == 1 and len(rivals) == 2:
            return [_settled(hearsay, odds, holder, liar) for holder, liar in permutations(rivals)]
    return [odds]


def _settled(hearsay: Hearsay, odds: dict[Seat, float], holder: Seat, liar: Seat) -> dict[Seat, float]:
    settled = odds | {holder: odds[holder] * _HOLDS_IT, liar: odds[liar] * _LIES_ABOUT_IT}
    if holder in hearsay.saved:
        settled[hearsay.saved[holder]] *= _SAVED
    if liar in hearsay.saved:
        settled[liar] *= _INVENTS_A_RESCUE
    return settled


def _camps(
    hearsay: Hearsay, standpoint: Standpoint, claimants: Sequence[Seat], deck: Sequence[str], lore: Lore
) -> Iterator[tuple[Seat, ...]]:
    """Every set of claimants who could all be honest."""
    if standpoint.checkers is not None:
        yield tuple(seat for seat in claimants if seat in standpoint.checkers)
        return
    unmasked = [seat for seat in claimants if hearsay.shown.get(seat, lore.checker) != lore.checker]
    proven = {seat for seat in claimants if hearsay.shown.get(seat) == lore.checker}
    possible = [seat for seat in claimants if seat not in unmasked]
    for size in range(min(deck.count(lore.checker), len(possible)) + 1):
        for camp in combinations(possible, size):
            if proven.issubset(camp) and not any(one in camp and other in camp for one, other in hearsay.rivals):
                yield camp


def _story(
    hearsay: Hearsay,
    honest: tuple[Seat, ...],
    claimants: Sequence[Seat],
    known: dict[Seat, bool],
    base: dict[Seat, float],
    deck: Sequence[str],
    lore: Lore,
) -> _Story | None:
    """None if it runs into what is known."""
    fixed, odds = dict(known), dict(base)
    villains = sum(role in lore.villains for role in deck)
    checkers = deck.count(lore.checker)
    weight = 1.0
    for place, seat in enumerate(honest):
        if fixed.setdefault(seat, False):
            return None
        weight *= _CHECKER_CLAIMS * max(1, checkers - place) / (len(deck) - villains)
        if seat in hearsay.caught:
            weight /= _CAUGHT
        if len(claimants) > checkers and hearsay.passed_over(seat) and set(lore.protectors).isdisjoint(deck):
            weight *= _PASSED_OVER
    for seat in claimants:
        if seat not in honest:
            weight *= _OTHER_CLAIMS
            odds[seat] *= (_PROVOKED_VILLAIN_CLAIMS if seat in hearsay.provoked else _VILLAIN_CLAIMS) / _OTHER_CLAIMS
    if claimants and not honest:
        since = 0 if lore.checker_speaks_at_once else hearsay.claimed_in[claimants[0]]
        weight *= _unanswered(hearsay, since, len(deck))
    for report in hearsay.reports:
        if report.by in honest:
            if fixed.setdefault(report.target, report.guilty) != report.guilty:
                return None
        else:
            weight /= 2  # a liar could as well have said the opposite
            odds[report.target] *= _FRAMED if report.guilty else _VOUCHED_FOR

    for seat, guilty in fixed.items():
        each = odds.pop(seat)
        if guilty:
            weight *= each
            villains -= 1
    return _Story(honest, fixed, odds, weight, villains) if 0 <= villains <= len(odds) else None


def _unanswered(hearsay: Hearsay, since: int, seats: int) -> float:
    """How likely it is that a false claim in this line would still stand: its real holder may have had no word yet."""
    have_spoken = sum(line >= since for line in hearsay.last_line.values())
    return max(_UNANSWERED, 1 - have_spoken / seats)


def _likeliest(stories: list[_Story]) -> list[_Story]:
    """Judged roughly, so that only a few need be worked out."""

    def rough(story: _Story) -> float:
        if not story.odds:
            return story.weight
        mean = sum(story.odds.values()) / len(story.odds)
        return story.weight * comb(len(story.odds), story.villains) * mean**story.villains

    if len(stories) == 1:
        return stories
    ranked = sorted(((rough(story), story) for story in stories), key=lambda pair: -pair[0])
    return [story for weight, story in ranked[:_MOST_STORIES] if weight >= ranked[0][0] * _NEGLIGIBLE]


def _telling_ballots(hearsay: Hearsay, claimants: Collection[Seat]) -> list[tuple[Seat, Seat, float]]:
    """Voter, target and strength, of the votes that have closed. To vote with everyone tells nothing."""
    ballots = []
    for vote in hearsay.votes:
        if vote.phase_number == hearsay.phase_number:
            continue
        counts = Counter(vote.ballots.values())
        strength = _ELECTION_BALLOT if vote.election else _BALLOT
        for voter, target in vote.ballots.items():
            telling = strength if target in claimants else strength * _ON_A_HUNCH
            ballots.append((voter, target, telling * (1 - counts[target] / len(vote.ballots))))
    return ballots


def _weigh(
    story: _Story, ballots: Sequence[tuple[Seat, Seat, float]], out: Collection[Seat]
) -> tuple[float, dict[Seat, float]]:
    """The story's weight, and each seat's guilt in it."""
    total = sum(story.odds.values())
    roughly = {seat: min(1.0, story.villains * each / total) for seat, each in story.odds.items()}
    roughly |= {seat: float(guilty) for seat, guilty in story.fixed.items()}
    # Villains seldom vote against their own.
    from_ballots = dict.fromkeys(roughly, 1.0)
    for voter, target, strength in ballots:
        from_ballots[voter] *= 1 + strength * (1 - 2 * roughly[target])
    odds = {seat: min(_HIGHEST_ODDS, max(_LOWEST_ODDS, each * from_ballots[seat])) for seat, each in story.odds.items()}
    ways, guilt = _exactly(story.villains, odds)
    if all(seat in out for seat, guilty in story.fixed.items() if guilty):
        ways, guilt = _with_one_still_in(ways, guilt, story.villains, {s: o for s, o in odds.items() if s in out})
    weight = story.weight * ways * prod(from_ballots[seat] for seat, guilty in story.fixed.items() if guilty)
    return weight, guilt | {seat: float(guilty) for seat, guilty in story.fixed.items()}


def _with_one_still_in(
    ways: float, guilt: dict[Seat, float], villains: int, odds_of_the_out: dict[Seat, float]
) -> tuple[float, dict[Seat, float]]:
    """The game goes on, so the ways in which every villain is out do not count."""
    if len(odds_of_the_out) < villains:
        return ways, guilt
    over, guilt_if_over = _exactly(villains, odds_of_the_out)
    left = ways - over
    if left < ways * _ROUNDING:
        return ways * _ROUNDING, guilt
    return left, {
        seat: max(0.0, each * ways - guilt_if_over.get(seat, 0) * over) / left for seat, each in guilt.items()
    }


def _exactly(villains: int, odds: dict[Seat, float]) -> tuple[float, dict[Seat, float]]:
    """Over every way to choose the villains: the sum of the products of their odds, and each seat's share in it."""
    sums = [1.0] + [0.0] * villains
    for each in odds.values():
        for size in range(villains, 0, -1):
            sums[size] += each * sums[size - 1]
    shares = {}
    for seat, each in odds.items():
        with_seat = 0.0
        for size in range(villains):
            with_seat = each * (sums[size] - with_seat)
        shares[seat] = min(1.0, max(0.0, with_seat / sums[villains]))
    return sums[villains], shares
