"""Wraps one of NumPy's C functions, for calls that raise. It adds a fifth of the time that wrapt would."""

from shims.core.hook import hidden_from_warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits

#: What a rescue returns when the error is not the one that it mends.
DECLINED = object()
_OMITTED = object()


class _ModuleByName:
    """Pickles as the module, so that a pickle of the function needs no shims to load."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> "Any":
        from importlib import import_module

        return import_module, (self.name,)

    def __deepcopy__(self, memo: object) -> "_ModuleByName":
        return self


class _WithOwner:
    """Shows `inspect` the function's signature after one more parameter, which it drops for a bound method."""

    def __init__(self, function: "Any") -> None:
        self.function = function

    def __call__(self, *args: "Any", **kwargs: "Any") -> "Any":
        return self.function(*args, **kwargs)

    @property
    def __signature__(self) -> "Any":
        from inspect import Parameter, signature

        stock = signature(self.function)
        return stock.replace(
            parameters=[Parameter("_module", Parameter.POSITIONAL_ONLY), *stock.parameters.values()]
        )


def second_chance(edits: "Edits", module: "Any", name: str, rescue: str) -> None:
    """When `module.name(...)` raises, return `rescue(edits, error, retry, ...)` instead, unless it declines.

    `rescue` is "file.function" in this folder. NumPy's own modules keep the stock function.
    """
    below = getattr(module, name)
    # Several patches share one wrapper, so that a call that works pays once.
    stock, rescues = getattr(below, "shims_rescues", (below, ()))
    rescues = (*rescues, (edits, rescue))

    @hidden_from_warnings
    def call(_module: object, _first: "Any" = _OMITTED, *args: "Any", **kwargs: "Any") -> "Any":
        try:
            # Unpacking would double the cost of the two commonest calls.
            if not args and _first is not _OMITTED:
                if not kwargs:
                    return stock(_first)
                if "dtype" in kwargs and len(kwargs) == 1:
                    return stock(_first, dtype=kwargs["dtype"])
            return stock(**kwargs) if _first is _OMITTED else stock(_first, *args, **kwargs)
        except (ValueError, OverflowError) as error:
            result = _rescued(
                rescues, error, replacement, () if _first is _OMITTED else (_first, *args), kwargs
            )
            if result is DECLINED:
                raise
            return result

    for attribute in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(call, attribute, getattr(stock, attribute))
    vars(call).update(__wrapped__=_WithOwner(stock), shims_rescues=(stock, rescues))
    # Like a C function, and unlike a Python one, a bound method takes no `self` when a class holds it.
    replacement = call.__get__(_ModuleByName(module.__name__))
    edits.set(module, name, replacement)


def _rescued(rescues: "Any", error: Exception, retry: "Any", args: "Any", kwargs: "Any") -> "Any":
    from importlib import import_module

    for edits, rescue in rescues:
        file, function = rescue.split(".")
        if edits.active:
            mend = getattr(import_module("." + file, __package__), function)
            result = mend(edits, error, retry, *args, **kwargs)
            if result is not DECLINED:
                return result
    return DECLINED
