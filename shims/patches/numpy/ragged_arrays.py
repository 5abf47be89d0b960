from typing import Any

from shims.tables import DECLINED, Call, Retry, table

from .conversions import CONVERTERS, split_arguments

# So few words count as a symptom only after the function's name. The same error from a ufunc has no cure.
RAGGED = "setting ... inhomogeneous shape"
# These hand a sequence straight to C. NumPy's other Python functions go through the converters.
PUBLIC = "numpy:{delete,insert,zeros_like,ones_like,full_like}"
# Behind `sum`, `max`, `any`, `take`, `argmax` and their kin.
PRIVATE = {
    "<2": "numpy.core.fromnumeric:{_wrapit,_wrapreduction}",
    ">=2": "numpy._core.fromnumeric:{_wrapit,_wrapreduction,_wrapreduction_any_all}",
}


def as_objects(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    values, dtype, rest = split_arguments(args, kwargs)
    if dtype is None:
        result = call.again(values, object, *rest, **kwargs)
        call.fired("an object array from sequences of unequal length")
        return result
    # Given a type, an array of one element passed for a number.
    items = np.array(values, object)
    if not all(np.isscalar(item) or getattr(item, "size", None) == 1 for item in items.flat):
        return DECLINED
    call.fired("an array from a mix of numbers and arrays of one element")
    numbers = [item if np.isscalar(item) else item.item() for item in items.flat]
    return call.again(np.array(numbers, dtype).reshape(items.shape), dtype, *rest, **kwargs)


def converted_first(call: Call, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    if not args or isinstance(args[0], np.ndarray):
        return DECLINED
    return call.again(np.array(args[0]), *args[1:], **kwargs)


table(
    "numpy-ragged-arrays",
    "numpy",
    [
        Retry(CONVERTERS, ValueError, RAGGED, as_objects, "1.24", through="numpy"),
        Retry(PUBLIC, ValueError, RAGGED, converted_first, "1.24", through="numpy", in_place=True),
        *(
            Retry(places, ValueError, RAGGED, converted_first, "1.24", through="numpy", versions=versions)
            for versions, places in PRIVATE.items()
        ),
        Retry("numpy.random:permutation", ValueError, RAGGED, converted_first, "1.24"),
    ],
    changed="1.24",
    summary="Sequences of unequal length make an object array",
    cause="NumPy 1.24 began to ask for `dtype=object`.",
    symptoms=["RandomState.choice ... " + RAGGED],
    limits="It does not cover ufuncs, `concatenate`, `where` and other functions that are written in C.",
)
