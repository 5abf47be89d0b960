"""Removed methods of DataFrame and Series."""

from typing import Any, List

import numpy as np
import pandas as pd

from shims.patches.pandas.frequencies import todays_frequency
from shims.tables import written_before


def _joined(parts: List[Any], ignore_index: bool, verify_integrity: bool, sort: bool = False) -> Any:
    result = pd.concat(parts, ignore_index=ignore_index, sort=sort)
    typed_by_rows(result, parts)
    if verify_integrity and not result.index.is_unique:
        repeated = result.index[result.index.duplicated()].unique()
        raise ValueError(f"Indexes have overlapping values: {repeated}")
    return result


def typed_by_rows(joined: Any, parts: Any) -> bool:
    """Undo the say that empty object columns had in the types of a concatenation. True if they had any."""
    if joined.ndim == 1:
        types = list({part.dtype for part in parts if part is not None and len(part)})
        if len(types) != 1 or types[0] == joined.dtype:
            return False
        joined._update_inplace(joined.astype(types[0]))
        return True
    frames = [part for part in parts if isinstance(part, pd.DataFrame)]
    if all(map(len, frames)) or not all(frame.columns.is_unique for frame in (joined, *frames)):
        return False
    changed = False
    for column in joined.columns[joined.dtypes == "object"]:
        types = [frame[column].dtype for frame in frames if len(frame) and column in frame]
        # Whole numbers and booleans, which cannot hold NaN, did become objects.
        if types and all(dtype.kind in "fmM" for dtype in types):
            joined[column], changed = joined[column].infer_objects(), True
    return changed


def append_rows(
    self: Any, other: Any, ignore_index: bool = False, verify_integrity: bool = False, sort: Any = None
) -> Any:
    sorts = written_before("pandas", "1.0")
    if isinstance(other, dict):
        if not ignore_index:
            raise TypeError("Can only append a dict if ignore_index=True")
        other = pd.Series(other)
    if isinstance(other, pd.Series):
        if other.name is None and not ignore_index:
            raise TypeError("Can only append a Series if ignore_index=True or if the Series has a name")
        return _joined([self, _as_row(other, self)], ignore_index, verify_integrity, bool(sort))
    if isinstance(other, list) and other and not isinstance(other[0], pd.DataFrame):
        other = pd.DataFrame(other)
        if other.columns.isin(self.columns).all():
            other = other.reindex(columns=self.columns)
    parts = [self, *other] if isinstance(other, (list, tuple)) else [self, other]
    if sort is None:
        sort = sorts and columns_differ(parts)
    return _joined(parts, ignore_index, verify_integrity, sort)


def columns_differ(frames: List[Any]) -> bool:
    axes = [frame.columns for frame in frames if len(frame.columns)]
    return any(not axis.equals(axes[0]) for axis in axes)


def _as_row(values: Any, frame: Any) -> Any:
    if written_before("pandas", "1.3"):  # new columns came sorted, and absent ones made whole numbers floats
        new = sorted(values.index.difference(frame.columns), key=lambda name: (type(name).__name__, name))
        values = values.reindex([*frame.columns, *new])
    row = values.to_frame().T.infer_objects()
    if not len(frame) and written_before("pandas", "1.4"):
        new = [name for name in row if name not in frame and row[name].dtype.kind in "iub"]
        row = row.astype(dict.fromkeys(new, float))
    return row.rename_axis(frame.index.names) if row.index.nlevels == frame.index.nlevels else row


def append_values(
    self: Any, to_append: Any, ignore_index: bool = False, verify_integrity: bool = False
) -> Any:
    parts = [self, *to_append] if isinstance(to_append, (list, tuple)) else [self, to_append]
    return _joined(parts, ignore_index, verify_integrity)


def iteritems(self: Any) -> Any:
    return self.items()


def as_matrix(self: Any, columns: Any = None) -> Any:
    return get_values(self if columns is None or self.ndim == 1 else self.reindex(columns=columns))


def get_values(self: Any) -> Any:
    """A view as before, or a copy where that would be read-only."""
    values = np.asarray(self.values if isinstance(self, pd.Series) else self)
    return values if values.flags.writeable else values.copy()


def applymap(self: Any, func: Any, *args: Any, **kwargs: Any) -> Any:
    return self.map(func, *args, **kwargs)


def pad(self: Any, *args: Any, **kwargs: Any) -> Any:
    return self.ffill(*args, **kwargs)


def backfill(self: Any, *args: Any, **kwargs: Any) -> Any:
    return self.bfill(*args, **kwargs)


def only_bool(self: Any) -> bool:
    value = self.squeeze()
    if not isinstance(value, (bool, np.bool_)):
        raise ValueError(f"bool() needs a {type(self).__name__} that holds one boolean")
    return bool(value)


def _span(self: Any, offset: Any) -> Any:
    if not isinstance(self.index, pd.DatetimeIndex):
        raise TypeError("first() and last() need a DatetimeIndex")
    return pd.tseries.frequencies.to_offset(todays_frequency(offset))


def first(self: Any, offset: Any) -> Any:
    span = _span(self, offset)
    if not len(self):
        return self.copy()
    start = self.index[0]
    if isinstance(span, (pd.offsets.Tick, pd.offsets.Day)):
        return self.iloc[: self.index.searchsorted(start + span)]
    counts_itself = span.is_on_offset(start) and not written_before("pandas", "1.3")
    return self.loc[: start - span.base + span if counts_itself else start + span]


def last(self: Any, offset: Any) -> Any:
    span = _span(self, offset)
    return self.iloc[self.index.searchsorted(self.index[-1] - span, side="right") :] if len(self) else self


def swapaxes(self: Any, axis1: Any, axis2: Any, copy: bool = True) -> Any:
    return self.copy() if self._get_axis_number(axis1) == self._get_axis_number(axis2) else self.T


def mad(self: Any, axis: Any = None, skipna: Any = None, level: Any = None) -> Any:
    if level is not None:
        return self.groupby(level=level, sort=False).mad()
    data = self.select_dtypes(["number", "bool"]) if self.ndim == 2 else self
    data = data.T if axis in (1, "columns") else data
    return (data - data.mean()).abs().mean(skipna=skipna is not False)


def relabelled(data: Any, labels: Any, axis: Any = 0) -> Any:
    """`set_axis`, which a period patch may have set to work in place."""
    result = data.copy(deep=False)
    setattr(result, data._get_axis_name(axis), labels)
    return result


def slice_shift(self: Any, periods: int = 1, axis: Any = 0) -> Any:
    if periods == 0:
        return self
    positions = np.arange(len(self._get_axis(axis)))
    early, late = positions[: -abs(periods)], positions[abs(periods) :]
    values, labels = (early, late) if periods > 0 else (late, early)
    return relabelled(self.take(values, axis=axis), self._get_axis(axis)[labels], axis)


def tshift(self: Any, periods: int = 1, freq: Any = None, axis: Any = 0) -> Any:
    return self.shift(periods, freq="infer" if freq is None else freq, axis=axis)


def clip_lower(self: Any, threshold: Any, axis: Any = None, inplace: bool = False) -> Any:
    return self.clip(lower=threshold, axis=axis, inplace=inplace)


def clip_upper(self: Any, threshold: Any, axis: Any = None, inplace: bool = False) -> Any:
    return self.clip(upper=threshold, axis=axis, inplace=inplace)


def compound(self: Any, axis: Any = None, skipna: Any = None) -> Any:
    return (1 + self).prod(axis=axis or 0, skipna=skipna is not False) - 1


def get_dtype_counts(self: Any) -> Any:
    names = pd.Series([str(dtype) for dtype in (self.dtypes if self.ndim == 2 else [self.dtype])])
    return names.replace("str", "object").value_counts(sort=False).rename(None).rename_axis(None)


def to_dense(self: Any) -> Any:
    return self.sparse.to_dense() if hasattr(self, "sparse") else self


def convert_objects(
    self: Any,
    convert_dates: Any = True,
    convert_numeric: bool = False,
    convert_timedeltas: Any = True,
    copy: bool = True,
) -> Any:
    def convert(column: Any) -> Any:
        if column.dtype.kind != "O":
            return column
        for wanted, parse in (convert_dates == "coerce", pd.to_datetime), (convert_numeric, pd.to_numeric):
            parsed = parse(column, errors="coerce") if wanted else None
            if parsed is not None and parsed.notna().any():
                return parsed
        return column.infer_objects()

    return convert(self) if self.ndim == 1 else self.apply(convert)


def reindex_axis(self: Any, labels: Any, axis: Any = 0, **kwargs: Any) -> Any:
    return self.reindex(**{self._get_axis_name(axis): labels}, **kwargs)


def sortlevel(self: Any, level: Any = 0, *args: Any, **kwargs: Any) -> Any:
    order = ("axis", "ascending", "inplace") if self.ndim == 2 else ("ascending", "sort_remaining")
    return self.sort_index(level=level, **dict(zip(order, args)), **kwargs)


def _from_items(cls: Any, items: Any, columns: Any = None, orient: str = "columns") -> Any:
    if orient == "index":
        return cls.from_dict(dict(items), orient="index", columns=columns)
    return cls(dict(items), columns=columns)


def compress(self: Any, condition: Any) -> Any:
    return self[condition]


def nonzero(self: Any) -> Any:
    return self.to_numpy().nonzero()


def ptp(self: Any, axis: Any = None, skipna: Any = None, out: None = None) -> Any:
    return self.max(skipna=skipna is not False) - self.min(skipna=skipna is not False)


def valid(self: Any, inplace: bool = False) -> Any:
    return self.dropna(inplace=inplace)


def ravel(self: Any, order: str = "C") -> Any:
    return get_values(self)


def view(self: Any, dtype: Any = None) -> Any:
    values = self.values
    if values.dtype.kind in "mM":  # times were always counted in nanoseconds
        values = values.astype(f"{values.dtype.kind}8[ns]")
    return pd.Series(values.view(dtype or values.dtype), index=self.index, name=self.name)


from_items: Any = classmethod(_from_items)
asobject = property(lambda self: self.to_numpy(dtype=object))
real = property(lambda self: self.to_numpy().real)
imag = property(lambda self: self.to_numpy().imag)
manager = property(lambda self: self._mgr)
