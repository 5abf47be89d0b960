"""Orders as NumPy did before it sorted with vector instructions. It still does for some types."""

from typing import Any, Optional

from shims.tables import Call, Meaning, table


def vectorised(a: Any) -> Any:
    """The values as an array. None for what sorts as it always did, or by a method of its own."""
    import numpy as np

    if type(a) not in (np.ndarray, list, tuple):
        return None
    values = np.asarray(a)
    # Where `longdouble` is only a double, it cannot hold every 64-bit integer.
    codes = "fdiI" if np.dtype("g").itemsize == 8 else "fdiIlLqQ"
    return values if values.ndim and values.dtype.char in codes else None


def has_ties(values: Any, axis: Optional[int]) -> bool:
    import numpy as np

    ordered = np.sort(values, axis).swapaxes(axis or 0, 0)
    return not (ordered[:-1] < ordered[1:]).all()


def in_a_scalar_type(values: Any) -> Any:
    """Values that compare as these do. Time spans sort three times as fast as `longdouble`, with NaT for NaN."""
    import numpy as np

    not_a_time = np.iinfo(np.int64).min
    if values.dtype.kind == "f":
        bits = np.add(values, 0.0, dtype=float).view(np.int64)  # adding zero makes -0.0 equal 0.0
        return np.where(np.isnan(values), not_a_time, np.where(bits < 0, not_a_time - bits, bits)).view(
            "m8[s]"
        )
    if np.can_cast(values.dtype, np.int64) and values.min() > not_a_time:
        return values.astype(np.int64).view("m8[s]")
    return values.astype("g")


def argsort(call: Call, a: Any, axis: Any = -1, *args: Any, **kwargs: Any) -> Any:
    quick = not args and (not kwargs or kwargs in ({"kind": None}, {"kind": "quicksort"}))
    values = vectorised(a) if quick else None
    if values is None or not has_ties(values, axis):
        return call(a, axis, *args, **kwargs)
    call.fired("numpy.argsort ordered equal values as before 2.0")
    return call(in_a_scalar_type(values), axis)


def argpartition(call: Call, a: Any, *args: Any, **kwargs: Any) -> Any:
    values = vectorised(a)
    if values is None:
        return call(a, *args, **kwargs)
    call.fired("numpy.argpartition ordered each part as before 2.0")
    return call(values.astype("g"), *args, **kwargs)


table(
    "numpy-sort-ties",
    "numpy",
    [
        Meaning("numpy:argsort", argsort, in_place=True),
        Meaning("numpy:argpartition", argpartition, in_place=True),
    ],
    versions=">=1.25",  # the first with such instructions, on a processor with AVX-512
    changed="2.0",
    summary="`np.argsort` orders equal values, and `np.argpartition` all values, "
    "as they did without vector instructions",
    limits="The methods of arrays with these names belong to a C type, and keep today's order. "
    "With ties, a sort takes as long as it used to, which may be several times as long as today.",
    apis=["numpy.argsort(!kind)", "numpy.argpartition"],
)
