"""Removed arguments of frames, series and indexes, in today's terms."""

import sys
from typing import Any

import numpy as np
import pandas as pd

from shims.patches.pandas.old.frames import relabelled
from shims.tables import Call


def without_try_cast(call: Call, *args: Any, try_cast: Any, **kwargs: Any) -> Any:
    return call(*args, try_cast=try_cast, **kwargs) if try_cast else call(*args, **kwargs)


def set_axis_in_place(call: Call, data: Any, *args: Any, inplace: bool, **kwargs: Any) -> Any:
    result = relabelled(data, *args, **kwargs)
    return data._update_inplace(result) if inplace else result


def as_category(call: Call, data: Any, dtype: Any, *args: Any, **kwargs: Any) -> Any:
    if dtype == "category":
        dtype = pd.CategoricalDtype(kwargs.pop("categories", None), kwargs.pop("ordered", False))
    return call(data, dtype, *args, **kwargs)


def sort_index_by(call: Call, frame: Any, *args: Any, by: Any, **kwargs: Any) -> Any:
    if by is None:
        return call(frame, *args, **kwargs)
    return frame.sort_values(by, *args[:1], **kwargs)


def apply_with_result_flags(call: Call, *args: Any, **kwargs: Any) -> Any:
    for flag in ("reduce", "broadcast"):
        if kwargs.pop(flag, None):
            kwargs["result_type"] = flag
    return call(*args, **kwargs)


def apply_with_convert_dtype(call: Call, series: Any, func: Any, convert_dtype: bool, **kwargs: Any) -> Any:
    """Without conversion each result stayed as it was, where a None would now make all numbers floats."""
    if convert_dtype or not callable(func) or isinstance(func, np.ufunc):
        return call(series, func, **kwargs)
    given = []

    def remembering(*args: Any, **options: Any) -> Any:
        given.append(func(*args, **options))
        return given[-1]

    result = call(series, remembering, **kwargs)
    if result.ndim == 2 or len(given) != len(result):
        return result
    return pd.Series(given, index=result.index, name=result.name, dtype=object)


def concat_with_join_axes(call: Call, *args: Any, join_axes: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if not join_axes or result.ndim == 1:
        return result
    side_by_side = (args[1] if len(args) > 1 else kwargs.get("axis")) in (1, "columns")
    objects = args[0] if args else kwargs["objs"]
    if isinstance(objects, (list, tuple)):  # before joining, so that labels which are cut make no NaN
        axis = "index" if side_by_side else "columns"
        kwargs.pop("objs", None)
        return call([part.reindex(**{axis: join_axes[0]}) for part in objects], *args[1:], **kwargs)
    return result.reindex(join_axes[0], axis=0 if side_by_side else 1)


def with_sentinel(call: Call, *args: Any, na_sentinel: Any, **kwargs: Any) -> Any:
    codes, uniques = call(*args, use_na_sentinel=na_sentinel is not None, **kwargs)
    return (codes if na_sentinel is None else np.where(codes == -1, na_sentinel, codes)), uniques


def with_less_precision(call: Call, *args: Any, check_less_precise: Any, **kwargs: Any) -> Any:
    digits = (
        {True: 3, False: 5}[check_less_precise]
        if isinstance(check_less_precise, bool)
        else check_less_precise
    )
    return call(*args, **{"rtol": 0.5 * 10**-digits, "atol": 0.5 * 10**-digits, **kwargs})


def get_loc_with_method(call: Call, index: Any, key: Any, method: Any, tolerance: Any = None) -> Any:
    if method is None:
        return call(index, key)
    position = index.get_indexer([key], method=method, tolerance=tolerance)[0]
    if position < 0:
        raise KeyError(key)
    return position


def levels_in_place(call: Call, index: Any, *args: Any, inplace: bool, **kwargs: Any) -> Any:
    result = call(index, *args, **kwargs)
    if not inplace:
        return result
    index._set_levels(result.levels, validate=False)
    index._set_codes(result.codes, validate=False)
    index._reset_identity()
    return None


def categories_in_place(call: Call, values: Any, *args: Any, inplace: bool, **kwargs: Any) -> Any:
    """The array itself is changed, so the series or frame that holds it follows."""
    result = call(values, *args, **kwargs)
    if not inplace:
        return result
    sys.modules["pandas._libs.arrays"].NDArrayBacked.__init__(values, result._ndarray, result.dtype)
    return None
