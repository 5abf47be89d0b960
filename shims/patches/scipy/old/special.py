"""Functions that `scipy.special` removed."""

from typing import Any, Tuple

import numpy as np
from scipy import special


def sph_harm(m: Any, n: Any, theta: Any, phi: Any, out: Any = None) -> Any:
    """`theta` is the azimuth. Today's function swaps both the indices and the angles."""
    order, degree = np.asarray(m).astype(int), np.asarray(n).astype(int)
    # The old function saw the polar angle only through its cosine.
    polar = np.where((np.asarray(phi) < 0) | (np.asarray(phi) > np.pi), np.arccos(np.cos(phi)), phi)
    values = np.where(abs(order) > degree, np.nan, special.sph_harm_y(degree, order, polar, theta))
    if out is None:
        return values[()]
    out[...] = values
    return out


def lpn(n: int, z: Any) -> Tuple[Any, Any]:
    values, slopes = special.legendre_p_all(int(n), z * 1.0, diff_n=1)
    return values, slopes


def lpmn(m: int, n: int, z: float) -> Tuple[Any, Any]:
    """Orders from 0 to `m`, which may be negative, by degrees from 0 to `n`."""
    m, n = int(m), int(n)
    if abs(m) > n:
        raise ValueError("m must be <= n.")
    table = special.assoc_legendre_p_all(n, abs(m), float(z), branch_cut=2 if abs(z) <= 1 else 3, diff_n=1)
    values, slopes = table[:, :, np.arange(abs(m) + 1) * (-1 if m < 0 else 1)]
    return values.T, slopes.T
