"""Serves removed attributes on a failed lookup, so they stay out of `dir()` and never shadow anything."""

import _thread
import sys

from shims import UnsupportedError
from shims.core import callers
from shims.core.hook import hidden_from_warnings
from shims.core.rows import Module, Unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shims.core.edits import Edits
    from shims.core.rows import Name, Row

_values: "dict[Row, Any]" = {}
_ModuleType = type(sys)


def install(owner: "Any", rows: "dict[str, Any]", edits: "Edits") -> None:
    hidden = {}
    for name, row in rows.items():
        if getattr(row, "stub", False):
            edits.set(owner, name, _stub_replacement(name, row, edits))
        elif getattr(row, "on_class", False):
            if not any(name in vars(base) for base in owner.__mro__):
                edits.set(owner, name, _ClassAttribute(name, row, edits))
        else:
            hidden[name] = row
    if any(getattr(row, "on_class", False) for row in rows.values()):
        edits.wrap(owner, "__dir__", _listing_without_restored_names)
    if hidden and isinstance(owner, type):
        _serve_on_instances(owner, hidden, edits)
    elif hidden:
        _serve_on_module(owner, hidden, edits)


def granted(row: "Row", edits: "Edits", log: bool = True) -> bool:
    """Whether the asking code gets the removed thing. Today's libraries' feature checks do not."""
    from shims.core import probes

    frame = callers.asking_frame()
    checking = frame is not None and probes.is_feature_check(frame)
    if frame is not None and checking and (isinstance(row, Unsupported) or probes.is_todays_library(frame)):
        return False
    if log:
        edits.fired(row.api, "" if checking else row.removed)
    return True


def _value(row: "Any") -> "Any":
    if isinstance(row, Module):
        return row.resolve(row.place)
    if row not in _values:
        _values[row] = _placeholder(row) if isinstance(row, Unsupported) else row.resolve(row.target)
    return _values[row]


def _placeholder(row: Unsupported) -> type:
    """A class, so that old code can still import it, subclass it and test for it."""

    def refuse(*args: object, **kwargs: object) -> None:
        raise UnsupportedError(
            f"{row.api} was removed in {row.removed}, and shims cannot restore it: {row.why}"
        )

    def attribute(cls: type, name: str) -> None:
        if name.startswith("_"):
            raise AttributeError(name)
        refuse()

    metaclass = type("Unsupported", (type,), {"__getattr__": attribute, "__getitem__": refuse})
    return metaclass(row.api.rpartition(".")[2], (), {"__new__": refuse})


def _bound(row: "Name", instance: object, owner: type) -> "Any":
    value = _value(row)
    return value.__get__(instance, owner) if hasattr(type(value), "__get__") else value


def _stub_replacement(name: str, row: "Name", edits: "Edits") -> "Any":
    def restored(*args: "Any", **kwargs: "Any") -> "Any":
        edits.fired(row.api, row.removed)
        return _value(row)(*args, **kwargs)

    restored.__module__, restored.__qualname__ = row.place.split(":")
    restored.__name__ = name
    return restored


def give_module_getattr(module: "Any", edits: "Edits") -> None:
    """Python 3.6 does not call a module's own `__getattr__`."""
    if sys.version_info < (3, 7) and type(module) is _ModuleType:

        def forward(self: "Any", name: str) -> "Any":
            return vars(self)["__getattr__"](name)

        edits.set(module, "__class__", type("module", (_ModuleType,), {"__getattr__": forward}))


def _serve_on_module(module: "Any", rows: "dict[str, Any]", edits: "Edits") -> None:
    @hidden_from_warnings
    def serve(stock: "Any", name: str) -> "Any":
        row = rows.get(name)
        # Before the library's own hook, which may warn about the name before it raises.
        if row is not None and granted(row, edits, log=not isinstance(row, Module)):
            return _value(row)
        return stock(name)

    @hidden_from_warnings
    def missing(name: str) -> "Any":
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    missing.__module__ = module.__name__  # libraries check that what a module holds is its own
    missing.__name__ = missing.__qualname__ = "__getattr__"
    edits.wrap(module, "__getattr__", serve, absent=missing)
    give_module_getattr(module, edits)


def _serve_on_instances(cls: type, rows: "dict[str, Any]", edits: "Edits") -> None:
    own = vars(cls).get("__getattr__")
    heir_of: "Any" = (
        None if own else next((base for base in cls.__mro__ if "__getattr__" in vars(base)), None)
    )

    # One frame, where `edits.wrap` takes three: each `frame.column` comes through here.
    @hidden_from_warnings
    def serve(instance: "Any", name: str) -> "Any":
        if heir_of is not None and type(instance) is cls and name not in rows:
            return heir_of.__getattr__(instance, name)  # far cheaper than through `super` and `try`
        try:  # data wins, such as a column with this name
            if own is not None:
                return own(instance, name)
            later: "Any" = getattr(super(cls, instance), "__getattr__", None)
            # Looking again raises the stock error, or the one from a property that Python has dropped.
            return later(name) if later else instance.__getattribute__(name)
        except AttributeError:
            if name not in rows or not (edits.active and granted(rows[name], edits)):
                raise
        return _bound(rows[name], instance, type(instance))

    serve.__name__, serve.__module__ = "__getattr__", cls.__module__
    serve.__qualname__ = cls.__qualname__ + ".__getattr__"
    serve.__doc__ = getattr(cls, "__getattr__", serve).__doc__
    edits.set(cls, "__getattr__", serve)


def _listing_without_restored_names(stock: "Any", instance: object) -> "list[str]":
    namespaces = [vars(base) for base in reversed(type(instance).__mro__)]
    found = {name: value for namespace in namespaces for name, value in namespace.items()}
    own = getattr(instance, "__dict__", ())
    return [name for name in stock(instance) if name in own or type(found.get(name)) is not _ClassAttribute]


class _ClassAttribute:
    def __init__(self, name: str, row: "Name", edits: "Edits") -> None:
        self.name, self.row, self.edits = name, row, edits
        self.seeking_data: "set[tuple[int, int]]" = set()

    def __get__(self, instance: "Any", owner: type) -> "Any":
        lookup = _thread.get_ident(), id(instance)
        # A `__getattr__` often ends by asking the class again, which leads back here.
        asked_again = lookup in self.seeking_data
        if instance is not None and hasattr(owner, "__getattr__") and not asked_again:
            self.seeking_data.add(lookup)
            try:
                return instance.__getattr__(self.name)
            except AttributeError:
                pass
            finally:
                self.seeking_data.discard(lookup)
        if not asked_again and granted(self.row, self.edits):
            return _bound(self.row, instance, owner)
        subject = f"type object {owner.__name__!r}" if instance is None else f"{owner.__name__!r} object"
        raise AttributeError(f"{subject} has no attribute {self.name!r}")
