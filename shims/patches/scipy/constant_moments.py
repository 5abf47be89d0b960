from typing import Any

from shims.tables import Call, Meaning, table


def moment(call: Call, a: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    result = call(a, axis, *args, **kwargs)
    if not (np.isnan(result).any() and np.size(a)):
        return result
    constant = np.reshape(np.ptp(np.asarray(a), axis) == 0, np.shape(result))
    if not constant.any():
        return result
    call.fired(f"{call.api} of constant data")
    excess = call.name == "kurtosis" and (args[0] if args else kwargs.get("fisher", True))
    return np.where(constant, -3.0 if excess else 0.0, result)[()]


table(
    "scipy-constant-moments",
    "scipy",
    [Meaning("scipy.stats:{skew,kurtosis}", moment)],
    changed="1.9",
    summary="Constant data has a `skew` of 0 and a `kurtosis` of -3, not NaN",
)
