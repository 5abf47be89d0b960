"""The order that equal values had after a sort or a count."""

from typing import Any

from shims.tables import Call, Meaning, table, written_before

# Whole numbers below this hashed to themselves.
_LARGEST_OWN_HASH = 2048
_SHORT = 1000


def by_plain_quicksort(call: Call, items: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    kind = args[0] if args else kwargs.get("kind", "quicksort")
    values = getattr(items, "_values", items)
    is_vectorised = kind == "quicksort" and type(values) is np.ndarray and values.dtype.kind in "iuf"
    is_old = written_before("pandas", "2.2") or written_before("numpy", "2.0")
    if not (is_vectorised and is_old) or kwargs.get("key"):
        return call(items, *args, **kwargs)
    ordered = np.sort(values)
    if not (ordered[1:] == ordered[:-1]).any():
        return call(items, *args, **kwargs)
    # NumPy has no vectorised argsort for these types, so it uses the quicksort that it once used for all.
    fits = values.dtype.kind != "f" and -(2**15) <= int(ordered[0]) and int(ordered[-1]) < 2**15
    order = call(values.astype(np.int16 if fits else np.longdouble), *args, **kwargs)
    # Short columns often come out the same. A long one does not, and is not sorted twice to show it.
    if len(values) > _SHORT or not np.array_equal(order, call(items, *args, **kwargs)):
        call.fired("equal values in their old order")
    return order


table(
    "pandas-sort-ties",
    "pandas",
    [Meaning("pandas.core.sorting:nargsort", by_plain_quicksort, through="pandas")],
    changed="3.0",
    versions=">=2.0",  # see the limits
    summary="`sort_values` leaves equal numbers in their old order",
    cause="NumPy 2, which pandas supports since 2.2, has a vectorised quicksort that orders ties otherwise.",
    change="Code from before pandas 2.2 or before NumPy 2 gets the old order.",
    limits="With NumPy 1.25 or 1.26 on a processor with AVX-512, the author had the new order already.",
)


def descending_by_reversal(call: Call, series: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if args or kwargs.get("ascending", True) not in (False, [False]) or kwargs.get("key"):
        return call(series, *args, **kwargs)
    rising = call(series.reset_index(drop=True), kind=kwargs.get("kind", "quicksort"))
    count, positions = rising.count(), rising.index.to_numpy()
    present = rising._values[:count]
    if (present[1:] == present[:-1]).any():
        call.fired("equal values in reverse order")
    parts = [positions[:count][::-1], positions[count:]]
    result = series.take(np.concatenate(parts[::-1] if kwargs.get("na_position") == "first" else parts))
    result = result.reset_index(drop=True) if kwargs.get("ignore_index") else result
    return series._update_inplace(result) if kwargs.get("inplace") else result


table(
    "pandas-descending-ties",
    "pandas",
    [Meaning("pandas:Series.sort_values", descending_by_reversal)],
    changed="1.2",
    summary="`Series.sort_values(ascending=False)` reverses the order of equal values",
)


def counts_by_label(call: Call, series: Any, *args: Any, **kwargs: Any) -> Any:
    """Counts came in the order of a hash table, which for small whole numbers is their own order."""
    import numpy as np

    options = {**dict(zip(("normalize", "sort", "ascending", "bins", "dropna"), args)), **kwargs}
    whole = isinstance(series.dtype, np.dtype) and series.dtype.kind in "biu" and options.get("bins") is None
    buckets = min(_LARGEST_OWN_HASH, max(4, 1 << (len(series) - 1).bit_length()))
    if not whole or series.empty or series.iloc[0] >= buckets:
        return call(series, *args, **kwargs)
    counts = call(series, **{**options, "sort": False})
    if counts.index.min() >= 0 and counts.index.max() < buckets:
        if not counts.index.is_monotonic_increasing and not (options.get("sort", True) and counts.is_unique):
            call.fired("counts in the order of their labels")
        counts = counts.sort_index()
        return (
            counts.sort_values(ascending=options.get("ascending", False))
            if options.get("sort", True)
            else counts
        )
    return call(series, *args, **kwargs)


table(
    "pandas-count-order",
    "pandas",
    [Meaning("pandas:Series.value_counts", counts_by_label)],
    changed="1.3",
    versions=">=1.2",  # which reversed the ties
    summary="`value_counts` of small whole numbers orders equal counts by their labels",
)
