from typing import Any

from shims.tables import Call, Meaning, table


def nan_last(call: Call, a: Any, method: str = "average", **kwargs: Any) -> Any:
    import numpy as np

    def rank_line(line: Any) -> Any:
        missing = np.isnan(line)
        known = call(line[~missing], method)
        ranks = np.empty(len(line), known.dtype)
        ranks[~missing] = known
        first = known.max(initial=0) if method == "dense" else len(known)
        ranks[missing] = first + 1 + np.arange(missing.sum())
        return ranks

    values, axis = np.asarray(a), kwargs.get("axis")
    if "nan_policy" in kwargs or values.dtype.kind not in "fO" or not (values != values).any():
        return call(a, method, **kwargs)
    call.fired("scipy.stats.rankdata ranked NaN last")
    values = values.astype(float)
    return rank_line(values.ravel()) if axis is None else np.apply_along_axis(rank_line, axis, values)


def old_types(call: Call, a: Any, method: str = "average", **kwargs: Any) -> Any:
    import numpy as np

    narrow = isinstance(a, np.ndarray) and a.dtype.char in "ef"  # these cannot hold every rank
    ranks = call(a.astype(float) if narrow else a, method, **kwargs)
    kind = np.dtype(float if method == "average" else np.intp)
    if type(ranks) is not np.ndarray or (ranks.dtype == kind and not narrow) or np.isnan(ranks).any():
        return ranks
    call.fired(f"scipy.stats.rankdata returned {kind}")
    return (ranks if ranks.itemsize == 8 else call(np.asarray(a, float), method, **kwargs)).astype(kind)


table(
    "scipy-rankdata-nan",
    "scipy",
    [Meaning("scipy.stats:rankdata", nan_last)],
    changed="1.10",
    summary="`rankdata` ranks NaN last, and does not turn every rank into NaN",
    apis=["scipy.stats.rankdata(!nan_policy)"],
)
table(
    "scipy-rankdata-integers",
    "scipy",
    [Meaning("scipy.stats:rankdata", old_types)],
    changed="1.18",
    summary="`rankdata` returns integers, or float64 for the method 'average'",
)
