"""The old names of frequencies."""

import re
from typing import Any, Dict

from shims.tables import DECLINED, Call, Retry, table, written_before

_SHORT_SPANS = {"H": "h", "BH": "bh", "CBH": "cbh", "T": "min", "S": "s", "L": "ms", "U": "us", "N": "ns"}


PERIOD_NAMES = {**_SHORT_SPANS, "A": "Y", "MIN": "min"}


OFFSET_NAMES = {
    **PERIOD_NAMES,
    **{name: name + "E" for name in ("M", "BM", "SM", "CBM", "Q", "BQ", "Y", "BY")},
    **{"A": "YE", "BA": "BYE", "AS": "YS", "BAS": "BYS"},
}
_UNIT = r"(?<![-A-Za-z])[A-Za-z]+"
_FREQUENCY = r"(-?[\d. ]*[A-Za-z]+(?![A-Za-z]))+(-[A-Za-z]{3})?"

PLACES = """
    pandas:{bdate_range,date_range,period_range,timedelta_range,to_timedelta}
    pandas:{DataFrame,Series}.{asfreq,resample,rolling,shift,to_period,to_timestamp}
    pandas:{DatetimeIndex,Timestamp}.{ceil,floor,round,to_period}
    pandas.core.indexes.accessors:DatetimeProperties.{ceil,floor,round,to_period}
    pandas:{DatetimeIndex,PeriodIndex}.shift pandas:PeriodIndex.to_timestamp
    pandas.core.resample:TimeGrouper.__init__ pandas.core.groupby:{DataFrame,Series}GroupBy.resample
"""
CONSTRUCTORS = "pandas:{DatetimeIndex,Period,PeriodIndex,Timedelta}.__new__"
REFUSALS = (
    "Invalid frequency: ... Did you mean",
    "is no longer supported for offsets",
    "Invalid frequency",
    "invalid unit abbreviation",
    "not compatible with a datetimelike",
)


def todays_frequency(text: Any, names: Dict[str, str] = OFFSET_NAMES, lowercase_months: bool = False) -> Any:
    """An "m" meant months, but whoever writes it today means minutes. So it needs a period."""
    if not isinstance(text, str):
        return text
    kept = "" if lowercase_months or written_before("pandas", "3.0") else "m"
    return re.sub(_UNIT, lambda unit: kept if unit[0] == kept else names.get(unit[0].upper(), unit[0]), text)


def _with_new_names(call: Call, args: Any, kwargs: Dict[str, Any], lowercase_months: bool) -> Any:
    import pandas as pd

    place = call.api.lower()
    axes = args[0].axes if args and isinstance(args[0], (pd.DataFrame, pd.Series)) else [None]
    names = PERIOD_NAMES if "period" in place or isinstance(axes[0], pd.PeriodIndex) else OFFSET_NAMES
    names = _SHORT_SPANS if "timedelta" in place else names
    changes = []

    def renamed(value: Any) -> Any:
        if not (isinstance(value, str) and re.fullmatch(_FREQUENCY, value[:40])):
            return value
        new = todays_frequency(value, names, lowercase_months)
        # An "m" is left to the patch that is named for it.
        if new == value or ("m" in re.findall(_UNIT, value)) != lowercase_months:
            return value
        changes.append(f"{value} is {new}")
        return new

    keywords = ("freq", "rule", "unit", "window")
    kwargs = {key: renamed(value) if key in keywords else value for key, value in kwargs.items()}
    args = args if changes else [renamed(value) for value in args]
    if not changes:
        return DECLINED
    result = call.again(*args, **kwargs)
    call.fired(f"{call.api}: {changes[0]}")
    return result


def old_frequency(call: Call, *args: Any, **kwargs: Any) -> Any:
    return _with_new_names(call, args, kwargs, lowercase_months=False)


def m_for_months(call: Call, *args: Any, **kwargs: Any) -> Any:
    return _with_new_names(call, args, kwargs, lowercase_months=True)


def range_of_dates(call: Call, cls: type, **kwargs: Any) -> Any:
    import pandas as pd

    call.fired("DatetimeIndex of a range")
    return pd.date_range(**kwargs)


table(
    "pandas-frequency-names",
    "pandas",
    [Retry(PLACES, ValueError, REFUSALS, old_frequency, "3.0")],
    summary='The old names of frequencies, such as "H", "T" and "M"',
    cause='pandas 3.0 accepts only the new names: "h", "min", "ME" and so on.',
    change="A call that fails on an old name is repeated with the new one.",
    limits='"5m" stays an error, since it looks like minutes and meant months. See pandas-lowercase-months.',
)
table(
    "pandas-lowercase-months",
    "pandas",
    [
        Retry(
            PLACES + " pandas:DatetimeIndex.__new__",
            ValueError,
            "'m' is no longer supported for offsets",
            m_for_months,
            "3.0",
        )
    ],
    changed="3.0",
    summary='The frequency "5m" is five months',
    cause='pandas 3.0 refuses it. Minutes are "5min".',
)
table(
    "pandas-time-constructors",
    "pandas",
    [
        Retry(CONSTRUCTORS, ValueError, REFUSALS, old_frequency, "3.0"),
        Retry(
            "pandas:DatetimeIndex.__new__",
            TypeError,
            [f"unexpected keyword argument '{keyword}'" for keyword in ("start", "end", "periods")],
            range_of_dates,
            "1.0",
        ),
    ],
    summary="`Timedelta`, `Period` and their indexes take old frequency names; `DatetimeIndex` takes a range",
    apis=["pandas.DatetimeIndex(start=)"],
    cause="pandas 1.0 removed the range, and 3.0 the names.",
)
