"""Removed attributes. They are served on a failed lookup, so they stay out of `dir()` and shadow nothing."""

import _thread
import sys

from shims.core import age, feature_checks
from shims.core.layers import ABSENT, in_class
from shims.core.placeholders import placeholder
from shims.core.rules.rule import GAP, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits

_ModuleType = type(sys)
# The name under which a library speaks of itself in its own errors.
_NICKNAMES = {"numpy": "np"}


class Name(Rule):
    """A removed attribute of a module or class. For a class the target is a function or a property.

    stub      the name still exists, but only raises
    on_class  needed as `Class.name` or through `super()`, or the class is too hot for a `__getattr__`,
              which slows every attribute. The price is that it shows in `dir(Class)`
    """

    _value = ABSENT

    def __init__(
        self,
        place: str,
        target: "Any",
        removed: str,
        stub: bool = False,
        on_class: bool = False,
        public: str = "",
        versions: str = "",
    ) -> None:
        super().__init__(place, removed, versions, public)
        self.target, self.stub, self.on_class = target, stub, on_class

    @property
    def edited(self) -> str:
        return self.path.rpartition(".")[0]

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        owner, name = self.owner_name, self.name
        if self.stub:
            yield f"is now removed{GAP}{self.api}", self.api
        elif owner:
            yield f"'{owner}' object has no attribute '{name}'", owner, name
            yield f"type object '{owner}' has no attribute '{name}'", owner, name
        else:
            yield from _missing_from_module(self.module, name)
            if "." in self.public:
                yield from _missing_from_module(*self.public.rsplit(".", 1))

    def value(self) -> "Any":
        if self._value is ABSENT:
            self._value = self.resolve(self.target)
        return self._value

    def decide(self, edits: "Edits") -> bool:
        """Whether the code that is looking the name up gets it."""
        return edits.serves_frame(_looker(), AttributeError, self.removed, self.api, lookup=True)

    def granted(self, edits: "Edits") -> bool:
        served = self.decide(edits)
        if served:
            edits.fired(self.api, self.removed)
        return served

    def install(self, owner: "Any", rows: "list[Name]", edits: "Edits") -> None:
        hidden = {}
        for row in rows:
            if row.stub:
                edits.wrap(owner, row.name, _instead_of_stub(row, edits))
            elif not row.on_class:
                hidden[row.name] = row
            elif in_class(owner, row.name) is ABSENT:
                edits.set(owner, row.name, _ClassAttribute(row, edits))
        if any(row.on_class for row in rows):
            edits.wrap(owner, "__dir__", _listing_without_restored_names)
        if hidden and isinstance(owner, type):
            _serve_on_instances(owner, hidden, edits)
        elif hidden:
            _serve_on_module(owner, hidden, edits)


class Unsupported(Name):
    """A removed name that cannot come back. Importing it works; using it raises, and says why."""

    def __init__(self, place: str, why: str, removed: str, versions: str = "") -> None:
        super().__init__(place, None, removed, versions=versions)
        self.why = why

    @property
    def effect(self) -> str:
        return f"cannot be restored: {self.why}"

    def value(self) -> "Any":
        if self._value is ABSENT:
            reason = f"it was removed in {self.removed}; {self.why}"
            self._value = placeholder(self.api, reason, with_members=False)
        return self._value

    def granted(self, edits: "Edits") -> bool:
        """Even under a period, code that can do without the name is better off without it."""
        return not feature_checks.is_checked(AttributeError, _looker(), lookup=True) and super().granted(
            edits
        )


def _looker() -> "Any":
    """The frame that asked for an attribute. Another `__getattr__` may have passed the question on."""
    frame = age.asking_frame()
    while frame is not None and frame.f_back is not None:
        if not frame.f_code.co_name.startswith("__getattr") and age.source_of(frame).role >= age.LIBRARY:
            break
        frame = frame.f_back
    return frame


def _missing_from_module(module: str, name: str) -> "Iterator[tuple[str, ...]]":
    yield f"module '{module}' has no attribute '{name}'", name
    yield f"cannot import name '{name}' from '{module}'", name
    yield f"Can't get attribute '{name}' on <module '{module}'", name
    yield f"No {module} attribute {name}", name  # lazy_loader's words
    if "." in module:
        yield f"`{module}` has no attribute `{name}`", name  # SciPy's, for a namespace on its way out
    if module in _NICKNAMES:
        spoken = f"{_NICKNAMES[module]}.{name}"
        yield f"`{spoken}` was removed", spoken


def _bound(row: Name, instance: object, owner: type) -> "Any":
    value = row.value()
    return value.__get__(instance, owner) if hasattr(type(value), "__get__") else value


def _instead_of_stub(row: Name, edits: "Edits") -> "Callable[..., Any]":
    def restored(*args: "Any", **kwargs: "Any") -> "Any":
        try:
            return args[0](*args[1:], **kwargs)
        except Exception as error:
            if not edits.serves_frame(age.asking_frame(), type(error), row.removed, row.api):
                raise
        edits.fired(row.api, row.removed)
        return row.value()(*args[1:], **kwargs)

    return restored


def wrap_module_getattr(edits: "Edits", module: "Any", wrapper: "Callable[[Any, str], Any]") -> None:
    """Have `wrapper(original, name)` answer for the attributes that the module lacks."""

    def missing(name: str) -> "Any":
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    missing.__module__ = module.__name__  # libraries check that what a module holds is its own
    missing.__name__ = missing.__qualname__ = "__getattr__"
    edits.wrap(module, "__getattr__", wrapper, absent=missing)
    give_module_getattr(module, edits)


def give_module_getattr(module: "Any", edits: "Edits") -> None:
    """Python 3.6 does not call a module's own `__getattr__`."""
    if sys.version_info < (3, 7) and type(module) is _ModuleType:

        def forward(self: "Any", name: str) -> "Any":
            return vars(self)["__getattr__"](name)

        edits.set(module, "__class__", type("module", (_ModuleType,), {"__getattr__": forward}))


def _serve_on_module(module: "Any", rows: "dict[str, Name]", edits: "Edits") -> None:
    def serve(original: "Any", name: str) -> "Any":
        row = rows.get(name)
        # Before the library's own hook, which may warn about the name before it raises.
        return row.value() if row is not None and row.granted(edits) else original(name)

    wrap_module_getattr(edits, module, serve)


def _serve_on_instances(cls: type, rows: "dict[str, Name]", edits: "Edits") -> None:
    def serve(original: "Any", instance: "Any", name: str) -> "Any":
        try:  # data wins, such as a column with this name
            return original(instance, name)
        except AttributeError:
            if name not in rows or not rows[name].granted(edits):
                raise
        return _bound(rows[name], instance, type(instance))

    def missing(instance: "Any", name: str) -> "Any":
        later = getattr(super(cls, instance), "__getattr__", None)
        # Looking again raises the original error, or the one from a property that Python has dropped.
        return later(name) if later else instance.__getattribute__(name)

    missing.__name__, missing.__module__ = "__getattr__", cls.__module__
    missing.__qualname__ = cls.__qualname__ + ".__getattr__"
    edits.wrap(cls, "__getattr__", serve, absent=missing)


def _listing_without_restored_names(original: "Any", instance: object) -> "list[str]":
    namespaces = [vars(base) for base in reversed(type(instance).__mro__)]
    found = {name: value for namespace in namespaces for name, value in namespace.items()}
    own = getattr(instance, "__dict__", ())
    return [
        name for name in original(instance) if name in own or type(found.get(name)) is not _ClassAttribute
    ]


class _ClassAttribute:
    def __init__(self, row: Name, edits: "Edits") -> None:
        self.name, self.row, self.edits = row.name, row, edits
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
        # A library that goes through `dir(Class)` must get all that is listed, and makes no use of it.
        listed = instance is None and age.is_in_library(_looker(), self.edits.patch.framework)
        if not asked_again and (listed or self.row.granted(self.edits)):
            return _bound(self.row, instance, owner)
        subject = f"type object {owner.__name__!r}" if instance is None else f"{owner.__name__!r} object"
        raise AttributeError(f"{subject} has no attribute {self.name!r}")
