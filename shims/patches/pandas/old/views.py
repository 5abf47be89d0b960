"""Lets writes to a column, a row or an array reach the frame that it came from, and no other frame."""

import operator
from typing import Any, Callable, Optional, Tuple

import numpy as np
import pandas as pd

from shims.patches.pandas.temporaries import SOURCE, WHOLE
from shims.tables import Edits


def source_of(series: Any) -> Optional[Tuple[Any, int, int]]:
    """The frame, axis and position of the row or column that the series would still be a view of."""
    link, axis, position = series.__dict__.get(SOURCE, (None, 0, 0))
    frame = link and link()
    if frame is None:
        return None
    if axis == 0:
        in_place = -len(frame) <= position < len(frame) and frame.index[position] == series.name
        is_view = in_place and _has_one_type(frame) and frame.columns.equals(series.index)
        return (frame, 0, position) if is_view and frame._mgr.blocks[0].dtype == series.dtype else None
    position = frame.columns.get_loc(series.name) if series.name in frame.columns else None
    if not isinstance(position, int):
        return None
    block = frame._mgr.blocks[frame._mgr.blknos[position]]
    return (frame, 1, position) if block.refs is series._mgr.blocks[0].refs else None


def _has_one_type(frame: Any) -> bool:
    types = {block.dtype for block in frame._mgr.blocks}
    return len(types) == 1 and isinstance(types.pop(), np.dtype)


def consolidate(edits: Edits, frame: Any) -> None:
    if _has_one_type(frame):
        edits.fired("the array of a frame is a view of its columns")
        frame._consolidate_inplace()


def write_back_after(edits: Edits, series: Any, change: Callable[[], Any]) -> Any:
    """Make the change, and store the row or column in its frame."""
    source = source_of(series)
    if source is None:
        return change()
    frame, axis, position = source
    before = series._values.copy() if axis == 0 else None
    result = change()
    if before is None and len(series) == len(frame):
        edits.fired("a change to a column reached its frame")
        frame.isetitem(position, series)
    elif before is not None and (series.shape, series.dtype) == (before.shape, before.dtype):
        edits.fired("a change to a row reached its frame")
        after = series._values
        changed = list(map(operator.is_not, before, after)) if before.dtype.kind == "O" else before != after
        for column in np.flatnonzero(changed):
            frame.iat[position, column] = after[column]
    return result


def unlocked(array: Any, get: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
    """The array, writable. Data that is only a lazy copy of another object's first gets its own."""
    if not isinstance(data, pd.Index) and _take_own_copy(data):
        array = get(data, *args, **kwargs)
    try:
        array.flags.writeable = True
    except ValueError:  # the memory itself is read-only
        pass
    return array


def _take_own_copy(data: Any) -> bool:
    source = source_of(data) if data.ndim == 1 else None
    frame, axis, position = source or (data, None, 0)
    whole = data.__dict__[WHOLE]() if WHOLE in data.__dict__ else None
    if not _is_shared(data._mgr.blocks[0], frame, whole):
        return False
    if axis == 1:
        frame.isetitem(position, data.copy())
        data._update_inplace(frame._ixs(position, axis=1))
    else:
        data._update_inplace(data.copy())
    return True


def _is_shared(block: Any, owner: Any, whole: Any) -> bool:
    """Whether the data is used beyond the owner, the columns taken from it, and the whole that it is a slice of."""
    if not block.refs.has_reference():
        return False
    own = owner._mgr.blocks + (() if whole is None else whole._mgr.blocks)
    for link in block.refs.referenced_blocks:
        other = link()
        if other is not None and getattr(other, "ndim", 1) >= owner.ndim and not any(other is b for b in own):
            return True
    return False
