from typing import Any

from shims.tables import Call, Meaning, table


def flattened(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if any(np.ndim(value) > 1 for value in (*args, *kwargs.values())):
        call.fired(f"{call.api} flattened its arguments")
        args = tuple(None if value is None else np.ravel(value) for value in args)
        kwargs = {key: None if value is None else np.ravel(value) for key, value in kwargs.items()}
    return call(*args, **kwargs)


table(
    "scipy-structured-matrices",
    "scipy",
    [Meaning("scipy.linalg:toeplitz", flattened)],
    changed="1.17",
    summary="`toeplitz` flattens its arguments, and does not make a batch",
)
table(
    "scipy-flat-circulant",
    "scipy",
    [Meaning("scipy.linalg:circulant", flattened)],
    changed="1.15",
    summary="`circulant` flattens its argument, and does not make a batch",
)
