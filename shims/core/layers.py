"""The one module that keeps originals. Edits stack as layers, which can be taken off in any order."""

import _thread
import os
import sys

from shims.core.hook import hidden_from_warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# How long a thread waits for another one that is making edits.
PATIENCE_SECONDS = 30
ABSENT = object()
_FunctionType: "Any" = type(hidden_from_warnings)
_MethodType: "Any" = type(hidden_from_warnings.__get__(ABSENT))
_live: "list[Layer]" = []
# By process, since a fork leaves the holder behind.
_locks: "dict[int, Any]" = {}
# Since Python 3.14 annotations are computed on demand, and may fail.
_ANNOTATIONS = "__annotate__" if sys.version_info >= (3, 14) else "__annotations__"
_DRESS = ("__module__", "__name__", "__qualname__", "__doc__", _ANNOTATIONS)


class Turn:
    """In `with Turn():`, no other thread edits. Import first: another thread's import may be awaiting its turn."""

    def __enter__(self) -> None:
        self.lock = _locks.setdefault(os.getpid(), _thread.RLock())
        self.held = self.lock.acquire(True, PATIENCE_SECONDS)

    def __exit__(self, *error: object) -> None:
        if self.held:
            self.lock.release()


class Layer:
    """One attribute, set to a new value."""

    def __init__(self, owner: "Any", name: str, value: object) -> None:
        self.owner, self.name = owner, name
        self.installed: "Any" = value
        with Turn():
            self.previous: "Any" = own_attribute(owner, name)
            _write(owner, name, value)
            _live.append(self)

    def lies_on(self, other: "Layer") -> bool:
        return self.previous is other.installed and self.owner is other.owner and self.name == other.name

    def close_gap(self, below: "Layer") -> None:
        self.previous = below.previous

    def remove(self) -> None:
        with Turn():
            _live.remove(self)
            for layer in list(_live):
                if layer.lies_on(self):
                    layer.close_gap(self)
            # By identity: what someone else has put there since is theirs.
            if own_attribute(self.owner, self.name) is self.installed:
                _write(self.owner, self.name, self.previous)


class WrapLayer(Layer):
    """A callable, replaced by one that calls `wrapper(original, *args, **kwargs)`."""

    def __init__(self, owner: "Any", name: str, wrapper: "Callable[..., Any]", absent: "Any" = None) -> None:
        self.wrapper = wrapper
        seen = own_attribute(owner, name)
        value = self._build(owner, name, seen, absent)  # before the turn, since it may import
        with Turn():
            present = own_attribute(owner, name)
            if present is not seen:
                value = self._build(owner, name, present, absent)
            super().__init__(owner, name, value)

    def _build(self, owner: "Any", name: str, stock: "Any", absent: "Any") -> "Any":
        inherited = stock is ABSENT and isinstance(owner, type)
        if inherited:
            stock = _in_class(owner, name)
        if stock is ABSENT:
            inherited, stock = False, absent or getattr(owner, name)
        binder = type(stock) if isinstance(stock, (classmethod, staticmethod)) else None
        function = stock.__func__ if binder else stock
        if not callable(function) or isinstance(function, type):
            raise TypeError(f"{name} is not a function; to change a class, wrap its methods")
        self.stock = self.inner = function
        if inherited and not binder:
            self.inner = _next_in_line(owner, name)
        replacement = self._replacement(
            function, method=isinstance(owner, type) and hasattr(function, "__get__")
        )
        if inherited and isinstance(replacement, _FunctionType):  # pickle finds a function by its own name
            replacement.__module__, replacement.__qualname__ = (
                owner.__module__,
                f"{owner.__qualname__}.{name}",
            )
        return binder(replacement) if binder else replacement

    def _replacement(self, function: "Any", method: bool) -> "Any":
        if not (method or isinstance(function, _FunctionType)):
            from shims.core.proxy import proxy

            return proxy(function, self)

        def patched(*args: "Any", **kwargs: "Any") -> "Any":
            if len(args) == 1 and not kwargs:  # a call that unpacks nothing costs half as much
                return self.wrapper(self.inner, args[0])
            return self.wrapper(self.inner, *args, **kwargs)

        shortcut = getattr(self.wrapper, "shims_shortcut", None)
        return dress_as(hidden_from_warnings(shortcut(self) if shortcut else patched), function)

    def lies_on(self, other: Layer) -> bool:
        # One function may be wrapped under two of its names.
        return self.previous is other.installed and (isinstance(other, WrapLayer) or super().lies_on(other))

    def close_gap(self, below: Layer) -> None:
        if isinstance(below, WrapLayer):
            self.inner, self.stock = below.inner, below.stock
            same_place = self.owner is below.owner and self.name == below.name
            self.previous = below.previous if same_place or below.previous is not ABSENT else below.stock
        else:
            self.previous = below.previous

    def remove(self) -> None:
        self.wrapper = _pass_through  # references that were taken meanwhile must stop patching too
        super().remove()

    def outermost(self) -> "Any":
        """What is installed on top of this layer by now, or the original if the layer is gone."""
        function = self.stock
        for layer in _live[_live.index(self) :] if self in _live else ():
            if isinstance(layer, WrapLayer) and layer.stock is function:
                function = layer.installed
        return function


def with_shortcut(wrapper: "Any", build: "Callable[[WrapLayer], Any]") -> "Any":
    """Where it can, a layer installs `build(layer)`, which does the wrapper's work in one frame, not two."""
    wrapper.shims_shortcut = build
    return wrapper


class CodeLayer:
    """A Python function wrapped in place, so that it and whatever holds it keep their identity."""

    def __init__(self, function: "Any", wrapper: "Callable[..., Any]") -> None:
        while not isinstance(function, _FunctionType):
            function = function.__wrapped__
        self.wrapper = wrapper
        lend = _signature_lender()
        with Turn():
            chain = (function.__kwdefaults__ or {}).get("_shims_chain")
            self.chain: "_Chain" = chain or _Chain(function, lend)
            self.chain.add(wrapper)

    def remove(self) -> None:
        with Turn():
            self.chain.drop(self.wrapper)


class _Chain:
    """The wrappers on one function that is wrapped in place."""

    def __init__(self, function: "Any", lend: "Callable[[Any], Any]") -> None:
        self.wrappers: "list[Callable[..., Any]]" = []
        cells = function.__closure__
        self.stock = _FunctionType(
            function.__code__, function.__globals__, None, function.__defaults__, cells
        )
        self.stock.__kwdefaults__ = function.__kwdefaults__
        _copy_dress(function, self.stock)
        self.defaults: "dict[str, Any]" = {"_shims_call": self.stock, "_shims_chain": self}
        signature = lend(self.stock)
        self.layers = [] if signature is None else [Layer(function, "__signature__", signature)]
        self.layers += [
            Layer(function, "__wrapped__", self.stock),
            Layer(function, "__kwdefaults__", self.defaults),
            Layer(function, "__code__", _trampoline_code(len(cells or ()))),
        ]

    def add(self, wrapper: "Callable[..., Any]") -> None:
        self.wrappers.append(wrapper)
        self._link()

    def _link(self) -> None:
        inner: "Any" = self.stock
        for wrapper in self.wrappers:
            inner = _MethodType(wrapper, inner)  # a partial, without importing functools
        self.defaults["_shims_call"] = inner

    def drop(self, wrapper: "Callable[..., Any]") -> None:
        self.wrappers.remove(wrapper)
        self._link()
        while self.layers and not self.wrappers:
            self.layers.pop().remove()


@hidden_from_warnings
def _trampoline(*args: "Any", _shims_call: "Any", **kwargs: "Any") -> "Any":
    return _shims_call(*args, **kwargs)


def _trampoline_code(cells: int) -> "Any":
    """A function accepts new code only if it has as many free variables as the old."""
    if not cells:
        return _trampoline.__code__
    names = ", ".join(f"cell{number}" for number in range(cells))
    source = f"lambda {names}: lambda *args, _shims_call, **kwargs: _shims_call(*args, **kwargs) if 1 else [{names}]"
    return eval(compile(source, _trampoline.__code__.co_filename, "eval"))(*range(cells)).__code__


@hidden_from_warnings
def _pass_through(*args: "Any", **kwargs: "Any") -> "Any":
    return args[0](*args[1:], **kwargs)


def _next_in_line(owner: type, name: str) -> "Callable[..., Any]":
    """Calls an inherited method as `super()` would, so that mixins and later edits of the base still count."""

    @hidden_from_warnings
    def inherited(*args: "Any", **kwargs: "Any") -> "Any":
        return getattr(super(owner, args[0]), name)(*args[1:], **kwargs)

    return dress_as(inherited, getattr(owner, name))


def dress_as(function: "Any", original: "Any") -> "Any":
    """functools.update_wrapper, which cannot be imported while functools itself is importing collections."""
    _copy_dress(original, function)
    function.__wrapped__ = original
    # Nobody asks for the signatures of these, and reading that of a C method takes 10 ms the first time.
    if not function.__name__.startswith(("__getattr", "__dir__")):
        signature = _signature_lender()(original)
        if signature is not None:
            function.__signature__ = signature
    return function


def _copy_dress(source: "Any", target: "Any") -> None:
    for name in _DRESS:
        try:
            setattr(target, name, getattr(source, name))
        except (AttributeError, TypeError):
            pass
    vars(target).update(getattr(source, "__dict__", ()))


def _signature_lender() -> "Callable[[Any], Any]":
    if "inspect" not in sys.modules:
        return lambda original: None
    from shims.core.signatures import signature_to_lend

    return signature_to_lend


def own_attribute(owner: "Any", name: str) -> "Any":
    """The attribute as stored on this very object, not inherited and not bound, or ABSENT."""
    owner = _holder(owner, name)
    if isinstance(owner, dict):
        return owner.get(name, ABSENT)
    if not hasattr(owner, "__dict__") or hasattr(type(_in_class(type(owner), name)), "__set__"):
        return getattr(owner, name, ABSENT)
    return vars(owner).get(name, ABSENT)


def _in_class(cls: type, name: str) -> "Any":
    for base in cls.__mro__:
        if name in base.__dict__:
            return base.__dict__[name]
    return ABSENT


def _holder(owner: "Any", name: str) -> "Any":
    """A module's `__getattr__` may lie beneath a tripwire; see `startup.set_tripwire`."""
    if name == "__getattr__" and isinstance(owner, type(sys)):
        return getattr(vars(owner).get(name), "shims_beneath", owner)
    return owner


def _write(owner: "Any", name: str, value: object) -> None:
    owner = _holder(owner, name)
    if isinstance(owner, dict):
        owner.pop(name) if value is ABSENT else owner.update({name: value})
    elif value is ABSENT:
        delattr(owner, name)
    else:
        setattr(owner, name, value)
