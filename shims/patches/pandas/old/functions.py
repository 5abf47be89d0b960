"""Removed functions and classes at the top of pandas and its modules."""

from typing import Any, Callable, List

import numpy as np
import pandas as pd


class SettingWithCopyWarning(Warning):
    """Never issued any more. Old code names it to silence it."""


class SettingWithCopyError(ValueError):
    """Never raised any more."""


def _has_dtype(*kinds: type) -> Callable[[Any], bool]:
    return lambda values: isinstance(getattr(values, "dtype", values), kinds)


def _as_list(function: Any) -> Callable[..., List[Any]]:
    return lambda *args: list(function(*args))


is_categorical, is_datetimetz = _has_dtype(pd.CategoricalDtype), _has_dtype(pd.DatetimeTZDtype)
is_period = _has_dtype(pd.PeriodDtype)
is_extension_type = _has_dtype(pd.CategoricalDtype, pd.DatetimeTZDtype, pd.SparseDtype)
lfilter, lmap, lrange, lzip = map(_as_list, (filter, map, range, zip))


def is_interval(value: object) -> bool:
    return isinstance(value, pd.Interval)


def time_grouper(freq: Any = "min", **kwargs: Any) -> Any:
    return pd.Grouper(freq=freq, **kwargs)


def value_counts(values: Any, *args: Any, **kwargs: Any) -> Any:
    return pd.Series(values).value_counts(*args, **kwargs)


def flatten_axes(axes: Any) -> Any:
    from pandas.plotting._matplotlib import tools

    return np.array(list(tools.flatten_axes(axes)))
