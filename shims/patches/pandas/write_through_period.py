import sys
from weakref import ref

import shims
from shims.core.callers import called_by_old_code
from shims.core.hook import hidden_from_warnings
from shims.patches.pandas import _chained
from shims.support.failed_calls import set_method
from shims.support.releases import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

SOURCE = _chained.SOURCE


@shims.patch(
    "pandas-write-through",
    framework="pandas",
    versions=">=3.0",
    kind="period",
    symptoms=["ChainedAssignmentError", "assignment destination is read-only", "output array is read-only"],
    cause="Since pandas 3.0 a column or row taken from a frame acts as a copy, and `.values` is read-only.",
    change="`frame[name][rows] = value`, `frame[name].fillna(0, inplace=True)` and writes to `.values` reach "
    "the frame. So does `frame.loc[row][name] = value`, if all columns have one type. `series[0] = value` sets "
    "the first value when the labels are not numbers.",
    limits="Only whole columns and single rows are followed. A write to a slice stays lost, and pandas warns "
    "of it. An array from `.values` is shared with frames that are derived while it is held.",
    **changed_in("pandas", "3.0"),
)
def write_through(pandas: "Any", edits: "Edits") -> None:
    """Changing a column, a row, or the array from `.values`, changes its frame."""
    from shims.patches.pandas import _views

    take = pandas.DataFrame._ixs

    @hidden_from_warnings
    def take_line(frame: "Any", i: int, axis: int = 0) -> "Any":
        line = take(frame, i, axis)
        line.__dict__[SOURCE] = ref(frame), axis, i
        return line

    def iterrows(original: "Any", frame: "Any") -> "Any":
        for position, (label, row) in enumerate(original(frame)):
            row.__dict__[SOURCE] = ref(frame), 0, position
            yield label, row

    @hidden_from_warnings
    def cross_section(original: "Any", frame: "Any", key: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        row = original(frame, key, *args, **kwargs)
        if isinstance(row, pandas.Series) and SOURCE not in row.__dict__ and key in frame.index:
            position = frame.index.get_loc(key)
            if pandas.api.types.is_integer(position):
                row.__dict__[SOURCE] = ref(frame), 0, position
        return row

    @hidden_from_warnings
    def always_in_place(original: "Any", series: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if SOURCE in series.__dict__ and called_by_old_code():
            return _views.changing(edits, series, original, series, *args, **kwargs)
        return original(series, *args, **kwargs)

    def in_place(original: "Any", series: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if kwargs.get("inplace") and called_by_old_code():
            return _views.changing(edits, series, original, series, *args, **kwargs)
        return original(series, *args, **kwargs)

    set_method(edits, pandas.DataFrame, "_ixs", take_line)
    if edits.release < (3, 1):  # where `loc` takes a row without `_ixs`
        edits.wrap(pandas.DataFrame, "xs", cross_section)
    edits.wrap(pandas.DataFrame, "iterrows", iterrows)
    edits.wrap(pandas.Series, "update", always_in_place)
    for operator in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor"):
        edits.wrap(pandas.Series, f"__i{operator}__", always_in_place)
    for name in _chained.IN_PLACE_METHODS:
        _chained.wrap(edits, pandas.Series, name, hidden_from_warnings(in_place))
    _follow_assignments(pandas.Series, edits)
    indexing = sys.modules["pandas.core.indexing"]
    for indexer in (indexing._LocationIndexer, indexing._AtIndexer, indexing._iAtIndexer):
        _follow_indexer(indexer, edits)
    for owner in (pandas.DataFrame, pandas.Series, pandas.Index):
        _offer_writable_arrays(owner, edits)


def _follow_assignments(series_class: "Any", edits: "Edits") -> None:
    from pandas.compat._constants import REF_COUNT
    from pandas.core.common import is_local_in_caller_frame

    from shims.patches.pandas import _views

    stock = series_class.__setitem__

    @hidden_from_warnings
    def assign(series: "Any", key: "Any", value: "Any") -> None:
        # The test by which pandas spots a chained assignment, which this wrapper's reference would defeat.
        if sys.getrefcount(series) <= REF_COUNT and not is_local_in_caller_frame(series):
            _chained.warn_if_lost(series, "_chained_assignment_msg")
        if called_by_old_code():
            _views.assign(edits, stock, series, key, value)
        else:
            stock(series, key, value)

    set_method(edits, series_class, "__setitem__", assign)


def _follow_indexer(indexer_class: "Any", edits: "Edits") -> None:
    from shims.patches.pandas import _views

    stock = indexer_class.__setitem__

    # This adds no reference to the data, so pandas still spots the assignments that stay lost.
    @hidden_from_warnings
    def assign(indexer: "Any", key: "Any", value: "Any") -> None:
        if SOURCE in indexer.obj.__dict__ and called_by_old_code():
            _views.changing(edits, indexer.obj, stock, indexer, key, value)
        else:
            stock(indexer, key, value)

    set_method(edits, indexer_class, "__setitem__", assign)


def _offer_writable_arrays(owner: "Any", edits: "Edits") -> None:
    from numpy import ndarray

    from shims.patches.pandas import _views

    def writable(stock: "Any") -> "Any":
        @hidden_from_warnings
        def array(*args: "Any", **kwargs: "Any") -> "Any":
            result = stock(*args, **kwargs)
            if (
                type(result) is ndarray
                and not result.flags.writeable
                and edits.active
                and called_by_old_code()
            ):
                return _views.unlocked(edits, result, stock, *args, **kwargs)
            return result

        return array

    edits.set(owner, "values", property(writable(owner.values.fget), doc=owner.values.__doc__))
    for name in ("to_numpy", "__array__"):
        set_method(edits, owner, name, writable(getattr(owner, name)))


@shims.patch(
    "pandas-joined-values",
    framework="pandas",
    kind="period",
    cause="Since pandas 2.0 the array is a copy if columns were added one by one, so a write to it is lost.",
    change="Columns of one type are joined when old code asks for the array.",
    **changed_in("pandas", "2.0"),
)
def joined_values(pandas: "Any", edits: "Edits") -> None:
    """`frame.values` is a view of the frame when all columns have one type."""

    def joining(stock: "Any") -> "Any":
        @hidden_from_warnings
        def array(frame: "Any", *args: "Any", **kwargs: "Any") -> "Any":
            if not frame._mgr.is_single_block and edits.active and called_by_old_code():
                from shims.patches.pandas._views import consolidate

                consolidate(edits, frame)
            return stock(frame, *args, **kwargs)

        return array

    owner = pandas.DataFrame
    edits.set(owner, "values", property(joining(owner.values.fget), doc=owner.values.__doc__))
    for name in ("to_numpy", "__array__"):
        set_method(edits, owner, name, joining(getattr(owner, name)))
