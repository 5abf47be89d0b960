from typing import Any

from shims.tables import Call, Meaning, table


def gives_a_type(args: Any, kwargs: Any) -> bool:
    return len(args) > 5 or "dtype" in kwargs


def toward_zero(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    dtype = args[5] if len(args) > 5 else kwargs["dtype"]
    if dtype is None or np.dtype(dtype).kind != "i":
        return call(*args, **kwargs)
    kwargs.pop("dtype", None)
    result = call(*args[:5], *((None, *args[6:]) if len(args) > 5 else ()), **kwargs)
    exact = result[0] if isinstance(result, tuple) else result
    whole = exact.astype(dtype)
    if (whole > exact).any():
        call.fired("numpy.linspace rounded toward zero")
    return (whole, result[1]) if isinstance(result, tuple) else whole


table(
    "numpy-linspace-integers",
    "numpy",
    [Meaning("numpy:linspace", toward_zero, when=gives_a_type, in_place=True)],
    changed="1.20",
    summary="`np.linspace(..., dtype=int)` rounds toward zero",
    apis=["numpy.linspace(dtype=)"],
)
