"""The import hook: says when a watched module has been imported, and serves modules that are missing."""

import _imp
import _thread
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

    Fallback = Callable[[str], ModuleSpec | None]

# The `__path__` of a served package. Its children are looked up in `fallbacks` as "package.*".
SERVED_PATH: "list[str]" = []

fallbacks: "dict[str, list[Fallback]]" = {}
_bootstrap = sys.modules["_frozen_importlib"]
_watchers: "dict[str, list[Callable[[str], None]]]" = {}
_searching: "set[tuple[int, str]]" = set()
_executing: "set[str]" = set()
# While a module's watchers run: how long sys.modules was before the module ran.
arriving: "dict[str, int]" = {}


def watch(name: str, watcher: "Callable[[str], None]") -> None:
    """Call `watcher(name)` after each later import or reload of the module."""
    watchers = _watchers.setdefault(name, [])
    if watcher not in watchers:
        watchers.append(watcher)


def imported(name: str) -> "Any":
    """The module if it has run to its end, else None. If it is watched and under way, its watchers will run."""
    module = sys.modules.get(name)
    if module is None and name in _bootstrap._module_locks:
        _await_search(name)
        module = sys.modules.get(name)
    if module is None or name in arriving:
        return module
    if name in _executing:
        return None
    try:
        spec = object.__getattribute__(module, "__spec__")  # getattr would wake a lazy module
    except AttributeError:
        return module
    if type(module).__name__ == "_LazyModule" and spec is not None:
        if not isinstance(spec.loader, _AnnouncingLoader):
            spec.loader = _AnnouncingLoader(spec)
        return None
    if getattr(spec, "_initializing", False):
        _announce_when_initialized(spec)
        return None if spec._initializing else module
    return module


def _await_search(name: str) -> None:
    """Wait for a thread that passed this hook before `name` was watched, and is still looking for it."""
    if (_thread.get_ident(), name) not in _searching:
        _bootstrap._lock_unlock_module(name)


def _announce_when_initialized(spec: "Any") -> None:
    """For an import that went around this hook: the import system clears `_initializing` at its end."""
    spec_class = type(spec)
    if spec_class.__name__ == "WatchedSpec":
        return

    def set_attribute(self: "Any", attribute: str, value: object) -> None:
        object.__setattr__(self, attribute, value)
        if attribute == "_initializing" and not value:
            object.__setattr__(self, "__class__", spec_class)
            if self.name in sys.modules:
                _announce(self.name, 0)

    spec.__class__ = type("WatchedSpec", (spec_class,), {"__setattr__": set_attribute})


def _announce(name: str, modules_before: int) -> None:
    arriving[name] = modules_before
    try:
        for watcher in _watchers.get(name, ()):
            watcher(name)
    finally:
        arriving.pop(name, None)


class _AnnouncingLegacyLoader:
    """Stands in for a loader only until the module runs, so `__loader__` and `__spec__` end up unchanged."""

    def __init__(self, spec: "ModuleSpec") -> None:
        self._spec: "Any" = spec
        self._loader: "Any" = spec.loader

    def __getattr__(self, name: str) -> "Any":
        return getattr(object.__getattribute__(self, "_loader"), name)

    def load_module(self, name: "str | None" = None) -> "Any":
        """The old protocol: zip files use it before Python 3.10, and so does the hook of old wrapt."""
        self._spec.loader, name = self._loader, name or self._spec.name
        self._loader.load_module(name)
        _announce(name, 0)
        return sys.modules[name]


class _AnnouncingLoader(_AnnouncingLegacyLoader):
    def exec_module(self, module: "ModuleType") -> None:
        spec, name = self._spec, self._spec.name
        if spec.loader is self:
            spec.loader = self._loader
        if getattr(module, "__loader__", None) is self:
            module.__loader__ = self._loader
        if name in _executing:  # a package loads its compiled half under its own name, as OpenCV does
            self._loader.exec_module(module)
            return
        modules_before = len(sys.modules)
        _executing.add(name)
        try:
            self._loader.exec_module(module)
            arriving[name] = modules_before
        finally:
            _executing.discard(name)
        if name in sys.modules:
            _announce(name, modules_before)
        arriving.pop(name, None)


class _Finder:
    known_finders = 0

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "ModuleSpec | None":
        if len(sys.meta_path) != self.known_finders and not name.startswith("shims."):
            _without_import_lock(self._meta_path_changed)
        if name not in _watchers and name not in fallbacks and path is not SERVED_PATH:
            return None
        search = (_thread.get_ident(), name)
        if search in _searching:  # another hook asked the import system again
            return None
        _searching.add(search)
        try:
            spec = self._installed_spec(name, path, target) or _without_import_lock(
                lambda: _fallback_spec(name)
            )
        finally:
            _searching.discard(search)
        if spec is not None and name in _watchers:
            if hasattr(spec.loader, "exec_module"):
                spec.loader = _AnnouncingLoader(spec)
            elif spec.loader is not None:
                spec.loader = _AnnouncingLegacyLoader(spec)
            else:  # a namespace package
                _announce_when_initialized(spec)
        return spec

    def _installed_spec(self, name: str, path: "Any", target: "Any") -> "Any":
        for finder in list(sys.meta_path):
            if finder is not self and hasattr(finder, "find_spec"):
                spec = finder.find_spec(name, path, target)
            elif finder is not self and sys.version_info < (3, 12):
                spec = _bootstrap._find_spec_legacy(finder, name, path)
            else:
                continue
            if spec is not None:
                return spec
        return None

    def _meta_path_changed(self) -> None:
        """A finder ahead of this one could hide imports from it, so move to the front and catch up."""
        self.known_finders = len(sys.meta_path)
        if sys.meta_path[0] is not self:
            install()
            for name in list(_watchers):
                if name in sys.modules and name not in arriving and imported(name) is not None:
                    _announce(name, -1)


def _fallback_spec(name: str) -> "ModuleSpec | None":
    for key in (name, name.rpartition(".")[0] + ".*"):
        for fallback in fallbacks.get(key, ()):  # a fallback may add others as it runs
            spec = fallback(name)
            if spec is not None:
                return spec
    return None


def _without_import_lock(action: "Callable[[], Any]") -> "Any":
    """Finders run under the global import lock, and importing under it can deadlock with another thread."""
    try:
        _imp.release_lock()
    except RuntimeError:
        return action()
    try:
        return action()
    finally:
        _imp.acquire_lock()


_finder = _Finder()


def install() -> None:
    if not sys.meta_path or sys.meta_path[0] is not _finder:
        sys.meta_path[:] = [_finder] + [finder for finder in sys.meta_path if finder is not _finder]
