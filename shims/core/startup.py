"""Arms the hooks while loading as little as possible: the engine waits until a patch could matter.

The name of a file in patches/python says when it is needed, and patches/__init__.py lists the modules:

    <module>_names.py    when an attribute of the module is not found
    <module>_module.py   when the module is not found
    meta_path.py         when a finder without `find_spec` is installed
    <module>_<other>.py  when the module is imported

In every folder, `*_period.py` waits for a period to be set, and `caveats.py` for a command that lists them.
"""

import atexit
import os
import sys
import time  # noqa: F401  The engine needs it, and must not set off the hook while it is half imported.

from shims import patches
from shims.core import hook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PLUGIN_GROUP = "shims.patches"
# A longer entry_points.txt is left to importlib_metadata.
_ENTRY_POINTS_BYTES = 1 << 16
_HAS_MODULE_GETATTR = sys.version_info >= (3, 7)

# Relative paths in the settings start here, wherever the program goes later.
try:
    first_folder = os.getcwd()
except OSError:
    first_folder = ""
defaults_wanted = False
_period_patches_wanted = False
_watching = False
_lazy = False
# False once a request or a setting may concern a framework that would be on standby.
standby_allowed = True
_tripwires: "dict[Callable[[], None], str]" = {}


def arm() -> None:
    global defaults_wanted
    defaults_wanted = True
    configured = is_configured()
    if configured or "shims.core.engine" in sys.modules or plugins_installed():
        from shims.core import requests

        requests.reconsider()
    watch_frameworks(lazy=not configured)


def is_configured() -> bool:
    return "\0SHIMS_" in "\0".join(("", *os.environ)).upper()


def load_period_patches() -> None:
    global _period_patches_wanted
    _period_patches_wanted = True
    for name, (folder, _, _) in patches.FRAMEWORKS.items():
        if name == "python" or name in sys.modules:
            _load(folder, [file for file in files_in(folder) if file.endswith("_period")])


def watch_frameworks(lazy: bool = False) -> None:
    """Load each framework's patches when it is imported, or now if it has been."""
    global _watching, _lazy
    if _watching:
        return
    _watching, _lazy = True, lazy
    atexit.register(_at_exit)
    hook.meta_path_listeners.append(_check_for_old_finders)
    for name in patches.PYTHON_MODULES:
        hook.fallbacks.setdefault(name, []).append(_module_not_found)
    names = [name for name in patches.FRAMEWORKS if name != "python"]
    for table in (patches.PYTHON_NAMES, patches.PYTHON_OTHERS):
        names += [name for name, minor in table.items() if not lazy or minor <= sys.version_info[1]]
    for name in names:
        hook.watch(name, _arrived)
    hook.install()
    for name in names:
        if hook.imported(name) is not None:
            _arrived(name)


def files_in(folder: str) -> "list[str]":
    """The patch files in a folder of shims.patches. Those that start with `_` hold code for later."""
    path = os.path.join(patches.__path__[0], folder)
    try:
        files = [name[:-3] for name in os.listdir(path) if name.endswith(".py")]
    except OSError:  # shims runs from a zip file
        import pkgutil

        files = [module.name for module in pkgutil.iter_modules([path])]
    return sorted(file for file in files if file[0] not in "_.")


def plugins_installed() -> bool:
    """Whether any distribution names the plugin group. Far cheaper than importing importlib_metadata."""
    standard = os.path.dirname(os.__file__)
    for place in sys.path:
        if place in (standard, standard + os.sep + "lib-dynload"):
            continue
        try:
            folders = [entry for entry in os.listdir(place or ".") if entry[-5:] == "-info"]
        except (OSError, TypeError, ValueError):
            continue
        for folder in folders:
            path = f"{place or '.'}/{folder}/entry_points.txt"
            # Most distributions have no such file, and an exception costs more than asking.
            if os.access(path, os.R_OK) and _names_plugin_group(path):
                return True
    return False


def _names_plugin_group(path: str) -> bool:
    try:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            text = os.read(descriptor, _ENTRY_POINTS_BYTES)
        finally:
            os.close(descriptor)
    except OSError:
        return False
    return PLUGIN_GROUP.encode() in text or len(text) == _ENTRY_POINTS_BYTES


def _load(folder: str, files: "list[str]") -> None:
    from shims.core import requests

    requests.load(folder, files)


def _arrived(name: str) -> None:
    if name in patches.FRAMEWORKS:
        if name in patches.STANDBY and _may_stand_by():
            from shims.core import standby

            standby.begin(name)
        else:
            load_framework(name)
    if name in patches.PYTHON_NAMES:
        file = name + "_names"
        if _lazy and _HAS_MODULE_GETATTR and "shims.patches.python." + file not in sys.modules:
            set_tripwire(sys.modules[name], "python", lambda: _load("python", [file]))
        else:
            _load("python", [file])
    if name in patches.PYTHON_OTHERS:
        files = [file for file in files_in("python") if file.rpartition("_")[0] == name]
        _load("python", [file for file in files if not file.endswith(("_names", "_module", "_period"))])


def _may_stand_by() -> bool:
    return _lazy and _HAS_MODULE_GETATTR and standby_allowed and not is_configured()


def load_framework(name: str) -> None:
    folder = patches.FRAMEWORKS[name][0]
    _load(folder, [file for file in files_in(folder) if _is_needed_now(file)])


def _is_needed_now(file: str) -> bool:
    return file != "caveats" and (_period_patches_wanted or not file.endswith("_period"))


def set_tripwire(module: "Any", framework: str, load: "Callable[[], None]") -> None:
    """Put off `load` until an attribute of the module is not found.

    Edits to the module's `__getattr__` go beneath the tripwire, so no thread meets them half made.
    """
    namespace = vars(module)
    if hasattr(namespace.get("__getattr__"), "shims_beneath"):
        return
    beneath = {"__getattr__": namespace["__getattr__"]} if "__getattr__" in namespace else {}

    def disarm() -> None:
        if _tripwires.pop(disarm, None) and namespace.get("__getattr__") is tripwire:
            namespace.update(beneath) if beneath else namespace.pop("__getattr__")

    @hook.hidden_from_warnings
    def tripwire(name: str) -> "Any":
        # A name in `__all__` is one that the module itself loads lazily.
        if disarm in _tripwires and not name.startswith("__") and name not in namespace.get("__all__", ()):
            load()
            from shims.core import engine

            engine.await_other_threads(framework)
            disarm()
            if name in namespace:
                return namespace[name]
        if beneath:
            return beneath["__getattr__"](name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    tripwire.__module__ = module.__name__  # libraries check that what a module holds is its own
    vars(tripwire)["shims_beneath"] = beneath
    _tripwires[disarm] = framework
    namespace["__getattr__"] = tripwire


def disarm_tripwires(framework: str) -> None:
    """For when all of the framework's patches have been loaded."""
    for disarm, whose in list(_tripwires.items()):
        if whose == framework:
            disarm()


def _module_not_found(name: str) -> None:
    _load("python", [name + "_module"])


def _check_for_old_finders() -> None:
    if sys.version_info >= (3, 12) and not all(hasattr(finder, "find_spec") for finder in sys.meta_path):
        _load("python", ["meta_path"])


def _at_exit() -> None:
    if "shims.core.engine" in sys.modules or getattr(sys, "last_value", None) is not None:
        from shims.core import farewell

        farewell.say()
