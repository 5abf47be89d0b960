"""Older meanings in `numpy.linalg`."""

from typing import Any

from shims.tables import Call, Meaning, table


def solve(call: Call, a: Any, b: Any) -> Any:
    import numpy as np

    if np.ndim(a) < 3 or np.ndim(b) != np.ndim(a) - 1:
        return call(a, b)
    call.fired("numpy.linalg.solve read b as a stack of vectors")
    return call(a, np.asanyarray(b)[..., None])[..., 0]


table(
    "numpy-solve-vectors",
    "numpy",
    [Meaning("numpy.linalg:solve", solve, in_place=True)],
    changed="2.0",
    summary="`np.linalg.solve` reads a `b` with one axis fewer than `a` as a stack of vectors",
)


def real_if_possible(call: Call, a: Any) -> Any:
    import numpy as np

    result = call(a)
    values = result[0] if call.name == "eig" else result
    if np.iscomplexobj(a) or values.imag.any():
        return result
    call.fired("real eigenvalues")
    if call.name == "eig":
        return type(result)(values.real.copy(), result[1].real.copy())
    return values.real.copy()


table(
    "numpy-real-eigenvalues",
    "numpy",
    [Meaning("numpy.linalg:{eig,eigvals}", real_if_possible, in_place=True)],
    changed="2.5",
    summary="`np.linalg.eig` and `eigvals` return real arrays when all eigenvalues are real",
)
