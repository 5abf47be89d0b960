"""The types that new columns got."""

from typing import Any

from shims.tables import Call, Default, Meaning, table

table(
    "pandas-dummies-dtype",
    "pandas",
    [Default("pandas:get_dummies", "dtype", "uint8")],
    changed="2.0",
    summary="`get_dummies` gives 0 and 1, not False and True",
)


def has_no_data(args: Any, kwargs: Any) -> bool:
    data = args[1] if len(args) > 1 else kwargs.get("data")
    return data is None or (type(data) in (list, tuple, dict) and not data)


def empty_is_float(call: Call, series: Any, data: Any = None, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 2 and kwargs.get("dtype") is None:
        call.fired("Series(dtype=float64)")
        kwargs["dtype"] = "float64"
    return call(series, data, *args, **kwargs)


table(
    "pandas-empty-series",
    "pandas",
    [Meaning("pandas:Series.__init__", empty_is_float, when=has_no_data)],
    changed="2.0",
    summary="An empty `Series` holds floats",
)
