"""Groups and windows that gave other rows, columns or labels."""

import copy
from typing import Any

from shims.tables import Call, Default, Meaning, table


def _grouper(call: Call, groups: Any) -> Any:
    return groups._grouper if call.release >= (2, 2) else groups.grouper


def _indexed_by_keys(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"{call.name} ignored as_index=False")
    twin = copy.copy(groups)
    twin.as_index = True
    return call(twin, *args, **kwargs)


table(
    "pandas-raw-windows",
    "pandas",
    [Default("pandas.core.window:{Rolling,Expanding}.apply", "raw", True)],
    changed="1.0",
    summary="`rolling().apply` hands arrays to its function, not series",
)
table(
    "pandas-unobserved-categories",
    "pandas",
    [
        Default(
            "pandas:{DataFrame.groupby,Series.groupby,DataFrame.pivot_table,pivot_table}", "observed", False
        )
    ],
    changed="3.0",
    summary="Groups of a categorical include the categories that do not occur",
)


def sizes_by_key(call: Call, groups: Any) -> Any:
    return call(groups) if groups.as_index else _indexed_by_keys(call, groups)


table(
    "pandas-group-size",
    "pandas",
    [Meaning("pandas.core.groupby:{DataFrame,Series}GroupBy.size", sizes_by_key)],
    changed="1.1",
    summary="`groupby(as_index=False).size()` is a series",
)


def lists_by_key(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    if groups.as_index or not isinstance(args[0] if args else kwargs.get("func"), list):
        return call(groups, *args, **kwargs)
    return _indexed_by_keys(call, groups, *args, **kwargs)


table(
    "pandas-group-lists",
    "pandas",
    [Meaning("pandas.core.groupby:{DataFrame,Series}GroupBy.{agg,aggregate}", lists_by_key)],
    changed="2.0",
    summary="`groupby(as_index=False).agg` with a list is indexed by the groups",
)


def numbers_only(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    if not args and "numeric_only" not in kwargs and groups.obj.ndim == 2:
        data = groups._obj_with_exclusions
        kinds = {dtype.kind in "biufc" for dtype in data._mgr.get_dtypes()}
        if len(kinds) == 2:
            call.fired("numeric_only=True")
            kwargs["numeric_only"] = True
    return call(groups, *args, **kwargs)


table(
    "pandas-numeric-only",
    "pandas",
    [
        Meaning("pandas.core.groupby:DataFrameGroupBy.{mean,median,prod,sum}", numbers_only),
        Meaning("pandas.core.resample:Resampler.{mean,sum}", numbers_only),
        Default("pandas:DataFrame.quantile", "numeric_only", True),
    ],
    changed="2.0",
    summary="Grouped sums and means, and `quantile`, take only the numeric columns",
)


def keys_only_if_reshaped(
    call: Call,
    groups: Any,
    values: Any,
    not_indexed_same: bool = False,
    is_transform: bool = False,
) -> Any:
    if groups.group_keys and not (not_indexed_same or is_transform):
        call.fired("apply adds no group keys")
        is_transform = True
    return call(groups, values, not_indexed_same=not_indexed_same, is_transform=is_transform)


def scalar_keys(call: Call, groups: Any) -> Any:
    if not any(isinstance(keys, list) and len(keys) == 1 for keys in (groups.keys, groups.level)):
        return call(groups)
    call.fired("a lone group key is no tuple")
    return _grouper(call, groups).get_iterator(groups._selected_obj)


table(
    "pandas-group-keys",
    "pandas",
    [
        Meaning(
            "pandas.core.groupby:{DataFrame,Series}GroupBy._concat_objects", keys_only_if_reshaped, "pandas"
        ),
        Meaning("pandas.core.groupby:{DataFrame,Series}GroupBy.__iter__", scalar_keys),
    ],
    changed="2.0",
    summary="`groupby().apply` adds no keys to results that keep their index; a lone key is no tuple",
)


def nth_by_group(call: Call, selector: Any, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.frames import relabelled

    groups = selector.groupby_object
    if not groups.as_index or len(args) > 1 or kwargs.get("dropna"):
        return call(selector, *args, **kwargs)
    call.fired("nth is indexed by the groups")
    chosen = groups._make_mask_from_positional_indexer(args[0] if args else kwargs["n"])
    numbers = groups.ngroup().fillna(-1).to_numpy(dtype=int)
    chosen = chosen & (numbers >= 0)
    rows = relabelled(
        groups._obj_with_exclusions[chosen], _grouper(call, groups).result_index[numbers[chosen]]
    )
    return rows.sort_index(kind="stable") if groups.sort else rows


table(
    "pandas-group-nth",
    "pandas",
    [
        Meaning(
            "pandas.core.groupby.indexing:GroupByNthSelector.__call__",
            nth_by_group,
            public="pandas.core.groupby.DataFrameGroupBy.nth",
        )
    ],
    changed="2.0",
    summary="`groupby().nth` is indexed by the groups",
)


def apply_with_keys(call: Call, groups: Any, func: Any, *args: Any, **kwargs: Any) -> Any:
    if (
        "include_groups" in kwargs
        or not callable(func)
        or groups._selection is not None
        or not groups.exclusions
    ):
        return call(groups, func, *args, **kwargs)
    call.fired("apply sees the grouping columns")
    try:
        return groups._python_apply_general(lambda group: func(group, *args, **kwargs), groups._selected_obj)
    except TypeError:  # as then: the function may not be able to handle them
        return call(groups, func, *args, **kwargs)


table(
    "pandas-group-apply-columns",
    "pandas",
    [Meaning("pandas.core.groupby:DataFrameGroupBy.apply", apply_with_keys)],
    changed="3.0",
    summary="`groupby().apply` hands the grouping columns to its function too",
)


def counts_from_the_start(call: Call, window: Any, *args: Any, **kwargs: Any) -> Any:
    if window.min_periods is None:
        call.fired("count(min_periods=0)")
        window = copy.copy(window)
        window.min_periods = 0
    return call(window, *args, **kwargs)


table(
    "pandas-rolling-count",
    "pandas",
    [Meaning("pandas.core.window:Rolling.count", counts_from_the_start)],
    changed="2.0",
    summary="`rolling().count()` counts from the first row",
)


def whole_numbers_after_filling(call: Call, *args: Any, **kwargs: Any) -> Any:
    from shims.patches.pandas.old.filling import downcast_column

    result = call(*args, **kwargs)
    if kwargs.get("fill_value") is None or result.ndim == 1 or result.empty:
        return result
    narrow = result.apply(downcast_column)
    if not narrow.dtypes.equals(result.dtypes):
        call.fired("whole numbers became integers")
    return narrow


table(
    "pandas-pivot-integers",
    "pandas",
    [Meaning("pandas:{pivot_table,DataFrame.pivot_table}", whole_numbers_after_filling)],
    changed="2.1",
    summary="`pivot_table(fill_value=)` gives integers where all values are whole",
)
