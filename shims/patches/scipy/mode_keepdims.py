from typing import Any

from shims.tables import Call, Meaning, table, written_before


def mode(call: Call, a: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if len(args) > 1 or "keepdims" in kwargs:
        return call(a, axis, *args, **kwargs)
    call.fired("scipy.stats.mode kept the reduced axis")
    a = np.atleast_1d(a)
    if not a.size:
        return type(call([0]))(np.array([]), np.array([]))
    if axis is None:
        a, axis = a.ravel(), 0
    # No NaN equalled another in `np.unique`, so NaN could be the mode only of nothing else.
    if a.dtype.kind == "f" and not args and written_before("numpy", "1.21") and np.isnan(a).any():
        kwargs.setdefault("nan_policy", "omit")
    return call(a, axis, *args, keepdims=True, **kwargs)


table(
    "scipy-mode-keepdims",
    "scipy",
    [Meaning("scipy.stats:mode", mode)],
    changed="1.11",
    summary="`stats.mode` keeps the reduced axis, so `mode(x)[0][0]` works",
    apis=["scipy.stats.mode(!keepdims)"],
)
