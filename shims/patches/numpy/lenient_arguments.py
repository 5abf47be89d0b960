from typing import Any

from shims.tables import DECLINED, Call, Retry, table


def truncated_count(call: Call, start: Any, stop: Any, num: Any = 50, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if not (isinstance(num, (float, np.floating)) and np.isfinite(num)):
        return DECLINED
    call.fired("numpy.linspace truncated its num")
    return call.again(start, stop, int(num), *args, **kwargs)


def last_axis(call: Call, a: Any, axis: Any) -> Any:
    import numpy as np

    if not (isinstance(axis, (int, np.integer)) and axis > 0):
        return DECLINED
    call.fired("numpy.expand_dims with an axis past the end")
    return call.again(a, -1)


table(
    "numpy-lenient-arguments",
    "numpy",
    [
        Retry(
            "numpy:linspace",
            TypeError,
            ("cannot be interpreted", "be safely interpreted"),
            truncated_count,
            "1.18",
            through="numpy",
            in_place=True,
        ),
        Retry(
            "numpy:expand_dims",
            IndexError,
            "out of bounds",
            last_axis,
            "1.18",
            in_place=True,
        ),
    ],
    changed="1.18",
    summary="`linspace` truncates a `num` with a fraction, and `expand_dims` takes an axis past the end for the last",
    cause="NumPy 1.18 began to refuse both, since they are often mistakes.",
)
