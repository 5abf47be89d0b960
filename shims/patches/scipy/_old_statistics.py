"""The defaults and conventions that `scipy.stats` used to have."""

import collections

import numpy as np

from shims.core.callers import written_before
from shims.core.hook import hidden_from_warnings
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

MannwhitneyuResult = collections.namedtuple("MannwhitneyuResult", "statistic pvalue")
Ks_2sampResult = collections.namedtuple("Ks_2sampResult", "statistic pvalue")


def mode(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_mode(original: "Any", a: "Any", axis: "Any" = 0, *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) > 1 or "keepdims" in kwargs or not called_by_old_code():
            return original(a, axis, *args, **kwargs)
        edits.fired("scipy.stats.mode kept the reduced axis")
        a = np.atleast_1d(a)
        if not a.size:
            return type(original([0]))(np.array([]), np.array([]))
        if axis is None:
            a, axis = a.ravel(), 0
        # No NaN equalled another in `np.unique`, so NaN could be the mode only of nothing else.
        if a.dtype.kind == "f" and not args and written_before("numpy", "1.21") and np.isnan(a).any():
            kwargs.setdefault("nan_policy", "omit")
        return original(a, axis, *args, keepdims=True, **kwargs)

    edits.wrap(stats, "mode", old_mode)


def mannwhitneyu(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_test(original: "Any", x: "Any", y: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        options = {**dict(zip(("use_continuity", "alternative"), args)), **kwargs}
        if len(args) > 2 or options.keys() - {"use_continuity", "alternative"} or not called_by_old_code():
            return original(x, y, *args, **kwargs)
        edits.fired("scipy.stats.mannwhitneyu used the normal approximation")
        continuity, alternative = options.get("use_continuity", True), options.get("alternative")
        if alternative is not None:
            return original(x, y, continuity, alternative, method="asymptotic")
        edits.fired("scipy.stats.mannwhitneyu gave the smaller U, and half the two-sided p-value")
        u, less = original(x, y, continuity, "less", method="asymptotic")
        p = np.minimum(less, original(x, y, continuity, "greater", method="asymptotic")[1])
        return MannwhitneyuResult(np.minimum(u, len(x) * len(y) - u), np.minimum(p, 1 - p))

    edits.wrap(stats, "mannwhitneyu", old_test)


def wilcoxon_ties(stats: "Any", edits: "Edits") -> None:
    _wilcoxon_exact_up_to(50, stats, edits)


def wilcoxon_size(stats: "Any", edits: "Edits") -> None:
    _wilcoxon_exact_up_to(25, stats, edits)


def wilcoxon_approximate(stats: "Any", edits: "Edits") -> None:
    _wilcoxon_exact_up_to(0, stats, edits)


def _wilcoxon_exact_up_to(pairs: int, stats: "Any", edits: "Edits") -> None:
    keyword = "method" if edits.release >= (1, 9) else "mode"

    @hidden_from_warnings
    def old_test(original: "Any", x: "Any", y: "Any" = None, *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) > 3 or kwargs.keys() & {"mode", "method"} or np.ndim(x) != 1 or not called_by_old_code():
            return original(x, y, *args, **kwargs)
        differences = np.asarray(x) if y is None else np.asarray(x) - np.asarray(y)
        if len(differences) > pairs or not differences.all():
            edits.fired("scipy.stats.wilcoxon used the normal approximation")
            return original(x, y, *args, **{keyword: "approx"}, **kwargs)
        result = original(x, y, *args, **{keyword: "exact"}, **kwargs)
        if len(np.unique(abs(differences))) < len(differences):
            edits.fired("scipy.stats.wilcoxon used the exact distribution despite ties")
            alternative = args[2] if len(args) > 2 else kwargs.get("alternative", "two-sided")
            rank_sum = int(stats.rankdata(abs(differences))[differences > 0].sum())
            untied = original(
                _signed_ranks(len(differences), rank_sum), alternative=alternative, **{keyword: "exact"}
            )
            result = type(result)(result[0], untied[1])
        return result

    edits.wrap(stats, "wilcoxon", old_test)


def _signed_ranks(count: int, positive_sum: int) -> "list[int]":
    """A sample without ties that has this statistic. Tied ranks used to be truncated to a whole sum."""
    ranks = []
    for rank in range(count, 0, -1):
        ranks.append(rank if rank <= positive_sum else -rank)
        positive_sum -= max(ranks[-1], 0)
    return ranks


def ks_2samp(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_test(original: "Any", data1: "Any", data2: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if args or kwargs or not called_by_old_code():
            return original(data1, data2, *args, **kwargs)
        edits.fired("scipy.stats.ks_2samp used Stephens' approximation")
        distance = original(data1, data2, "two-sided", "asymp")[0]
        root = np.sqrt(len(data1) * len(data2) / (len(data1) + len(data2)))
        return Ks_2sampResult(distance, stats.kstwobign.sf(distance * (root + 0.12 + 0.11 / root)))

    edits.wrap(stats, "ks_2samp", old_test)


def yates(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_test(
        original: "Any", observed: "Any", correction: bool = True, lambda_: "Any" = None, **kwargs: "Any"
    ) -> "Any":
        result = original(observed, correction, lambda_, **kwargs)
        freedom, expected = result[2:]
        if freedom != 1 or not correction or kwargs or not called_by_old_code():
            return result
        counts = np.asarray(observed)
        if not 0 < abs(expected - counts).max() < 0.5:
            return result
        edits.fired("scipy.stats.chi2_contingency corrected by a whole 0.5")
        corrected = counts + np.sign(expected - counts) / 2
        test = stats.power_divergence(corrected, expected, counts.size - 2, None, lambda_)
        values = (*test, freedom, expected)
        return values if type(result) is tuple else type(result)(*values)

    edits.wrap(stats, "chi2_contingency", old_test)


def constant_moments(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_moment(original: "Any", a: "Any", axis: "Any" = 0, *args: "Any", **kwargs: "Any") -> "Any":
        result = original(a, axis, *args, **kwargs)
        if not (np.isnan(result).any() and np.size(a) and called_by_old_code()):
            return result
        constant = np.reshape(np.ptp(np.asarray(a), axis) == 0, np.shape(result))
        if not constant.any():
            return result
        edits.fired(f"scipy.stats.{original.__name__} of constant data")
        excess = original.__name__ == "kurtosis" and (args[0] if args else kwargs.get("fisher", True))
        return np.where(constant, -3.0 if excess else 0.0, result)[()]

    edits.wrap(stats, "skew", old_moment)
    edits.wrap(stats, "kurtosis", old_moment)


def rankdata(stats: "Any", edits: "Edits") -> None:
    def with_nan_last(line: "Any", original: "Any", method: str) -> "Any":
        missing = np.isnan(line)
        known = original(line[~missing], method)
        ranks = np.empty(len(line), known.dtype)
        ranks[~missing] = known
        first = known.max(initial=0) if method == "dense" else len(known)
        ranks[missing] = first + 1 + np.arange(missing.sum())
        return ranks

    @hidden_from_warnings
    def old_rankdata(original: "Any", a: "Any", method: str = "average", **kwargs: "Any") -> "Any":
        ranks = original(a, method, **kwargs)
        if "nan_policy" in kwargs or not (called_by_old_code() and np.isnan(ranks).any()):
            return ranks
        edits.fired("scipy.stats.rankdata ranked NaN last")
        values, axis = np.asarray(a, float), kwargs.get("axis")
        values = values.ravel() if axis is None else values
        return np.apply_along_axis(with_nan_last, axis or 0, values, original, method)

    edits.wrap(stats, "rankdata", old_rankdata)


def rank_types(stats: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def old_rankdata(original: "Any", a: "Any", method: str = "average", **kwargs: "Any") -> "Any":
        ranks = original(a, method, **kwargs)
        kind = np.dtype(float if method == "average" else np.intp)
        if type(ranks) is not np.ndarray or ranks.dtype == kind or np.isnan(ranks).any():
            return ranks
        if not called_by_old_code():
            return ranks
        edits.fired(f"scipy.stats.rankdata returned {kind}")
        # Narrow floats cannot hold every rank.
        return (ranks if ranks.itemsize == 8 else original(np.asarray(a, float), method, **kwargs)).astype(
            kind
        )

    edits.wrap(stats, "rankdata", old_rankdata)
