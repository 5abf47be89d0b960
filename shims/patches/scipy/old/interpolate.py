"""`interp2d` and `spline`, on the splines that SciPy still has."""

from typing import Any

import numpy as np
from scipy import interpolate

DEGREES = {"linear": 1, "cubic": 3, "quintic": 5}


def fit_surface(
    self: Any,
    x: Any,
    y: Any,
    z: Any,
    kind: str = "linear",
    copy: bool = True,
    bounds_error: bool = False,
    fill_value: Any = None,
) -> None:
    if kind not in DEGREES:
        raise ValueError(f"kind is {kind!r}, not one of {', '.join(DEGREES)}")
    degree = DEGREES[kind]
    x, y, z = np.array(x).ravel(), np.array(y).ravel(), np.array(z)
    if z.size == len(x) * len(y):
        if z.ndim == 2 and z.shape != (len(y), len(x)):
            raise ValueError(f"on a grid, z must have the shape (len(y), len(x)), not {z.shape}")
        # A flat z ran along y first.
        grid = z.T.reshape(len(x), len(y))[np.ix_(np.argsort(x), np.argsort(y))]
        x, y, z = np.sort(x), np.sort(y), grid.ravel()
        self.tck = (*interpolate.RectBivariateSpline(x, y, grid, kx=degree, ky=degree).tck, degree, degree)
    elif len(x) == len(y) == z.size:
        z = z.ravel()
        self.tck = interpolate.bisplrep(x, y, z, kx=degree, ky=degree, s=0.0)
    else:
        raise ValueError(f"{z.size} values fit neither a grid nor a list of {len(x)} by {len(y)} points")
    self.x, self.y, self.z, self.bounds_error, self.fill_value = x, y, z, bounds_error, fill_value
    self.x_min, self.x_max, self.y_min, self.y_max = x.min(), x.max(), y.min(), y.max()


def evaluate_surface(self: Any, x: Any, y: Any, dx: int = 0, dy: int = 0, assume_sorted: bool = False) -> Any:
    """On the grid of the sorted coordinates, with a row for each y."""
    x, y = np.atleast_1d(x, y)
    if x.ndim != 1 or y.ndim != 1:
        raise ValueError("x and y should both be 1-D arrays")
    if not assume_sorted:
        x, y = np.sort(x), np.sort(y)
    outside = ((y < self.y_min) | (y > self.y_max))[:, None] | (x < self.x_min) | (x > self.x_max)
    if self.bounds_error and outside.any():
        raise ValueError(
            f"Values out of range; x must be in {(self.x_min, self.x_max)}, y in {(self.y_min, self.y_max)}"
        )
    values = np.reshape(interpolate.bisplev(x, y, self.tck, dx, dy), (len(x), len(y))).T.copy()
    if self.fill_value is not None:
        values[outside] = self.fill_value
    return values[0] if len(y) == 1 else values


def spline(xk: Any, yk: Any, xnew: Any, order: int = 3, kind: str = "smoothest", conds: None = None) -> Any:
    """The spline through the points whose highest derivative jumps least, and zero outside them."""
    if kind != "smoothest" or order < 1:
        raise NotImplementedError("only kind='smoothest' with an order of 1 or more is restored")
    xk, yk = np.asarray(xk, float), np.asarray(yk, float)
    knots = np.r_[[xk[0]] * order, xk, [xk[-1]] * order]
    basis = interpolate.BSpline(knots, np.eye(len(xk) + order - 1), order, extrapolate=False)
    design = basis(xk)
    jumps = np.diff(basis((xk[1:] + xk[:-1]) / 2, nu=order), axis=0)
    through_points = np.linalg.pinv(design) @ yk
    free = np.linalg.svd(design)[2][len(xk) :].T
    coefficients = through_points - free @ np.linalg.pinv(jumps @ free) @ jumps @ through_points
    return np.nan_to_num(basis(xnew)) @ coefficients
