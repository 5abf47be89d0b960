"""The old meanings of grouping and aggregating."""

import builtins
import copy
from functools import partial

import numpy as np
from pandas.core.common import get_callable_name

from shims.core.callers import written_before
from shims.patches.pandas._calls import downcast_column
from shims.patches.pandas._frames import relabelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

_STATISTICS = ("cumprod", "cumsum", "max", "mean", "median", "min", "prod", "std", "sum", "var")
_OWN_VERSIONS = {
    **{getattr(np, prefix + name): name for name in _STATISTICS for prefix in ("", "nan")},
    **{getattr(builtins, name): name for name in ("max", "min", "sum")},
    np.amax: "max",
    np.amin: "min",
}


def _grouper(edits: "Edits", groups: "Any") -> "Any":
    return groups._grouper if edits.release >= (2, 2) else groups.grouper


def numbers_only(edits: "Edits", original: "Any", groups: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if not args and "numeric_only" not in kwargs and groups.obj.ndim == 2:
        data = groups._obj_with_exclusions
        kinds = {dtype.kind in "biufc" for dtype in data._mgr.get_dtypes()}
        if len(kinds) == 2:
            edits.fired("numeric_only=True")
            kwargs["numeric_only"] = True
    return original(groups, *args, **kwargs)


def keys_only_if_reshaped(
    edits: "Edits",
    original: "Any",
    groups: "Any",
    values: "Any",
    not_indexed_same: bool = False,
    is_transform: bool = False,
) -> "Any":
    if groups.group_keys and not (not_indexed_same or is_transform):
        edits.fired("apply adds no group keys")
        is_transform = True
    return original(groups, values, not_indexed_same=not_indexed_same, is_transform=is_transform)


def scalar_keys(edits: "Edits", original: "Any", groups: "Any") -> "Any":
    if not any(isinstance(keys, list) and len(keys) == 1 for keys in (groups.keys, groups.level)):
        return original(groups)
    edits.fired("a lone group key is no tuple")
    return _grouper(edits, groups).get_iterator(groups._selected_obj)


def nth_by_group(edits: "Edits", original: "Any", selector: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    groups = selector.groupby_object
    if not groups.as_index or len(args) > 1 or kwargs.get("dropna"):
        return original(selector, *args, **kwargs)
    edits.fired("nth is indexed by the groups")
    chosen = groups._make_mask_from_positional_indexer(args[0] if args else kwargs["n"])
    numbers = groups.ngroup().fillna(-1).to_numpy(dtype=int)
    chosen = chosen & (numbers >= 0)
    rows = relabelled(
        groups._obj_with_exclusions[chosen], _grouper(edits, groups).result_index[numbers[chosen]]
    )
    return rows.sort_index(kind="stable") if groups.sort else rows


def apply_with_keys(
    edits: "Edits", original: "Any", groups: "Any", func: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    if (
        "include_groups" in kwargs
        or not callable(func)
        or groups._selection is not None
        or not groups.exclusions
    ):
        return original(groups, func, *args, **kwargs)
    edits.fired("apply sees the grouping columns")
    try:
        return groups._python_apply_general(lambda group: func(group, *args, **kwargs), groups._selected_obj)
    except TypeError:  # as then: the function may not be able to handle them
        return original(groups, func, *args, **kwargs)


def pandas_aggregations(edits: "Edits", original: "Any", data: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    def named(how: "Any") -> "Any":
        if isinstance(how, dict):
            return {key: named(entry) for key, entry in how.items()}
        if isinstance(how, list):
            entries = [labelled(entry) for entry in how]
            if tuple in map(type, how) or tuple not in map(type, entries):
                return entries
            from pandas.core.apply import maybe_mangle_lambdas

            # Beside a pair, pandas would label a function with the function itself.
            return [
                (get_callable_name(entry), entry) if callable(entry) else entry
                for entry in maybe_mangle_lambdas(entries)
            ]
        if type(how) is tuple:
            return tuple(map(named, how))
        if edits.release >= (3, 0) and callable(how) and any(how is function for function in _OWN_VERSIONS):
            edits.fired(f"{how.__name__} is the {_OWN_VERSIONS[how]} of pandas")
            return _OWN_VERSIONS[how]
        return how

    def labelled(how: "Any") -> "Any":
        own = named(how)
        if not hasattr(data, "ngroups"):
            return own
        was_renamed = (how is np.max or how is np.min) and not how.__name__.startswith("a")
        if was_renamed and (written_before("pandas", "2.0") or written_before("numpy", "1.25")):
            edits.fired(f"np.{how.__name__} is labelled a{how.__name__}")
            return "a" + how.__name__, own
        return (how.__name__, own) if own is not how and isinstance(own, str) else own

    return original(data, *map(named, args), **{key: named(value) for key, value in kwargs.items()})


def numpy_for_builtins(
    edits: "Edits", original: "Any", groups: "Any", func: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    if any(func is function for function in (sum, max, min, np.sum, np.mean, np.std, np.var, np.max, np.min)):
        name = _OWN_VERSIONS[func]
        options = {"ddof": 0} if name in ("std", "var") else {}
        edits.fired(f"{name} works by column")
        # Through the method, which leaves out the columns that it cannot handle.
        return original(groups, partial(_reduce, name, options), *args, **kwargs)
    return original(groups, func, *args, **kwargs)


def _reduce(name: str, options: "dict[str, Any]", group: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    return getattr(group, name)(*args, **options, **kwargs)


def _indexed_by_keys(edits: "Edits", original: "Any", groups: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    edits.fired("ignored as_index=False")
    twin = copy.copy(groups)
    twin.as_index = True
    return original(twin, *args, **kwargs)


def sizes_by_key(edits: "Edits", original: "Any", groups: "Any") -> "Any":
    return original(groups) if groups.as_index else _indexed_by_keys(edits, original, groups)


def lists_by_key(edits: "Edits", original: "Any", groups: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if groups.as_index or not isinstance(args[0] if args else kwargs.get("func"), list):
        return original(groups, *args, **kwargs)
    return _indexed_by_keys(edits, original, groups, *args, **kwargs)


def whole_numbers_after_filling(edits: "Edits", original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    table = original(*args, **kwargs)
    if kwargs.get("fill_value") is None or table.ndim == 1 or table.empty:
        return table
    edits.fired("whole numbers became integers")
    return table.apply(downcast_column)


def counts_from_the_start(
    edits: "Edits", original: "Any", window: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    if window.min_periods is None:
        edits.fired("count(min_periods=0)")
        window = copy.copy(window)
        window.min_periods = 0
    return original(window, *args, **kwargs)


def lone_value(edits: "Edits", original: "Any", result: "Any") -> "Any":
    result = original(result)
    if not isinstance(result, np.ndarray) or result.shape != (1,):
        return result
    edits.fired("took the value out of an array of one")
    return result[0]


def without_columns(edits: "Edits", original: "Any", groups: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    if not args or not callable(args[0]) or groups._obj_with_exclusions.shape[1:] != (0,):
        return original(groups, *args, **kwargs)
    edits.fired("applied the function to whole groups")
    return groups.apply(*args, **kwargs)
