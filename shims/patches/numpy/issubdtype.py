from typing import Any

from shims.tables import Call, Meaning, table


def may_name_a_family(args: Any, kwargs: Any) -> bool:
    """False for NumPy's own types, which nearly all calls give."""
    return len(args) != 2 or getattr(args[1], "__module__", "") != "numpy"


def in_family(call: Call, arg1: Any, arg2: Any) -> Any:
    import numpy as np

    def is_scalar_type(kind: Any) -> bool:
        return isinstance(kind, type) and issubclass(kind, np.generic)

    today = call(arg1, arg2)
    if today or isinstance(arg2, np.dtype) or is_scalar_type(arg2):
        return today
    family = np.dtype(arg2).type.__mro__[1]
    if not issubclass(arg1 if is_scalar_type(arg1) else np.dtype(arg1).type, family):
        return False
    call.fired(f"numpy.issubdtype took {arg2!r} for {family.__name__}")
    return True


table(
    "numpy-issubdtype",
    "numpy",
    [Meaning("numpy:issubdtype", in_family, when=may_name_a_family)],
    changed="1.19",
    summary="`np.issubdtype(np.float32, float)` is true",
    cause="Until 1.19 a second argument such as `float`, `np.int` or `'f'` stood for its whole family.",
)
