"""How much a person's choice of words is like a villain's, whatever they claim.

`tone.json` has a weight for each run of two or three characters. `bench.belief` fits it on the games that `weights`
credits. A few short lines hardly move it.
"""

import re
from functools import cache
from importlib.resources import files
from math import sqrt

import msgspec

_LONGEST = 1200  # characters that are read of one post
_A_SPEECH = 150  # runs
_DAMPING = 20  # as if everyone had also used this many runs that say nothing


@cache
def weights() -> dict[str, float]:
    return msgspec.json.decode(files(__package__).joinpath("tone.json").read_bytes(), type=dict[str, float])


def runs_in(text: str) -> set[str]:
    text = re.sub(r"\d+", "0", text[:_LONGEST])
    return {text[start : start + size] for size in (2, 3) for start in range(len(text) - size + 1)}


def scale(runs: int) -> float:
    return 1 / sqrt(runs + _DAMPING)


def loudness(total: float, runs: int) -> float:
    """It was learnt from long speeches, so it fades in over the first few lines."""
    return total * scale(runs) * min(1, runs / _A_SPEECH)


def heard(so_far: tuple[float, int], text: str) -> tuple[float, int]:
    """The sum of the weights of what someone has said, and the number of its runs, after one more post."""
    runs = runs_in(text)
    known = weights()
    return round(so_far[0] + sum(known.get(run, 0) for run in sorted(runs)), 2), so_far[1] + len(runs)
