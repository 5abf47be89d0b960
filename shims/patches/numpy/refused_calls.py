"""Forms of a call that no longer work with any data. Each has a dispatcher that notices it, and a handler."""

from typing import Any, Callable, List, Tuple

import shims
from shims.tables import Edits, release

from .dispatchers import Detour, dispatcher_of, implementation

NOT_A_SEQUENCE = 'arrays to stack must be passed as a "sequence" type such as list or tuple.'


def dispatch_linspace(start: Any, stop: Any, num: Any = 0, *args: Any, _detour: Detour, **kwargs: Any) -> Any:
    return (_detour,) if isinstance(num, _detour.floats) and float(num).is_integer() else (start, stop)


def linspace(edits: Edits, function: Any, start: Any, stop: Any, num: Any, *args: Any, **kwargs: Any) -> Any:
    if not edits.serves(TypeError, "1.18", "numpy"):  # `logspace` and `geomspace` pass `num` on
        return implementation(function)(start, stop, num, *args, **kwargs)
    edits.fired("numpy.linspace with a float num", "1.18")
    return function(start, stop, int(num), *args, **kwargs)


def dispatch_stack(arrays: Any, *, _detour: Detour) -> Any:
    return tuple(arrays) if hasattr(arrays, "__getitem__") else (_detour,)


def stack(edits: Edits, function: Any, *args: Any, **kwargs: Any) -> Any:
    arrays = args[0] if args else kwargs.pop("arrays" if "arrays" in kwargs else "tup")
    if not (hasattr(arrays, "__iter__") and edits.serves(TypeError, "1.25")):
        raise TypeError(NOT_A_SEQUENCE)
    edits.fired(f"numpy.{function.__name__} of a {type(arrays).__name__}", "1.25")
    return function(list(arrays), *args[1:], **kwargs)


def dispatch_sum(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *args: Any, _detour: Detour, **kwargs: Any
) -> Any:
    return (_detour,) if type(a) is _detour.generator else (a, out)


def total(
    edits: Edits,
    function: Any,
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    *args: Any,
    **kwargs: Any,
) -> Any:
    if not edits.serves(TypeError, "2.4"):
        return implementation(function)(a, axis, dtype, out, *args, **kwargs)
    edits.fired("numpy.sum of a generator", "2.4")
    if out is None:
        return sum(a)  # it always ignored the axis and the type
    out[...] = sum(a)
    return out


def dispatch_reshape(a: Any, *args: Any, newshape: Any = None, _detour: Detour, **kwargs: Any) -> Any:
    return (a,) if newshape is None else (_detour,)


def reshape(edits: Edits, function: Any, a: Any, *args: Any, newshape: Any, **kwargs: Any) -> Any:
    if not edits.serves(TypeError, "2.4"):
        return implementation(function)(a, *args, newshape=newshape, **kwargs)
    if args or "shape" in kwargs:
        raise TypeError("reshape() got both newshape and its new name, shape")
    edits.fired("numpy.reshape(newshape=...)", "2.4")
    return function(a, newshape, **kwargs)


# The release that began to refuse the call, the function, NumPy's dispatcher, ours, and the handler.
DETOURS: List[Tuple[str, str, str, Callable[..., Any], Callable[..., Any]]] = [
    ("1.18", "linspace", "_linspace_dispatcher", dispatch_linspace, linspace),
    ("1.25", "stack", "_arrays_for_stack_dispatcher", dispatch_stack, stack),
    ("2.4", "sum", "_sum_dispatcher", dispatch_sum, total),
    ("2.4", "reshape", "_reshape_dispatcher", dispatch_reshape, reshape),
]


@shims.patch(
    "numpy-refused-calls",
    "numpy",
    ">=1.18",
    kind="restore",
    symptoms=[
        "linspace ... object cannot be interpreted as an integer",
        "object of type <class 'float'> cannot be safely interpreted as an integer",
        NOT_A_SEQUENCE,
        "Calling np.sum(generator) is deprecated",
        "reshape() got an unexpected keyword argument 'newshape'",
    ],
    cause="NumPy warned about these calls for years, and now refuses them.",
    change=(
        "`linspace` and `logspace` take a whole float for `num`. `stack`, `vstack`, `hstack`, `dstack` and "
        "`column_stack` take any iterable. `sum` of a generator is Python's `sum`. `reshape` takes `newshape=`."
    ),
    limits="A `num` with a fraction needs a period: see numpy-lenient-arguments.",
    apis=["numpy.reshape(newshape=)"],
)
def refused_calls(numpy: Any, edits: Edits) -> None:
    """A float `num` in `linspace`, generators in `sum` and `stack`, and `reshape(newshape=)`."""
    for since, name, dispatcher_name, replacement, handler in DETOURS:
        dispatcher = edits.release >= release(since) and dispatcher_of(getattr(numpy, name), dispatcher_name)
        if dispatcher:
            Detour(numpy, edits, handler).take_over(dispatcher, replacement)
