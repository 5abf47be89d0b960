"""The two functions of `numpy.core.umath_tests` that were used outside NumPy's tests."""

from typing import Any

import numpy as np

matrix_multiply = np.matmul


def inner1d(a: Any, b: Any, out: Any = None) -> Any:
    """It had loops for int64 and float64 only."""
    a, b = np.asarray(a), np.asarray(b)
    kind = np.int64 if np.can_cast(np.result_type(a, b), np.int64) else np.float64
    return np.einsum("...i,...i->...", a, b, dtype=kind, out=out)
