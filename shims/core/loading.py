"""Loads the files and plugins that register patches. A library's folder loads when the library is imported."""

import os
import sys

from shims import patches
from shims.core import audit, engine, hook, registry, settings
from shims.core.errors import PatchError
from shims.core.messages import warn
from shims.libraries import LIBRARIES
from shims.patches.python import ON_IMPORT, WHEN_MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from shims.core.record import Patch

PLUGIN_GROUP = "shims.patches"
# A longer entry_points.txt is left to importlib_metadata.
_ENTRY_POINTS_BYTES = 1 << 16

watching = False
_plugins_loaded = False
_broken: "set[str]" = set()


def watch_libraries() -> None:
    """Load each library's patches when it is imported, or now if it has been."""
    global watching
    if watching:
        return
    watching = True
    for name in WHEN_MISSING:
        hook.fallbacks.setdefault(name, []).append(_module_not_found)
    names = [name for name in (*ON_IMPORT, *LIBRARIES) if name != "python"]
    for name in names:
        hook.watch(name, _arrived)
    hook.install()
    for name in names:
        if hook.imported(name) is not None:
            _arrived(name)


def _arrived(name: str) -> None:
    if name in LIBRARIES:
        load_library(name)
    else:
        _load("python", ON_IMPORT[name].split())


def _module_not_found(name: str) -> None:
    _load("python", WHEN_MISSING[name].split())


def load_library(name: str) -> None:
    _load(LIBRARIES[name].folder, files_in(LIBRARIES[name].folder))


def files_in(folder: str) -> "list[str]":
    """The patch files in a folder of shims.patches."""
    path = os.path.join(patches.__path__[0], folder)
    try:
        files = [name[:-3] for name in os.listdir(path) if name.endswith(".py")]
    except OSError:  # shims runs from a zip file
        import pkgutil

        files = [module.name for module in pkgutil.iter_modules([path]) if not module.ispkg]
    return sorted(file for file in files if file[0] not in "_.")


def load_all(prefix: str = "") -> None:
    """Load every patch, or those whose names start with this word. No library is imported."""
    for library in LIBRARIES.values():
        if prefix in ("", library.prefix):
            load_library(library.name)
    load_plugins()


def matching(pattern: str) -> "list[Patch]":
    """The patches and caveats that a name or glob stands for, loading no more than it takes to find them."""
    word = pattern.split("-")[0]
    if pattern not in engine.entries:
        load_all("" if settings.is_glob(word) else word)
    if not _registered(pattern):
        load_all()
    return _registered(pattern)


def _registered(pattern: str) -> "list[Patch]":
    return [entry.patch for name, entry in list(engine.entries.items()) if settings.matches(name, [pattern])]


def _load(folder: str, files: "Iterable[str]") -> None:
    modules = [f"shims.patches.{folder}.{file}" for file in files]
    _settle([entry for module in modules for entry in _load_source(module, __import__, module)])


def _settle(entries: "list[engine.Entry]") -> None:
    for entry in engine.periods_last(entries):
        engine.settle(entry, wait=False)


def _load_source(source: str, action: "Callable[[Any], object]", argument: object) -> "list[engine.Entry]":
    if source in _broken:
        return []
    try:
        return engine.register_together(lambda: action(argument))
    except PatchError:
        raise
    except (Exception, SystemExit) as error:
        _broken.add(source)
        problem = f"{source} could not be loaded: {type(error).__name__}: {error}"
        audit.record(source, "failed", "", "", problem)
        if settings.current.strict:
            raise PatchError(problem) from error
        warn(problem)
        return []


def load_plugins() -> None:
    global _plugins_loaded
    if _plugins_loaded:
        return
    _plugins_loaded = True
    if not any(map(_may_hold_a_plugin, sys.path)):
        return
    import importlib_metadata

    seen = set()
    for distribution in importlib_metadata.distributions():
        try:
            entry_points = [point for point in distribution.entry_points if point.group == PLUGIN_GROUP]
        except Exception:  # some unrelated distribution's metadata is damaged
            continue
        for entry_point in entry_points:
            if entry_point.value not in seen:
                seen.add(entry_point.value)
                source = f"plugin {entry_point.name} ({entry_point.value})"
                _settle(_load_source(source, _load_plugin, entry_point))


def _load_plugin(entry_point: "Any") -> None:
    target = entry_point.load()
    # An entry point may name a function that registers the patches, or a patch's own function.
    if callable(target) and all(patch.function is not target for patch in registry.patches.values()):
        target()


def _may_hold_a_plugin(place: str) -> bool:
    """A look at one entry of sys.path, far cheaper than importing importlib_metadata."""
    standard = os.path.dirname(os.__file__)
    if place in (standard, standard + os.sep + "lib-dynload"):
        return False
    try:
        folders = [entry for entry in os.listdir(place or ".") if entry[-5:] in ("-info", "-INFO")]
    except (OSError, TypeError, ValueError):
        return isinstance(place, str) and os.path.isfile(place)  # a zip or an egg
    paths = (f"{place or '.'}/{folder}/entry_points.txt" for folder in folders)
    # Most distributions have no such file, and an exception costs more than asking.
    return any(os.access(path, os.R_OK) and _names_plugin_group(path) for path in paths)


def _names_plugin_group(path: str) -> bool:
    try:
        with open(path, "rb", buffering=0) as file:
            text = file.read(_ENTRY_POINTS_BYTES)
    except OSError:
        return False
    return PLUGIN_GROUP.encode() in text or len(text) == _ENTRY_POINTS_BYTES
