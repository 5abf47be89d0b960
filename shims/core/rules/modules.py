"""A removed module, served as a view of the modules that hold its names today."""

import sys

from shims.core import age
from shims.core.rules.names import Name, give_module_getattr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shims.core.edits import Edits


class Module(Name):
    """A removed module. It offers the names of the target modules (separated by spaces), first one first.

    It is also a removed attribute of its parent.
    """

    def __init__(self, place: str, targets: str, removed: str, versions: str = "") -> None:
        super().__init__(place, None, removed, versions=versions)
        self.targets = targets.split()

    @property
    def module(self) -> str:
        return self.place.rpartition(".")[0]

    @property
    def path(self) -> str:
        return self.place.rpartition(".")[2] if self.module else ""

    def symptoms(self) -> "Iterator[tuple[str, ...]]":
        yield f"No module named '{self.place}'", self.place
        if self.module:
            yield from super().symptoms()

    def value(self) -> "Any":
        return self.resolve(self.place)

    def granted(self, edits: "Edits") -> bool:
        return self.decide(edits)  # the import that follows is what is logged

    def prepare(self, edits: "Edits") -> None:
        for name in (self.place, self.place + ".*"):
            edits.provide_module(name, lambda wanted: self._filler(wanted, edits))

    def _filler(self, name: str, edits: "Edits") -> "Callable[[Any], None] | None":
        """The function that fills this module or a child of it, or None if it is not to be served."""
        if not self._is_served(edits):
            return None
        suffix = name[len(self.place) :]
        children = [
            child for child in (self._child(target + suffix) for target in self.targets if suffix) if child
        ]
        if suffix and not children:
            return None

        def fill(module: "Any") -> None:
            targets = children or [self.resolve(target) for target in self.targets]
            edits.fired(self.api, self.removed)
            show_names_of(targets, module, edits)
            if suffix:
                edits.provide_module(name + ".*", lambda child: self._filler(child, edits))

        return fill

    def _is_served(self, edits: "Edits") -> bool:
        frame: "Any" = sys._getframe()
        while frame is not None and age.source_of(frame).role <= age.IMPORT_SYSTEM:
            if frame.f_code is Module.value.__code__:  # granted already, as an attribute
                return True
            frame = frame.f_back
        asker, probed = age.asking_frame(), not age.is_importing()
        return edits.serves_frame(asker, ModuleNotFoundError, self.removed, self.api, probed=probed)

    def _child(self, name: str) -> "Any":
        try:
            return self.resolve(name)
        except ImportError:
            return None


def show_names_of(targets: "list[Any]", module: "Any", edits: "Edits") -> None:
    """Make an empty module a view of these modules."""

    def public_names() -> "list[str]":
        names: "list[str]" = []
        for target in targets:
            names += getattr(target, "__all__", None) or [name for name in dir(target) if name[0] != "_"]
        return sorted(set(names))

    def look_up(name: str) -> "Any":
        if name == "__all__":
            return public_names()
        if not name.startswith("__") or name == "__version__":
            for target in targets:
                try:
                    return getattr(target, name)
                except AttributeError:
                    continue
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    module.__getattr__, module.__dir__ = look_up, public_names
    give_module_getattr(module, edits)
