"""Calls that gave other results in pandas 1.1."""

import datetime
import math
import runpy
from pathlib import Path

import numpy as np
import pandas as pd

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
_frame, _timed, _show = SAMPLES["frame"], SAMPLES["timed"], SAMPLES["show"]


def _keyed(seed, count):
    random = np.random.RandomState(seed)
    return pd.DataFrame(
        {"a": random.randint(0, 6, count), "b": random.choice(["p", "q", None], count), "row": range(count)}
    )


def merge_order():
    left, right = _keyed(0, 14), _keyed(1, 9)
    return [
        _show(left.merge(right, how=how, on=keys))
        for how in ("inner", "outer", "right", "left")
        for keys in ("a", ["b", "a"])
    ]


def sort_ties():
    frame = _keyed(0, 90)
    return [frame.sort_values("a", ascending=up).row for up in (True, False)], frame.sort_values(
        "a", kind="mergesort"
    ).row


def descending_ties():
    values = pd.Series([1, np.nan, 2, 1, 2, np.nan])
    return _show(
        values.sort_values(ascending=False), values.sort_values(ascending=False, na_position="first")
    )


def count_order():
    labels = pd.Series([3, 1, 2, 0, 0, 1, 2, 3, 7])
    return _show(
        labels.value_counts(), labels.value_counts(sort=False), (labels > 2).value_counts(True, False)
    )


def group_lists():
    return _show(_frame().groupby("key", as_index=False).n.agg(["sum", "mean"]))


def builtins_on_groups():
    groups = _frame().groupby("key")[["n", "x"]]
    return _show(groups.apply(sum), groups.apply(np.std))


def lone_values_from_aggregations():
    return _show(_frame().groupby("key").agg({"n": lambda n: np.unique(n > 9), "x": "sum"}))


def groups_of_only_keys():
    return _show(_frame()[["key", "n"]].groupby(["key", "n"], sort=False).agg(lambda group: 1))


def windows():
    return _show(
        _frame().x.rolling(3).count(), _frame().n.rolling(3).agg(np.std), _timed().resample("M").apply(np.std)
    )


def pivot_integers():
    return _show(_frame().pivot_table("n", "key", "text", fill_value=0))


def where_none():
    frame = _frame()
    return _show(frame.where(frame.notnull(), None), frame.n.mask(frame.n > 2, None))


def string_dtype_test():
    return [pd.api.types.is_string_dtype(values) for values in (pd.Series(["a", np.nan, 1]), pd.Series([1]))]


def times_as_numbers():
    times = pd.Series([datetime.datetime(2020, 1, 1)])
    return _show(times.astype("int64"), pd.DatetimeIndex(["2020"]).astype(int)), type(
        times.dt.to_pydatetime()
    ).__name__


def series_as_number():
    one = _frame().x[:1]
    return float(one), int(one * 4), math.sqrt(one)


def nearest_label():
    return pd.Index([1, 5]).get_loc(4, method="nearest"), pd.RangeIndex(0, 9, 3).get_loc(5, "pad")


def frame_constructor():
    return _show(
        pd.DataFrame({"a": ["1"], "b": ["x"]}, dtype=float), pd.DataFrame(np.array([[1.5]]), dtype=int)
    )


def concat_with_empty_series():
    return _show(pd.concat([pd.Series(), _frame().n]))


def concat_level_names():
    named = _frame().set_index(["key", "text"])
    return list(pd.concat([named, named.rename_axis([None, None])]).index.names)


def changes_to_columns():
    frame = _frame()
    column = frame.n
    column += 1
    frame.x.update(pd.Series([5.0]))
    frame.iloc[:, 2].fillna(0, inplace=True)
    named = _frame().set_index("text").n
    named[[0, 1]] = 0
    return _show(frame, named)


def writable_arrays():
    frame = pd.DataFrame({"a": [1.0, 2.0]})
    frame["b"] = 3.0
    np.fill_diagonal(frame.values, 0)
    frame.columns.values[0] = "first"
    labels = _frame().index.values
    np.random.RandomState(0).shuffle(labels)
    return _show(frame), labels


def _dated():
    days = pd.to_datetime(["2018-01-01", "2018-01-01", None, "2018-01-03"])
    return _frame().assign(day=days, text=list("wwwz"))


def described_dates():
    frame = _dated()
    return _show(
        frame.describe(),
        frame.day.describe(),
        frame.day[:0].describe(),
        frame[["day", "text"]].describe(),
        frame.drop(columns="key").describe(include="all"),
        frame.groupby("key").describe(),
        frame.day.describe(datetime_is_numeric=True),
        frame.describe(datetime_is_numeric=False),
    )


def parts_of_dates():
    days = _dated().day.dropna()
    return _show(
        days.dt.year * 10**8,
        pd.DatetimeIndex(days).day * 2**30 * 4,
        (days - days[0]).dt.seconds + 2**30 + 2**30,
    )


def floats_among_integers():
    frame, values = _frame(), pd.Series([1, 2, 3])
    frame.at[0, "n"], frame.iat[1, 1], frame.at[0, "x"] = 2.7, -2.7, 2.7
    frame["n"][2] = 5.5
    values.at[0], values.iat[1], values[2] = 7.5, 8.5, 9.5
    return _show(frame, values)


def merges_with_gaps_and_sorted_keys():
    left = pd.DataFrame({"k": ["q", None, "p", "q"], "up": [1, 2, 2, 5], "row": range(4)})
    right = pd.DataFrame({"k": [None, "r", "p", "q"], "up": [0, 2, 2, 5], "row": range(4)})
    return [_show(left.merge(right, how, key)) for how in ("inner", "outer", "right") for key in ("k", "up")]
