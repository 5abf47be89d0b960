"""Functions that `scipy.stats` removed."""

import collections
from typing import Any, Optional, Tuple

import numpy as np
from scipy import stats

RepeatedResults = collections.namedtuple("RepeatedResults", "values counts")


def _counted(a: Any) -> Tuple[Any, Any]:
    """Each NaN counts by itself. `np.unique` joins them since NumPy 1.21, and can be told not to since 1.24."""
    ordered = np.sort(a, axis=None)
    starts = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1])[: len(ordered)])
    return ordered[starts], np.diff(np.append(starts, len(ordered)))


def itemfreq(a: Any) -> Any:
    return np.array(_counted(a)).T


def find_repeats(arr: Any) -> RepeatedResults:
    values, counts = _counted(np.asarray(arr, float))
    return RepeatedResults(values[counts > 1], counts[counts > 1])


def median_absolute_deviation(
    x: Any, axis: Any = 0, center: Any = np.median, scale: Any = 1.4826, nan_policy: str = "propagate"
) -> Any:
    """Its scale multiplies, and suits a normal distribution. That of `median_abs_deviation` divides."""
    divisor = 1.0 if scale == "raw" else scale if isinstance(scale, str) else 1 / scale
    return stats.median_abs_deviation(x, axis=axis, center=center, scale=divisor, nan_policy=nan_policy)


def binom_test(x: Any, n: Any = None, p: float = 0.5, alternative: str = "two-sided") -> Any:
    """`x` is the number of successes, or the numbers of successes and of failures."""
    counts = np.atleast_1d(x).astype(int)
    if len(counts) != 2 and (len(counts) != 1 or n is None):
        raise ValueError("give x and n, or x as the two numbers of successes and failures")
    trials = int(counts.sum() if len(counts) == 2 else n)
    return stats.binomtest(int(counts[0]), trials, p, alternative).pvalue if trials or counts[0] else 1.0


def rvs_ratio_uniforms(
    pdf: Any,
    umax: float,
    vmin: float,
    vmax: float,
    size: Any = 1,
    c: float = 0,
    random_state: Any = None,
) -> Any:
    from scipy.stats.sampling import RatioUniforms

    return RatioUniforms(pdf, umax=umax, vmin=vmin, vmax=vmax, c=c, random_state=random_state).rvs(size)


def mvnun(
    lower: Any,
    upper: Any,
    means: Any,
    covar: Any,
    maxpts: Optional[int] = None,
    abseps: float = 1e-6,
    releps: float = 1e-6,
) -> Tuple[float, int]:
    """The mean probability of a box under normals whose centres are the columns of `means`, and a status."""
    options = {"allow_singular": True, "abseps": abseps, "releps": releps, "lower_limit": lower}
    # A generator of its own: the old routine left NumPy's global stream alone.
    normal = type(stats.multivariate_normal)(seed=0)
    centres = np.reshape(means, (np.size(lower), -1)).T
    return float(
        np.mean([normal.cdf(upper, centre, covar, maxpts=maxpts, **options) for centre in centres])
    ), 0
