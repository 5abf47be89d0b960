"""Interpolation before SciPy 1.6: the mode only moved a point into the array, and the spline always mirrored."""

import inspect

import numpy as np

from shims.core.callers import written_before
from shims.core.hook import hidden_from_warnings
from shims.support.failed_calls import entered_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

MODES = ("nearest", "reflect")


def mirror_splines(ndimage: "Any", edits: "Edits") -> None:
    @hidden_from_warnings
    def interpolate(original: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        if not any(isinstance(value, str) and value in MODES for value in (*args, kwargs.get("mode"))):
            return original(*args, **kwargs)
        options = dict(inspect.signature(original).bind(*args, **kwargs).arguments)
        unchanged = options.get("order", 3) < 2 and (
            options["mode"] == "nearest" or original.__name__ == "zoom"
        )
        # scikit-image's warps hand their mode on.
        within = ("scipy", "skimage") if written_before("skimage", "0.19") else ("scipy",)
        if unchanged or options.get("grid_mode") or not entered_by_old_code(*within):
            return original(*args, **kwargs)
        mode, options["mode"] = options["mode"], "mirror"
        edits.fired(f"scipy.ndimage.{original.__name__}(mode={mode!r}) as before 1.6")
        if original.__name__ == "zoom":  # its points all lie inside
            return original(**options)
        image = np.asarray(options.pop("input"))
        try:
            points = _POINTS[original.__name__](image, options)
        except (IndexError, ValueError):
            points = ()
        if len(points) != image.ndim:  # SciPy says what is wrong
            return original(*args, **kwargs)
        moved = [_moved_inside(axis, length, mode) for axis, length in zip(points, image.shape)]
        return ndimage.map_coordinates(image, moved, **options)

    # `rotate` calls `affine_transform`.
    for name in ("zoom", *_POINTS):
        edits.wrap(ndimage, name, interpolate)


def _moved_inside(points: "Any", length: int, mode: str) -> "Any":
    """Reflection left a point that was less than one pixel outside where it was, for the spline to mirror."""
    if mode == "nearest" or length == 1:
        return np.clip(points, 0, length - 1)
    period = 2 * length
    points = np.where(points == -period, 0, np.fmod(points, period))
    points = np.where(points < -length, points + period, np.where(points < 0, -points - 1, points))
    return np.where(points >= length, period - points - 1, points)


# Each takes its own arguments out of `options`.
def _given(image: "Any", options: "dict[str, Any]") -> "Any":
    return np.asarray(options.pop("coordinates"), float)


def _shifted(image: "Any", options: "dict[str, Any]") -> "Any":
    return (np.indices(image.shape).T - np.asarray(options.pop("shift"), float)).T


def _transformed(image: "Any", options: "dict[str, Any]") -> "Any":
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
