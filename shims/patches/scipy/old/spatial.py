"""Removed distances and attributes of `scipy.spatial`."""

from typing import Any

import numpy as np
from scipy.spatial import distance

vertices = property(lambda triangulation: triangulation.simplices)
from_dcm: Any = classmethod(lambda rotation, dcm: rotation.from_matrix(dcm))


def wminkowski(u: Any, v: Any, p: float, w: Any) -> Any:
    """The weights scale the differences. Those of `minkowski` scale their powers."""
    return distance.minkowski(u, v, p, np.asarray(w, float) ** p)


def kulsinski(u: Any, v: Any, w: Any = None) -> Any:
    u, v = np.asarray(u, bool).ravel(), np.asarray(v, bool).ravel()
    weights = np.ones(len(u)) if w is None else np.asarray(w)
    return 1 - weights[u & v].sum() / (weights[u != v].sum() + weights.sum())
