"""Statistics that leave out the columns which they cannot handle."""

from functools import wraps
from typing import Any, Callable, Dict, List

from shims.tables import DECLINED, Call, Meaning, Retry, table

FAILURES = (TypeError, ValueError, NotImplementedError)


def _is_numeric(dtype: Any) -> bool:
    from pandas.api.types import is_numeric_dtype

    return bool(is_numeric_dtype(dtype))


def _is_users(how: Any) -> bool:
    """Whether it is, or holds, a function that may have side effects, and so must not run twice."""
    if isinstance(how, (list, tuple, dict)):
        return any(map(_is_users, how.values() if isinstance(how, dict) else how))
    package = str(getattr(how, "__module__", "")).partition(".")[0]
    return callable(how) and package not in ("builtins", "numpy", "pandas")


def _usable(frame: Any, attempt: Callable[[int], object]) -> List[int]:
    """The positions of the columns that are numbers, or for which the attempt works."""
    positions = []
    for position, dtype in enumerate(frame.dtypes):
        try:
            if not _is_numeric(dtype):
                attempt(position)
        except FAILURES:
            continue
        positions.append(position)
    return positions


def _log(call: Call, frame: Any, kept: List[int]) -> None:
    call.fired(f"{call.name} left out the columns {list(frame.columns.delete(kept))}")


def reduce_frame(call: Call, frame: Any, *args: Any, **kwargs: Any) -> Any:
    if kwargs.pop("numeric_only", None) is not None or "level" in kwargs:
        return DECLINED
    if (args[0] if args else kwargs.get("axis")) in (1, "columns"):
        kept = [position for position, dtype in enumerate(frame.dtypes) if _is_numeric(dtype)]
    else:
        kept = _usable(frame, lambda position: getattr(frame.iloc[:, position], call.name)())
    if len(kept) == frame.shape[1]:
        return DECLINED
    _log(call, frame, kept)
    return call.again(frame.iloc[:, kept], *args, **kwargs)


def numeric_only(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    import pandas as pd

    frame = data if isinstance(data, pd.DataFrame) else data.obj
    if "numeric_only" in kwargs or frame.ndim == 1 or all(map(_is_numeric, frame.dtypes)):
        return DECLINED
    result = call.again(data, *args, numeric_only=True, **kwargs)
    call.fired(f"{call.name} left out the columns that are not numbers")
    return result


def _columns_are_open(groups: Any, kwargs: Any) -> bool:
    frame = groups._obj_with_exclusions
    return "numeric_only" not in kwargs and frame.ndim == 2 and frame.columns.is_unique


def reduce_groups(call: Call, groups: Any, *args: Any, **kwargs: Any) -> Any:
    names_columns = any(isinstance(arg, dict) for arg in args) or (call.name.startswith("agg") and not args)
    if names_columns or _is_users([args, kwargs]) or not _columns_are_open(groups, kwargs):
        return DECLINED
    frame = groups._obj_with_exclusions
    kept = _usable(frame, lambda place: getattr(groups[frame.columns[place]], call.name)(*args, **kwargs))
    if len(kept) in (0, frame.shape[1]):
        return DECLINED
    _log(call, frame, kept)
    return call.again(groups[list(frame.columns[kept])], *args, **kwargs)


def is_given_users_function(args: Any, kwargs: Any) -> bool:
    return len(args) > 1 and not isinstance(args[1], dict) and _is_users(args[1])


def in_one_pass(call: Call, groups: Any, how: Any, *args: Any, **kwargs: Any) -> Any:
    """A column of text for which the function raises TypeError is left out, and is not shown to it again."""
    frame = groups._obj_with_exclusions
    if not _columns_are_open(groups, kwargs) or len(set(map(_is_numeric, frame.dtypes))) < 2:
        return call(groups, how, *args, **kwargs)
    own = [entry for entry in how if not _is_users(entry)] if isinstance(how, list) else []
    if own:
        kept = _usable(frame, lambda position: groups[frame.columns[position]].agg(own))
        if len(kept) < frame.shape[1]:
            _log(call, frame, kept)
            groups = groups[list(frame.columns[kept])]
    failed: Dict[Any, TypeError] = {}

    def guarded(function: Any) -> Any:
        @wraps(function)
        def attempt(part: Any, *args: Any, **kwargs: Any) -> Any:
            if part.ndim == 2 or _is_numeric(part.dtype) or part.name not in frame:
                return function(part, *args, **kwargs)
            if part.name not in failed:
                try:
                    return function(part, *args, **kwargs)
                except TypeError as error:
                    failed[part.name] = error
            return part if call.name == "transform" else None

        return attempt if callable(function) and _is_users(function) else function

    result = call(groups, list(map(guarded, how)) if isinstance(how, list) else guarded(how), *args, **kwargs)
    for name, error in failed.items():
        call.tell(f"{call.name} left out the column {name!r}, as pandas did before 2.0: {error}")
    return result.loc[:, ~result.columns.get_level_values(0).isin(failed)] if failed else result


def pivot_numbers(call: Call, *args: Any, **kwargs: Any) -> Any:
    from pandas.api.types import is_hashable

    options = {**dict(zip(("data", "values", "index", "columns", "aggfunc"), args)), **kwargs}
    frame = options.pop("data")
    if options.get("values") is not None or len(args) > 5 or _is_users(options.get("aggfunc")):
        return DECLINED
    keys = [options.get("index"), options.get("columns")]
    keys = [key for entry in keys for key in (entry if isinstance(entry, list) else [entry])]
    keys = [key for key in keys if is_hashable(key)]
    kept = [
        place for place, name in enumerate(frame) if name in keys or _is_numeric(frame.dtypes.iloc[place])
    ]
    if len(kept) == frame.shape[1]:
        return DECLINED
    _log(call, frame, kept)
    return call.again(frame.iloc[:, kept], **options)


def aggregate_frame(call: Call, frame: Any, *args: Any, **kwargs: Any) -> Any:
    """With a list of functions, each column got those that worked for it."""
    import pandas as pd

    if (
        len(args) != 1
        or kwargs
        or isinstance(args[0], dict)
        or _is_users(args)
        or not frame.columns.is_unique
    ):
        return DECLINED
    (how,) = args

    def usable_for(function: Any) -> List[int]:
        return _usable(frame, lambda position: frame.iloc[:, position].agg(function))

    usable = list(map(usable_for, how if isinstance(how, list) else [how]))
    if not all(usable) or all(len(kept) == frame.shape[1] for kept in usable):
        return DECLINED
    call.fired("agg left out the statistics that a column cannot give")
    if not isinstance(how, list):
        return frame.iloc[:, usable[0]].agg(how)
    rows = pd.concat([frame.iloc[:, kept].agg([one]) for one, kept in zip(how, usable)], sort=False)
    return rows[[name for name in frame if name in rows]]


def interpolate_numbers(call: Call, data: Any, *args: Any, inplace: bool = False, **kwargs: Any) -> Any:
    result = data.copy()
    dtypes = data.dtypes if data.ndim == 2 else [data.dtype]
    numbers = [position for position, dtype in enumerate(dtypes) if dtype.kind != "O"]
    if data.ndim == 2:
        if not numbers:
            return DECLINED
        result.isetitem(numbers, call.again(result.iloc[:, numbers], *args, **kwargs))
    call.fired("interpolate left columns of text as they were")
    return data._update_inplace(result) if inplace else result


def differences_of_numbers(call: Call, groups: Any, name: str) -> Any:
    """Before pandas 1.5, `diff` is made on demand by the function that this wraps."""
    frame = groups._obj_with_exclusions
    kept = _usable(frame, lambda position: frame.iloc[:, position].diff()) if frame.ndim == 2 else []
    if not kept or len(kept) == frame.shape[1]:
        return call(groups, name)
    _log(call, frame, kept)
    return call(groups[list(frame.columns[kept])], name)


# The errors come from NumPy, Python or pandas, by the column's type, so the rows name no text.
table(
    "pandas-nuisance-columns",
    "pandas",
    [
        Retry(
            "pandas:DataFrame.{kurt,kurtosis,max,mean,median,min,prod,product,sem,skew,std,sum,var}",
            TypeError,
            "",
            reduce_frame,
            "2.0",
            through="numpy",
        ),
        Retry("pandas:DataFrame.{agg,aggregate}", TypeError, "", aggregate_frame, "2.0"),
        Retry(
            "pandas:DataFrame.{corr,corrwith,cov,quantile} pandas.core.resample:Resampler.{mean,median,std,sum,var}",
            (TypeError, ValueError),
            "",
            numeric_only,
            "2.0",
        ),
        Retry(
            """pandas.core.window:{Rolling,Expanding}.{max,mean,median,min,std,sum,var}
            pandas.core.window:ExponentialMovingWindow.{mean,std,sum,var}""",
            Exception,
            ("Cannot aggregate non-numeric type", "No numeric types to aggregate"),
            numeric_only,
            "2.0",
        ),
        Retry(
            """pandas.core.groupby:DataFrameGroupBy.{agg, aggregate, cummax, cummin, cumprod, cumsum, max, mean,
            median, min, prod, quantile, sem, skew, std, sum, transform, var}""",
            FAILURES,
            "",
            reduce_groups,
            "2.0",
        ),
        Meaning(
            "pandas.core.groupby:DataFrameGroupBy.{agg,aggregate,transform}",
            in_one_pass,
            when=is_given_users_function,
        ),
        Retry("pandas:{pivot_table,DataFrame.pivot_table}", TypeError, "", pivot_numbers, "2.0"),
    ],
    changed="2.0",
    summary="`mean`, `corr` and their kin leave out the columns that they cannot handle",
    symptoms=[
        "agg function failed [how->",
        "Cannot perform reduction ... with string dtype",
        "dtype 'str' does not support operation",
        "Could not convert ... to numeric",
        "in _reduce ... unsupported operand type(s) for",
        "in _reduce ... can only concatenate str",
        "in corr ... could not convert string to float",
    ],
    cause="Until pandas 2.0, a column of text was dropped in silence from a statistic. Now it is an error.",
    change="When such a call fails, it is repeated without the columns that fail. Your own function is not run "
    "again: if it raises TypeError for a grouped column that holds no numbers, a message names the column.",
)
table(
    "pandas-group-differences",
    "pandas",
    [
        Meaning(
            "pandas.core.groupby:DataFrameGroupBy._make_wrapper",
            differences_of_numbers,
            through="pandas",
            when=lambda args, kwargs: args[1] == "diff",
            public="pandas.core.groupby.DataFrameGroupBy.diff",
            versions="<1.5",
        ),
        Retry(
            "pandas.core.groupby:DataFrameGroupBy.diff", FAILURES, "", reduce_groups, "1.0", versions=">=1.5"
        ),
    ],
    changed="1.0",
    summary="`groupby().diff()` leaves out columns of text",
    cause="Since pandas 1.0 they are an error.",
)
table(
    "pandas-interpolate-text",
    "pandas",
    [
        Retry(
            "pandas:{DataFrame,Series}.interpolate",
            TypeError,
            ("nterpolate with object dtype", "nterpolate with str dtype"),
            interpolate_numbers,
            "3.0",
        )
    ],
    changed="3.0",
    summary="`interpolate` leaves columns of text and other objects as they are",
    cause="pandas 3.0 refuses them.",
)
