"""Maximum likelihood: the weights under which each moment's true world is likeliest among its possible ones."""

from itertools import combinations
from math import comb, log
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from faguan_rules.reasoning.evidence import DERIVED, Evidence, Standpoint
from faguan_rules.reasoning.hearsay import Hearsay
from faguan_rules.reasoning.lore import Lore

SAMPLED_WORLDS = 40  # of a story that has more
PEOPLE, COMPUTERS, HIDING = range(3)  # the columns of `weights.WEIGHTS`


class Moment(NamedTuple):
    """A good player about to vote."""

    game: str
    hearsay: Hearsay
    standpoint: Standpoint
    deck: list[str]
    lore: Lore
    people: frozenset[int]
    roles: dict[int, str]  # the true ones


class Worlds(NamedTuple):
    """A row for each world of one moment, and a column for each of `keys`."""

    keys: list[tuple[str, int]]
    amounts: np.ndarray
    given: np.ndarray  # the part of each world's logarithm that is not fitted
    true: int


def worlds_of(moment, dice=None):
    """None if the truth is not among them, as when a check was misread."""
    dice = dice or Random(0)
    evidence = Evidence(moment.hearsay, moment.standpoint, moment.deck, moment.lore)
    villains = {seat for seat, role in moment.roles.items() if role in moment.lore.villains}
    common = list(evidence.common())
    stories = list(evidence.stories())
    terms = [*common, *(term for story in stories for term in story.terms)]
    keys = sorted({key for term in terms for key in _keys(term, moment)})
    column = {key: place for place, key in enumerate(keys)}
    blocks, givens, true = [], [], None
    for story in stories:
        free = [seat for seat in moment.roles if seat not in story.fixed]
        sure = {seat for seat, guilty in story.fixed.items() if guilty}
        left = evidence.villains - len(sure)
        count = comb(len(free), left)
        if count <= 2 * SAMPLED_WORLDS:
            sets = [sure.union(chosen) for chosen in combinations(free, left)]
        else:
            sets = [sure.union(dice.sample(free, left)) for _ in range(SAMPLED_WORLDS)]
        stands_for = log(count / len(sets))
        sets = [each for each in sets if not each <= moment.hearsay.exits.keys()]
        if _is_true(story, moment, villains, evidence.claimants):
            true = sum(map(len, blocks))
            sets = [villains, *(each for each in sets if each != villains)]
        guilty = np.array([[seat in each for seat in range(len(moment.roles) + 1)] for each in sets], bool)
        amounts, given = np.zeros((len(sets), len(keys)), np.float32), np.full(len(sets), stands_for)
        for term in (*common, *story.terms) if sets else ():
            holds = guilty[:, term.seats].all(axis=1) * term.amount if term.seats else term.amount
            if term.name == DERIVED:
                given += holds
            for key in _keys(term, moment):
                amounts[:, column[key]] += holds
        blocks.append(amounts)
        givens.append(given)
    return None if true is None else Worlds(keys, np.vstack(blocks), np.concatenate(givens), true)


def _keys(term, moment):
    if term.name != DERIVED:
        yield term.name, PEOPLE
        if term.by and term.by not in moment.people:
            yield term.name, COMPUTERS
        if not moment.lore.checker_speaks_at_once:
            yield term.name, HIDING


def _is_true(story, moment, villains, claimants):
    roles = moment.roles
    holders = {
        role: next((seat for seat in moment.hearsay.claimants(role) if roles[seat] == role), 0)
        for role in story.holders
    }
    return (
        story.honest == tuple(seat for seat in claimants if roles[seat] == moment.lore.checker)
        and story.holders == holders
        and all((seat in villains) == guilty for seat, guilty in story.fixed.items())
    )


def fit(moments, settled, caution):
    """The weights that these moments' worlds bear on, other than those `settled`. `caution` pulls them towards 0."""
    keys = sorted({key for worlds in moments for key in worlds.keys})
    column = {key: place for place, key in enumerate(keys)}
    rows = []
    for worlds in moments:
        # Only the differences from the true world count, and those are mostly 0.
        part = sparse.csr_array(worlds.amounts - worlds.amounts[worlds.true])
        places = np.array([column[key] for key in worlds.keys], int)
        rows.append(sparse.csr_array((part.data, places[part.indices], part.indptr), (part.shape[0], len(keys))))
    amounts = sparse.vstack(rows, format="csr")
    free = [place for place, key in enumerate(keys) if key not in settled]
    given = np.concatenate([worlds.given - worlds.given[worlds.true] for worlds in moments])
    given += amounts @ np.array([settled.get(key, 0.0) for key in keys])
    amounts = amounts[:, free]
    sizes = [len(worlds.given) for worlds in moments]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights):
        scores = given + amounts @ weights
        tops = np.maximum.reduceat(scores, starts)
        shares = np.exp(scores - np.repeat(tops, sizes))
        totals = np.add.reduceat(shares, starts)
        slope = amounts.T @ (shares / np.repeat(totals, sizes))
        return (tops + np.log(totals)).sum() + caution * weights @ weights / 2, slope + caution * weights

    found = optimize.minimize(loss, np.zeros(len(free)), jac=True, method="L-BFGS-B", options={"ftol": 1e-6})
    return settled | {keys[place]: float(weight) for place, weight in zip(free, found.x, strict=True)}


def as_table(weights):
    names = sorted({name for name, _ in weights})
    return {name: tuple(round(weights.get((name, column), 0.0), 2) + 0.0 for column in range(3)) for name in names}
