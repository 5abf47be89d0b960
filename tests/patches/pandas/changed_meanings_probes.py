"""Calls that gave other results in pandas 0.25."""

import datetime
import io
import runpy
from pathlib import Path

import numpy as np
import pandas as pd

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
_frame, _timed, _show = SAMPLES["frame"], SAMPLES["timed"], SAMPLES["show"]


def concat_sorts():
    return _show(pd.concat([_frame(), _frame()[["x", "n"]]])), _show(_frame().append(_frame()[["x"]]))


def append_dicts_to_empty():
    return (
        _show(pd.DataFrame().append({"b": 1, "a": "x"}, ignore_index=True)),
        _show(pd.DataFrame(columns=["b", "a"]).append({"b": 1, "a": 0.5}, ignore_index=True)),
        _show(pd.DataFrame(columns=["b", "a"]).append({"b": 1, "a": "x"}, ignore_index=True)),
    )


def concat_with_empty():
    return _show(pd.concat([pd.DataFrame(columns=["n", "x"]), _frame()[["n", "x"]]]))


def series_csv():
    return _frame().n.to_csv()


def raw_windows():
    return _show(_frame().n.rolling(2).apply(lambda window: window[-1]))


def argmax():
    return _frame().set_index("text").x.argmax()


def missing_labels():
    return _show(_frame().loc[[1, 7]]), _show(_frame().loc[[1, 7], ["n", "other"]]), _show(_frame().n[[1, 7]])


def set_axis():
    frame = _frame()
    frame.set_axis(list("abcd"), axis=1)
    return list(frame)


def replace_regex():
    text = pd.Series(["a1.", "b22"])
    return (
        _show(text.str.replace(r"\d+", "#")),
        _show(text.str.replace(".", "")),
        _show(text.str.replace("1.", "", regex=False)),
    )


def dummies():
    return _show(pd.get_dummies(_frame()))


def value_counts():
    return _show(_frame().key[:3].value_counts().reset_index())


def grouped_sums():
    return (
        _show(_frame().groupby("key").sum()),
        _show(_frame().groupby("key").agg("sum")),
    )


def numpy_by_column():
    return [_show(reduce(_frame()[["n", "x"]])) for reduce in (np.mean, np.max, np.sum, np.std)]


def group_keys():
    groups = _frame().groupby(["key"])
    return (
        _show(groups.n.apply(lambda n: n - 1)),
        [key for key, _ in groups],
        _show(groups.apply(lambda group: group.head(1))),
        _show(groups.nth(1)),
    )


def empty_series():
    return _show(pd.Series([]))


def index_operators():
    return _show(pd.Index([1, 2]) | pd.Index([2, 4])), _show(pd.Index(["a", "b"]) & pd.Index(["b"]))


def none_in_csv():
    return _show(pd.read_csv(io.StringIO("a\nNone\nNA\nb")))


def mixed_dates():
    return _show(pd.to_datetime(pd.Series(["2020-01-05", "7 March 2020", "?"]), errors="coerce"))


def durations():
    return _show(pd.Series(pd.to_timedelta([90.5], unit="s")).astype("timedelta64[s]"))


def dates_rounded_by_a_cast():
    times = pd.Series(pd.to_datetime(["2020-01-05 03:00", None]))
    return _show(times.astype("datetime64[D]"), times.astype("M8[M]"), times.astype("datetime64[ns]"))


def column_assignment():
    frame = _frame()
    frame.loc[:, "text"] = np.arange(4)
    frame.loc[:, "n"] = frame.n.astype(float)
    return _show(frame)


def old_indexers():
    return (
        _show(_frame().loc[{1}]),
        pd.Index([1])[:, None],
        _show(_timed().to_frame()["2020-03"]),
    )


def positional_keys():
    row = _frame().iloc[0].copy()
    row[1] = 7
    return row[0], row[-1], _show(row[[1, 2]]), _show(row)


def unobserved():
    return _show(_frame().groupby(pd.Categorical(list("aaaa"), ["a", "b"])).n.sum())


def numpy_aggregations():
    groups = _frame().groupby("key")
    return (
        _show(groups.n.agg(np.std)),
        _show(groups.agg({"n": [np.var, np.max]})),
        _show(groups.n.agg([np.min, "sum", len, lambda n: 1, lambda n: 2])),
        _show(groups.n.transform(np.std)),
        _show(_frame().pivot_table("n", "key", aggfunc=np.std)),
    )


def pct_change():
    return _show(_frame().x.pct_change()), _show(_frame()[::-1].groupby("key").x.pct_change())


def stack():
    return _show(_frame()[["x", "n"]].stack())


def downcasting():
    frame = _frame()
    frame["key"].replace({"a": 0, "b": 1}, inplace=True)
    return _show(frame), _show(_frame().replace({"a": 0, "b": 1}))


def nanoseconds():
    return _show(pd.to_datetime(pd.Series(["2020-01-05"])).astype("int64"))


def object_strings():
    return [dtype == np.dtype(object) for dtype in _frame().dtypes]


def chained_assignment():
    frame = _frame()
    derived = frame.reset_index(drop=True)
    frame["x"].fillna(0, inplace=True)
    frame["n"][frame.n > 3] = 0
    frame.text.iloc[0] = "first"
    frame["key"].loc[1] = "c"
    return _show(frame), _show(derived)


def derived_column():
    frame = _frame()
    frame["n"] = frame["x"] * 2
    frame["x"][0] = 3.0
    return _show(frame)


def writable_values():
    frame = pd.DataFrame(np.ones((2, 2)))
    derived = frame.rename(columns=str)
    values = derived.values
    values /= 4
    other = _frame()
    kept = other.drop(columns="x")
    other["n"].values[0] = 0
    return _show(frame), _show(derived), _show(other), _show(kept)


def group_sizes():
    return _show(_frame().groupby("key", as_index=False).size())


def writes_to_rows():
    counts = pd.DataFrame(0, index=["r", "s"], columns=["a", "b"])
    counts.loc["r"]["a"] += 1
    counts.iloc[1][1] = 5
    row = counts.loc["r"]
    counts.loc["r", "b"] = 3
    row["a"] = 2
    grid, mixed = pd.DataFrame(np.ones((2, 2))), _frame()
    for _, row in grid.iterrows():
        row[0] = 7
    mixed.loc[0]["n"] = 9
    return _show(counts, grid, mixed)


def replace_by_none():
    frame = _frame()
    frame["key"].replace("b", None, inplace=True)
    return _show(
        frame,
        _frame().replace(np.nan, None),
        frame.n.replace([1, 3], value=None),
        frame.n.replace({1: 5}, None),
    )


def argsort_with_gaps():
    return _show(_frame().x[::-1].argsort(), np.argsort(_frame().x), _frame().n.argsort())


def dates_as_keys():
    day, absent = datetime.date(2020, 1, 7), datetime.date(2019, 1, 1)
    timed = _timed()
    found = timed.index.get_loc(day), timed.tz_localize("Asia/Tokyo").index.get_loc(day)
    return found, timed[day], timed.loc[day], day in timed.index, absent in timed.index


def text_sums_of_groups():
    return _show(_frame().groupby("key")[["text"]].sum(), _frame().groupby("key").sum())


def handed_argmax():
    scores = pd.DataFrame({"cat": [0.1, 0.9], "dog": [0.8, 0.2]}, index=["x", "y"])
    return _show(
        scores.apply(np.argmax, axis=1),
        scores.apply(pd.Series.argmin, axis=1),
        scores.groupby([0, 0])["cat"].agg(np.argmax),
    )


def array_of_a_slice_is_written():
    found = []
    for cut in (lambda frame: frame[1:], lambda frame: frame.iloc[:, :1], lambda frame: frame.head(1)):
        frame = pd.DataFrame(np.arange(6.0).reshape(3, 2))
        cut(frame).values[0] = -1
        copied = frame.rename(columns=str)
        cut(frame).values[0] = -2
        found.append(copied.values)
    return found
