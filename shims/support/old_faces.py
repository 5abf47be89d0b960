"""Lets one module show its old names to old code, and its own to today's libraries.

A face is a table under a root module. A key "a.b" lists the modules that hold the names of `root.a.b`
("" is the root), and its children follow from theirs. A key "a.b:name" gives one name. A target is
"module", "module:attribute", or "@" and the name of another module as old code sees it.
With "()" at its end it is a function that gives the value anew at each lookup.
"""

import sys
from functools import lru_cache, partial
from importlib import import_module
from types import ModuleType

from shims.core import callers
from shims.core.messages import PACKAGE_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping, Sequence
    from types import FrameType
    from typing import Any

    from shims.core.edits import Edits

_MISSING = object()
# `object.__setattr__` refuses the modules of TensorFlow 2.5, whose class has a setter in C.
_set_class = vars(object)["__class__"].__set__
_SEEN_BY_OLD_CODE = ("__all__", "__version__", "__dict__")

_faces: "list[Face]" = []
_known: "dict[tuple[str, str], tuple[Any, list[Face]]]" = {}
_assigned: "dict[tuple[str, str], Any]" = {}
_views: "dict[str, ModuleType]" = {}
_stock_classes: "dict[ModuleType, type]" = {}


class _Varying(partial):  # type: ignore[type-arg]
    pass


class Face:
    """rank     the highest is asked first
    closed   old code sees none of the real module's own names
    exempt   children of the root that stay as they are
    load     imports a module for a target, and may explain a failure
    on_use   is told the dotted name of all that old code looks up under the root, once or on `each_use`
    """

    def __init__(
        self,
        root: str,
        table: "Mapping[str, str]",
        rank: int = 0,
        closed: bool = False,
        exempt: "Sequence[str]" = (),
        load: "Callable[[str], Any]" = import_module,
        on_use: "Callable[[str], None] | None" = None,
        each_use: bool = False,
    ) -> None:
        self.root, self.rank, self.closed, self.load = root, rank, closed, load
        self.on_use, self.each_use = on_use, each_use
        self.exempt = [f"{root}.{child}" for child in exempt]
        self.table = {root + ("" if key[:1] in ":" else ".") + key: value for key, value in table.items()}
        self.parents = {key.partition(":")[0] for key in self.table}

    def show(self, edits: "Edits") -> None:
        self.edits = edits
        _faces.append(self)
        _faces.sort(key=lambda face: -face.rank)
        _known.clear()
        edits.on_undo(self._hide)
        for name in self.parents:
            _serve_if_missing(name, edits)
        edits.on_import(self.root, lambda module, _: _give_faces(self.root))

    def _hide(self) -> None:
        _faces.remove(self)
        _known.clear()
        for module in [module for module in _stock_classes if not _has_face(module.__name__)]:
            _set_class(module, _stock_classes.pop(module))
        if not _faces:
            _assigned.clear()

    def covers(self, name: str) -> bool:
        return _within(name, self.root) and not any(_within(name, child) for child in self.exempt)

    def resolve(self, target: str) -> "Any":
        if target.endswith("()"):
            return _Varying(self.resolve(target[:-2]))
        module, _, path = target.partition(":")
        value = view(module[1:]) if module[0] == "@" else self.load(module)
        for name in filter(None, path.split(".")):
            value = getattr(value, name)
        return value

    def sources(self, name: str) -> "Iterator[Any]":
        """Lazy, so that a name is found without importing the sources behind the one that has it."""
        if self.covers(name):
            parent, _, child = name.rpartition(".")
            for source in self.sources(parent):
                inherited = getattr(source, child, None)
                if isinstance(inherited, ModuleType):
                    yield inherited
            for target in self.table.get(name, "").split():
                yield self.resolve(target)


def view(name: str) -> ModuleType:
    """The module of this name as old code sees it, whoever asks."""
    if name not in _views:
        _views[name] = _View(name)
    return _views[name]


def for_old_code(module: ModuleType, otherwise: str) -> ModuleType:
    """Stands for `module` in old code, and for the module of the other name elsewhere."""

    class Either(ModuleType):
        def __getattribute__(self, name: str) -> "Any":
            return getattr(module if _is_old(sys._getframe(1)) else import_module(otherwise), name)

    return Either(otherwise)


def _within(name: str, root: str) -> bool:
    return name == root or name.startswith(root + ".")


def _has_face(name: str) -> bool:
    return any(face.covers(name) and (name in face.parents or face.root in face.table) for face in _faces)


def _look_up(module: str, name: str) -> "Any":
    key = module, name
    if key in _assigned:
        return _assigned[key]
    known = _known.get(key)
    if known is None:
        listening = [face for face in _faces if face.on_use and face.covers(module)]
        _tell(listening, module, name)
        known = _known[key] = _find(module, name), [face for face in listening if face.each_use]
    elif known[1]:
        _tell(known[1], module, name)
    return known[0]() if type(known[0]) is _Varying else known[0]


def _tell(faces: "list[Any]", module: str, name: str) -> None:
    for face in faces:
        face.on_use(f"{module}.{name}")


def _find(module: str, name: str) -> "Any":
    if name == "__all__":
        return [name for name in _names(module) if name[0] != "_"]
    child = f"{module}.{name}"
    for face in [face for face in _faces if face.covers(child)]:
        value = _find_in(face, module, name)
        if value is not _MISSING:
            if value is not _own_names(module).get(name):
                face.edits.fired(child)
            return value
    return _MISSING


def _find_in(face: Face, module: str, name: str) -> "Any":
    child = f"{module}.{name}"
    if f"{module}:{name}" in face.table:
        return face.resolve(face.table[f"{module}:{name}"])
    if child in face.table and child != face.root:
        return view(child)
    for source in face.sources(module):
        value = getattr(source, name, _MISSING)
        if isinstance(value, ModuleType) and getattr(value, "__name__", "").endswith("." + name):
            return view(child)  # other sources may add to it
        if value is not _MISSING:
            return value
    return _MISSING


def _own_names(module: str) -> "dict[str, Any]":
    real = sys.modules.get(module)
    return {} if real is None else object.__getattribute__(real, "__dict__")


def _is_closed(name: str) -> bool:
    return any(face.closed and face.covers(name) for face in _faces)


def _names(module: str) -> "list[str]":
    names = set() if _is_closed(module) else set(_own_names(module))
    for face in list(_faces):
        for source in face.sources(module):
            names.update(dir(source))
        for key in face.table:
            parent, _, name = key.replace(":", ".").rpartition(".")
            if parent == module and ":" in key:
                names.add(name)
    return sorted(name for name in names if name[:2] != "__" and _look_up(module, name) is not _MISSING)


def _old_attribute(module: "Any", name: str, stock: "Callable[[Any, str], Any]") -> "Any":
    if name[:2] == "__" and name not in _SEEN_BY_OLD_CODE and name != "__internal__":
        return stock(module, name)
    module_name = stock(module, "__name__")
    if name == "__dict__":
        if callers.origin(sys._getframe(2))[0] != callers.OTHER:
            return stock(module, name)
        return {**stock(module, name), **{key: _look_up(module_name, key) for key in _names(module_name)}}
    value = _look_up(module_name, name)
    if value is not _MISSING:
        return value
    if _is_closed(f"{module_name}.{name}"):
        raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
    return stock(module, name)


def _is_old(frame: "FrameType") -> bool:
    kind, package = callers.origin(frame)
    if kind != callers.CARRIER:
        return callers.is_old_package(package)
    machinery = frame.f_code.co_filename.startswith((PACKAGE_FOLDER, "<frozen "))
    return not machinery and callers.called_by_old_code()


class _View(ModuleType):
    def __getattribute__(self, name: str) -> "Any":
        return _old_attribute(self, name, ModuleType.__getattribute__)

    def __setattr__(self, name: str, value: object) -> None:
        if name[:2] == "__":
            super().__setattr__(name, value)
        elif not isinstance(value, _View):  # the import system binds each child to its parent
            _assigned[self.__name__, name] = value

    def __delattr__(self, name: str) -> None:
        _assigned.pop((self.__name__, name), None)

    def __dir__(self) -> "list[str]":
        return _names(self.__name__)


@lru_cache(maxsize=None)
def _two_faced(stock: "Any") -> type:
    """Only the class of a module changes, so references taken before the patch show both faces too."""
    stock_get = stock.__getattribute__

    def get(self: "Any", name: str) -> "Any":
        return _old_attribute(self, name, stock_get) if _is_old(sys._getframe(1)) else stock_get(self, name)

    def assign(self: "Any", name: str, value: object) -> None:
        if name[:2] != "__" and _is_old(sys._getframe(1)) and _look_up(self.__name__, name) is not _MISSING:
            _assigned[self.__name__, name] = value
        elif not isinstance(value, _View):
            stock.__setattr__(self, name, value)
            if isinstance(value, ModuleType):  # a child has just been imported
                _give_face(f"{self.__name__}.{name}")

    def remove(self: "Any", name: str) -> None:
        if _assigned.pop((self.__name__, name), _MISSING) is _MISSING:
            stock.__delattr__(self, name)

    def listing(self: "Any") -> "Any":
        return _names(self.__name__) if _is_old(sys._getframe(1)) else stock.__dir__(self)

    methods = {"__getattribute__": get, "__setattr__": assign, "__delattr__": remove, "__dir__": listing}
    return type(stock.__name__, (stock,), {"__slots__": (), **methods})


def _give_faces(root: str) -> None:
    for name in [name for name in list(sys.modules) if name.startswith(root)]:
        _give_face(name)


def _give_face(name: str) -> None:
    module = sys.modules.get(name)
    if not isinstance(module, ModuleType) or isinstance(module, _View) or module in _stock_classes:
        return
    if _has_face(name) and module.__name__ == name:
        stock: "Any" = type(module)
        _stock_classes[module] = stock
        _set_class(module, _two_faced(stock))


def _serve_if_missing(name: str, edits: "Edits") -> None:
    def build(wanted: str) -> "Callable[[Any], None] | None":
        parent, _, child = wanted.rpartition(".")
        if not callers.called_by_old_code():
            return None
        if wanted != name and not isinstance(_look_up(parent, child), ModuleType):
            return None

        def fill(module: "Any") -> None:
            module.__class__ = _View
            if wanted != name:
                edits.provide_module(wanted + ".*", build)

        return fill

    if "." in name:
        edits.provide_module(name, build)
        edits.provide_module(name + ".*", build)
