"""What stands in a wrapped function's place. It calls the wrapper, and in all else it is the original.

A plain function will not do, since it cannot both show the original's `__code__` and take other arguments.
wrapt could, but importing it takes longer than importing NumPy.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OWN = frozenset(("__call__", "__copy__", "__deepcopy__", "__reduce__", "__reduce_ex__"))
_get, _set = object.__getattribute__, object.__setattr__


def copy_function(function: "Any") -> "Any":
    copy = type(function)(
        function.__code__,
        function.__globals__,
        function.__name__,
        function.__defaults__,
        function.__closure__,
    )
    # Since Python 3.14 annotations are computed on demand, and may fail.
    annotations = "__annotate__" if sys.version_info >= (3, 14) else "__annotations__"
    for name in ("__kwdefaults__", "__module__", "__qualname__", "__doc__", annotations):
        setattr(copy, name, getattr(function, name))
    vars(copy).update(vars(function))
    return copy


MethodType: "Any" = type(copy_function.__get__(_OWN))


class LookAlike:
    # With `__call__` as a slot, a call goes straight to the wrapper and adds no frame of this class.
    __slots__ = ("__call__", "__weakref__", "model", "place")

    def __init__(self, model: "Any", owner: "Any", name: str) -> None:
        _set(self, "model", model)
        _set(self, "place", (owner, name))

    def __getattribute__(self, name: str) -> "Any":
        if name in _OWN or (name == "__get__" and type(self) is BindingLookAlike):
            return _get(self, name)
        model = _get(self, "model")
        return getattr(model, name, model) if name == "__wrapped__" else getattr(model, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(_get(self, "model"), name, value)

    def __delattr__(self, name: str) -> None:
        delattr(_get(self, "model"), name)

    def __repr__(self) -> str:
        return repr(_get(self, "model"))

    # Libraries keep tables by function, some of them made before the patch.
    def __hash__(self) -> int:
        return hash(_get(self, "model"))

    def __eq__(self, other: object) -> bool:
        return bool(model_of(self) == model_of(other))

    def __copy__(self) -> "LookAlike":
        return self

    def __deepcopy__(self, memo: object) -> "LookAlike":
        return self

    def __reduce__(self) -> "Any":
        """By name, so that the pickle loads without shims."""
        name = getattr(self, "__qualname__", "")
        found: "Any" = sys.modules.get(getattr(self, "__module__", ""))
        for part in name.split("."):
            found = getattr(found, part, None)
        if found is self:
            return name
        owner, name = _get(self, "place")
        return getattr, (_ModuleByName(owner.__name__) if isinstance(owner, type(sys)) else owner, name)

    def __reduce_ex__(self, protocol: object) -> "Any":
        return LookAlike.__reduce__(self)


class BindingLookAlike(LookAlike):
    """For an original that becomes a method when a class holds it."""

    __slots__ = ()

    def __get__(self, instance: object, owner: object = None) -> "Any":
        return self if instance is None else MethodType(self, instance)


class _ModuleByName:
    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> "Any":
        from importlib import import_module

        return import_module, (self.name,)


def look_alike(model: "Any", owner: "Any", name: str) -> LookAlike:
    model = model_of(model)
    binds = hasattr(type(model), "__get__") and type(model) is not MethodType
    return (BindingLookAlike if binds else LookAlike)(model, owner, name)


def model_of(function: "Any") -> "Any":
    """The function itself, or the original that it looks like."""
    return _get(function, "model") if issubclass(type(function), LookAlike) else function


def lead_to(stand_in: LookAlike, target: "Any") -> None:
    _set(stand_in, "__call__", target)
