"""Arrays that NumPy 2 refuses to make."""

from typing import Any, Dict, Tuple

from shims.tables import DECLINED, Call, Retry, table

CONVERTERS = "numpy:{array,asarray,asanyarray}"


def split_arguments(args: Tuple[Any, ...], kwargs: Dict[str, Any]) -> Tuple[Any, Any, Tuple[Any, ...]]:
    """The values, the type and the other positional arguments. The first two are taken out of `kwargs`."""
    values = args[0] if args else kwargs.pop("object" if "object" in kwargs else "a")
    return values, args[1] if len(args) > 1 else kwargs.pop("dtype", None), args[2:]


def copied(call: Call, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("copy") is None:
        return DECLINED
    call.fired("numpy.array(copy=False) made a copy")
    return call.again(*args, **{**kwargs, "copy": None})


table(
    "numpy-array-copy",
    "numpy",
    [Retry("numpy:array", ValueError, "Unable to avoid copy while creating an array", copied, "2.0")],
    changed="2.0",
    summary="`np.array(..., copy=False)` copies when it has to",
    cause="In NumPy 2 `copy=False` forbids a copy.",
    apis=["numpy.array(copy=)"],
)


def wrapped_around(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if not call.says("Python integer ... out of bounds for"):
        return DECLINED
    values, dtype, rest = split_arguments(args, kwargs)
    widest = np.array(values)
    if dtype is None or widest.dtype.kind not in "iuf" or np.dtype(dtype).kind not in "iu":
        return DECLINED
    if widest.dtype.kind == "f":  # a mix of integers and floats, whose integers must stay exact
        widest = np.frompyfunc(lambda number: int(number) % 2**64, 1, 1)(np.array(values, object))
    call.fired(f"integers wrapped around to fit {np.dtype(dtype)}")
    return call.again(np.asarray(widest).astype(np.uint64).astype(dtype), dtype, *rest, **kwargs)


table(
    "numpy-integer-wraparound",
    "numpy",
    # No text, and so no symptom: `np.uint8(-1)` and arithmetic fail in the same words, and have no cure.
    [Retry(CONVERTERS, OverflowError, "", wrapped_around, "2.0", through="numpy")],
    changed="2.0",
    summary="`np.array([-1], np.uint8)` wraps around",
    cause="NumPy 2 refuses a Python integer that does not fit the type.",
    limits="It covers `array`, `asarray` and `asanyarray`, and not `np.uint8(-1)`, assignment or arithmetic.",
)
