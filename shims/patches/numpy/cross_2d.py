from typing import Any

from shims.tables import Call, Retry, table

IN_THE_PLANE = tuple(
    f"3-dimensional vectors, but they are {a} and {b} dimensional" for a, b in ("22", "23", "32")
)


def cross(
    call: Call, a: Any, b: Any, axisa: int = -1, axisb: int = -1, axisc: int = -1, axis: Any = None
) -> Any:
    import numpy as np

    if axis is not None:
        axisa = axisb = axisc = axis
    a, b = np.moveaxis(np.asarray(a), axisa, -1), np.moveaxis(np.asarray(b), axisb, -1)
    call.fired("numpy.cross of vectors with two components")
    if a.shape[-1] == b.shape[-1]:
        return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])
    a, b = (np.insert(v, 2, 0, axis=-1) if v.shape[-1] == 2 else v for v in (a, b))
    return call(a, b, axisc=axisc)


table(
    "numpy-cross-2d",
    "numpy",
    [Retry("numpy:cross", ValueError, IN_THE_PLANE, cross, "2.5", in_place=True)],
    changed="2.5",
    summary="`np.cross` takes vectors with two components",
    cause="NumPy 2.5 removed the cross product of vectors in the plane.",
    change="A missing third component is zero. For two such vectors the result is its third component.",
)
