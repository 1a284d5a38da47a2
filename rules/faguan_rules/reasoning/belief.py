"""How likely each seat is to be a villain, from one standpoint.

A world's weight is e to the sum of the terms that hold in it (see `evidence`), and the belief is the mean over all
worlds. There are too many to list at a large table. So within a story each seat gets odds of its own, a term about two
seats is shared out by how guilty the other one looks, and exactly as many seats are villains as the deck holds.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import exp, log
from operator import mul

from msgspec import Struct

from faguan_engine.contract import Seat
from faguan_rules.reasoning.evidence import DERIVED, Evidence, Standpoint, Story, Term
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore
from faguan_rules.reasoning.weights import WEIGHTS

_MOST_STORIES = 6
_LARGE_TABLE = 20  # with more seats, fewer stories are worked out, and in one pass
_MOST_STORIES_AT_A_LARGE_TABLE = 2
_NEGLIGIBLE = 6.0  # a story that is e to this much less likely than the best is left out
_SURE = 9.0  # the largest logarithm of a seat's odds
_PASSES = 2
_ROUNDING = 1e-9


class Belief(Struct):
    guilt: dict[Seat, float]
    honesty: dict[Seat, float]  # of those who claim to check


class _Sums(Struct):
    """Terms, added up by the seats that they are about."""

    story: float
    seats: dict[Seat, float]
    pairs: dict[tuple[Seat, ...], float]


def believe(
    hearsay: Hearsay, standpoint: Standpoint, deck: Sequence[str], lore: Lore, people: frozenset[Seat]
) -> Belief:
    evidence = Evidence(hearsay, standpoint, deck, lore)
    seats = range(1, hearsay.seats + 1)
    # A computer's claim gets no credit for being a computer's where it is set against a person's.
    for role in (lore.checker, *evidence.disputed):
        if not people.isdisjoint(hearsay.claimants(role)):
            people = people.union(hearsay.claimants(role))

    def plus(sums: _Sums, terms: Iterable[Term]) -> _Sums:
        total = _Sums(sums.story, dict(sums.seats), sums.pairs)
        for term in terms:
            weight = term.amount * _weight_of(term, lore, people)
            if not term.seats:
                total.story += weight
            elif len(term.seats) == 1:
                total.seats[term.seats[0]] += weight
            else:
                total.pairs[term.seats] += weight  # only the common terms are about two seats
        return total

    common = plus(_Sums(0.0, dict.fromkeys(seats, 0.0), defaultdict(float)), evidence.common())
    # A bluff can run into the facts. Then there are only the facts.
    stories = list(evidence.stories()) or [Story((), {}, evidence.known, [])]
    summed = [(story, _given(story.fixed, plus(common, story.terms))) for story in stories]
    weighed = [
        (story, *_weigh(story, sums, evidence.villains, hearsay.exits))
        for story, sums in _likeliest(summed, evidence.villains)
    ]

    belief = Belief(dict.fromkeys(seats, 0.0), dict.fromkeys(evidence.claimants, 0.0))
    best = max(weight for _, weight, _ in weighed)
    total = sum(exp(weight - best) for _, weight, _ in weighed)
    for story, weight, guilt in weighed:
        share = exp(weight - best) / total
        for seat, chance in guilt.items():
            belief.guilt[seat] += share * chance
        for seat in story.honest:
            belief.honesty[seat] += share
    return belief


def _weight_of(term: Term, lore: Lore, people: frozenset[Seat]) -> float:
    if term.name == DERIVED:
        return 1.0
    weight, for_a_computer, where_checkers_hide = WEIGHTS.get(term.name, (0.0, 0.0, 0.0))
    if term.by and term.by not in people:
        weight += for_a_computer
    return weight if lore.checker_speaks_at_once else weight + where_checkers_hide


def _given(fixed: dict[Seat, bool], sums: _Sums) -> _Sums:
    """The same sums, about the other seats alone."""
    story = sums.story + sum(sums.seats[seat] for seat, guilty in fixed.items() if guilty)
    seats = {seat: weight for seat, weight in sums.seats.items() if seat not in fixed}
    pairs: dict[tuple[Seat, ...], float] = {}
    for (one, other), weight in sums.pairs.items():
        if one in seats and other in seats:
            pairs[one, other] = weight
        elif fixed.get(one) and fixed.get(other):
            story += weight
        elif fixed.get(one, True) and fixed.get(other, True):
            seats[one if one in seats else other] += weight
    return _Sums(story, seats, pairs)


def _left_to_find(story: Story, sums: _Sums, villains: int) -> int:
    return min(max(0, villains - sum(story.fixed.values())), len(sums.seats))


def _odds(logarithms: dict[Seat, float]) -> dict[Seat, float]:
    return {seat: exp(max(-_SURE, min(_SURE, each))) for seat, each in logarithms.items()}


def _likeliest(summed: list[tuple[Story, _Sums]], villains: int) -> list[tuple[Story, _Sums]]:
    """Judged without the terms about two seats, so that only a few need be worked out."""
    if len(summed) == 1:
        return summed
    rough = [sums.story + _roughly(sums, _left_to_find(story, sums, villains)) for story, sums in summed]
    most = _MOST_STORIES_AT_A_LARGE_TABLE if _is_large(summed[0][1]) else _MOST_STORIES
    ranked = sorted(range(len(summed)), key=lambda place: -rough[place])[:most]
    return [summed[place] for place in ranked if rough[place] >= rough[ranked[0]] - _NEGLIGIBLE]


def _is_large(sums: _Sums) -> bool:
    return len(sums.seats) > _LARGE_TABLE


def _roughly(sums: _Sums, villains: int) -> float:
    """The logarithm of the sum over every way to choose the villains."""
    if not _is_large(sums):
        return log(_ways(_odds(sums.seats).values(), villains)[-1][-1])
    # Each seat is taken to be a villain by itself, as often as makes the expected number come out about right.
    base = max(villains, 1) / max(1, len(sums.seats) - villains)
    return sum(log(1 + base * each) for each in _odds(sums.seats).values()) - villains * log(base)


def _weigh(story: Story, sums: _Sums, villains: int, out: Collection[Seat]) -> tuple[float, dict[Seat, float]]:
    """The logarithm of the story's weight, and each seat's guilt in it."""
    left = _left_to_find(story, sums, villains)
    odds = _odds(sums.seats)
    ways, guilt = _exactly(left, odds)
    # Once one of a pair is a villain, there is one fewer for the other to be.
    company = (left - 1) / left if left else 0
    counted_twice = 0.0
    passes = 1 if _is_large(sums) else _PASSES
    for _ in range(passes if sums.pairs and company else 0):
        shared = dict(sums.seats)
        counted_twice = 0.0
        for (one, other), weight in sums.pairs.items():
            shared[one] += weight * company * guilt[other]
            shared[other] += weight * company * guilt[one]
            counted_twice += weight * company * guilt[one] * guilt[other]
        odds = _odds(shared)
        ways, guilt = _exactly(left, odds)
    if all(seat in out for seat, guilty in story.fixed.items() if guilty):
        ways, guilt = _with_one_still_in(ways, guilt, left, {seat: each for seat, each in odds.items() if seat in out})
    return sums.story + log(ways) - counted_twice, guilt | {seat: float(guilty) for seat, guilty in story.fixed.items()}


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
        seat: min(1.0, max(0.0, each * ways - guilt_if_over.get(seat, 0) * over) / left) for seat, each in guilt.items()
    }


def _ways(odds: Iterable[float], villains: int) -> list[list[float]]:
    """For the first 0, 1, 2… seats and each number of villains among them: the sum of the products of their odds."""
    rows = [[1.0] + [0.0] * villains]
    for each in odds:
        row = rows[-1].copy()
        for count in range(villains, 0, -1):
            row[count] += each * row[count - 1]
        rows.append(row)
    return rows


def _exactly(villains: int, odds: dict[Seat, float]) -> tuple[float, dict[Seat, float]]:
    """Over every way to choose the villains: the sum of the products of their odds, and each seat's share in it."""
    before = _ways(odds.values(), villains)
    after = _ways(reversed(odds.values()), villains)[::-1]
    total = before[-1][-1]
    shares = {}
    for place, (seat, each) in enumerate(odds.items()):
        # With 0, 1, 2… of the other villains before this seat, and the rest of them after it.
        others = sum(map(mul, before[place], reversed(after[place + 1][:villains])))
        shares[seat] = each * others / total
    return total, shares
