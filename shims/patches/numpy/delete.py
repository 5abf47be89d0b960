from typing import Any

from shims.tables import Call, Meaning, table


def delete(call: Call, arr: Any, obj: Any, axis: Any = None) -> Any:
    import numpy as np

    if isinstance(obj, (int, np.integer, slice)):
        return call(arr, obj, axis)
    given = np.asarray(obj)
    indices = given.astype(np.intp)
    kept = indices[(indices >= 0) & (indices < np.size(arr, axis))]
    if kept.size != given.size:
        call.tell("numpy.delete ignored negative or too large indices, as it did before NumPy 1.19")
    elif given.dtype == bool:
        call.tell("numpy.delete read booleans as the indices 0 and 1, as it did before NumPy 1.19")
    elif given.dtype.kind not in "iu" and (given.size or given is obj):
        call.fired("numpy.delete with indices that are not integers")
    return call(arr, kept, axis)


table(
    "numpy-delete",
    "numpy",
    [Meaning("numpy:delete", delete, in_place=True)],
    changed="1.19",
    summary="`np.delete` ignores listed indices that are negative or too large, and reads booleans as 0 and 1",
)
