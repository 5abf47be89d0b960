"""What became of gaps, and of None."""

from typing import Any

from shims.tables import Call, Meaning, table


def other_is_none(args: Any, kwargs: Any) -> bool:
    return (args[2] if len(args) > 2 else kwargs.get("other", 0)) is None and not kwargs.get("inplace")


def none_stays(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    """A column in which something is replaced by None holds objects."""
    import pandas as pd

    result = call(data.astype(object), *args, **kwargs)
    if not result.isna().to_numpy().any():
        return data.copy()
    call.fired("None stays None")
    if data.ndim == 2:
        sources = [data if complete else result for complete in result.notna().all()]
        columns = [source.iloc[:, [place]] for place, source in enumerate(sources)]
        result._update_inplace(pd.concat(columns, axis=1, sort=False))
    return result


table(
    "pandas-where-none",
    "pandas",
    [Meaning("pandas:{DataFrame,Series}.{mask,where}", none_stays, when=other_is_none)],
    changed="1.3",
    summary="`where(condition, None)` puts in None, not NaN",
)


def value_is_none(args: Any, kwargs: Any) -> bool:
    return (args[2] if len(args) > 2 else kwargs.get("value", 0)) is None


def none_is_no_value(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    if len(args) > 2 or "method" in kwargs:
        return call(data, *args, **kwargs)
    call.fired("replace(value=None) has no value")
    kwargs.pop("value", None)
    return data.replace(*args[:1], **kwargs)


table(
    "pandas-replace-none",
    "pandas",
    [Meaning("pandas:{DataFrame,Series}.replace", none_is_no_value, when=value_is_none)],
    changed="1.4",
    summary="`replace(x, None)` puts in the value before each match, not None",
)


def argsort_around_gaps(call: Call, series: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if not series.hasnans:
        return call(series, *args, **kwargs)
    call.fired("argsort gives -1 for a missing value")
    present = series.notna().to_numpy()
    order = np.full(len(series), -1, dtype=np.intp)
    order[present] = call(series[present], *args, **kwargs).to_numpy()
    return series._constructor(order, index=series.index, name=series.name)


table(
    "pandas-argsort-missing",
    "pandas",
    [Meaning("pandas:Series.argsort", argsort_around_gaps, through="numpy")],
    changed="3.0",
    summary="`Series.argsort` gives -1 for missing values, and sorts the others among themselves",
)


def change_after_padding(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    from shims.patches.pandas.old.filling import change_after_filling

    values = data if isinstance(data, (pd.DataFrame, pd.Series)) else data._obj_with_exclusions
    if len(args) > 1 or "fill_method" in kwargs or not values.isna().to_numpy().any():
        return call(data, *args, **kwargs)
    call.fired('pct_change(fill_method="pad")')
    return change_after_filling(call, data, *args, **kwargs)


table(
    "pandas-pct-change-fill",
    "pandas",
    [
        Meaning(
            "pandas:{DataFrame,Series}.pct_change pandas.core.groupby:{DataFrame,Series}GroupBy.pct_change",
            change_after_padding,
        )
    ],
    changed="3.0",
    summary="`pct_change` fills gaps first",
)


def old_stack(call: Call, frame: Any, *args: Any, **kwargs: Any) -> Any:
    if "future_stack" in kwargs:
        return call(frame, *args, **kwargs)
    drops = args[1] if len(args) > 1 else kwargs.pop("dropna", True)
    if kwargs.pop("sort", True) and frame.columns.nlevels > 1 and not frame.columns.is_monotonic_increasing:
        call.fired("stack sorts levels")
        frame = frame.sort_index(axis=1)
    stacked = call(frame, *args[:1], **kwargs)
    kept = stacked.dropna(how="all") if drops and stacked.isna().to_numpy().any() else stacked
    if len(kept) < len(stacked):
        call.fired("stack drops missing values")
    return kept


table(
    "pandas-stack-dropna",
    "pandas",
    [Meaning("pandas:DataFrame.stack", old_stack)],
    changed="3.0",
    summary="`stack` drops missing values and sorts levels",
)


def inferring_types(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    result = call(data, *args, **kwargs)
    changed = data if result is None or kwargs.get("inplace") else result
    if any(block.dtype == object for block in changed._mgr.blocks):
        inferred = changed.infer_objects()
        if (inferred._mgr.get_dtypes() != changed._mgr.get_dtypes()).any():
            call.fired("inferred the types of object columns")
            changed._update_inplace(inferred)
    return result


table(
    "pandas-downcasting",
    "pandas",
    [Meaning("pandas:{DataFrame,Series}.{bfill,ffill,fillna,replace}", inferring_types)],
    changed="3.0",
    summary="`replace` and `fillna` turn an object column of numbers into a numeric one",
)
