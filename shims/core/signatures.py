"""Gives a wrapper its original's signature, since `getfullargspec` does not follow `__wrapped__`."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FunctionType = type(lambda: None)
_lazy_class: "Any" = None


def signature_to_lend(original: "Any") -> "Any":
    """None if there is none. Needs `inspect` to be imported, but it may be half imported."""
    global _lazy_class
    inspect = sys.modules["inspect"]
    if "signature" not in vars(inspect):
        return None
    if type(original) is _FunctionType and type(vars(original).get("__signature__")) is _lazy_class:
        return original.__signature__  # type: ignore[attr-defined]
    try:
        if type(inspect.unwrap(original)) is not _FunctionType:  # it may have no signature, so ask now
            return inspect.signature(original)
    except (NameError, TypeError, ValueError):
        return None
    _lazy_class = _lazy_class or _make_lazy_class(inspect)
    signature = _lazy_class.__new__(_lazy_class)
    signature._function = original
    return signature


def _make_lazy_class(inspect: "Any") -> type:
    def read(function: "Any") -> "Any":
        try:
            return inspect.signature(function)
        except NameError:  # Python 3.14, and an annotation whose name is imported only for type checkers
            return inspect.signature(function, annotation_format=inspect.Format.FORWARDREF)

    class Signature(inspect.Signature):
        """Fills itself at first use. Reading a signature takes longer than all else in wrapping a function."""

        __slots__ = ("_function",)

        def __getattr__(self, name: str) -> "Any":
            if name not in inspect.Signature.__slots__:
                raise AttributeError(f"'Signature' object has no attribute {name!r}")
            value = getattr(read(self._function), name)
            setattr(self, name, value)
            return value

        def __reduce__(self) -> "Any":
            return (inspect.Signature, *super().__reduce__()[1:])

    return Signature
