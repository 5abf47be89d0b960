"""What calls that NumPy now refuses used to return."""

import numpy as np

from shims.patches.numpy._standby import KEYWORDS
from shims.support.failed_calls import would_crash_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits


def renamed(edits: "Edits", function: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    """Repeats a call without its removed keywords."""
    name = function.__name__
    removed, keywords, successor = KEYWORDS[name]
    for keyword in [keyword for keyword in keywords if keyword in kwargs]:
        edits.fired(f"numpy.{name}({keyword}=...)", removed)
        if name == "histogram":
            return _normed_histogram(function, *args, **kwargs)
        value = kwargs.pop(keyword)
        if successor and value is not None:
            if kwargs.get(successor) is not None:
                raise TypeError(f"{name}() got both {keyword} and its new name, {successor}")
            kwargs[successor] = value
    return function(*args, **kwargs)


def linspace(
    edits: "Edits", function: "Any", start: "Any", stop: "Any", num: "Any", *args: "Any", **kwargs: "Any"
) -> "Any":
    if not would_crash_old_code("numpy", "1.18", within=["numpy"]):
        return function.__wrapped__(start, stop, num, *args, **kwargs)
    edits.fired("numpy.linspace with a float num", "1.18")
    return function(start, stop, int(num), *args, **kwargs)


def expand_dims(edits: "Edits", function: "Any", a: "Any", axis: int) -> "Any":
    # Before 1.25 a frame of NumPy's stands between the caller and the dispatch.
    if not would_crash_old_code("numpy", "1.18", within=["numpy"] if edits.release < (1, 25) else []):
        return function.__wrapped__(a, axis)
    edits.fired("numpy.expand_dims with an axis past the end", "1.18")
    return function(a, -1)


def stack(edits: "Edits", function: "Any", *args: "Any", **kwargs: "Any") -> "Any":
    arrays = args[0] if args else kwargs.pop("arrays" if "arrays" in kwargs else "tup")
    if not (hasattr(arrays, "__iter__") and would_crash_old_code("numpy", "1.25")):
        raise TypeError('arrays to stack must be passed as a "sequence" type such as list or tuple.')
    edits.fired(f"numpy.{function.__name__} of a {type(arrays).__name__}", "1.25")
    return function(list(arrays), *args[1:], **kwargs)


def total(
    edits: "Edits",
    function: "Any",
    a: "Any",
    axis: "Any" = None,
    dtype: "Any" = None,
    out: "Any" = None,
    *args: "Any",
    **kwargs: "Any",
) -> "Any":
    if not would_crash_old_code("numpy", "2.4"):
        return function.__wrapped__(a, axis, dtype, out, *args, **kwargs)
    edits.fired("numpy.sum of a generator", "2.4")
    if out is None:
        return sum(a)  # it always ignored the axis and the type
    out[...] = sum(a)
    return out


def reshape(
    edits: "Edits", function: "Any", a: "Any", *args: "Any", newshape: "Any", **kwargs: "Any"
) -> "Any":
    if args or "shape" in kwargs:
        raise TypeError("reshape() got both newshape and its new name, shape")
    edits.fired("numpy.reshape(newshape=...)", "2.4")
    return function(a, newshape, **kwargs)


def _normed_histogram(original: "Any", *args: "Any", normed: "Any", **kwargs: "Any") -> "Any":
    if not normed or kwargs.get("density") is not None:
        return original(*args, **kwargs)
    counts, edges = original(*args, **kwargs)
    # Not the same as `density=True` when the bins differ in width.
    return counts / (counts * np.diff(edges).astype(float)).sum(), edges


def fromstring(edits: "Edits", string: "Any", dtype: "Any" = float, count: int = -1, sep: str = "") -> "Any":
    edits.fired("numpy.fromstring of raw bytes", "2.3")
    return np.frombuffer(string.encode() if isinstance(string, str) else string, dtype, count).copy()


def cross(
    edits: "Edits",
    original: "Any",
    a: "Any",
    b: "Any",
    axisa: int = -1,
    axisb: int = -1,
    axisc: int = -1,
    axis: "Any" = None,
) -> "Any":
    if axis is not None:
        axisa = axisb = axisc = axis
    a, b = np.moveaxis(np.asarray(a), axisa, -1), np.moveaxis(np.asarray(b), axisb, -1)
    if not {a.shape[-1], b.shape[-1]} <= {2, 3}:
        return original(a, b)
    edits.fired("numpy.cross of vectors with two components", "2.5")
    if a.shape[-1] == b.shape[-1]:
        return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])
    a, b = (np.insert(v, 2, 0, axis=-1) if v.shape[-1] == 2 else v for v in (a, b))
    return original(a, b, axisc=axisc)
