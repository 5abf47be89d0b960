"""The calls of the old import protocol, on today's finders and loaders."""

import sys
from importlib import util
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, List, Optional, Tuple


def load_module(loader: Any, name: Optional[str] = None) -> ModuleType:
    """Run a module. As in a reload, one that is already imported is run again in place."""
    name = name or loader.name
    spec: Any = util.spec_from_loader(name, loader)
    fresh = util.module_from_spec(spec)
    module = sys.modules.setdefault(name, fresh)
    if module is not fresh:
        vars(module).update(vars(fresh))
    try:
        loader.exec_module(module)
    except BaseException:
        if module is fresh:
            sys.modules.pop(name, None)
        raise
    return sys.modules[name]


def find_module(finder: Any, fullname: str, path: Any = None) -> Any:
    return find_loader_and_portions(finder, fullname)[0]


def find_loader_and_portions(finder: Any, fullname: str) -> Tuple[Any, List[str]]:
    spec = finder.find_spec(fullname)
    return (spec.loader, list(spec.submodule_search_locations or [])) if spec else (None, [])


def find_module_on_path(fullname: str, path: Any = None) -> Any:
    return getattr(PathFinder.find_spec(fullname, path), "loader", None)


path_finder_find_module = staticmethod(find_module_on_path)


def find_loader(name: str, path: Any = None) -> Any:
    """`importlib.find_loader`, which imports no parent package."""
    if name in sys.modules:
        return sys.modules[name].__loader__
    if path is not None or "." in name:
        return find_module_on_path(name, path)
    return _loader_of(util.find_spec(name))


def find_loader_by_full_name(fullname: str) -> Any:
    """`pkgutil.find_loader`."""
    try:
        return _loader_of(util.find_spec(fullname))
    except (AttributeError, ImportError, TypeError, ValueError) as error:
        raise ImportError(f"Error while finding loader for {fullname!r} ({type(error)}: {error})") from error


def get_loader(module_or_name: Any) -> Any:
    module = sys.modules.get(module_or_name, module_or_name)
    if isinstance(module, str):
        return find_loader_by_full_name(module)
    return getattr(module, "__loader__", None)


class _OldLoader:
    """A loader that has only `load_module`, in today's protocol."""

    def __init__(self, old: Any) -> None:
        self.old = old

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        # The old loader makes the module itself, and the import system takes it from sys.modules.
        name = module.__spec__.name
        if getattr(module.__spec__, "_initializing", False):  # not a reload
            del sys.modules[name]
        loaded = self.old.load_module(name)
        sys.modules.setdefault(name, loaded)


def spec_for_old_loader(name: str, loader: object) -> ModuleSpec:
    adapted: Any = _OldLoader(loader)
    return ModuleSpec(name, adapted)


def _loader_of(spec: Any) -> Any:
    if spec is None:
        return None
    # The import hook's stand-in for a watched module's loader has only today's protocol.
    return getattr(spec.loader, "_loader", spec.loader)
