"""Removed wavelets, B-splines and filter arguments of `scipy.signal`."""

from typing import Any, Optional, Tuple

import numpy as np
from scipy import interpolate, signal

from shims.tables import Call


def _centred(count: Any) -> Any:
    return np.arange(count) - (count - 1) / 2


def ricker(points: Any, a: float) -> Any:
    squared = (_centred(points) / a) ** 2
    return 2 / np.sqrt(3 * a * np.sqrt(np.pi)) * (1 - squared) * np.exp(-squared / 2)


def morlet(M: Any, w: float = 5.0, s: float = 1.0, complete: bool = True) -> Any:
    time = np.linspace(-1, 1, int(M)) * 2 * np.pi * s
    offset = np.exp(-(w**2) / 2) if complete else 0
    return (np.exp(1j * w * time) - offset) * np.exp(-(time**2) / 2) / np.pi**0.25


def morlet2(M: Any, s: float, w: float = 5) -> Any:
    time = _centred(M) / s
    return np.exp(1j * w * time - time**2 / 2) / np.sqrt(s * np.sqrt(np.pi))


def cwt(data: Any, wavelet: Any, widths: Any, dtype: Any = None, **kwargs: Any) -> Any:
    kernels = [np.conj(wavelet(min(10 * width, len(data)), width, **kwargs))[::-1] for width in widths]
    rows = np.array([signal.convolve(data, kernel, mode="same") for kernel in kernels])
    return rows.astype(dtype or (complex if np.iscomplexobj(kernels[0]) else float))


def qmf(hk: Any) -> Any:
    return np.asarray(hk)[::-1] * (-1) ** np.arange(len(hk))


def cmplx_sort(p: Any) -> Tuple[Any, Any]:
    order = np.argsort(np.abs(p))
    return np.take(p, order, 0), order


def bspline(x: Any, n: int) -> Any:
    element = interpolate.BSpline.basis_element(_centred(n + 2), extrapolate=False)
    return np.nan_to_num(element(x))


def cubic(x: Any) -> Any:
    return bspline(x, 3)


def quadratic(x: Any) -> Any:
    return bspline(x, 2)


def nyquist(call: Call, *args: Any, nyq: Optional[float], **kwargs: Any) -> Any:
    if nyq is not None:
        if kwargs.get("fs") is not None:
            raise ValueError("Values cannot be given for both 'nyq' and 'fs'.")
        kwargs["fs"] = 2 * nyq
    return call(*args, **kwargs)
