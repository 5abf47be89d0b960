"""Forward differences around a float32 point, as SciPy 1.16 and 1.17 alone took them."""

from typing import Any

from shims.patches.scipy.minimize import by_name
from shims.tables import Call, Meaning, table, written_before

_PARAMETERS = "fun x0 method rel_step abs_step f0 bounds sparsity as_linear_operator args kwargs".split()


def _steps(point: Any, value: Any, rel_step: Any, abs_step: Any) -> Any:
    """In double precision, so a step may be too small to move the point."""
    import numpy as np
    from scipy.optimize._numdiff import _eps_for_method

    signs = np.where(point >= 0, 1.0, -1.0)
    usual = (
        _eps_for_method(point.dtype, np.asarray(value).dtype, "2-point") * signs * np.maximum(1, abs(point))
    )
    if abs_step is None and rel_step is None:
        return usual
    asked = rel_step * signs * abs(point) if abs_step is None else abs_step
    return np.where(point + asked == point, usual, asked)


def with_unrounded_steps(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    given = by_name(_PARAMETERS, args, kwargs)
    point = np.asarray(given.get("x0"))
    is_narrow = point.dtype.char in "ef" and point.ndim == 1
    is_plain = (
        given.get("method") == "2-point" and given.get("f0") is not None and given.get("sparsity") is None
    )
    if not (is_narrow and is_plain) or given.get("as_linear_operator") or written_before("scipy", "1.16"):
        return call(*args, **kwargs)
    call.fired("a finite difference is divided by the step before it was rounded to float32")
    steps = _steps(point, given["f0"], given.get("rel_step"), given.get("abs_step"))
    given.update(fun=_Rounding(given["fun"], point.dtype), x0=point.astype(float), abs_step=steps)
    return call(**given)


class _Rounding:
    """A class, since workers get the function by pickle."""

    def __init__(self, function: Any, dtype: Any) -> None:
        self.function, self.dtype = function, dtype

    def __call__(self, point: Any, *args: Any, **kwargs: Any) -> Any:
        return self.function(point.astype(self.dtype), *args, **kwargs)


table(
    "scipy-float32-steps",
    "scipy",
    [Meaning("scipy.optimize._numdiff:approx_derivative", with_unrounded_steps, through="scipy")],
    changed="1.18",
    scan_rows=False,
    summary="Gradients at a float32 point are estimated as in SciPy 1.16 and 1.17",
    cause="Those releases kept the step in double precision. From a float32 start, BFGS then stops elsewhere.",
    limits="Sparse Jacobians and central differences are estimated as today.",
)
