"""Removed methods and arguments of groups."""

from typing import Any, Iterator

import pandas as pd
from pandas.core.groupby import DataFrameGroupBy
from pandas.core.resample import Resampler

from shims import UnsupportedError
from shims.patches.pandas.old.filling import filled
from shims.tables import Call

grouper = property(lambda self: self._grouper)


def fillna(self: Any, value: Any = None, method: Any = None, limit: Any = None) -> Any:
    if isinstance(self, Resampler):  # its first argument was the method
        method = method or value
        return self.nearest(limit=limit) if method == "nearest" else filled(self, method, limit=limit)
    if method is not None:
        return filled(self, method, limit=limit)
    return self.transform(lambda group: group.fillna(value, limit=limit))


def mad(self: Any) -> Any:
    data = self._obj_with_exclusions
    groups = self[list(data.select_dtypes(["number", "bool"]))] if data.ndim == 2 else self
    return groups.agg(lambda values: (values - values.mean()).abs().mean())


def by_level(call: Call, data: Any, *args: Any, level: Any, **kwargs: Any) -> Any:
    if level is None:
        return call.again(data, *args, **kwargs)
    options = {**dict(zip(("axis", "skipna"), args)), **kwargs}
    across = options.pop("axis", 0) in (1, "columns")
    groups = (data.T if across else data).groupby(level=level, sort=False, observed=False)
    options = {key: value for key, value in options.items() if value is not None}
    if options.get("skipna", True) and hasattr(type(groups), call.name):
        options.pop("skipna", None)
        result = getattr(groups, call.name)(**options)
    else:
        result = groups.agg(lambda values: getattr(values, call.name)(**options))
    return result.T if across else result


def with_squeeze(call: Call, *args: Any, squeeze: bool, **kwargs: Any) -> Any:
    if squeeze:
        raise UnsupportedError(
            "groupby(squeeze=True) was removed in pandas 2.0; call squeeze() on the result"
        )
    return call(*args, **kwargs)


def expanding_with_center(call: Call, *args: Any, center: Any, **kwargs: Any) -> Any:
    if center:
        raise UnsupportedError("expanding(center=True) was removed in pandas 2.0, since it looked ahead")
    return call(*args, **kwargs)


def with_axis(call: Call, data: Any, *args: Any, axis: Any, **kwargs: Any) -> Any:
    if axis in (1, "columns"):
        if args and isinstance(args[0], list) and len(args[0]) == data.shape[1]:  # one key for each column
            args = (pd.Index(args[0]), *args[1:])
        return _Transposed(call(data.T, *args, **kwargs))
    return call(data, *args, **kwargs)


def _turned(value: Any) -> Any:
    return value.T if isinstance(value, pd.DataFrame) else value


class _Transposed:
    """Groups or windows of columns: those of the transposed frame, with each result turned back."""

    def __init__(self, groups: Any) -> None:
        self._groups = groups

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._groups, name)
        return (lambda *args, **kwargs: _turned(value(*args, **kwargs))) if callable(value) else value

    def __iter__(self) -> Iterator[Any]:
        return ((key, group.T) for key, group in self._groups)

    def __len__(self) -> int:
        return len(self._groups)

    def apply(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(self._groups, DataFrameGroupBy):
            return _turned(self._groups.apply(func, *args, **kwargs))
        return _turned(self._groups.apply(lambda group: _turned(func(group.T, *args, **kwargs))))
