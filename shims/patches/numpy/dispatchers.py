"""Notices old calls in NumPy's dispatchers, which run first on every call.

Unlike a wrapper, this adds no call, and the functions keep their identity: other libraries use them as keys.
"""

from types import FunctionType, GeneratorType
from typing import Any, Callable, FrozenSet

from shims.tables import Edits


class Detour:
    """Takes over one call. NumPy hands a call to whatever its dispatcher returns that has `__array_function__`.

    The call goes to `handler(edits, function, *args, **kwargs)`. The attributes are for the code that is put
    into a dispatcher, which runs with NumPy's globals and sees this object as `_detour`.
    """

    generator = GeneratorType
    original: Callable[..., Any]
    keywords: FrozenSet[str]

    def __init__(self, numpy: Any, edits: Edits, handler: Callable[..., Any]) -> None:
        self.edits, self.handler = edits, handler
        self.floats = float, numpy.floating

    def __array_function__(self, function: Any, types: object, args: Any, kwargs: Any) -> Any:
        return self.handler(self.edits, function, *args, **kwargs)

    def take_over(self, dispatcher: Any, replacement: Any) -> None:
        self.original = FunctionType(
            dispatcher.__code__, dispatcher.__globals__, None, dispatcher.__defaults__
        )
        self.original.__kwdefaults__ = dispatcher.__kwdefaults__
        # In this order, so that a call from another thread finds the defaults of the code that it runs.
        defaults = {**(dispatcher.__kwdefaults__ or {}), **(replacement.__kwdefaults__ or {})}
        self.edits.set(dispatcher, "__kwdefaults__", {**defaults, "_detour": self})
        self.edits.set(dispatcher, "__code__", replacement.__code__)
        if replacement.__defaults__:
            self.edits.set(dispatcher, "__defaults__", replacement.__defaults__)


def dispatcher_of(function: Any, name: str) -> Any:
    """None where dispatch is off, through NUMPY_EXPERIMENTAL_ARRAY_FUNCTION=0."""
    return implementation(function).__globals__[name] if hasattr(function, "__wrapped__") else None


def implementation(function: Any) -> Any:
    """The function behind the dispatch. It refuses an old call in NumPy's own words."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function
