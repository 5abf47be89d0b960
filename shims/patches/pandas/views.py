"""Writes to a part of a frame, which reached the frame until pandas 3.0.

This file sorts late in its folder, so that a column is stored after the other patches have changed it.
"""

import sys
from typing import Any, Callable, List
from weakref import ref

import shims
from shims.patches.pandas import temporaries
from shims.patches.pandas.temporaries import SOURCE, WHOLE
from shims.tables import Edits, called_by_old_code, written_before

OPERATORS = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor")


@shims.patch(
    "pandas-write-through",
    "pandas",
    changed="3.0",
    symptoms=["ChainedAssignmentError", "assignment destination is read-only", "output array is read-only"],
    cause="Since pandas 3.0 a column or row taken from a frame acts as a copy, and `.values` is read-only.",
    change="`frame[name][rows] = value`, `frame[name].fillna(0, inplace=True)` and writes to `.values` reach "
    "the frame. So does `frame.loc[row][name] = value`, if all columns have one type. `series[0] = value` sets "
    "the first value when the labels are not numbers.",
    limits="Only whole columns and single rows are followed. A write to a slice such as `frame[:5]` changes the "
    "slice alone, and shims warns of it. A write to a slice's `.values` reaches the frame if the two share one "
    "block with nothing else, and is otherwise lost with no warning. An array from `.values` is shared with "
    "frames that are derived while it is held.",
)
def write_through(pandas: Any, edits: Edits) -> None:
    """Changing a column, a row, or the array from `.values`, changes its frame."""
    _remember_sources(pandas, edits)
    _follow_methods(pandas, edits)
    _follow_assignments(pandas, edits)
    for owner in (pandas.DataFrame, pandas.Series, pandas.Index):
        _offer_writable_arrays(owner, edits)


def _remember_sources(pandas: Any, edits: Edits) -> None:
    def take_line(original: Any, frame: Any, i: int, axis: int = 0) -> Any:
        line = original(frame, i, axis)
        line.__dict__[SOURCE] = ref(frame), axis, i
        return line

    def iterrows(original: Any, frame: Any) -> Any:
        for position, (label, row) in enumerate(original(frame)):
            row.__dict__[SOURCE] = ref(frame), 0, position
            yield label, row

    def cross_section(original: Any, frame: Any, key: Any, *args: Any, **kwargs: Any) -> Any:
        row = original(frame, key, *args, **kwargs)
        if isinstance(row, pandas.Series) and SOURCE not in row.__dict__ and key in frame.index:
            position = frame.index.get_loc(key)
            if pandas.api.types.is_integer(position):
                row.__dict__[SOURCE] = ref(frame), 0, position
        return row

    def take_slice(original: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
        return _cut_from(data, original(data, *args, **kwargs))

    def take_slices(original: Any, indexer: Any, keys: Any) -> Any:
        part = original(indexer, keys)
        return _cut_from(indexer.obj, part) if all(type(key) is slice for key in keys) else part

    def take_head(original: Any, data: Any, n: int = 5) -> Any:
        return data.iloc[:n] if called_by_old_code() else original(data, n)

    def take_tail(original: Any, data: Any, n: int = 5) -> Any:
        return data.iloc[-n:] if n and called_by_old_code() else original(data, n)

    edits.wrap(pandas.DataFrame, "_ixs", take_line)
    if edits.release < (3, 1):  # where `loc` takes a row without `_ixs`
        edits.wrap(pandas.DataFrame, "xs", cross_section)
    edits.wrap(pandas.DataFrame, "iterrows", iterrows)
    edits.wrap(pandas.DataFrame, "transpose", take_slice)
    edits.wrap(sys.modules["pandas.core.indexing"]._LocationIndexer, "_getitem_tuple_same_dim", take_slices)
    for owner in (pandas.DataFrame, pandas.Series):
        edits.wrap(owner, "_slice", take_slice)
        edits.wrap(owner, "head", take_head)  # these were slices, and are now copies
        edits.wrap(owner, "tail", take_tail)


def _cut_from(data: Any, part: Any) -> Any:
    marks = data.__dict__
    part.__dict__[WHOLE] = marks.get(WHOLE) or (marks[SOURCE][0] if SOURCE in marks else ref(data))
    return part


def _is_part(data: Any) -> bool:
    return SOURCE in data.__dict__ or WHOLE in data.__dict__


def _warn_if_slice(edits: Edits, data: Any) -> None:
    """Which writes reached the whole depended on how old releases laid out memory, so they are not imitated."""
    frame = data.__dict__[SOURCE][0]() if SOURCE in data.__dict__ else data
    link = frame.__dict__.get(WHOLE) if frame is not None else None
    whole = link and link()
    if whole is not None and any(
        own.refs is its.refs for own in data._mgr.blocks for its in whole._mgr.blocks
    ):
        edits.warn(
            "this write changes only a slice. Before pandas 3.0 it also changed the frame that the slice was cut "
            "from; if that matters, `shims install` gives the code a pandas of its day"
        )


def _changing(edits: Edits, data: Any, function: Any, args: Any, kwargs: Any) -> Any:
    from shims.patches.pandas.old.views import write_back_after

    _warn_if_slice(edits, data)
    return write_back_after(edits, data, lambda: function(*args, **kwargs))


def _follow_methods(pandas: Any, edits: Edits) -> None:
    def always_in_place(original: Any, *args: Any, **kwargs: Any) -> Any:
        if _is_part(args[0]) and called_by_old_code():
            return _changing(edits, args[0], original, args, kwargs)
        return original(*args, **kwargs)

    def in_place(original: Any, *args: Any, **kwargs: Any) -> Any:
        return (
            always_in_place(original, *args, **kwargs) if kwargs.get("inplace") else original(*args, **kwargs)
        )

    edits.wrap(pandas.Series, "update", always_in_place)
    for operator in OPERATORS:
        edits.wrap(pandas.Series, f"__i{operator}__", always_in_place)
    for name in temporaries.IN_PLACE_METHODS:
        edits.wrap(pandas.Series, name, in_place)
        edits.wrap(pandas.DataFrame, name, in_place)


def _follow_assignments(pandas: Any, edits: Edits) -> None:
    from shims.patches.pandas.old.indexing import means_positions

    temporary = temporaries.references_to_a_temporary(edits)[1]
    integers = (int, sys.modules["numpy"].integer, list, sys.modules["numpy"].ndarray)

    def assign_in_series(*args: Any, **kwargs: Any) -> None:
        # Since Python 3.14 a local variable has no more references than a temporary.
        if sys.getrefcount(args[1]) <= temporary and id(args[1]) not in map(
            id, sys._getframe(1).f_locals.values()
        ):
            temporaries.warn_if_lost(args[1], "_chained_assignment_msg")
        original, series, key, value = args
        by_position = isinstance(key, integers) and means_positions(key, series.index)
        if not ((by_position or _is_part(series)) and called_by_old_code()):
            original(series, key, value)
        elif by_position and sys.modules["numpy"].less(key, len(series)).all():
            edits.fired("a number as a position")
            series.iloc[key] = value
        else:
            _changing(edits, series, original, args[1:], kwargs)

    # This adds no reference to the data, so pandas still spots the assignments that stay lost.
    def assign_by_indexer(original: Any, indexer: Any, key: Any, value: Any) -> None:
        if _is_part(indexer.obj) and called_by_old_code():
            _changing(edits, indexer.obj, original, (indexer, key, value), {})
        else:
            if WHOLE in indexer.obj.__dict__ and called_by_old_code(
                "pandas.core.frame"
            ):  # as in `part[:] = 0`
                _warn_if_slice(edits, indexer.obj)
            original(indexer, key, value)

    def assign_by_mask(original: Any, frame: Any, *args: Any) -> None:
        if WHOLE in frame.__dict__ and called_by_old_code("pandas.core.frame"):
            _warn_if_slice(edits, frame)
        original(frame, *args)

    def assign_column(original: Any, frame: Any, key: Any, *args: Any, **kwargs: Any) -> Any:
        if WHOLE in frame.__dict__ and key in frame.columns and called_by_old_code("pandas.core.frame"):
            _warn_if_slice(edits, frame)
        return original(frame, key, *args, **kwargs)

    edits.wrap(pandas.Series, "__setitem__", assign_in_series)
    edits.wrap(pandas.DataFrame, "_setitem_frame", assign_by_mask)
    indexing = sys.modules["pandas.core.indexing"]
    for indexer in (indexing._LocationIndexer, indexing._AtIndexer, indexing._iAtIndexer):
        edits.wrap(indexer, "__setitem__", assign_by_indexer)
    if written_before("pandas", "1.4"):  # which began to replace the column
        edits.wrap(pandas.DataFrame, "_set_item", assign_column)


def _wrap_arrays(owner: Any, wrapper: Callable[..., Any], edits: Edits) -> None:
    values = owner.values
    edits.set(owner, "values", property(lambda data: wrapper(values.fget, data), doc=values.__doc__))
    edits.wrap(owner, "to_numpy", wrapper)
    edits.wrap(owner, "__array__", wrapper)


def _offer_writable_arrays(owner: Any, edits: Edits) -> None:
    from numpy import ndarray

    from shims.patches.pandas.old.views import unlocked

    logged: List[bool] = []

    def writable(original: Any, *args: Any, **kwargs: Any) -> Any:
        array = original(*args, **kwargs)
        if type(array) is not ndarray or array.flags.writeable or not (edits.active and called_by_old_code()):
            return array
        if not logged:  # once, since this is asked for in tight loops
            logged.append(edits.fired("arrays from .values and to_numpy() are writable"))
        return unlocked(array, original, *args, **kwargs)

    _wrap_arrays(owner, writable, edits)


@shims.patch(
    "pandas-joined-values",
    "pandas",
    changed="2.0",
    cause="Since pandas 2.0 the array is a copy if columns were added one by one, so a write to it is lost.",
    change="Columns of one type are joined when old code asks for the array.",
)
def joined_values(pandas: Any, edits: Edits) -> None:
    """`frame.values` is a view of the frame when all columns have one type."""

    def joining(original: Any, frame: Any, *args: Any, **kwargs: Any) -> Any:
        if not frame._mgr.is_single_block and edits.active and called_by_old_code():
            from shims.patches.pandas.old.views import consolidate

            consolidate(edits, frame)
        return original(frame, *args, **kwargs)

    _wrap_arrays(pandas.DataFrame, joining, edits)
