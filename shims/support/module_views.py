"""Lets one module show its old names to old code, and its own to today's libraries.

A layout is a table under a root module. A key "a.b" lists the modules that hold the names of `root.a.b`
("" is the root), and its children follow from theirs. A key "a.b:name" gives one name. A target is
"module", "module:attribute", or "@" and the name of another module as old code sees it.
With "()" at its end it is a function that gives the value anew at each lookup.
"""

import sys
from functools import lru_cache, partial
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any, Callable, Dict, Iterator, List, Mapping, Optional, Sequence, Tuple

from shims.tables import Edits, asking_frame, called_by_old_code, is_shims_frame

_MISSING = object()
# `object.__setattr__` refuses the modules of TensorFlow 2.5, whose class has a setter in C.
_set_class = vars(object)["__class__"].__set__
_SEEN_BY_OLD_CODE = ("__all__", "__version__", "__dict__")

_layouts: List["Layout"] = []
_known: Dict[Tuple[str, str], Tuple[Any, List["Layout"]]] = {}
_assigned: Dict[Tuple[str, str], Any] = {}
_views: Dict[str, ModuleType] = {}
_original_classes: Dict[ModuleType, type] = {}


class _Varying(partial):  # type: ignore[type-arg]
    pass


class Layout:
    """rank     the highest is asked first
    closed   old code sees none of the real module's own names
    exempt   children of the root that stay as they are
    load     imports a module for a target, and may explain a failure
    on_use   is told the dotted name of all that old code looks up under the root, once or on `each_use`
    """

    def __init__(
        self,
        root: str,
        table: Mapping[str, str],
        rank: int = 0,
        closed: bool = False,
        exempt: Sequence[str] = (),
        load: Callable[[str], Any] = import_module,
        on_use: Optional[Callable[[str], None]] = None,
        each_use: bool = False,
    ) -> None:
        self.root, self.rank, self.closed, self.load = root, rank, closed, load
        self.on_use, self.each_use = on_use, each_use
        self.exempt = [f"{root}.{child}" for child in exempt]
        self.table = {root + ("" if key[:1] in ":" else ".") + key: value for key, value in table.items()}
        self.parents = {key.partition(":")[0] for key in self.table}

    def show(self, edits: Edits) -> None:
        self.edits = edits
        _layouts.append(self)
        _layouts.sort(key=lambda layout: -layout.rank)
        _known.clear()
        edits.on_undo(self._hide)
        for name in self.parents:
            _serve_if_missing(name, edits)
        edits.on_import(self.root, lambda module, _: _give_views(self.root))

    def _hide(self) -> None:
        _layouts.remove(self)
        _known.clear()
        for module in [module for module in _original_classes if not _has_layout(module.__name__)]:
            _set_class(module, _original_classes.pop(module))
        if not _layouts:
            _assigned.clear()

    def covers(self, name: str) -> bool:
        return _within(name, self.root) and not any(_within(name, child) for child in self.exempt)

    def resolve(self, target: str) -> Any:
        if target.endswith("()"):
            return _Varying(self.resolve(target[:-2]))
        module, _, path = target.partition(":")
        value = view(module[1:]) if module[0] == "@" else self.load(module)
        for name in filter(None, path.split(".")):
            value = getattr(value, name)
        return value

    def sources(self, name: str) -> Iterator[Any]:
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
        def __getattribute__(self, name: str) -> Any:
            return getattr(module if _is_old(sys._getframe(1)) else import_module(otherwise), name)

    return Either(otherwise)


def _within(name: str, root: str) -> bool:
    return name == root or name.startswith(root + ".")


def _has_layout(name: str) -> bool:
    return any(
        layout.covers(name) and (name in layout.parents or layout.root in layout.table) for layout in _layouts
    )


def _look_up(module: str, name: str) -> Any:
    key = module, name
    if key in _assigned:
        return _assigned[key]
    known = _known.get(key)
    if known is None:
        listening = [layout for layout in _layouts if layout.on_use and layout.covers(module)]
        _tell(listening, module, name)
        known = _known[key] = _find(module, name), [layout for layout in listening if layout.each_use]
    elif known[1]:
        _tell(known[1], module, name)
    return known[0]() if type(known[0]) is _Varying else known[0]


def _tell(layouts: List[Any], module: str, name: str) -> None:
    for layout in layouts:
        layout.on_use(f"{module}.{name}")


def _find(module: str, name: str) -> Any:
    if name == "__all__":
        return [name for name in _names(module) if name[0] != "_"]
    child = f"{module}.{name}"
    for layout in [layout for layout in _layouts if layout.covers(child)]:
        value = _find_in(layout, module, name)
        if value is not _MISSING:
            if value is not _own_names(module).get(name):
                layout.edits.fired(child)
            return value
    return _MISSING


def _find_in(layout: Layout, module: str, name: str) -> Any:
    child = f"{module}.{name}"
    if f"{module}:{name}" in layout.table:
        return layout.resolve(layout.table[f"{module}:{name}"])
    if child in layout.table and child != layout.root:
        return view(child)
    for source in layout.sources(module):
        value = getattr(source, name, _MISSING)
        if isinstance(value, ModuleType) and getattr(value, "__name__", "").endswith("." + name):
            return view(child)  # other sources may add to it
        if value is not _MISSING:
            return value
    return _MISSING


def _own_names(module: str) -> Dict[str, Any]:
    real = sys.modules.get(module)
    return {} if real is None else object.__getattribute__(real, "__dict__")


def _is_closed(name: str) -> bool:
    return any(layout.closed and layout.covers(name) for layout in _layouts)


def _names(module: str) -> List[str]:
    names = set() if _is_closed(module) else set(_own_names(module))
    for layout in list(_layouts):
        for source in layout.sources(module):
            names.update(dir(source))
        for key in layout.table:
            parent, _, name = key.replace(":", ".").rpartition(".")
            if parent == module and ":" in key:
                names.add(name)
    return sorted(name for name in names if name[:2] != "__" and _look_up(module, name) is not _MISSING)


def _old_attribute(module: Any, name: str, original: Callable[[Any, str], Any]) -> Any:
    if name[:2] == "__" and name not in _SEEN_BY_OLD_CODE and name != "__internal__":
        return original(module, name)
    module_name = original(module, "__name__")
    if name == "__dict__":
        frame = sys._getframe(2)
        if asking_frame() is not frame or is_tensorflows(frame.f_globals.get("__name__")):
            return original(module, name)
        return {**original(module, name), **{key: _look_up(module_name, key) for key in _names(module_name)}}
    value = _look_up(module_name, name)
    if value is not _MISSING:
        return value
    if _is_closed(f"{module_name}.{name}"):
        raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
    return original(module, name)


def is_tensorflows(module: object) -> bool:
    """Whether the module of this name is part of TensorFlow or Keras."""
    return str(module).partition(".")[0] in ("tensorflow", "tensorflow_core", "keras", "tf_keras")


def _is_old(frame: FrameType) -> bool:
    """Shims, the import system and TensorFlow itself always see the real module."""
    if is_tensorflows(frame.f_globals.get("__name__")) or frame.f_code.co_filename.startswith("<frozen "):
        return False
    return not is_shims_frame(frame) and called_by_old_code()


class _View(ModuleType):
    def __getattribute__(self, name: str) -> Any:
        return _old_attribute(self, name, ModuleType.__getattribute__)

    def __setattr__(self, name: str, value: object) -> None:
        if name[:2] == "__":
            super().__setattr__(name, value)
        elif not isinstance(value, _View):  # the import system binds each child to its parent
            _assigned[self.__name__, name] = value

    def __delattr__(self, name: str) -> None:
        _assigned.pop((self.__name__, name), None)

    def __dir__(self) -> List[str]:
        return _names(self.__name__)


@lru_cache(maxsize=None)
def _with_two_views(original: Any) -> type:
    """Only the class of a module changes, so references taken before the patch get the old names too."""
    original_get = original.__getattribute__

    def get(self: Any, name: str) -> Any:
        return (
            _old_attribute(self, name, original_get)
            if _is_old(sys._getframe(1))
            else original_get(self, name)
        )

    def assign(self: Any, name: str, value: object) -> None:
        if name[:2] != "__" and _is_old(sys._getframe(1)) and _look_up(self.__name__, name) is not _MISSING:
            _assigned[self.__name__, name] = value
        elif not isinstance(value, _View):
            original.__setattr__(self, name, value)
            if isinstance(value, ModuleType):  # a child has just been imported
                _give_view(f"{self.__name__}.{name}")

    def remove(self: Any, name: str) -> None:
        if _assigned.pop((self.__name__, name), _MISSING) is _MISSING:
            original.__delattr__(self, name)

    def listing(self: Any) -> Any:
        return _names(self.__name__) if _is_old(sys._getframe(1)) else original.__dir__(self)

    methods = {"__getattribute__": get, "__setattr__": assign, "__delattr__": remove, "__dir__": listing}
    return type(original.__name__, (original,), {"__slots__": (), **methods})


def _give_views(root: str) -> None:
    for name in [name for name in list(sys.modules) if name.startswith(root)]:
        _give_view(name)


def _give_view(name: str) -> None:
    module = sys.modules.get(name)
    if not isinstance(module, ModuleType) or isinstance(module, _View) or module in _original_classes:
        return
    if _has_layout(name) and module.__name__ == name:
        original: Any = type(module)
        _original_classes[module] = original
        _set_class(module, _with_two_views(original))


def _serve_if_missing(name: str, edits: Edits) -> None:
    def build(wanted: str) -> Optional[Callable[[Any], None]]:
        parent, _, child = wanted.rpartition(".")
        if not called_by_old_code():
            return None
        if wanted != name and not isinstance(_look_up(parent, child), ModuleType):
            return None

        def fill(module: Any) -> None:
            module.__class__ = _View
            if wanted != name:
                edits.provide_module(wanted + ".*", build)

        return fill

    if "." in name:
        edits.provide_module(name, build)
        edits.provide_module(name + ".*", build)
