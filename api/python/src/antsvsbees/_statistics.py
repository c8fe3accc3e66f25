"""95% confidence intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

# With fewer, even a clean sweep happens by luck more than one time in twenty.
FEWEST_TELLING_SEEDS = 6


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def proportion(successes: int, trials: int) -> Estimate:
    """Wilson's interval, which has a width even when every game is won or lost."""
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(successes / trials, max(0, centre - margin), min(1, centre + margin))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval. It needs two values."""
    centre, margin = fmean(values), critical_t(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return Estimate(centre, centre - margin, centre + margin)


def is_real(differences: Sequence[float]) -> bool:
    """Reports whether paired differences are more than luck would give."""
    estimate = mean(differences)
    return sum(map(bool, differences)) >= FEWEST_TELLING_SEEDS and not estimate.low <= 0 <= estimate.high


def critical_t(freedom: int) -> float:
    """Finds by bisection the t that holds 95% of Student's distribution. It is under 13 for any degrees of freedom."""
    low, high = _Z, 13.0
    for _ in range(30):
        middle = (low + high) / 2
        # Past 5,000 degrees of freedom it changes by under 0.001.
        low, high = (middle, high) if _share_within(middle, min(freedom, 5000)) < CONFIDENCE else (low, middle)
    return high


def _share_within(t: float, freedom: int) -> float:
    """The share of Student's distribution from -t to t, by its finite series."""
    angle, odd = math.atan(t / math.sqrt(freedom)), freedom % 2
    total, term = 0.0, math.cos(angle) ** odd
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if odd else math.sin(angle) * total
