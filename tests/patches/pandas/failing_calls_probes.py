"""Calls that pandas 0.25 took and today's refuses."""

import io
import runpy
from pathlib import Path

import numpy as np
import pandas as pd

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
_frame, _timed, _show = SAMPLES["frame"], SAMPLES["timed"], SAMPLES["show"]


def by_position():
    frame = _frame()
    return [
        _show(result)
        for result in (
            frame.drop("x", 1),
            pd.concat([frame, frame], 1),
            frame.pivot("text", "key", "n"),
            frame.dropna(1),
            frame.isna().any(1),
            frame.text.str.split("x", 1),
            frame.sort_values("n", 0, False),
            frame.fillna(None, "ffill"),
            pd.read_csv(io.StringIO("a;b\n1;2"), ";"),
        )
    ]


def fill_methods():
    frame = _frame()
    frame.fillna(method="bfill", inplace=True)
    return [
        _show(r)
        for r in (
            frame,
            _frame().x.fillna(method="pad"),
            _frame().x.interpolate("pad"),
            frame.n.replace(1, method="ffill"),
            _frame().x.pct_change(fill_method="bfill"),
            _frame().x.fillna(1, downcast="infer")[1:],
        )
    ]


def levels():
    frame = _frame().set_index(["text", "key"])[::-1]
    return (
        _show(frame.sum(level=1)),
        _show(frame.n.mean(level="key")),
        _show(frame.T.max(axis=1, level=1)),
        _show(frame.std(level=1, ddof=0)),
    )


def group_selection():
    groups = _frame().groupby("key")
    return (
        _show(groups["n", "x"].sum()),
        _show(groups.n.agg({"total": "sum"})),
        _show(groups.agg({"n": {"low": "min"}})),
        _show(_frame().groupby(["key"]).get_group("a")),
    )


def groups_of_columns():
    numbers = _frame()[["n", "x"]].astype(float)
    return (
        _show(numbers.groupby([0, 0], axis=1).sum()),
        _show(numbers.rolling(2, axis=1).sum()),
        _show(numbers.groupby([0, 0, 1, 1], axis=0).max()),
    )


def csv_arguments_for_chunks():
    def chunks(**options):
        return [
            _show(chunk) for chunk in pd.read_csv(io.StringIO("1\n2\n3"), chunksize=2, header=None, **options)
        ]

    whole = pd.read_csv(io.StringIO("1\n2"), header=None, prefix="c", squeeze=True)
    return chunks(squeeze=True), chunks(prefix="c"), chunks(squeeze=True, prefix="c"), _show(whole)


def results_of_apply_are_not_converted():
    numbers = pd.Series([1, 2])
    mixed = numbers.apply(lambda n, limit: n if n < limit else None, convert_dtype=False, args=(2,))
    return list(map(repr, mixed)), str(mixed.dtype), str(numbers.apply(np.sqrt, convert_dtype=False).dtype)


def csv_arguments():
    def read(text, **options):
        return _show(pd.read_csv(io.StringIO(text), **options))

    return (
        read("a\n1", squeeze=True),
        read("a,b\n1,2\n1,2,3", error_bad_lines=False),
        read("a  b\n1 2", delim_whitespace=True),
        read("1,2", header=None, prefix="c"),
        read("a,b\nc", sep="\n", header=None),
        _frame().to_csv(line_terminator="|"),
    )


def csv_dates():
    def read(**options):
        return _show(pd.read_csv(io.StringIO("v,y,m\n1,2020,03\n2,2021,04"), **options))

    return (
        read(parse_dates=[["y", "m"]]),
        read(
            parse_dates={"when": [1, 2]},
            index_col=0,
            date_parser=lambda text: pd.datetime.strptime(text, "%Y %m"),
        ),
        read(parse_dates=["y"], date_parser=lambda year: pd.to_datetime(year, format="%Y")),
    )


def frequencies():
    return [
        _show(r)
        for r in (
            _timed().resample("M").sum(),
            _timed().resample("A").sum(),
            pd.date_range("2020", periods=2, freq="1H30T"),
            _timed().groupby(pd.Grouper(freq="Q")).sum(),
            _timed().index.floor("H"),
            _timed().rolling("48H").sum(),
            _timed().resample("W", how="max"),
            _timed()[:3].resample("12H", base=2).sum(),
            pd.date_range("2020", "2020-01-03", closed="left"),
        )
    ]


def times():
    dates = pd.Series(pd.to_datetime(["2020-01-05", "2020-03-07"]))
    return (
        _show(dates),
        _show((dates - dates[0]).astype("timedelta64[D]")),
        _show(pd.Series(["2020-01-01"]).astype("datetime64")),
    )


def option_values():
    frame = _frame()
    frame.set_axis(list("abcd"), axis=1, inplace=True)
    return (
        list(frame),
        _frame()[["n"]].to_dict("r"),
        _show(frame.b.between(1, 3, inclusive=False)),
        _show(pd.to_numeric(frame.a, errors="ignore")),
        frame.b[:, None],
        _show(pd.read_json('{"a": [1]}')),
        pd.factorize(frame.c, na_sentinel=-9)[0],
        _show(pd.concat([frame, frame[:2]], axis=1, join_axes=[frame.index[:1]])),
    )


def categories_in_place():
    frame = _frame().astype({"key": "category"})
    frame["key"].cat.set_categories(["b", "a"], inplace=True)
    return list(frame.key.cat.categories), list(frame.key)


def options():
    with pd.option_context("mode.use_inf_as_null", True, "max_columns", 3, "precision", 2):
        inside = _show(pd.Series([1, np.inf]).dropna())
    pd.set_option("display.max_colwidth", -1)
    return inside, _show(pd.Series([1, np.inf]).dropna())


def spelled_out_defaults():
    frame = _frame()
    return _show(
        frame.dropna(how="any", thresh=None),
        frame.dropna(axis=[0, 1]),
        frame[["n", "x"]].mean(skipna=None),
        frame.drop(columns="n", axis=1),
        frame.reindex([1], ["n"]),
        pd.concat([frame, frame], sort=None),
        frame.n.rolling(2).quantile(quantile=0.3),
    )


def lists_as_arrays():
    return (
        pd.unique([2, 1, 2]),
        pd.factorize(["b", "a"])[0],
        _show((_frame().n > 1) & [True, True, False, True]),
    )


def frequencies_of_periods():
    return _show(
        _timed().to_period("M").resample("A").sum(),
        _timed().index[:2].shift(1, "H"),
        _timed()[:2].to_period("D").to_timestamp("H"),
    )


def options_as_attributes():
    pd.options.display.max_colwidth = -1
    pd.options.mode.use_inf_as_na = True
    missing = _show(pd.Series([1, np.inf]).isna())
    pd.options.mode.use_inf_as_na = False
    return missing


def time_constructors():
    return pd.Timedelta("5T").value, pd.Timedelta(1, "L").value, pd.Period("2020", freq="A").year


def dates_from_a_range():
    return _show(pd.DatetimeIndex(start="2020", periods=2, freq="H"))


def parts_of_strings():
    first, second = (_frame().key + "-" + _frame().text).str.split("-").str
    return _show(first, second)


def sets():
    return _show(_frame()[{"n"}], pd.DataFrame([[1]], columns={"a"}))


def combined_dates_after_a_title():
    file = io.StringIO("A title\nv,y,m\n1,2020,03")
    file.readline()
    return _show(pd.read_csv(file, parse_dates=[["y", "m"]]))


def downcast_in_place():
    values = pd.Series([1.0, np.nan])
    values.fillna(2, downcast="infer", inplace=True)
    return _show(values)


def infinity_among_objects_and_in_groups():
    frame = pd.DataFrame({"key": list("aaa"), "x": [1, np.inf, 3], "object": ["p", np.inf, "q"]})
    with pd.option_context("mode.use_inf_as_na", True):
        groups = frame.groupby("key").x
        return _show(frame.isna(), groups.count(), groups.ffill(), groups.max()), pd.isna([np.inf, 1])
