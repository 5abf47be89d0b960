"""Removed arguments of ranges, casts and resampling."""

from typing import Any

import numpy as np
import pandas as pd

from shims.patches.pandas.frequencies import PERIOD_NAMES, todays_frequency
from shims.patches.pandas.old.filling import filled
from shims.tables import DECLINED, Call, written_before


def cast_to_any_unit(call: Call, data: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        wanted = np.dtype(dtype if isinstance(dtype, (str, type, np.dtype)) else object)
    except TypeError:
        return DECLINED
    unit = np.datetime_data(wanted)[0] if wanted.kind in "mM" else "ns"
    if unit in ("s", "ms", "us", "ns"):
        return DECLINED
    call.fired(f"astype({wanted})")
    ignores_unit = written_before("pandas", "2.0") and not written_before("pandas", "1.5")  # as 1.5 did
    nanoseconds = wanted.kind + "8[ns]"

    def cast(column: Any) -> Any:
        if wanted.kind == "m" and column.dtype.kind == "m" and unit != "generic":
            return whole_units(column, unit)
        values = (column.astype(nanoseconds) if column.dtype.kind == "O" else column).to_numpy()
        values = (
            values
            if unit == "generic" or (ignores_unit and column.dtype.kind == "M")
            else values.astype(wanted)
        )
        return pd.Series(values.astype(nanoseconds), index=column.index, name=column.name)

    return cast(data) if data.ndim == 1 else data.apply(cast)


def describe_with_flag(
    call: Call,
    data: Any,
    percentiles: Any = None,
    include: Any = None,
    exclude: Any = None,
    *,
    datetime_is_numeric: bool,
) -> Any:
    from pandas.core.methods.describe import describe_ndframe

    describe = describe_ndframe if datetime_is_numeric else describe_dates_as_labels
    return describe(obj=data, percentiles=percentiles, include=include, exclude=exclude)


def describe_dates_as_labels(
    obj: Any, percentiles: Any = None, include: Any = None, exclude: Any = None
) -> Any:
    """Dates were no numbers: they were left out beside numbers, and else counted like text."""
    from pandas.core.methods.describe import describe_ndframe

    def describe(data: Any, include: Any = None) -> Any:
        return describe_ndframe(obj=data, percentiles=percentiles, include=include, exclude=None)

    if obj.ndim == 1:
        return _summary_of_dates(obj) if obj.dtype.kind == "M" else describe(obj)
    if include is None and exclude is None:
        numbers = obj.select_dtypes(np.number)
        chosen = numbers if numbers.shape[1] else obj
    else:
        chosen = obj if isinstance(include, str) and include == "all" else obj.select_dtypes(include, exclude)
    if not any(dtype.kind == "M" for dtype in chosen.dtypes):
        return describe(chosen, "all")
    parts = [describe_dates_as_labels(column, percentiles) for _, column in chosen.items()]
    rows = list(dict.fromkeys(row for part in sorted(parts, key=len) for row in part.index))
    summary = pd.concat([part.reindex(rows) for part in parts], axis=1, sort=False)
    summary.columns = chosen.columns
    return summary


def _summary_of_dates(dates: Any) -> Any:
    counts = dates.value_counts()
    summary = {"count": dates.count(), "unique": len(counts), "top": np.nan, "freq": np.nan}
    if len(counts):
        summary.update(top=counts.index[0], freq=counts.iloc[0], first=dates.min(), last=dates.max())
    return pd.Series(summary, name=dates.name, dtype=object)


def whole_units(durations: Any, unit: str) -> Any:
    """A cast of durations to a unit gave their number of whole units, as floats."""
    counts = durations.to_numpy().astype(f"m8[{unit}]").astype("int64").astype(float)
    return pd.Series(counts, index=durations.index, name=durations.name).mask(durations.isna())


def range_with_closed(call: Call, *args: Any, closed: Any, **kwargs: Any) -> Any:
    return call(*args, inclusive=closed or "both", **kwargs)


def between_with_ends(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "inclusive" not in kwargs:
        start, end = kwargs.pop("include_start", True), kwargs.pop("include_end", True)
        kwargs["inclusive"] = ("both" if end else "left") if start else ("right" if end else "neither")
    return call(*args, **kwargs)


def resample_with_how(call: Call, *args: Any, **kwargs: Any) -> Any:
    how, method, limit = (kwargs.pop(key, None) for key in ("how", "fill_method", "limit"))
    result = call(*args, **kwargs)
    if how is not None:
        result = result.agg(how)
    return result if method is None else filled(result, method, limit=limit)


def resample_with_base(call: Call, data: Any, rule: Any, base: Any, **kwargs: Any) -> Any:
    span = pd.tseries.frequencies.to_offset(todays_frequency(rule))
    if base and isinstance(span, pd.offsets.Tick):
        kwargs["offset"] = pd.Timedelta(base * span.nanos // span.n)
    return call(data, rule, **kwargs)


def resample_with_kind(call: Call, data: Any, rule: Any, kind: Any, **kwargs: Any) -> Any:
    if kind == "period" and isinstance(data.index, pd.DatetimeIndex):
        return call(data.to_period("ns"), todays_frequency(rule, PERIOD_NAMES), **kwargs)
    if kind == "timestamp" and isinstance(data.index, pd.PeriodIndex):
        data = data.to_timestamp()
    return call(data, rule, **kwargs)
