"""Input that pandas 0.25 took, and that today's refuses to catch a mistake. It needs a period."""

import io
import runpy
from pathlib import Path

import numpy as np
import pandas as pd

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
_frame, _timed, _show = SAMPLES["frame"], SAMPLES["timed"], SAMPLES["show"]


def nuisance_columns():
    frame = _frame()
    groups = frame.groupby("key")
    return [
        _show(r)
        for r in (
            frame.mean(),
            frame.std(),
            frame.corr(),
            frame.sum(axis=1),
            frame.quantile(),
            groups.mean(),
            groups.agg("mean"),
            groups.agg(["mean", "std"]),
            groups.transform("mean"),
            groups.cumsum(),
            frame.pivot_table(index="key"),
            frame.groupby("key", as_index=False).mean(),
        )
    ]


def more_nuisance_columns():
    frame = _frame().astype({"text": object})
    return _show(
        frame.agg(["mean", "std"]),
        frame.agg("mean"),
        frame.kurtosis(),
        frame.interpolate(),
    )


def grouped_differences():
    return _show(_frame().astype({"text": object}).groupby("key").diff())


def upcasting():
    frame = _frame()
    frame.loc[0, "n"] = 0.5
    frame.loc[1, "x"] = "gone"
    frame.loc[frame.key == "a", "text"] = 1
    series = _frame().n.copy()
    series[series > 3] = 0.5
    cells = _frame()
    cells.at[0, "text"] = 5
    return _show(frame), _show(series), _show(cells), _show(pd.Series(["a", None]).fillna(0))


def upcasting_a_whole_column():
    frame = _frame()
    frame.loc[:, "key"] = np.arange(4.0)
    return _show(frame)


def replace_without_a_value():
    return _show(_frame().text.replace("x", regex=True), _frame().n.replace({1: 5}, None, method="pad"))


def label_of_no_value():
    gaps = pd.DataFrame({"a": [np.nan, 1, 5], "b": [np.nan, 2, 3]})
    return gaps.a[:1].idxmax(), _show(gaps.idxmax(axis=1), gaps.T.idxmin())


def refused_input():
    frame = _frame()
    shuffled = _timed().sample(9, random_state=0)
    return _show(
        frame.sample(3, weights=[10, 1, 1, 1], random_state=0),
        frame.melt("key", ["n", "x"], value_name="n"),
        shuffled["2020-01-20":"2020-02-11"],
    )


def dates_cast_to_months():
    return _show(pd.Series(pd.to_datetime(["2020-01-05"])).astype("datetime64[M]"))


def dates_in_several_formats():
    return _show(pd.to_datetime(["2020-01-05", "7 March 2020"]), pd.to_datetime(["01/02/2024", "13/02/2024"]))


def lowercase_months():
    return _show(_timed().resample("5m").sum(), _timed().first("1m"))


def contradicting_arguments():
    return _show(
        _frame().dropna(how="all", thresh=4),
        _frame().drop(index=0, axis=1),
        pd.read_csv(io.StringIO("a;b\n1;2"), sep=",", delimiter=";"),
    )


def own_functions_beside_text():
    groups = _frame().groupby("key")
    return _show(
        groups.agg(lambda values: values.mean()),
        groups.agg(["mean", lambda values: values.max() - values.min()]),
        groups.transform(lambda values: values - values.mean()),
    )
