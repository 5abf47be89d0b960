"""Old calls that fail today, in functions that are too busy for even a `try` unless a period is set."""

import shims
from shims.core.hook import hidden_from_warnings
from shims.patches.pandas._places import (
    BOTH,
    FRAME,
    INDEX,
    LOC,
    SERIES,
    mends,
    period,
    places,
)
from shims.support.failed_calls import Mend, set_method, would_crash_old_code
from shims.support.releases import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


def _wrap_get_loc(edits: "Edits", owner: type, name: str, attempt: "Callable[..., Any]") -> None:
    """pandas calls it for every label, and `*args` would treble what that costs."""
    stock = getattr(owner, name)

    @hidden_from_warnings
    def get_loc(self: "Any", key: "Any", method: "Any" = None, tolerance: "Any" = None) -> "Any":
        if method is None:
            return stock(self, key)
        return attempt(stock, self, key, method, tolerance)

    set_method(edits, owner, name, get_loc)


period(
    "missing-labels",
    "1.0",
    "`loc` with a list gives NaN for the labels that are missing",
    mends(LOC, "_getitem_iterable", KeyError, "_indexing:with_missing_labels", "1.0", "pandas")
    + mends(LOC, "_multi_take", KeyError, "_indexing:one_axis_at_a_time", "1.0", "pandas"),
)
period(
    "date-keys",
    "1.1",
    "A `datetime.date` finds its midnight in a `DatetimeIndex`",
    mends("pandas:DatetimeIndex", "get_loc", KeyError, "_keys:date_as_time", "1.1", "pandas"),
    apis=[],
    symptoms=["datetimes.py ... KeyError: datetime.date("],
)
period(
    "old-indexers",
    "2.0",
    "Sets as indexers, `index[:, None]`, `frame[date]` for rows, and `get_loc(method=)`",
    mends(
        f"{BOTH} {LOC} {INDEX}", "__getitem__", (KeyError, TypeError, ValueError), "_keys:old_indexer", "2.0"
    )
    + [
        Mend(place, TypeError, "._keys:nearest_label", "2.0", wrap=_wrap_get_loc)
        for place in places(f"{INDEX} pandas:RangeIndex", "get_loc")
    ],
    apis=["pandas.Index.get_loc(method=)"],
    symptoms=[
        "Passing a set as an indexer is not supported",
        "get_loc() got an unexpected keyword argument 'method'",
    ],
)
period(
    "frame-constructor",
    "2.0",
    "`DataFrame` takes a set of labels, and casts only the columns that fit its `dtype`",
    mends(FRAME, "__init__", ValueError, "_refused:lenient_constructor", "1.5"),
    versions=">=1.5",  # which refused the sets
    symptoms=[
        "columns cannot be a set",
        "index cannot be a set",
        "Trying to coerce float values to integers",
    ],
)
period(
    "time-constructors",
    "3.0",
    "`Timedelta`, `Period` and their indexes take old frequency names; `DatetimeIndex` takes a range",
    mends(
        "pandas:DatetimeIndex pandas:Period pandas:PeriodIndex pandas:Timedelta",
        "__new__",
        (TypeError, ValueError),
        "_times:old_constructor",
        "1.0",
    ),
    versions=">=1.0",  # which removed the range
    apis=["pandas.DatetimeIndex(start=)"],
    symptoms=["invalid unit abbreviation", "DatetimeIndex.__new__() got an unexpected keyword argument"],
)
period(
    "positional-keys",
    "3.0",
    "`series[0]` is the first value when the labels are not numbers",
    mends(SERIES, "__getitem__", KeyError, "_keys:by_position", "3.0"),
    symptoms=["in __getitem__ ... in _get_value ... KeyError: 0"],
)


@shims.patch(
    "pandas-series-as-number",
    framework="pandas",
    kind="period",
    symptoms=["argument must be a string ... number, not 'Series'", "must be real number, not Series"],
    cause="pandas 3.0 removed the conversion.",
    limits="`Series` has `__float__` and `__int__` again, which a feature check can see.",
    **changed_in("pandas", "3.0"),
)
def series_as_number(pandas: "Any", edits: "Edits") -> None:
    """`float(series)` and `int(series)` give the value of a series that has only one."""

    def conversion(kind: type) -> "Callable[[Any], Any]":
        def convert(series: "Any") -> "Any":
            if len(series) != 1 or not would_crash_old_code("pandas", "3.0", ["numpy"]):
                raise TypeError(f"cannot convert a Series of length {len(series)} to {kind.__name__}")
            edits.fired(f"{kind.__name__}(series)")
            return kind(series.iloc[0])

        return convert

    edits.set(pandas.Series, "__float__", conversion(float))
    edits.set(pandas.Series, "__int__", conversion(int))
