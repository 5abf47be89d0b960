"""Parsing, casting and describing times."""

import re
from collections.abc import Iterator
from typing import Any

from shims.tables import DECLINED, Call, Meaning, Retry, table


def holds_times(args: Any, kwargs: Any) -> bool:
    return bool(args[0]._values.dtype.kind in "mM")


def lenient_dates(call: Call, arg: Any, *args: Any, **kwargs: Any) -> Any:
    """Each text was parsed by itself, and any ISO format matched all ISO dates."""
    given = kwargs.get("format")
    if isinstance(arg, Iterator) or (given is not None and not re.match(r"%Y([-/ .])%m\1%d", given)):
        return DECLINED
    dates = call.again(arg, *args, **{**kwargs, "format": "mixed" if given is None else "ISO8601"})
    call.fired("dates in more than one format")
    return dates


table(
    "pandas-lenient-dates",
    "pandas",
    [
        Retry(
            "pandas:to_datetime",
            ValueError,
            ("time data ... match format", "unconverted data remains when parsing"),
            lenient_dates,
            "2.0",
        )
    ],
    changed="2.0",
    summary="`to_datetime` takes dates in more than one format",
    cause="pandas 2.0 takes the format from the first date, and refuses the dates that do not fit it.",
    change='Each text is parsed by itself, so "01/02/2024" is in January even beside "13/02/2024".',
)


def coerce_each_date(call: Call, arg: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    arg = list(arg) if isinstance(arg, Iterator) else arg
    dates = call(arg, *args, **kwargs)
    if not getattr(dates, "hasnans", False) or isinstance(arg, (dict, pd.DataFrame)):
        return dates
    failed = pd.Series(arg)[pd.notna(pd.Index(arg)) & pd.Index(dates).isna()]
    if call(failed, *args, format="mixed", **kwargs).isna().all():
        return dates
    call.fired('to_datetime(format="mixed")')
    return call(arg, *args, format="mixed", **kwargs)


def coerces_without_format(args: Any, kwargs: Any) -> bool:
    return kwargs.get("errors") == "coerce" and "format" not in kwargs and "unit" not in kwargs


table(
    "pandas-mixed-dates",
    "pandas",
    [Meaning("pandas:to_datetime", coerce_each_date, when=coerces_without_format)],
    changed="2.0",
    summary='`to_datetime(errors="coerce")` parses each text by itself',
)


def round_down(call: Call, series: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    result = call(series, dtype, *args, **kwargs)
    if series.dtype != "M8[ns]" or result.dtype != "M8[ns]" or isinstance(dtype, dict):
        return result
    values = series.to_numpy().astype(dtype).astype("M8[ns]")
    if values.tobytes() == result.to_numpy().tobytes():
        return result
    call.fired(f"astype({dtype}) rounds down")
    return pd.Series(values, index=series.index, name=series.name)


table(
    "pandas-date-cast",
    "pandas",
    [Meaning("pandas:Series.astype", round_down, when=holds_times)],
    versions="==1.5.*",
    changed="1.5",
    summary='`astype("datetime64[D]")` rounds times down to the unit',
    cause="pandas 1.5 ignores the unit. Later releases honour it, or raise an error that is mended.",
)


def count_units(call: Call, series: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    from shims.patches.pandas.old.times import whole_units

    if (
        isinstance(dtype, str)
        and dtype.startswith(("timedelta64[", "m8[", "<m8["))
        and series.dtype.kind == "m"
    ):
        unit = np.datetime_data(np.dtype(dtype))[0]
        if unit != "ns":
            call.fired(f"astype({dtype}) counts units")
            return whole_units(series, unit)
    return call(series, dtype, *args, **kwargs)


table(
    "pandas-duration-cast",
    "pandas",
    [Meaning("pandas:Series.astype", count_units, when=holds_times)],
    changed="2.0",
    summary='`astype("timedelta64[s]")` counts whole units',
)


def in_nanoseconds(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np
    import pandas as pd

    def finer(times: Any) -> Any:
        clock = times.dt if isinstance(times, pd.Series) and times.dtype.kind in "mM" else times
        is_time = clock is not times or isinstance(times, (pd.DatetimeIndex, pd.TimedeltaIndex))
        if not is_time or clock.unit == "ns":
            return times
        call.fired("times in nanoseconds")
        return clock.as_unit("ns")

    result = call(*args, **kwargs)
    if not isinstance(result, pd.DataFrame):
        return result if "unit" in kwargs and call.name == "date_range" else finer(result)
    if kwargs.get("parse_dates"):
        result.index = finer(result.index)
        for position in np.flatnonzero([dtype.kind == "M" for dtype in result.dtypes]):
            result.isetitem(position, finer(result.iloc[:, position]))
    return result


def count_nanoseconds(call: Call, times: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    clock = times.dt if isinstance(times, pd.Series) else times
    if not isinstance(dtype, dict) and pd.api.types.is_integer_dtype(dtype) and clock.unit != "ns":
        call.fired("times in nanoseconds")
        times = clock.as_unit("ns")
    return call(times, dtype, *args, **kwargs)


table(
    "pandas-nanoseconds",
    "pandas",
    [
        Meaning("pandas:{date_range,read_csv,to_datetime,to_timedelta}", in_nanoseconds),
        Meaning("pandas:{Series,DatetimeIndex,TimedeltaIndex}.astype", count_nanoseconds, when=holds_times),
    ],
    changed="3.0",
    summary="Parsed times and ranges, and times that are cast to integers, are counted in nanoseconds",
    limits="Times that a constructor infers keep their microseconds, which shows in `.values`.",
)


def as_array(call: Call, accessor: Any) -> Any:
    import numpy as np

    call.fired("to_pydatetime gives an array")
    return np.array(call(accessor), dtype=object)


table(
    "pandas-pydatetime-array",
    "pandas",
    [Meaning("pandas.core.indexes.accessors:DatetimeProperties.to_pydatetime", as_array)],
    changed="3.0",
    summary="`dt.to_pydatetime` gives an array",
)


def wide_part(call: Call, *args: Any, **kwargs: Any) -> Any:
    part = call(*args, **kwargs)
    if part.dtype != "int32":
        return part
    call.fired("parts of dates have 64 bits")
    return part.astype("int64")


table(
    "pandas-date-parts",
    "pandas",
    [Meaning("pandas._libs.tslibs.fields:{get_date_field,get_timedelta_field}", wide_part, through="pandas")],
    changed="2.0",
    summary="Parts of dates, such as `dt.year`, have 64 bits",
    cause="Since pandas 2.0 they have 32, so that `dt.year * 10**8` overflows in silence.",
)


def has_dates(args: Any, kwargs: Any) -> bool:
    data = args[0]
    dtypes = data.dtypes if data.ndim == 2 else [data.dtype]
    return "datetime_is_numeric" not in kwargs and any(dtype.kind == "M" for dtype in dtypes)


def dates_as_labels(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.times import describe_dates_as_labels

    call.fired("describe does not take dates for numbers")
    return describe_dates_as_labels(*args, **kwargs)


table(
    "pandas-describe-dates",
    "pandas",
    [Meaning("pandas:{DataFrame,Series}.describe", dates_as_labels, "pandas.core.groupby", has_dates)],
    changed="2.0",
    summary="`describe` leaves dates out beside numbers, and gives `top`, `first` and `last` for dates alone",
    cause="Since pandas 2.0 dates count as numbers, which adds their columns and moves the row `std`.",
)
