"""Integration rules that SciPy removed."""

import warnings
from typing import Any, Optional, Tuple

import numpy as np
from scipy import integrate

from shims.tables import written_before


def simps(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1, even: Optional[str] = None) -> Any:
    if even is None and (written_before("scipy", "1.11") or not written_before("scipy", "1.14")):
        even = "avg"
    return simpson(integrate.simpson, y, x, dx, axis, even)


def simpson(
    rule: Any, y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1, even: Optional[str] = "avg"
) -> Any:
    """An even number of samples leaves one interval over. It got a trapezoid, at either end or at both."""
    y = np.asarray(y)
    if y.shape[axis] % 2 or even in (None, "simpson"):
        return rule(y, x=x, dx=dx, axis=axis)
    if even not in ("avg", "first", "last"):
        raise ValueError("Parameter 'even' must be 'avg', 'last', or 'first'.")
    y = np.moveaxis(y, axis, -1)
    if x is not None:
        x = np.asarray(x) if np.ndim(x) == 1 else np.moveaxis(x, axis, -1)
        if x.shape[-1] != y.shape[-1]:
            raise ValueError("If given, length of x along axis must be the same as y.")

    def part(method: Any, span: slice) -> Any:
        return method(y[..., span], x=None if x is None else x[..., span], dx=dx, axis=-1)

    first = part(rule, slice(-1)) + part(integrate.trapezoid, slice(-2, None))
    last = part(integrate.trapezoid, slice(2)) + part(rule, slice(1, None))
    return {"first": first, "last": last, "avg": (first + last) / 2}[even]


def _on_arrays(function: Any, args: Any, vectorized: bool) -> Any:
    args = args if isinstance(args, tuple) else (args,)
    if vectorized:
        return lambda points: function(points, *args)
    return lambda points: np.array([function(point, *args) for point in points])


def quadrature(
    func: Any,
    a: float,
    b: float,
    args: Any = (),
    tol: float = 1.49e-8,
    rtol: float = 1.49e-8,
    maxiter: int = 50,
    vec_func: bool = True,
    miniter: int = 1,
) -> Tuple[Any, Any]:
    """Gauss's rule of rising order, until two results agree."""
    integrand, value = _on_arrays(func, args, vec_func), np.inf
    for order in range(miniter, max(miniter + 1, maxiter) + 1):
        previous, value = value, integrate.fixed_quad(integrand, a, b, n=order)[0]
        change = abs(value - previous)
        if change < max(tol, rtol * abs(value)):
            return value, change
    _warn_unconverged(f"maxiter ({order})", change)
    return value, change


def romberg(
    function: Any,
    a: float,
    b: float,
    args: Any = (),
    tol: float = 1.48e-8,
    rtol: float = 1.48e-8,
    show: bool = False,
    divmax: int = 10,
    vec_func: bool = False,
) -> Any:
    """Trapezoids of halving width, extrapolated until two results agree."""
    if not np.isfinite([a, b]).all():
        raise ValueError("Romberg integration only available for finite limits.")
    integrand = _on_arrays(function, tuple(args), vec_func)
    samples = integrand(np.array([a, b], float))
    value, change = (b - a) * np.mean(samples), np.inf
    for level in range(1, divmax + 1):
        width = (b - a) / 2**level
        midpoints = a + width * np.arange(1, 2**level, 2)
        samples = np.insert(samples * 1.0, np.arange(1, len(samples)), integrand(midpoints))
        previous, value = value, integrate.romb(samples, width)
        change = abs(value - previous)
        if change < max(tol, rtol * abs(value)):
            break
    else:
        _warn_unconverged(f"divmax ({divmax})", change)
    if show:
        integrate.romb(samples, (b - a) / (len(samples) - 1), show=True)
    return value


def _warn_unconverged(limit: str, change: float) -> None:
    message = f"{limit} exceeded. Latest difference = {change:e}"
    warnings.warn(message, integrate.IntegrationWarning, stacklevel=3)
