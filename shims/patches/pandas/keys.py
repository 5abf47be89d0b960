"""Keys that `[]`, `loc` and groups used to take."""

import datetime
from typing import Any

from shims.patches.pandas.refused_input import set_as_indexer
from shims.tables import DECLINED, Call, Retry, table


def as_array(call: Call, data: Any, key: Any) -> Any:
    import numpy as np

    call.fired("indexed as an array")
    return np.array(data)[key]


table(
    "pandas-indexing",
    "pandas",
    [
        Retry(
            "pandas:Series._get_values_tuple",
            ValueError,
            "Multi-dimensional indexing ... is no longer supported",
            as_array,
            "2.0",
            through="pandas.core.series",
        )
    ],
    summary="`series[:, None]` gives an array",
    cause="pandas 2.0 made it an error.",
    change="The values are indexed as an array.",
)


def select_by_tuple(call: Call, groups: Any, key: Any) -> Any:
    call.fired("columns of groups as a tuple")
    return groups[list(key)]


def get_by_scalar(call: Call, groups: Any, name: Any) -> Any:
    if isinstance(name, tuple) or not (isinstance(groups.keys, list) and len(groups.keys) == 1):
        return DECLINED
    try:
        group = groups.get_group((name,))
    except KeyError:
        return DECLINED
    call.fired("get_group with a key that is not a tuple")
    return group


def rename_by_dict(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    from pandas.core.groupby import SeriesGroupBy

    if len(args) != 1 or kwargs or not isinstance(args[0], dict):
        return DECLINED
    wanted = args[0]
    if isinstance(groups, SeriesGroupBy):
        pairs: Any = list(wanted.items())
    elif any(isinstance(how, dict) for how in wanted.values()):
        pairs = {
            column: list(how.items()) if isinstance(how, dict) else how for column, how in wanted.items()
        }
    else:
        return DECLINED
    call.fired("agg with a dict of result names")
    return groups.agg(pairs)


table(
    "pandas-group-selection",
    "pandas",
    [
        Retry(
            "pandas.core.groupby:DataFrameGroupBy.__getitem__",
            ValueError,
            "Cannot subset columns with a tuple",
            select_by_tuple,
            "2.0",
        ),
        Retry(
            "pandas.core.groupby:{DataFrame,Series}GroupBy.{agg,aggregate}",
            Exception,
            "nested renamer is not supported",
            rename_by_dict,
            "1.0",
        ),
        Retry("pandas.core.groupby:{DataFrame,Series}GroupBy.get_group", KeyError, "", get_by_scalar, "3.0"),
    ],
    summary='`groups["a", "b"]`, and `agg` with a dict that names its results',
    cause="pandas 1.0 removed renaming by a dict, and 2.0 the selection by a tuple.",
    change="Both give their old results.",
)

SOME_ARE_MISSING = ("] not in index", "with any missing labels")


def with_missing_labels(call: Call, indexer: Any, key: Any, axis: int) -> Any:
    if not indexer.obj._get_axis(axis).is_unique:
        return DECLINED
    call.fired("missing labels give NaN")
    return indexer.obj.reindex(**{indexer.obj._get_axis_name(axis): key})


def one_axis_at_a_time(call: Call, indexer: Any, keys: Any) -> Any:
    return indexer.obj.loc[keys[0]].loc[:, keys[1]]


table(
    "pandas-missing-labels",
    "pandas",
    [
        Retry(
            "pandas.core.indexing:_LocIndexer._getitem_iterable",
            KeyError,
            SOME_ARE_MISSING,
            with_missing_labels,
            "1.0",
            through="pandas",
        ),
        Retry(
            "pandas.core.indexing:_LocIndexer._multi_take",
            KeyError,
            SOME_ARE_MISSING,
            one_axis_at_a_time,
            "1.0",
            through="pandas",
        ),
    ],
    changed="1.0",
    summary="`loc` with a list gives NaN for the labels that are missing",
)


def date_as_time(call: Call, index: Any, key: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    if type(key) is not datetime.date:
        return DECLINED
    try:
        position = call.again(index, pd.Timestamp(key).tz_localize(index.tz), *args, **kwargs)
    except (KeyError, ValueError):
        return DECLINED
    call.fired("a date as its midnight")
    return position


table(
    "pandas-date-keys",
    "pandas",
    [Retry("pandas:DatetimeIndex.get_loc", KeyError, "", date_as_time, "1.1", through="pandas")],
    changed="1.1",
    summary="A `datetime.date` finds its midnight in a `DatetimeIndex`",
    symptoms=["datetimes.py ... KeyError: datetime.date("],
)


def rows_by_date(call: Call, frame: Any, key: Any) -> Any:
    import pandas as pd

    if not (isinstance(key, str) and isinstance(frame.index, (pd.DatetimeIndex, pd.PeriodIndex))):
        return DECLINED
    try:
        rows = frame.index.get_loc(key)
    except (KeyError, ValueError):
        return DECLINED
    if pd.api.types.is_integer(rows):
        return DECLINED
    call.fired("rows by a part of a date")
    return frame.iloc[rows]


def nearest_label(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.arguments import get_loc_with_method

    call.fired("get_loc(method=...)")
    return get_loc_with_method(call, *args, **kwargs)


table(
    "pandas-old-indexers",
    "pandas",
    [
        Retry("pandas:DataFrame.__getitem__", KeyError, "", rows_by_date, "2.0"),
        Retry(
            "pandas:Series.__getitem__ pandas.core.indexing:_LocIndexer.__getitem__",
            TypeError,
            "as an indexer is not supported",
            set_as_indexer,
            "2.0",
        ),
        Retry(
            "pandas:Index.__getitem__",
            ValueError,
            "Multi-dimensional indexing ... is no longer supported",
            as_array,
            "2.0",
        ),
        Retry(
            "pandas:{Index,RangeIndex}.get_loc",
            TypeError,
            ("unexpected keyword argument 'method'", "takes 2 positional"),
            nearest_label,
            "2.0",
        ),
    ],
    changed="2.0",
    summary="`frame[date]` for rows, `loc[set]`, `index[:, None]`, and `get_loc(method=)`",
    apis=["pandas.Index.get_loc(method=)"],
    cause="pandas 2.0 removed them. They are too busy to be wrapped by default.",
)


def by_position(call: Call, series: Any, key: Any) -> Any:
    from shims.patches.pandas.old.indexing import means_positions

    if not means_positions(key, series.index):
        return DECLINED
    call.fired("a number as a position")
    return series.iloc[key]


table(
    "pandas-positional-keys",
    "pandas",
    [Retry("pandas:Series.__getitem__", KeyError, "", by_position, "3.0")],
    changed="3.0",
    summary="`series[0]` is the first value when the labels are not numbers",
    symptoms=["in __getitem__ ... in _get_value ... KeyError: 0"],
)
