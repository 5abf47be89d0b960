"""Statistics with `axis=None`, which NumPy's functions pass, worked by column."""

from typing import Any

from shims.tables import Call, Meaning, table


def axis_is_none(args: Any, kwargs: Any) -> bool:
    return kwargs.get("axis", 0) is None


def by_column(call: Call, frame: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("axis=None is by column")
    return call(frame, *args, **{**kwargs, "axis": 0})


table(
    "pandas-axis-none",
    "pandas",
    [Meaning("pandas:DataFrame.{kurt,max,mean,median,min,skew}", by_column, "numpy", axis_is_none)],
    changed="2.0",
    summary="`np.mean(frame)`, `np.max(frame)` and `axis=None` work by column",
)
table(
    "pandas-axis-none-sums",
    "pandas",
    [Meaning("pandas:DataFrame.{prod,sem,std,sum,var}", by_column, "numpy", axis_is_none)],
    changed="3.0",
    summary="`np.sum(frame)` and `np.std(frame)` work by column",
)
