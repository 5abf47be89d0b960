"""What `agg` and `apply` made of the functions that they were handed."""

import builtins
from functools import lru_cache, partial
from typing import Any, Dict

from shims.tables import Call, Meaning, table, written_before

# These pass the call on to the method of the same name, so that the result is the same today.
_SAME_TODAY = ("amax", "amin", "cumprod", "cumsum", "max", "mean", "min", "prod", "sum")


@lru_cache(maxsize=None)
def _own_versions() -> Dict[int, str]:
    """By a function's id, the method that pandas ran in its place."""
    import numpy as np

    statistics = ("cumprod", "cumsum", "max", "mean", "median", "min", "prod", "std", "sum", "var")
    return {
        **{id(getattr(np, prefix + name)): name for name in statistics for prefix in ("", "nan")},
        **{id(getattr(builtins, name)): name for name in ("max", "min", "sum")},
        id(np.amax): "max",
        id(np.amin): "min",
    }


def pandas_aggregations(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    def named(how: Any) -> Any:
        if isinstance(how, dict):
            return {key: named(entry) for key, entry in how.items()}
        if isinstance(how, list):
            entries = [labelled(entry) for entry in how]
            if tuple in map(type, how) or tuple not in map(type, entries):
                return entries
            from pandas.core.apply import maybe_mangle_lambdas
            from pandas.core.common import get_callable_name

            # Beside a pair, pandas would label a function with the function itself.
            return [
                (get_callable_name(entry), entry) if callable(entry) else entry
                for entry in maybe_mangle_lambdas(entries)
            ]
        if type(how) is tuple:
            return tuple(map(named, how))
        own = _own_versions().get(id(how)) if call.release >= (3, 0) else None
        if own and (how.__module__ == "builtins" or how.__name__ not in _SAME_TODAY):
            call.fired(f"{how.__name__} is the {own} of pandas")
        return own or how

    def labelled(how: Any) -> Any:
        own = named(how)
        if not hasattr(data, "ngroups"):
            return own
        was_renamed = (how is np.max or how is np.min) and not how.__name__.startswith("a")
        if was_renamed and (written_before("pandas", "2.0") or written_before("numpy", "1.25")):
            call.fired(f"np.{how.__name__} is labelled a{how.__name__}")
            return "a" + how.__name__, own
        return (how.__name__, own) if own is not how and isinstance(own, str) else own

    return call(data, *map(named, args), **{key: named(value) for key, value in kwargs.items()})


def numpy_for_builtins(call: Call, groups: Any, func: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if any(func is function for function in (sum, max, min, np.sum, np.mean, np.std, np.var, np.max, np.min)):
        name = func.__name__.replace("amax", "max").replace("amin", "min")
        call.fired(f"{name} works by column")
        # Through the method, which leaves out the columns that it cannot handle.
        func = partial(_reduce, name, {"ddof": 0} if name in ("std", "var") else {})
    return call(groups, func, *args, **kwargs)


def _reduce(name: str, options: Dict[str, Any], group: Any, *args: Any, **kwargs: Any) -> Any:
    return getattr(group, name)(*args, **options, **kwargs)


table(
    "pandas-numpy-aggregations",
    "pandas",
    [
        Meaning(
            """pandas.core.groupby:{DataFrame,Series}GroupBy.{agg,aggregate,transform}
            pandas.core.resample:Resampler.{agg,aggregate,apply,transform}
            pandas.core.window:{Rolling,Expanding,ExponentialMovingWindow}.{agg,aggregate}
            pandas:{DataFrame,Series}.{agg,aggregate} pandas:{pivot_table,DataFrame.pivot_table}""",
            pandas_aggregations,
        ),
        Meaning("pandas.core.groupby:DataFrameGroupBy.apply", numpy_for_builtins),
    ],
    changed="3.0",
    summary="`agg(np.std)` means the `std` of pandas, which divides by n - 1",
)
table(
    "pandas-amax-labels",
    "pandas",
    [
        Meaning("pandas.core.groupby:{DataFrame,Series}GroupBy.{agg,aggregate}", pandas_aggregations),
        Meaning("pandas.core.resample:Resampler.{agg,aggregate}", pandas_aggregations),
    ],
    changed="3.0",
    versions=">=1.3,<3",
    summary='`groupby().agg([np.max, np.min])` labels its columns "amax" and "amin"',
    cause="NumPy 1.25 renamed the two functions. On pandas 3, pandas-numpy-aggregations gives these labels.",
    change="Code from before pandas 2.0 or before NumPy 1.25 gets the old labels.",
)


def lone_value(call: Call, result: Any) -> Any:
    result = call(result)
    if getattr(result, "shape", None) != (1,) or type(result).__name__ != "ndarray":
        return result
    call.fired("took the value out of an array of one")
    return result[0]


def has_one_value(args: Any, kwargs: Any) -> bool:
    return getattr(args[0], "shape", None) == (1,)


table(
    "pandas-group-lone-values",
    "pandas",
    [
        Meaning(
            "pandas._libs.reduction:extract_result", lone_value, "pandas", has_one_value, versions="<2.1"
        ),
        Meaning(
            "pandas.core.groupby.ops:extract_result", lone_value, "pandas", has_one_value, versions=">=2.1"
        ),
    ],
    changed="1.4",
    summary="An aggregation that gives an array of one value gives that value",
)


def without_columns(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    if not args or not callable(args[0]) or groups._obj_with_exclusions.shape[1:] != (0,):
        return call(groups, *args, **kwargs)
    call.fired("applied the function to whole groups")
    return groups.apply(*args, **kwargs)


table(
    "pandas-group-only-keys",
    "pandas",
    [Meaning("pandas.core.groupby:DataFrameGroupBy.{agg,aggregate}", without_columns)],
    changed="3.1",
    summary="`groupby().agg(function)` on a frame with only the keys gives a series",
)
