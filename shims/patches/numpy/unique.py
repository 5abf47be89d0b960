from typing import Any, Optional

from shims.tables import Call, Meaning, table


def keep_nans(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    result = call(*args, **kwargs)
    values = result[0] if type(result) is tuple else result
    if "equal_nan" in kwargs or values.dtype.kind not in "fcmM" or values.ndim != 1:
        return result
    if not values.size or values[-1] == values[-1]:
        return result
    if np.count_nonzero(np.isnan(np.asarray(args[0] if args else kwargs["ar"]))) < 2:
        return result
    call.fired("numpy.unique kept every NaN")
    if call.release >= (1, 24):
        return call(*args, equal_nan=False, **kwargs)
    return with_every_nan(call, *args, **kwargs)


def with_every_nan(
    unique: Call,
    ar: Any,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: Optional[int] = None,
) -> Any:
    """NumPy 1.21 to 1.23 have no `equal_nan`, so the values are numbered and the numbers made unique."""
    import numpy as np

    flat = np.ravel(ar)
    order = flat.argsort(kind="mergesort" if return_index else "quicksort")
    ranks = np.zeros(flat.size, np.intp)
    ranks[order[1:]] = np.cumsum(flat[order[1:]] != flat[order[:-1]])
    _, index, inverse, counts = unique(ranks, True, True, True)
    asked = ((index, return_index), (inverse, return_inverse), (counts, return_counts))
    extras = [part for part, is_asked in asked if is_asked]
    return (flat[index], *extras) if extras else flat[index]


table(
    "numpy-unique-nan",
    "numpy",
    [Meaning("numpy:unique", keep_nans, in_place=True)],
    changed="1.21",
    summary="`np.unique` keeps every NaN",
)


def may_ask_for_inverse(args: Any, kwargs: Any) -> bool:
    return len(args) > 2 or "return_inverse" in kwargs


def flat_inverse(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if type(result) is not tuple or all(part.ndim == 1 for part in result[1:]):
        return result
    call.fired("numpy.unique returned a flat inverse")
    return (result[0], *(part.ravel() for part in result[1:]))


table(
    "numpy-unique-inverse",
    "numpy",
    [Meaning("numpy:unique", flat_inverse, when=may_ask_for_inverse, in_place=True)],
    changed="2.0",
    summary="The inverse that `np.unique` returns is flat",
    apis=["numpy.unique(return_inverse=)"],
)
