"""How the tests of `scipy.stats` used to compute their p-values."""

from collections import namedtuple
from typing import Any

from shims.tables import Call, Meaning, table

MannwhitneyuResult = namedtuple("MannwhitneyuResult", "statistic pvalue")
Ks_2sampResult = namedtuple("Ks_2sampResult", "statistic pvalue")
# Today `mannwhitneyu` is exact if there are no ties and a sample is at most this large.
EXACT_UP_TO = 8


def mannwhitneyu(call: Call, x: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    options = {**dict(zip(("use_continuity", "alternative"), args)), **kwargs}
    if len(args) > 2 or options.keys() - {"use_continuity", "alternative"}:
        return call(x, y, *args, **kwargs)
    continuity, alternative = options.get("use_continuity", True), options.get("alternative")
    if alternative is not None:
        if min(len(x), len(y)) <= EXACT_UP_TO and len(np.union1d(x, y)) == len(x) + len(y):
            call.fired("scipy.stats.mannwhitneyu used the normal approximation")
        return call(x, y, continuity, alternative, method="asymptotic")
    call.fired("scipy.stats.mannwhitneyu gave the smaller U, and half the two-sided p-value")
    u, both_sides = call(x, y, continuity, "two-sided", method="asymptotic")
    p = both_sides / 2
    if np.any(both_sides == 1):  # capped, so the half is lost
        p = np.minimum(
            *(call(x, y, continuity, side, method="asymptotic")[1] for side in ("less", "greater"))
        )
        p = np.minimum(p, 1 - p)
    return MannwhitneyuResult(np.minimum(u, len(x) * len(y) - u), p)


table(
    "scipy-mannwhitneyu",
    "scipy",
    [Meaning("scipy.stats:mannwhitneyu", mannwhitneyu)],
    changed="1.7",
    summary="`mannwhitneyu` is never exact, and by default gives the smaller U and half the two-sided p-value",
    apis=["scipy.stats.mannwhitneyu(!method)"],
)


def ks_2samp(call: Call, data1: Any, data2: Any, *args: Any, **kwargs: Any) -> Any:
    from scipy.stats import kstwobign

    if args or kwargs:
        return call(data1, data2, *args, **kwargs)
    call.fired("scipy.stats.ks_2samp used Stephens' approximation")
    distance = call(data1, data2, "two-sided", "asymp")[0]
    root = (len(data1) * len(data2) / (len(data1) + len(data2))) ** 0.5
    return Ks_2sampResult(distance, kstwobign.sf(distance * (root + 0.12 + 0.11 / root)))


table(
    "scipy-ks-2samp",
    "scipy",
    [Meaning("scipy.stats:ks_2samp", ks_2samp)],
    changed="1.3",
    summary="`ks_2samp` uses Stephens' approximation, not the exact p-value",
    apis=["scipy.stats.ks_2samp(!method)"],
)


def chi2_contingency(
    call: Call, observed: Any, correction: bool = True, lambda_: Any = None, **kwargs: Any
) -> Any:
    import numpy as np
    from scipy.stats import power_divergence

    result = call(observed, correction, lambda_, **kwargs)
    freedom, expected = result[2:]
    if freedom != 1 or not correction or kwargs:
        return result
    counts = np.asarray(observed)
    if not 0 < abs(expected - counts).max() < 0.5:
        return result
    call.fired("scipy.stats.chi2_contingency corrected by a whole 0.5")
    corrected = counts + np.sign(expected - counts) / 2
    values = (*power_divergence(corrected, expected, counts.size - 2, None, lambda_), freedom, expected)
    return values if type(result) is tuple else type(result)(*values)


table(
    "scipy-yates-correction",
    "scipy",
    [Meaning("scipy.stats:chi2_contingency", chi2_contingency)],
    changed="1.7",
    summary="Yates's correction in `chi2_contingency` is always 0.5, even where that overshoots the expected count",
)
