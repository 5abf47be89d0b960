"""The removed ways to fill a gap from its neighbours."""

from typing import Any

import numpy as np
import pandas as pd

from shims.patches.pandas.old.frames import relabelled
from shims.tables import DECLINED, Call

FILLS = {"pad": "ffill", "ffill": "ffill", "backfill": "bfill", "bfill": "bfill"}


def filled(data: Any, method: str, **options: Any) -> Any:
    if str(method).lower() not in FILLS:
        raise ValueError(f"Invalid fill method. Expecting pad (ffill) or backfill (bfill). Got {method}")
    return getattr(data, FILLS[method.lower()])(**options)


def downcast_column(column: Any) -> Any:
    column = column.infer_objects()
    return column.astype("int64") if column.dtype.kind == "f" and (column % 1 == 0).all() else column


def align_with_method(call: Call, *args: Any, method: Any, **kwargs: Any) -> Any:
    options = {"limit": kwargs.pop("limit", None), "axis": kwargs.pop("fill_axis", 0)}
    return tuple(filled(side, method, **options) if method else side for side in call(*args, **kwargs))


def fill_by_method(call: Call, data: Any, value: Any = None, *args: Any, **kwargs: Any) -> Any:
    method, downcast = kwargs.pop("method", None), kwargs.pop("downcast", None)
    if method is not None and value is not None:
        raise ValueError("Cannot specify both 'value' and 'method'.")
    if downcast not in (None, False, "infer"):
        return call(data, value, *args, downcast=downcast, **kwargs)
    result = filled(data, method, **kwargs) if method else call.again(data, value, *args, **kwargs)
    if downcast:
        changed = data if kwargs.get("inplace") else result
        changed._update_inplace(
            downcast_column(changed) if data.ndim == 1 else changed.apply(downcast_column)
        )
    return None if kwargs.get("inplace") else result


def interpolate_by_filling(call: Call, data: Any, method: Any, **kwargs: Any) -> Any:
    if method not in FILLS:
        return DECLINED
    call.fired(f"interpolate(method={method!r})")
    kwargs.pop("limit_direction", None)
    return filled(data, method, **kwargs)


def replace_by_filling(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    """Without a value, a match took the value before it."""
    options = {**dict(zip(("to_replace", "value", "inplace"), args)), **kwargs}
    method, limit = options.pop("method", "pad"), options.pop("limit", None)
    if options.get("value") is None:
        options.pop("value", None)
    by_dict = any(pd.api.types.is_dict_like(options.get(name)) for name in ("to_replace", "regex"))
    if by_dict or "value" in options or "to_replace" not in options:
        return call.again(data, **options)
    matches = data.isin(np.ravel(np.array(options["to_replace"], dtype=object)))

    def fill(column: Any, found: Any) -> Any:
        own = pd.Series(np.arange(len(column)), dtype=float)
        sources = filled(own.mask(found.to_numpy()), method, limit=limit).fillna(own).astype(int)
        return relabelled(column.take(sources), column.index)

    result = fill(data, matches) if data.ndim == 1 else data.apply(lambda c: fill(c, matches[c.name]))
    return data._update_inplace(result) if options.get("inplace") else result


def change_after_filling(
    call: Call, data: Any, periods: int = 1, fill_method: Any = "pad", limit: Any = None, **kwargs: Any
) -> Any:
    if fill_method is not None:
        if isinstance(data, (pd.DataFrame, pd.Series)):
            data = filled(data, fill_method, limit=limit, axis=kwargs.get("axis"))
        else:
            data = filled(data, fill_method, limit=limit).groupby(data.ngroup().to_numpy())
    return call(data, periods, fill_method=None, **kwargs)


def retry_change_after_filling(call: Call, *args: Any, **kwargs: Any) -> Any:
    call.fired("pct_change(fill_method=...)")
    return change_after_filling(call, *args, **kwargs)
