"""Interpolation before SciPy 1.6: the mode only moved a point into the array, and the spline always mirrored."""

import inspect
from typing import Any, Dict

import numpy as np
from scipy import ndimage

from shims.tables import Call


def interpolate(call: Call, *args: Any, **kwargs: Any) -> Any:
    options = dict(inspect.signature(call.original).bind(*args, **kwargs).arguments)
    unchanged = options.get("order", 3) < 2 and (options["mode"] == "nearest" or call.name == "zoom")
    if unchanged or options.get("grid_mode"):
        return call(*args, **kwargs)
    mode, options["mode"] = options["mode"], "mirror"
    call.fired(f"{call.api}(mode={mode!r}) as before 1.6")
    if call.name == "zoom":  # its points all lie inside
        return call(**options)
    image = np.asarray(options.pop("input"))
    try:
        points = _POINTS[call.name](image, options)
    except (IndexError, ValueError):
        points = ()
    if len(points) != image.ndim:  # SciPy says what is wrong
        return call(*args, **kwargs)
    moved = [_moved_inside(axis, length, mode) for axis, length in zip(points, image.shape)]
    return ndimage.map_coordinates(image, np.broadcast_arrays(*moved), **options)


def _moved_inside(points: Any, length: int, mode: str) -> Any:
    """Reflection left a point that was less than one pixel outside where it was, for the spline to mirror."""
    if mode == "nearest" or length == 1:
        return np.clip(points, 0, length - 1)
    period = 2 * length
    points = np.where(points == -period, 0, np.fmod(points, period))
    points = np.where(points < -length, points + period, np.where(points < 0, -points - 1, points))
    return np.where(points >= length, period - points - 1, points)


# Each takes its own arguments out of `options`.
def _given(image: Any, options: Dict[str, Any]) -> Any:
    return np.asarray(options.pop("coordinates"), float)


def _shifted(image: Any, options: Dict[str, Any]) -> Any:
    shifts = np.broadcast_to(np.asarray(options.pop("shift"), float), image.ndim)
    return np.ix_(*(np.arange(length) - shift for length, shift in zip(image.shape, shifts)))


def _transformed(image: Any, options: Dict[str, Any]) -> Any:
    matrix, offset = np.asarray(options.pop("matrix"), float), options.pop("offset", 0.0)
    shape, output = options.pop("output_shape", None), options.get("output")
    if shape is None:
        shape = output.shape if isinstance(output, np.ndarray) else image.shape
    if matrix.ndim == 1:
        matrix = np.diag(matrix)
    elif matrix.shape[1] == image.ndim + 1:
        matrix, offset = matrix[: image.ndim, :-1], matrix[: image.ndim, -1]
    return (np.indices(shape).T @ matrix.T + offset).T


_POINTS = {"map_coordinates": _given, "shift": _shifted, "affine_transform": _transformed}
