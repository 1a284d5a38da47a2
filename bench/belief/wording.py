"""Fits `tone.json`: a logistic regression from a speech's runs of characters to whether a wolf made it."""

from collections import Counter

import numpy as np
from scipy import optimize, sparse, special

from faguan_rules.reasoning import tone

RAREST = 15  # speeches that a run has to be in
KEPT = 2000
CAUTION = 0.5


def fit(speeches):
    """`speeches` are (text, the role that it presents, whether a wolf made it)."""
    runs = [tone.runs_in(text) for text, _, _ in speeches]
    wolf = np.array([by_a_wolf for _, _, by_a_wolf in speeches])
    # The belief weighs a claim by itself, so the words get no credit for what the claim says.
    counts = Counter((role, by_a_wolf) for _, role, by_a_wolf in speeches)
    claim = np.log([(counts[role, True] + 1) / (counts[role, False] + 1) for _, role, _ in speeches])
    common = sorted(run for run, count in Counter(run for each in runs for run in each).items() if count >= RAREST)
    weights = _regress(runs, common, wolf, claim)
    strongest = sorted(sorted(common, key=lambda run: -abs(weights[run]))[:KEPT])
    return {run: round(weights[run], 2) for run in strongest}


def _regress(runs, vocabulary, wolf, claim):
    column = {run: place for place, run in enumerate(vocabulary)}
    cells = [(tone.scale(len(each)), row, column[run]) for row, each in enumerate(runs) for run in each & column.keys()]
    values, rows, columns = zip(*cells, strict=True)
    amounts = sparse.csr_array((values, (rows, columns)), shape=(len(runs), len(vocabulary)))

    def loss(weights):
        scores = amounts @ weights + claim
        value = np.logaddexp(0, scores).sum() - scores[wolf].sum() + CAUTION * weights @ weights / 2
        return value, amounts.T @ (special.expit(scores) - wolf) + CAUTION * weights

    found = optimize.minimize(loss, np.zeros(len(vocabulary)), jac=True, method="L-BFGS-B")
    return dict(zip(vocabulary, map(float, found.x), strict=True))
