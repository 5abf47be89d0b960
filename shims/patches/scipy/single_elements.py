"""Since NumPy 2.4 an array of one element no longer passes for a number, so neither does it in SciPy."""

from functools import lru_cache
from typing import Any

from shims.tables import Call, Meaning, release, table

NOT_A_NUMBER = "only 0-dimensional arrays can be converted to Python scalars"


@lru_cache(maxsize=None)
def numpy_refuses() -> bool:
    import numpy as np

    return release(np.__version__) >= (2, 4)


def as_number(call: Call, value: Any) -> Any:
    import numpy as np

    if not (isinstance(value, np.ndarray) and value.ndim and value.size == 1):
        return value
    call.fired(f"{call.api} took an array of one element for a number")
    return value.item()


def solve(call: Call, *args: Any, **kwargs: Any) -> Any:
    """Not a `Retry`, which would call the user's function again."""
    from numpy import ndarray

    names = ("func" if call.name == "quad" else "f", "a", "b")
    if not all(name in kwargs for name in names[len(args) :]):
        return call(*args, **kwargs)
    function, a, b, *rest = *args, *(kwargs.pop(name) for name in names[len(args) :])

    def scalar_valued(*point: Any) -> Any:
        value = function(*point)
        return as_number(call, value) if isinstance(value, ndarray) else value

    is_compiled = not callable(function) or hasattr(
        function, "argtypes"
    )  # a LowLevelCallable, or from ctypes
    return call(
        function if is_compiled else scalar_valued, as_number(call, a), as_number(call, b), *rest, **kwargs
    )


def design_filter(call: Call, N: Any, Wn: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    return call(N, as_number(call, np.asarray(Wn)) if np.size(Wn) == 1 else Wn, *args, **kwargs)


table(
    "scipy-single-elements",
    "scipy",
    [
        Meaning(
            "scipy.integrate:quad scipy.optimize:{bisect,brenth,brentq,ridder}",
            solve,
            when=lambda args, kwargs: numpy_refuses(),
        ),
        Meaning(
            "scipy.signal:iirfilter",
            design_filter,
            through="scipy",
            when=lambda args, kwargs: numpy_refuses(),
        ),
    ],
    versions=">=1.15",  # the first to run on NumPy 2.4
    changed="1.17",  # the first to come out after it
    implied_by={"numpy": "2.4"},
    summary="`quad`, the root finders and the IIR filters take an array of one element for a number",
    symptoms=[
        *(
            f"{place} ... {NOT_A_NUMBER}"
            for place in ("_quadpack._qagse", "_quadpack._qagie", "_zeros_py.py", "in iirfilter")
        ),
        "_zeros_py.py ... Unable to parse arguments",
    ],
)
