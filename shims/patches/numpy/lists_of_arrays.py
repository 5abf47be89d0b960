from typing import Any

from shims.tables import Call, Meaning, table


def as_list(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if type(result) is not tuple:
        return result
    call.fired(f"{call.api} returned a list")
    return list(result)


table(
    "numpy-lists-of-arrays",
    "numpy",
    [Meaning("numpy:{meshgrid,gradient,broadcast_arrays}", as_list, in_place=True)],
    changed="2.0",
    summary="`meshgrid`, `gradient` and `broadcast_arrays` return lists, not tuples",
)
