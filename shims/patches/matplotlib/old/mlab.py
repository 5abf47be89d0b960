"""Removed functions of `matplotlib.mlab`."""

from typing import Any, Optional

import numpy


def normpdf(x: Any, mu: float, sigma: float) -> Any:
    return numpy.exp(-(((numpy.asanyarray(x) - mu) / sigma) ** 2) / 2) / (sigma * numpy.sqrt(2 * numpy.pi))


def bivariate_normal(
    X: Any,
    Y: Any,
    sigmax: float = 1,
    sigmay: float = 1,
    mux: float = 0,
    muy: float = 0,
    sigmaxy: float = 0,
) -> Any:
    """The density of X times that of Y given X."""
    slope = sigmaxy / sigmax**2
    return normpdf(X, mux, sigmax) * normpdf(Y, muy + slope * (X - mux), (sigmay**2 - slope * sigmaxy) ** 0.5)


def find(condition: Any) -> Any:
    return numpy.flatnonzero(condition)


def rms_flat(a: Any) -> Any:
    return numpy.sqrt(numpy.mean(numpy.abs(a) ** 2))


def frange(
    xini: float, xfin: Optional[float] = None, delta: float = 1.0, closed: int = 1, npts: Optional[int] = None
) -> Any:
    start, stop = (0.0, xini) if xfin is None else (xini, xfin)
    if npts is not None:
        return numpy.linspace(start, stop, npts, endpoint=bool(closed))
    return start + delta * numpy.arange(round((stop - start) / delta) + bool(closed))


def prctile(x: Any, p: Any = (0, 25, 50, 75, 100)) -> Any:
    return numpy.percentile(x, p)


def movavg(x: Any, n: int) -> Any:
    return numpy.convolve(x, numpy.full(n, 1 / n), "valid")
