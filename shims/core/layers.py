"""The one module that keeps originals. Edits stack as layers, which can be taken off in any order."""

import _thread
import os
import sys

from shims.core.look_alike import MethodType, copy_function, lead_to, look_alike, model_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# How long a thread waits for another one that is making edits.
PATIENCE_SECONDS = 30
ABSENT: "Any" = object()
_FunctionType: "Any" = type(copy_function)
_live: "list[Layer]" = []
# By process, since a fork leaves the holder behind.
_locks: "dict[int, Any]" = {}


class Exclusive:
    """Within it no other thread edits. Import first, since another thread's import may be waiting to edit."""

    def __enter__(self) -> None:
        self.lock = _locks.get(os.getpid()) or _locks.setdefault(os.getpid(), _thread.RLock())
        self.held = self.lock.acquire(True, PATIENCE_SECONDS)

    def __exit__(self, *error: object) -> None:
        if self.held:
            self.lock.release()


class Layer:
    """One attribute, set to a new value."""

    def __init__(self, owner: "Any", name: str, value: object) -> None:
        self.owner, self.name = owner, name
        self.installed: "Any" = value
        with Exclusive():
            self.previous: "Any" = own_attribute(owner, name)
            _write(owner, name, value)
            _live.append(self)

    def lies_on(self, other: "Layer") -> bool:
        return self.previous is other.installed and self.owner is other.owner and self.name == other.name

    def close_gap(self, below: "Layer") -> None:
        self.previous = below.previous

    def remove(self) -> None:
        with Exclusive():
            _live.remove(self)
            for layer in [layer for layer in _live if layer.previous is self.installed]:
                if layer.lies_on(self):
                    layer.close_gap(self)
            # By identity: what someone else has put there since is theirs.
            if own_attribute(self.owner, self.name) is self.installed:
                _write(self.owner, self.name, self.previous)


class WrapLayer(Layer):
    """A callable, replaced by a look-alike that calls `wrapper(original, *args, **kwargs)`."""

    def __init__(self, owner: "Any", name: str, wrapper: "Callable[..., Any]", absent: "Any" = None) -> None:
        self.wrapper = wrapper
        seen = own_attribute(owner, name)
        value = self._build(owner, name, seen, absent)  # outside the lock, since a lookup may import
        with Exclusive():
            present = own_attribute(owner, name)
            if present is not seen:
                value = self._build(owner, name, present, absent)
            super().__init__(owner, name, value)

    def _build(self, owner: "Any", name: str, found: "Any", absent: "Any") -> "Any":
        inherited = found is ABSENT and isinstance(owner, type)
        if inherited:
            found = in_class(owner, name)
        if found is ABSENT:
            inherited, found = False, absent or getattr(owner, name)
        binder: "Any" = type(found) if isinstance(found, (classmethod, staticmethod)) else None
        function = found.__func__ if binder else found
        if not callable(function) or isinstance(function, type):
            raise TypeError(f"{name} is not a function; to change a class, wrap its methods")
        model = model_of(function)
        if inherited and type(model) is _FunctionType:  # pickle finds a function by its own name
            model = copy_function(model)
            model.__module__, model.__qualname__ = owner.__module__, f"{owner.__qualname__}.{name}"
        self.original, self.stand_in = function, look_alike(model, owner, name)
        self._call(_next_in_line(owner, name, function) if inherited and not binder else function)
        return binder(self.stand_in) if binder else self.stand_in

    def _call(self, inner: "Any") -> None:
        self.inner = inner
        lead_to(self.stand_in, MethodType(self.wrapper, inner))

    def lies_on(self, other: Layer) -> bool:
        # One function may be wrapped under two of its names.
        return self.previous is other.installed and (isinstance(other, WrapLayer) or super().lies_on(other))

    def close_gap(self, below: Layer) -> None:
        if isinstance(below, WrapLayer):
            self.original = below.original
            self._call(below.inner)
            same_place = self.owner is below.owner and self.name == below.name
            self.previous = below.previous if same_place or below.previous is not ABSENT else below.original
        else:
            self.previous = below.previous

    def remove(self) -> None:
        lead_to(self.stand_in, self.inner)  # references that were taken meanwhile must stop patching too
        super().remove()

    def outermost(self) -> "Any":
        """What is installed on top of this layer by now, or the original if the layer is gone."""
        function = self.original
        for layer in _live[_live.index(self) :] if self in _live else ():
            if isinstance(layer, WrapLayer) and layer.original is function:
                function = layer.installed
        return function


class CodeLayer:
    """A Python function wrapped in place, so that it and whatever holds it keep their identity."""

    def __init__(self, function: "Any", wrapper: "Callable[..., Any]") -> None:
        import inspect  # before the lock

        function = model_of(function)
        while type(function) is not _FunctionType:
            function = model_of(function.__wrapped__)
        self.wrapper = wrapper
        with Exclusive():
            chain = (function.__kwdefaults__ or {}).get("_shims_chain")
            self.chain: "_Chain" = chain or _Chain(function, inspect)
            self.chain.add(wrapper)

    def remove(self) -> None:
        with Exclusive():
            self.chain.drop(self.wrapper)


class _Chain:
    """The wrappers on one function that is wrapped in place."""

    def __init__(self, function: "Any", inspect: "Any") -> None:
        self.wrappers: "list[Callable[..., Any]]" = []
        self.original = copy_function(function)
        self.defaults: "dict[str, Any]" = {"_shims_call": self.original, "_shims_chain": self}
        # An annotation may use a name that is imported only for type checkers.
        lenient = {"annotation_format": inspect.Format.FORWARDREF} if sys.version_info >= (3, 14) else {}
        self.layers = [
            Layer(function, "__signature__", inspect.signature(function, **lenient)),
            Layer(function, "__wrapped__", self.original),
            Layer(function, "__kwdefaults__", self.defaults),
            Layer(function, "__code__", _trampoline_code(function.__code__)),
        ]

    def add(self, wrapper: "Callable[..., Any]") -> None:
        self.wrappers.append(wrapper)
        self._link()

    def _link(self) -> None:
        inner = self.original
        for wrapper in self.wrappers:
            inner = MethodType(wrapper, inner)
        self.defaults["_shims_call"] = inner

    def drop(self, wrapper: "Callable[..., Any]") -> None:
        self.wrappers.remove(wrapper)
        self._link()
        while self.layers and not self.wrappers:
            self.layers.pop().remove()


def _trampoline_code(code: "Any") -> "Any":
    """Code that passes any call on. It has the old code's variables, free ones too, as Python demands."""
    cells = ", ".join(f"_cell{number}" for number in range(len(code.co_freevars)))
    names = "".join(f"{name} = " for name in code.co_varnames if name.isidentifier())
    source = (
        f"def outer({cells}):\n"
        " def wrapped_in_place(*_args, _shims_call, **_kwargs):\n"
        "  return _shims_call(*_args, **_kwargs)\n"
        f"  {names}[{cells}]\n"
    )
    found = compile(source, __file__ + " (a function wrapped in place)", "exec")
    for _ in ("outer", "wrapped_in_place"):
        found = next(constant for constant in found.co_consts if isinstance(constant, type(code)))
    return found


def _next_in_line(owner: type, name: str, function: "Any") -> "Any":
    """Calls an inherited method as `super()` would, so that mixins and later edits of the base still count."""
    base = getattr(function, "__objclass__", object)
    if base is not object and type.__subclasses__(base) == [
        owner
    ]:  # a C type that exists for this class alone
        return function

    def inherited(*args: "Any", **kwargs: "Any") -> "Any":
        return getattr(super(owner, args[0]), name)(*args[1:], **kwargs)

    stand_in = look_alike(function, owner, name)
    lead_to(stand_in, inherited)
    return stand_in


def own_attribute(owner: "Any", name: str) -> "Any":
    """The attribute as stored on this very object, not inherited and not bound, or ABSENT."""
    if isinstance(owner, dict):
        return owner.get(name, ABSENT)
    if not hasattr(owner, "__dict__") or hasattr(type(in_class(owner.__class__, name)), "__set__"):
        return getattr(owner, name, ABSENT)
    return vars(owner).get(name, ABSENT)


def in_class(cls: type, name: str) -> "Any":
    for base in cls.__mro__:
        if name in base.__dict__:
            return base.__dict__[name]
    return ABSENT


def _write(owner: "Any", name: str, value: object) -> None:
    if isinstance(owner, dict):
        owner.pop(name) if value is ABSENT else owner.update({name: value})
    elif value is ABSENT:
        delattr(owner, name)
    else:
        setattr(owner, name, value)
