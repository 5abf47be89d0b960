"""What becomes of a column that is given a value of another type."""

import math
from typing import Any

from shims.tables import DECLINED, Call, Meaning, Retry, table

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
    data, value = (args[0].obj if hasattr(type(args[0]), "obj") else args[0]), args[2]
    if not isinstance(value, float) and getattr(getattr(value, "dtype", None), "name", "") != "float32":
        return False
    return any(block.dtype.kind in "iu" for block in data._mgr.blocks)


def cut_to_integer(call: Call, target: Any, key: Any, value: Any, **kwargs: Any) -> Any:
    import numpy as np
    import pandas as pd

    data = target if isinstance(target, pd.Series) else target.obj
    keys = key if data.ndim == 2 and type(key) is tuple else (key,)
    if np.ndim(value) or not math.isfinite(value) or value == int(value) or len(keys) != data.ndim:
        return call(target, key, value, **kwargs)
    if target is not data and target.name == "iat":
        column = keys[-1]
    elif all(pd.api.types.is_scalar(label) and label in axis for label, axis in zip(keys, data.axes)):
        column = data.axes[-1].get_loc(keys[-1])
    else:
        return call(target, key, value, **kwargs)
    dtype = data.dtype if data.ndim == 1 else data.dtypes.iloc[column]
    if isinstance(dtype, np.dtype) and dtype.kind in "iu":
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
    summary="`at`, `iat` and `series[key]` cut a float that is put into a column of integers",
    cause="Since pandas 1.4 the column is widened, and since 3.0 that is an error.",
)
