"""What today's code must see with the default patches on."""

import copy
import inspect
import pickle
import runpy
import warnings
from pathlib import Path

import pandas as pd

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
_frame, _timed, _show = SAMPLES["frame"], SAMPLES["timed"], SAMPLES["show"]


def _error(function):
    try:
        function()
    except Exception as error:
        return type(error).__name__, str(error)
    return "no error"


def meanings():
    frame = _frame()
    return _show(
        frame.text.str.replace(".", "-"),
        pd.get_dummies(frame),
        frame.groupby("key").sum(),
        frame.merge(frame, on="key"),
        frame.x.pct_change(),
    )


def columns_named_like_removed_methods():
    frame = pd.DataFrame({"ix": [1], "append": [2], "mad": [3]})
    return _show(frame.ix, frame.append, frame.groupby("ix").mad.sum())


def listed_names():
    return [
        name for name in ("append", "ix", "iteritems", "np", "Int64Index") if name in dir(pd) + dir(_frame())
    ]


def members():
    return [name for name, _ in inspect.getmembers(_frame().n) if name in ("sum", "ix")]


def signatures():
    methods = pd.DataFrame.any, pd.DataFrame.fillna, pd.Series.mean, pd.DataFrame.groupby
    return [
        [
            str(inspect.signature(method)).split(" at 0x")[0],
            inspect.getfullargspec(method).kwonlyargs,
            method.__doc__,
        ]
        for method in methods
    ]


def axis_of_a_method_given_by_name():
    return _show(_frame()[["n", "x"]].apply("sum", axis=1), _frame()[["n", "x"]].apply("any", axis=1))


def pickled_functions():
    functions = (
        pd.DataFrame.fillna,
        pd.DataFrame.aggregate,
        pd.Series.astype,
        pd.concat,
        pd.read_csv,
        pd.unique,
    )
    return [pickle.loads(pickle.dumps(function)) is copy.deepcopy(function) for function in functions]


def caught_errors():
    outcomes = []
    try:
        _frame().mean()
    except TypeError:
        outcomes.append("mean")
    try:
        _frame().loc[0, "n"] = "text"
    except TypeError:
        outcomes.append("assignment")
    return outcomes


def real_mistakes():
    frame = _frame()
    return [
        _error(call)
        for call in (
            lambda: frame.text.mean(),
            lambda: frame.drop("absent", axis=1),
            lambda: frame.fillna(0, nonsense=1),
            lambda: frame.astype(float),
            lambda: pd.date_range("2020", periods=1, freq="never"),
            lambda: frame.absent,
            lambda: pd.set_option("absent", 1),
        )
    ]


def guards():
    frame, days = _frame(), ["01/02/2024", "13/02/2024"]
    errors = [
        _error(call)
        for call in (
            lambda: frame.sum(axis=1),
            lambda: frame.groupby("key").mean(),
            lambda: frame.corr(),
            lambda: pd.to_datetime(days),
            lambda: frame.dropna(how="all", thresh=4),
            lambda: frame.melt("key", ["n", "x"], value_name="n"),
            lambda: frame.loc[[1, 7]],
        )
    ]
    return errors, [
        _error(call)
        for call in (
            lambda: _timed().resample("5m"),
            lambda: frame.n.copy().iloc.__setitem__(0, 0.5),
            lambda: frame.x[1:2].idxmax(),
            lambda: frame.n.replace(1),
            lambda: frame.drop(index=0, axis=1),
            lambda: frame.interpolate(),
            lambda: frame.sample(3, weights=[10, 1, 1, 1]),
        )
    ]


def feature_checks():
    frame = _frame()
    return (
        hasattr(frame, "append"),
        getattr(frame.iloc[0], "valid", False),
        hasattr(frame.index, "is_monotonic"),
    )


def warnings_and_their_lines():
    frame = _frame()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        frame["x"].fillna(0, inplace=True)
        column = frame["x"]
        column.fillna(0, inplace=True)
        frame.fillna({"x": 0}, inplace=True)
        pd.to_datetime(["13/01/2020"])
        pd.Period("2020-01-02", freq="B")
        pd.period_range("2020", periods=1, freq="B")
    assert caught
    return [[warning.category.__name__, Path(warning.filename).name, warning.lineno] for warning in caught]


def signatures_as_values():
    signature = inspect.signature(pd.DataFrame.drop)
    bound = inspect.signature(_frame().drop).bind("n", axis=1)
    return copy.copy(signature) == signature, type(signature).__name__, dict(bound.arguments)
