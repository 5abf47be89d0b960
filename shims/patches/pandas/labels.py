"""Calls that gave labels, or treated them, otherwise."""

from typing import Any

from shims.tables import Call, Meaning, table

SET_OPERATIONS = {"__and__": "intersection", "__or__": "union", "__xor__": "symmetric_difference"}


def label_for_position(call: Call, series: Any, *args: Any, **kwargs: Any) -> Any:
    position = call(series, *args, **kwargs)
    label = series.index[position]
    if not (series.index.dtype.kind in "iu" and label == position):
        call.fired(f"Series.{call.name} gives the label")
    return label


table(
    "pandas-argmax-label",
    "pandas",
    [
        Meaning(
            "pandas:Series.{argmax,argmin}",
            label_for_position,
            through="numpy pandas.core.apply pandas.core.groupby",
        )
    ],
    changed="1.0",
    summary="`Series.argmax` and `argmin` give the label, not the position",
)


def set_axis_in_place(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    if "inplace" in kwargs or len(args) > 2:
        return call(data, *args, **kwargs)
    call.fired("set_axis(inplace=True)")
    return data._update_inplace(call(data, *args, **kwargs))


table(
    "pandas-set-axis-in-place",
    "pandas",
    [Meaning("pandas:{DataFrame,Series}.set_axis", set_axis_in_place)],
    changed="1.0",
    summary="`set_axis` changes the frame itself",
)


def counts_named_as_before(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    counts = call(data, *args, **kwargs)
    if counts.ndim == 1:
        call.fired("value_counts has its old names")
        source = data if isinstance(data, (pd.Series, pd.DataFrame)) else data.obj
        counts.name = source.name if source.ndim == 1 else None
        if isinstance(data, pd.Series):
            counts.index = counts.index.set_names([None] * counts.index.nlevels)
    return counts


table(
    "pandas-value-counts-names",
    "pandas",
    [
        Meaning(
            "pandas:{DataFrame,Series}.value_counts pandas.core.groupby:SeriesGroupBy.value_counts",
            counts_named_as_before,
        )
    ],
    changed="2.0",
    summary='`value_counts` names its result after the series, not "count"',
)


def set_operation(call: Call, index: Any, other: Any) -> Any:
    if index.dtype == bool:
        return call(index, other)
    call.fired(f"an operator between indexes is {SET_OPERATIONS[call.name]}")
    return getattr(index, SET_OPERATIONS[call.name])(other)


table(
    "pandas-index-set-operators",
    "pandas",
    [Meaning("pandas:Index.{__and__,__or__,__xor__}", set_operation)],
    changed="2.0",
    summary="`&`, `|` and `^` between indexes are set operations",
)
