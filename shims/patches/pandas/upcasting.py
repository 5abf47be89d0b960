"""What becomes of a column that is given a value of another type."""

import math
from typing import Any

from shims.tables import DECLINED, Call, Meaning, Retry, table, written_before

REFUSAL = "Invalid value ... for dtype"


def _is_text(dtype: Any) -> bool:
    """The type that pandas 3 infers where it used object. The "string" type always refused other values."""
    import pandas as pd

    return isinstance(dtype, pd.StringDtype) and dtype.na_value is not pd.NA


def widen_block(call: Call, block: Any, value: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired(f"widened a column of {block.dtype}")
    return call(block, value, raise_on_upcast=False)


def widen_column(call: Call, indexer: Any, position: int, value: Any, rows: Any) -> Any:
    frame = indexer.obj
    dtype = frame.dtypes.iloc[position]
    whole = isinstance(rows, slice) and rows.indices(len(frame)) == (0, len(frame), 1)
    if not (whole or _is_text(dtype)):
        return DECLINED
    call.fired(f"widened a column of {dtype}")
    if whole:
        return frame.isetitem(position, value)
    frame.isetitem(position, frame.iloc[:, position].astype(object))
    return call(indexer, position, value, rows)


def widen_text(call: Call, indexer: Any, *args: Any, **kwargs: Any) -> Any:
    data = indexer.obj
    if not all(map(_is_text, data.dtypes if data.ndim == 2 else [data.dtype])):
        return DECLINED
    call.fired("widened a column of str")
    data._update_inplace(data.astype(object))
    return call(indexer, *args, **kwargs)


def fill_text(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    types = dict(data.dtypes) if data.ndim == 2 else {data.name: data.dtype}
    columns = [name for name, dtype in types.items() if _is_text(dtype)]
    if not columns:
        return DECLINED
    call.fired("widened a column of str")
    widened = data.astype(dict.fromkeys(columns, object) if data.ndim == 2 else object)
    if not kwargs.get("inplace"):
        return call(widened, *args, **kwargs)
    data._update_inplace(widened)
    return call(data, *args, **kwargs)


table(
    "pandas-upcasting",
    "pandas",
    [
        Retry(
            "pandas.core.internals.blocks:Block.coerce_to_target_dtype",
            TypeError,
            REFUSAL,
            widen_block,
            "3.0",
            through="pandas",
        ),
        Retry(
            "pandas.core.indexing:_iLocIndexer._setitem_single_column",
            TypeError,
            REFUSAL,
            widen_column,
            "3.0",
            through="pandas",
        ),
        Retry(
            "pandas.core.indexing:_iLocIndexer._setitem_single_block",
            TypeError,
            REFUSAL,
            widen_text,
            "3.0",
            through="pandas",
        ),
        Retry("pandas:{DataFrame,Series}.fillna", TypeError, REFUSAL, fill_text, "3.0"),
    ],
    changed="3.0",
    summary="Assigning a value that does not fit a column widens the column",
    cause="pandas 3.0 refuses to put 0.5 into a column of integers, or 0 into a column of text.",
    change="The column becomes float or object, as it did.",
)


def sets_a_slice_of_rows(args: Any, kwargs: Any) -> bool:
    return len(args) > 2 and type(args[1]) is tuple and len(args[1]) == 2 and type(args[1][0]) is slice


def replace_columns(call: Call, indexer: Any, key: Any, value: Any, *args: Any, **kwargs: Any) -> Any:
    """Assigned in place, the values keep the column's type. So each column first takes theirs."""
    import numpy as np
    import pandas as pd

    frame = indexer.obj
    whole = frame.ndim == 2 and key[0] == slice(None)
    if not whole or isinstance(key[1], dict) or not getattr(value, "ndim", 0) or len(value) != len(frame):
        return call(indexer, key, value, *args, **kwargs)
    positions = np.arange(frame.shape[1])[key[1]].ravel()
    if isinstance(value, pd.DataFrame):
        aligned = value.index.equals(frame.index) and value.columns.equals(frame.columns[positions])
    else:
        aligned = value.size == len(frame) * len(positions) and getattr(value, "index", frame.index).equals(
            frame.index
        )
    types = list(value.dtypes) if isinstance(value, pd.DataFrame) else [value.dtype] * len(positions)
    if not aligned or types == list(frame.dtypes.iloc[positions]):
        return call(indexer, key, value, *args, **kwargs)
    call.fired("assigned columns take the type of their values")
    return frame.isetitem(positions[0] if value.ndim == 1 else list(positions), value)


table(
    "pandas-column-assignment",
    "pandas",
    [
        Meaning(
            "pandas.core.indexing:_iLocIndexer._setitem_with_indexer",
            replace_columns,
            "pandas",
            sets_a_slice_of_rows,
        )
    ],
    changed="2.0",
    summary="`frame.loc[:, name] = values` takes the type of the values",
)


def sets_a_float_among_integers(args: Any, kwargs: Any) -> bool:
    target, key, value = args
    if not isinstance(value, float) and type(value).__name__ != "float32":
        return False
    data = target.obj if hasattr(type(target), "obj") else target
    blocks, number = data._mgr.blocks, 0
    if data.ndim == 2:
        try:
            number = data._mgr.blknos[key[1] if target.name == "iat" else data.columns.get_loc(key[1])].item()
        except Exception:  # no single column, which pandas will see to
            return False
    # A nullable type, which has an `na_value`, never cut floats.
    return blocks[number].dtype.kind in "iu" and not hasattr(blocks[number].dtype, "na_value")


def cut_to_integer(call: Call, target: Any, key: Any, value: Any, **kwargs: Any) -> Any:
    from pandas.api.types import is_scalar

    by_indexer = hasattr(type(target), "obj")
    data, by_position = (target.obj, target.name == "iat") if by_indexer else (target, False)
    changed_early = by_position or (by_indexer and data.ndim == 1)
    has_changed = written_before("pandas", "1.3") if changed_early else call.release >= (1, 4)
    row = key[0] if data.ndim == 2 else key
    if has_changed and math.isfinite(value) and value != int(value):
        if by_position or (is_scalar(row) and row in data.index):
            call.fired("a float was cut to fit a column of integers")
            value = int(value)
    return call(target, key, value, **kwargs)


table(
    "pandas-truncating-setters",
    "pandas",
    [
        Meaning(
            "pandas.core.indexing:{_AtIndexer,_iAtIndexer}.__setitem__",
            cut_to_integer,
            when=sets_a_float_among_integers,
        ),
        Meaning(
            "pandas:Series._set_with_engine",
            cut_to_integer,
            "pandas.core.series",
            sets_a_float_among_integers,
        ),
    ],
    changed="1.4",
    versions=">=1.3",
    summary="`at`, `iat` and `series[key]` cut a float that is put into a column of integers",
    cause="Since pandas 1.4 (1.3 for `iat`, and for `at` of a series) the column is widened. 3.0 refuses.",
)
