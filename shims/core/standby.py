"""Holds a framework back from the engine, where its own import is so quick that its tables would show.

The framework's `_standby.py` has `EDITS`, patch functions that are run at once and later handed to their
patches, and `PLACES`, where its tables have rows. The engine takes over when one of those edits meets old
code, a lookup fails in one of those places, or the program makes a request.
"""

import _thread
import sys

from shims import patches
from shims.core import hook, startup
from shims.core.layers import CodeLayer, Layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

    from shims.core.edits import Edits
    from shims.core.record import PatchFunction

_waiting: "dict[str, _Framework]" = {}
_early: "dict[object, _EarlyEdits]" = {}


class _EarlyEdits:
    """Stands in for a patch's `Edits`. Anything but making an edit starts the engine, and goes to those."""

    def __init__(self, framework: "_Framework", release: "tuple[int, ...]") -> None:
        self.framework, self.release = framework, release
        self.layers: "list[Layer | CodeLayer]" = []
        self.successor: "Edits | None" = None

    def set(self, owner: "Any", name: str, value: object) -> None:
        self.layers.append(Layer(owner, name, value))

    def wrap(self, owner: "Any", name: str, wrapper: "Callable[..., Any]", in_place: "Literal[True]") -> None:
        self.layers.append(CodeLayer(getattr(owner, name), wrapper))

    @property
    def active(self) -> bool:
        if self.successor is None:
            self.framework.wake()
        return self.successor is not None and self.successor.active

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.successor, name)


class _Framework:
    def __init__(self, name: str) -> None:
        self.name, self.spec = name, sys.modules[name].__spec__
        self.class_attributes: "dict[str, str]" = {}
        self.class_tripwires: "list[Layer]" = []
        self.waking_threads: "set[int]" = set()
        self.awake = False

    def stand_by(self) -> None:
        module = sys.modules[self.name]
        release = tuple(map(int, module.__version__.split(".")))
        table = __import__(f"shims.patches.{patches.FRAMEWORKS[self.name][0]}._standby", fromlist=["EDITS"])
        for function, since in table.EDITS.items():
            if release >= since:
                _early[function] = _EarlyEdits(self, release)
                function(module, _early[function])
        for place in table.PLACES.split():
            name, _, attribute = place.partition(":")
            self.class_attributes[name] = attribute
            hook.watch(name, self._guard)
            hook.fallbacks.setdefault(name, []).append(self.wake)
        for name in self.class_attributes:
            if name in sys.modules:
                self._guard(name)

    def _guard(self, name: str) -> None:
        if self.awake:
            return
        startup.set_tripwire(sys.modules[name], self.name, self.wake)
        cls, _, wanted = self.class_attributes[name].partition(".")

        def tripwire(instance: object, attribute: str) -> "Any":
            if attribute != wanted or not self.class_tripwires:
                return instance.__getattribute__(attribute)  # for the stock error
            self.wake()
            return getattr(instance, attribute)

        if cls:
            self.class_tripwires.append(Layer(getattr(sys.modules[name], cls), "__getattr__", tripwire))

    def wake(self, *_: object) -> None:
        """Hand the framework to the engine. Doing so leads back here, and so may other threads."""
        thread = _thread.get_ident()
        if _waiting.get(self.name) is not self or thread in self.waking_threads:
            return
        self.waking_threads.add(thread)
        self.awake = True
        try:
            _remove(self.class_tripwires)
            if self.spec is not getattr(sys.modules.get(self.name), "__spec__", None):
                self.undo_early_edits()  # a reload has overwritten some
            startup.load_framework(self.name)
            sys.modules["shims.core.engine"].await_other_threads(self.name)
            startup.disarm_tripwires(self.name)
            self.undo_early_edits()  # those of patches that have been disabled since
            _waiting.pop(self.name, None)
        finally:
            self.waking_threads.discard(thread)

    def undo_early_edits(self) -> None:
        for function, early in list(_early.items()):
            if early.framework is self and _early.pop(function, None) is not None:
                _remove(early.layers)


def _remove(layers: "list[Any]") -> None:
    while True:
        try:
            layer = layers.pop()  # no test before it, which another thread could outdate
        except IndexError:
            return
        layer.remove()


def begin(name: str) -> None:
    """Put a framework that has just been imported on standby."""
    if name in _waiting:
        if _waiting[name].spec is not sys.modules[name].__spec__:
            _waiting[name].wake()
        return
    framework = _Framework(name)
    try:
        framework.stand_by()
        failed = False
    except Exception:  # the engine reads any version, and reports a patch that fails
        framework.undo_early_edits()
        failed = True
    _waiting[name] = framework
    if failed or not startup.standby_allowed:  # another thread may have made a request meanwhile
        framework.wake()


def end() -> None:
    startup.standby_allowed = False
    for framework in list(_waiting.values()):
        framework.wake()


def edit(function: "PatchFunction", module: "Any", edits: "Edits") -> None:
    """Run a function of `EDITS` for its patch, or take over what it did on standby."""
    early = _early.pop(function, None)
    if early is None:
        function(module, edits)
    else:
        early.successor = edits
        edits.on_undo(lambda: _remove(early.layers))
