"""Old arguments and option values of frames and series, in today's terms."""

import sys

import numpy as np
import pandas as pd

from shims.patches.pandas._frames import relabelled
from shims.support.failed_calls import DECLINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.support.failed_calls import FailedCall

FILLS = {"pad": "ffill", "ffill": "ffill", "backfill": "bfill", "bfill": "bfill"}
ORIENTS = {"d": "dict", "l": "list", "sp": "split", "s": "series", "r": "records", "i": "index"}


def filled(data: "Any", method: str, **options: "Any") -> "Any":
    if str(method).lower() not in FILLS:
        raise ValueError(f"Invalid fill method. Expecting pad (ffill) or backfill (bfill). Got {method}")
    return getattr(data, FILLS[method.lower()])(**options)


def fill_by_method(call: "FailedCall") -> "Any":
    if not call.says("'method'", "'downcast'"):
        return DECLINED
    data, options = call.args[0], dict(call.kwargs)
    value = call.args[1] if len(call.args) > 1 else options.pop("value", None)
    method, downcast = options.pop("method", None), options.pop("downcast", None)
    if method is not None and value is not None:
        raise ValueError("Cannot specify both 'value' and 'method'.")
    if downcast not in (None, False, "infer"):
        return DECLINED
    call.fire("method=" if method else "downcast=")
    result = filled(data, method, **options) if method else data.fillna(value, **options)
    if options.get("inplace"):
        return None
    if downcast:
        return downcast_column(result) if result.ndim == 1 else result.apply(downcast_column)
    return result


def downcast_column(column: "Any") -> "Any":
    column = column.infer_objects()
    return column.astype("int64") if column.dtype.kind == "f" and (column % 1 == 0).all() else column


def _interpolate_numbers(call: "FailedCall") -> "Any":
    """Columns of text and other objects were left as they were."""
    data = call.args[0]
    result, options = data.copy(), {**call.kwargs, "inplace": False}
    frame = result if data.ndim == 2 else result.to_frame()
    numbers = [position for position, dtype in enumerate(frame.dtypes) if dtype.kind != "O"]
    if data.ndim == 2 and not numbers:
        return DECLINED
    call.fire("left columns of text as they were")
    if data.ndim == 2:
        result.isetitem(numbers, call.function(result.iloc[:, numbers], *call.args[1:], **options))
    elif numbers:
        result = call.function(result, *call.args[1:], **options)
    return data._update_inplace(result) if call.kwargs.get("inplace") else result


def old_interpolate(call: "FailedCall") -> "Any":
    if call.says("nterpolate with object dtype", "nterpolate with str dtype"):
        return _interpolate_numbers(call)
    options = dict(call.kwargs)
    method = call.args[1] if len(call.args) > 1 else options.pop("method", None)
    if method not in FILLS:
        return DECLINED
    call.fire(f"method={method!r}")
    options.pop("limit_direction", None)
    return filled(call.args[0], method, **options)


def replace_by_filling(call: "FailedCall") -> "Any":
    """Without a value, a match took the value before it."""
    if not call.says("'method'", "'limit'", "must specify either 'value'"):
        return DECLINED
    data, options = call.args[0], {**dict(zip(("to_replace", "value"), call.args[1:])), **call.kwargs}
    method, limit = options.pop("method", "pad"), options.pop("limit", None)
    by_dict = any(pd.api.types.is_dict_like(options.get(name)) for name in ("to_replace", "regex"))
    if options.get("value") is None:
        options.pop("value", None)
        if not by_dict and "to_replace" not in options:
            return DECLINED
    call.fire("method=")
    if by_dict or "value" in options:
        return data.replace(**options)
    matches = data.isin(np.ravel(np.array(options["to_replace"], dtype=object)))

    def fill(column: "Any", found: "Any") -> "Any":
        own = pd.Series(np.arange(len(column)), dtype=float)
        sources = filled(own.mask(found.to_numpy()), method, limit=limit).fillna(own).astype(int)
        return relabelled(column.take(sources), column.index)

    result = fill(data, matches) if data.ndim == 1 else data.apply(lambda c: fill(c, matches[c.name]))
    return data._update_inplace(result) if options.get("inplace") else result


def without_cast_options(call: "FailedCall") -> "Any":
    if not call.says("'errors'", "'try_cast'", "'raise_on_error'") or call.kwargs.get("try_cast"):
        return DECLINED
    call.fire("errors=")
    dropped = ("errors", "try_cast", "raise_on_error")
    return call.function(
        *call.args, **{key: value for key, value in call.kwargs.items() if key not in dropped}
    )


def set_axis_in_place(call: "FailedCall") -> "Any":
    if not call.says("'inplace'"):
        return DECLINED
    call.fire("inplace=")
    data, options = call.args[0], dict(call.kwargs)
    inplace = options.pop("inplace")
    result = relabelled(*call.args, **options)
    return data._update_inplace(result) if inplace else result


def change_after_filling(call: "FailedCall") -> "Any":
    if not call.says("fill_method", "'limit'"):
        return DECLINED
    call.fire("fill_method=")
    options = {**dict(zip(("periods", "fill_method", "limit"), call.args[1:])), **call.kwargs}
    return percent_change(call.function, call.args[0], **options)


def percent_change(
    original: "Any", data: "Any", fill_method: "Any" = "pad", limit: "Any" = None, **options: "Any"
) -> "Any":
    if fill_method is not None:
        if isinstance(data, (pd.DataFrame, pd.Series)):
            data = filled(data, fill_method, limit=limit, axis=options.get("axis"))
        else:
            data = filled(data, fill_method, limit=limit).groupby(data.ngroup().to_numpy())
    return original(data, fill_method=None, **options)


def between_by_flag(call: "FailedCall") -> "Any":
    inclusive = call.args[3] if len(call.args) > 3 else call.kwargs.get("inclusive")
    if not isinstance(inclusive, bool):
        return DECLINED
    call.fire(f"inclusive={inclusive}")
    return call.function(*call.args[:3], **{**call.kwargs, "inclusive": "both" if inclusive else "neither"})


def short_orient(call: "FailedCall") -> "Any":
    given = str(call.args[1] if len(call.args) > 1 else call.kwargs.get("orient")).lower()
    orient = ORIENTS.get(given[:2]) or ORIENTS.get(given[:1])
    if orient is None or not call.says("not understood"):
        return DECLINED
    call.fire(f"orient={given!r}")
    return call.function(call.args[0], **{**call.kwargs, "orient": orient})


def ignoring_errors(call: "FailedCall") -> "Any":
    by_position = call.name != "to_timedelta" and len(call.args) == 2
    if (call.args[1] if by_position else call.kwargs.get("errors")) != "ignore":
        return DECLINED
    call.fire("errors='ignore'", "3.0")
    args = call.args[:1] if by_position else call.args
    try:
        return call.function(*args, **{**call.kwargs, "errors": "raise"})
    except (TypeError, ValueError):
        return args[0] if args else call.kwargs["arg"]


def sort_index_by(original: "Any", frame: "Any", *args: "Any", by: "Any", **kwargs: "Any") -> "Any":
    if by is None:
        return original(frame, *args, **kwargs)
    return frame.sort_values(by, *args[:1], **kwargs)


def apply_with_result_flags(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    for flag in ("reduce", "broadcast"):
        if kwargs.pop(flag, None):
            kwargs["result_type"] = flag
    return original(*args, **kwargs)


def apply_with_convert_dtype(
    original: "Any", series: "Any", func: "Any", convert_dtype: bool, **kwargs: "Any"
) -> "Any":
    """Without conversion each result stayed as it was, where a None would now make all numbers floats."""
    if convert_dtype or not callable(func) or isinstance(func, np.ufunc):
        return original(series, func, **kwargs)
    given = []

    def remembering(*args: "Any", **options: "Any") -> "Any":
        given.append(func(*args, **options))
        return given[-1]

    result = original(series, remembering, **kwargs)
    if result.ndim == 2 or len(given) != len(result):
        return result
    return pd.Series(given, index=result.index, name=result.name, dtype=object)


def concat_with_join_axes(original: "Any", *args: "Any", join_axes: "Any", **kwargs: "Any") -> "Any":
    result = original(*args, **kwargs)
    if not join_axes or result.ndim == 1:
        return result
    side_by_side = (args[1] if len(args) > 1 else kwargs.get("axis")) in (1, "columns")
    objects = args[0] if args else kwargs["objs"]
    if isinstance(objects, (list, tuple)):  # before joining, so that labels which are cut make no NaN
        axis = "index" if side_by_side else "columns"
        kwargs.pop("objs", None)
        return original([part.reindex(**{axis: join_axes[0]}) for part in objects], *args[1:], **kwargs)
    return result.reindex(join_axes[0], axis=0 if side_by_side else 1)


def with_sentinel(original: "Any", *args: "Any", na_sentinel: "Any", **kwargs: "Any") -> "Any":
    codes, uniques = original(*args, use_na_sentinel=na_sentinel is not None, **kwargs)
    return (codes if na_sentinel is None else np.where(codes == -1, na_sentinel, codes)), uniques


def align_with_method(original: "Any", *args: "Any", method: "Any", **kwargs: "Any") -> "Any":
    options = {"limit": kwargs.pop("limit", None), "axis": kwargs.pop("fill_axis", 0)}
    return tuple(filled(side, method, **options) if method else side for side in original(*args, **kwargs))


def with_less_precision(original: "Any", *args: "Any", check_less_precise: "Any", **kwargs: "Any") -> "Any":
    digits = (
        {True: 3, False: 5}[check_less_precise]
        if isinstance(check_less_precise, bool)
        else check_less_precise
    )
    return original(*args, **{"rtol": 0.5 * 10**-digits, "atol": 0.5 * 10**-digits, **kwargs})


def get_loc_with_method(
    original: "Any", index: "Any", key: "Any", method: "Any", tolerance: "Any" = None
) -> "Any":
    if method is None:
        return original(index, key)
    position = index.get_indexer([key], method=method, tolerance=tolerance)[0]
    if position < 0:
        raise KeyError(key)
    return position


def levels_in_place(original: "Any", index: "Any", *args: "Any", inplace: bool, **kwargs: "Any") -> "Any":
    result = original(index, *args, **kwargs)
    if not inplace:
        return result
    index._set_levels(result.levels, validate=False)
    index._set_codes(result.codes, validate=False)
    index._reset_identity()
    return None


def categories_in_place(
    original: "Any", values: "Any", *args: "Any", inplace: bool, **kwargs: "Any"
) -> "Any":
    """The array itself is changed, so the series or frame that holds it follows."""
    result = original(values, *args, **kwargs)
    if not inplace:
        return result
    sys.modules["pandas._libs.arrays"].NDArrayBacked.__init__(values, result._ndarray, result.dtype)
    return None
