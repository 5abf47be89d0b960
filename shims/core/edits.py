"""What a patch's function is given: edits that can be undone, and its line to the audit log."""

import _thread
import sys

from shims.core import age, aliases, audit, feature_checks, hook, period, settings, versions
from shims.core.layers import ABSENT, PATIENCE_SECONDS, CodeLayer, Exclusive, Layer, WrapLayer
from shims.core.messages import say, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import FrameType
    from typing import Any

    from shims.core.record import Patch

# For each framework, the earliest release that removed something which this program would have crashed on.
earliest_removal: "dict[str, str]" = {}
# The last removed thing that code was denied because it checks for it: its name, library, release and asker.
withheld: "list[tuple[str, str, str, age.Source]]" = []
_ModuleType = type(sys)
_awaiting: "dict[str, list[_Deferred]]" = {}


class Edits:
    def __init__(self, patch: "Patch", version: str, on_failure: "Callable[[Exception], None]") -> None:
        self.patch = patch
        #: The framework's version as text, and as numbers to compare: `edits.release >= (2, 6)`.
        self.version = version
        self.release = versions.installed_release(version) + (0, 0)
        self._on_failure = on_failure
        self._undo: "list[Callable[[], object]]" = []
        self._wrapped: "list[WrapLayer]" = []
        self._rebound = 0
        self._told: "set[str]" = set()
        #: False once the patch is reverted.
        self.active = True

    def set(self, owner: "Any", name: str, value: object) -> None:
        """Set an attribute of a module, class or object, or an item of a dict."""
        self._add(Layer(owner, name, value), owner, name)

    def wrap(
        self,
        owner: "Any",
        name: str,
        wrapper: "Callable[..., Any]",
        in_place: bool = False,
        absent: "Callable[..., Any] | None" = None,
    ) -> None:
        """Make `owner.name(...)` call `wrapper(original, ...)`, under all the names that the function has.

        For a method, `self` is the first argument after `original`. `in_place` swaps the code of the
        function instead, for one whose identity matters, such as a key in a dispatch table.
        `absent` is the original to use if the owner has no such function.
        """
        wrapper = age.as_patch_code(wrapper, name)
        if in_place:
            self._add(CodeLayer(getattr(owner, name), wrapper), owner, name)
            return
        layer = WrapLayer(owner, name, wrapper, absent)
        self._add(layer, owner, name)
        if isinstance(owner, _ModuleType) and not name.startswith("__"):
            self._wrapped.append(layer)

    def on_import(self, module: str, function: "Callable[[Any, Edits], object]") -> None:
        """Call `function(module, edits)` once that module is imported, or now if it is. It is not imported."""
        deferred = _Deferred(self, module, function)
        _awaiting.setdefault(module, []).append(deferred)
        self.on_undo(deferred.cancel)
        hook.watch(module, _module_arrived)
        hook.install()
        deferred.run()

    def put_off(self, function: "Callable[[Any, Edits], object]") -> "Callable[[], None]":
        """Call `function(framework, edits)` when the result is first called, so that the import pays nothing.

        It is called at once if the framework was imported earlier, since its objects may be in use.
        """
        framework, lock, pending = self.patch.framework, _thread.RLock(), [function]
        done = hook.arriving.get(framework, 0) <= 0

        def run() -> None:
            nonlocal done
            if done or not lock.acquire(timeout=PATIENCE_SECONDS):  # a fork may have taken its holder
                return
            try:
                if pending and self.active:
                    self.on_import(framework, pending.pop())
                    done = True
            except Exception as error:
                self._on_failure(error)
            finally:
                lock.release()

        if done:
            self.on_import(framework, function)
        return run

    def provide_module(self, name: str, build: "Callable[[str], Any]") -> None:
        """Serve a module that is not installed. `name` may end in ".*" for the children of a served one.

        `build(name)` returns None to decline, or a function that fills the new, empty module.
        """

        def fallback(wanted: str) -> "ModuleSpec | None":
            fill = build(wanted)
            if fill is None:
                return None
            from importlib.machinery import ModuleSpec

            loader: "Any" = _ServedLoader(fill, self)
            spec = ModuleSpec(wanted, loader, origin=f"shims patch {self.patch.name}")
            spec.submodule_search_locations = hook.SERVED_PATH
            return spec

        hook.fallbacks.setdefault(name, []).append(fallback)
        self.on_undo(lambda: hook.fallbacks[name].remove(fallback))
        hook.install()

    def on_undo(self, action: "Callable[[], object]") -> None:
        """Undo a change that is not an attribute, such as a call to the framework's own registry."""
        self._undo.append(action)

    def fired(self, detail: str, removed: str = "") -> bool:
        """Log that the patch changed an outcome. True the first time for this text at this user's line.

        `removed` is the release from which on the call fails without shims. It dates the code.
        """
        file, line = age.user_line()
        framework = self.patch.framework
        if removed and earliest_removal.get(framework) != removed:
            earliest = min(removed, earliest_removal.get(framework, removed), key=versions.release)
            earliest_removal[framework] = earliest
        return audit.fired(self.patch.name, framework, self.version, detail, file, line)

    def tell(self, message: str) -> None:
        """Log a choice made on the user's behalf, and say it once on stderr."""
        self.fired(message)
        if message not in self._told and len(self._told) < audit.MAX_SITES:
            self._told.add(message)
            say(f"{message} [{self.patch.name}]")

    def warn(self, message: str) -> None:
        """Log what the patch could not undo, and warn of it once for each of the user's lines."""
        if self.fired(message):
            warn(message)

    def serves(self, error: "type[BaseException]", removed: str, *through: str) -> bool:
        """Whether the current call gets what was removed, where without shims it would get `error`."""
        return self.serves_frame(age.asking_frame(*through), error, removed)

    def serves_frame(
        self,
        asker: "FrameType | None",
        error: "type[BaseException]",
        removed: str,
        api: str = "",
        probed: bool = False,
        **how: bool,
    ) -> bool:
        """Old code under a period gets the old answer. Otherwise only a program that would die is served."""
        library = self.patch.framework
        if period.written_before(library, removed):
            if age.is_old(asker):
                return True
        elif self.patch.kind == "period" and period.current is not None and period.current.dates(library):
            return settings.matches(self.patch.name, settings.current.enable) and age.is_old(asker)
        if self.patch.kind == "period" and not age.is_old(asker):
            return False
        if not probed and not feature_checks.is_checked(error, asker, **how):
            return True
        if api and removed and asker is not None and age.source_of(asker).role == age.OTHER:
            withheld[:] = [(api, library, removed, age.source_of(asker))]
        return False

    def run(self, module: "Any") -> None:
        if self.patch.rows:
            self.patch.install_rows(self)
        if self.patch.function is not None:
            age.as_patch_code(self.patch.function)(module, self)
        self._rebind(self.patch.framework)

    def undo(self) -> None:
        self.active = False
        with Exclusive():  # so that no layer comes or goes before the aliases have followed
            while self._undo:
                try:
                    self._undo.pop()()
                except Exception as error:  # the rest must still be put back
                    say(f"{self.patch.name} could not undo one edit: {type(error).__name__}: {error}")
            self._unbind()

    def _unbind(self) -> None:
        if self._wrapped:
            back = {
                id(layer.installed): (layer.name, layer.installed, layer.original) for layer in self._wrapped
            }
            for key, (name, installed, original) in back.items():
                while id(original) in back:  # wrapped twice by this patch
                    original = back[id(original)][2]
                back[key] = name, installed, original
            aliases.rebind(back, "", undoing=True)

    def _add(self, layer: "Layer | CodeLayer", owner: "Any", name: str) -> None:
        self._undo.append(layer.remove)
        audit.debug(f"{self.patch.name} edits {getattr(owner, '__name__', type(owner).__name__)}.{name}")

    def _rebind(self, module: str) -> None:
        layers, self._rebound = self._wrapped[self._rebound :], len(self._wrapped)
        if layers:
            with Exclusive():
                forward = {
                    id(each.original): (each.name, each.original, each.outermost())
                    for each in reversed(layers)
                }
                aliases.rebind(forward, module.split(".")[0], self._first_suspect(module))

    def _first_suspect(self, module: str) -> int:
        """While the import that brought the module is ending, only what it imported can hold a stale name."""
        first = hook.arriving.get(module, hook.arriving.get(module.split(".")[0]))
        if first is None:
            first = hook.arriving.get(self.patch.framework, 0)
            first = first if module in list(sys.modules)[first:] else 0
        return max(first - 50, 1) if first > 0 else 0  # some modules leave sys.modules again

    def _child(self) -> "Edits":
        child = Edits(self.patch, self.version, self._on_failure)
        child._told = self._told
        return child


class _Deferred:
    """Edits to one module, made again if it is reloaded or imported anew."""

    def __init__(self, parent: Edits, name: str, function: "Callable[[Any, Edits], object]") -> None:
        self.parent, self.name, self.function = parent, name, function
        self.edits: "Edits | None" = None
        self.runs: "dict[tuple[int, int], object]" = {}

    def run(self) -> None:
        module = hook.imported(self.name)
        if module is None or not self.parent.active:
            return
        arrival = (module, getattr(module, "__spec__", None))
        key = id(arrival[0]), id(arrival[1])
        if self.runs.setdefault(key, arrival) is not arrival:  # atomic, so two threads cannot both run it
            return
        self.runs = {key: arrival}
        if self.edits is not None:
            self.edits.undo()
        edits = self.edits = self.parent._child()
        self.function(module, edits)
        edits._rebind(self.name)
        if not self.parent.active:  # reverted by another thread meanwhile
            edits.undo()

    def cancel(self) -> None:
        _awaiting[self.name].remove(self)
        if self.edits is not None:
            self.edits.undo()


def _module_arrived(name: str) -> None:
    for deferred in list(_awaiting.get(name, ())):
        try:
            deferred.run()
        except Exception as error:
            deferred.parent._on_failure(error)


class _ServedLoader:
    def __init__(self, fill: "Callable[[Any], object]", edits: Edits) -> None:
        self._fill, self._edits = fill, edits

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: "Any") -> None:
        name = module.__name__
        self._fill(module)
        served = sys.modules.get(name, module)
        self._edits.on_undo(lambda: _forget_module(name, served))


def _forget_module(name: str, module: "Any") -> None:
    if sys.modules.get(name) is module:
        del sys.modules[name]
    parent, _, child = name.rpartition(".")
    namespace = getattr(sys.modules.get(parent), "__dict__", {})
    if namespace.get(child, ABSENT) is module:
        del namespace[child]
