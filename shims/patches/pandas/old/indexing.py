"""`.ix`, and the other removed ways to reach single values."""

from typing import Any, List

import numpy as np
import pandas as pd
from pandas.api.types import is_integer, is_list_like, is_numeric_dtype


def means_positions(key: Any, axis: Any) -> bool:
    """Whole numbers are positions, unless the axis itself holds numbers or has them as labels."""
    labels = axis.levels[0] if isinstance(axis, pd.MultiIndex) else axis
    if is_numeric_dtype(labels.dtype) and labels.dtype != bool:
        return False
    if isinstance(key, slice):
        ends = [end for end in (key.start, key.stop) if end is not None]
        return bool(ends) and all(map(is_integer, ends)) and labels.inferred_type != "integer"
    if is_list_like(key) and not isinstance(key, tuple):
        return np.asarray(key).dtype.kind in "iu" and labels.inferred_type not in ("integer", "mixed-integer")
    return is_integer(key) and not (labels.dtype == object and key in labels)


def _positions(key: Any, axis: Any) -> Any:
    return pd.Series(np.arange(len(axis)), index=axis).loc[key]


class MixedIndexer:
    """Indexes by label, and by position where a label cannot be meant."""

    def __init__(self, data: Any) -> None:
        self.data = data

    def _keys(self, key: Any) -> List[Any]:
        split = type(key) is tuple and self.data.ndim == len(key) == 2
        keys = [part(self.data) if callable(part) else part for part in (key if split else [key])]
        return [list(part) if isinstance(part, range) else part for part in keys]

    def __getitem__(self, key: Any) -> Any:
        data, keys = self.data, self._keys(key)
        if isinstance(data.index, pd.MultiIndex) and type(key) is tuple:
            try:
                return data.loc[key]
            except (KeyError, TypeError):
                pass
        # Columns first: a single row of mixed columns would lose their types.
        for number in reversed(range(len(keys))):
            part, axis = keys[number], data.axes[number]
            before = (slice(None),) * number
            if means_positions(part, axis):
                data = data.iloc[(*before, part) if number else part]
            elif self._has_missing_labels(part, axis):
                data = data.reindex(**{"columns" if number else "index": part})
            else:
                data = data.loc[(*before, part) if number else part]
        return data

    @staticmethod
    def _has_missing_labels(key: Any, axis: Any) -> bool:
        if not is_list_like(key) or isinstance(key, tuple) or isinstance(axis, pd.MultiIndex):
            return False
        labels = pd.Index(key)
        return labels.inferred_type != "boolean" and not labels.isin(axis).all()

    def __setitem__(self, key: Any, value: Any) -> None:
        data, keys = self.data, self._keys(key)
        by_position = [means_positions(part, axis) for part, axis in zip(keys, data.axes)]
        axes = list(zip(keys, data.axes, by_position))
        if all(axis.is_unique for _, axis, positional in axes if positional):
            indexer = data.loc
            keys = [axis[part] if positional else part for part, axis, positional in axes]
        else:
            indexer = data.iloc
            keys = [part if positional else _positions(part, axis) for part, axis, positional in axes]
        indexer[tuple(keys) if len(keys) > 1 else keys[0]] = value


ix = property(MixedIndexer)


def get_value(self: Any, *labels: Any, takeable: bool = False, **named: Any) -> Any:
    key = (*labels, *(named[name] for name in ("label", "index", "col") if name in named))
    return (self.iat if takeable else self.at)[key if self.ndim == 2 else key[0]]


def set_value(self: Any, *args: Any, takeable: bool = False, **named: Any) -> Any:
    *key, value = (*args, *(named[name] for name in ("label", "index", "col", "value") if name in named))
    (self.iat if takeable else self.at)[tuple(key) if self.ndim == 2 else key[0]] = value
    return self


def lookup(self: Any, row_labels: Any, col_labels: Any) -> Any:
    if len(row_labels) != len(col_labels):
        raise ValueError("Row labels must have same size as column labels")
    rows, columns = self.index.get_indexer(row_labels), self.columns.get_indexer(col_labels)
    if (rows < 0).any() or (columns < 0).any():
        raise KeyError("One or more labels was not found")
    return pd.Series(self.to_numpy()[rows, columns]).infer_objects().to_numpy(copy=True)
