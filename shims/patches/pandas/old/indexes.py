"""Removed attributes of indexes, categoricals and times, and the removed numeric index classes."""

from itertools import count, takewhile
from typing import Any, Callable, List

import numpy as np
import pandas as pd


def _holds(*kinds: str) -> Callable[[Any], bool]:
    return lambda self: self.inferred_type in kinds


is_boolean, is_categorical, is_integer = _holds("boolean"), _holds("categorical"), _holds("integer")
is_floating = _holds("floating", "mixed-integer-float", "integer-na")
is_interval, is_mixed, is_numeric = _holds("interval"), _holds("mixed"), _holds("integer", "floating")
holds_integer = _holds("integer", "mixed-integer")
is_all_dates = property(_holds("datetime", "datetime64", "timedelta64", "period"))
is_monotonic = property(lambda self: self.is_monotonic_increasing)
itemsize = property(lambda self: self.to_numpy().itemsize)
strides = property(lambda self: self.to_numpy().strides)
dtype_str = property(lambda self: str(self.dtype))
asi8 = property(lambda self: self.to_numpy() if self.dtype.kind in "iu" else None)
labels = property(lambda self: self.codes)
lexsort_depth = property(lambda self: self._lexsort_depth)
weekday_name = property(lambda self: self.day_name())
delta = property(lambda self: self.value)


def is_object(self: Any) -> bool:
    return self.dtype == object or self.dtype == "str"


def contains(self: Any, key: Any) -> bool:
    return key in self


def get_value(self: Any, series: Any, key: Any) -> Any:
    return series.iloc[self.get_loc(key)]


def get_duplicates(self: Any) -> Any:
    return self[self.duplicated()].unique()


def to_native_types(self: Any) -> Any:
    return np.array(self.astype(str), dtype=object)


def formatted(self: Any, name: bool = False, formatter: Any = None) -> List[str]:
    if isinstance(self, pd.MultiIndex):
        return self._format_multi(include_names=name, sparsify=None, formatter=formatter)
    return self._format_flat(include_name=name, formatter=formatter)


def set_labels(self: Any, labels: Any, level: Any = None) -> Any:
    return self.set_codes(labels, level=level)


def is_lexsorted(self: Any) -> bool:
    return self._lexsort_depth == self.nlevels


def is_dtype_equal(self: Any, other: Any) -> bool:
    return self.dtype == getattr(other, "dtype", None)


def take_nd(self: Any, indexer: Any, allow_fill: bool = False, fill_value: Any = None) -> Any:
    return self.take(indexer, allow_fill=allow_fill, fill_value=fill_value)


def to_dense(self: Any) -> Any:
    return np.array(self)


def to_list(self: Any) -> Any:
    return self.tolist()


@property  # type: ignore[misc]
def week(self: Any) -> Any:
    weeks = self.isocalendar().week
    weeks = weeks.astype("float64" if weeks.hasnans else "int64").rename(self.name)
    return pd.Index(weeks) if isinstance(self, pd.Index) else weeks


weekofyear = week


def string_parts(self: Any) -> Any:
    return takewhile(lambda part: part.notna().any(), map(self.get, count()))


class _ByType(type):
    """Stands for the indexes of one numeric type, which are all plain `Index` objects now."""

    dtype: Any

    def __instancecheck__(cls, value: object) -> bool:
        is_index = isinstance(value, pd.Index) and isinstance(value.dtype, np.dtype)
        return is_index and value.dtype.kind == np.dtype(cls.dtype).kind  # type: ignore[attr-defined]

    def __call__(cls, data: Any = (), dtype: Any = None, copy: bool = False, name: Any = None) -> Any:
        return pd.Index(data, dtype=cls.dtype, copy=copy, name=name)


Int64Index = _ByType("Int64Index", (), {"dtype": "int64"})
UInt64Index = _ByType("UInt64Index", (), {"dtype": "uint64"})
Float64Index = _ByType("Float64Index", (), {"dtype": "float64"})
