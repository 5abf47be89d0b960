import sys

import shims
from shims.tables import Edits, asking_frame, is_importing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LastResort:
    """Stands at the end of `sys.meta_path`, so an import that succeeds never gets here."""

    def __init__(self, edits: Edits) -> None:
        self.edits = edits

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        finders: "list[Any]" = list(sys.meta_path)
        old = [each for each in finders if not hasattr(each, "find_spec") and hasattr(each, "find_module")]
        if not old or self not in finders:
            return None
        later = (each for each in finders[finders.index(self) + 1 :] if hasattr(each, "find_spec"))
        if any(each.find_spec(name, path, target) for each in later):
            return None
        if not self.edits.serves_frame(
            asking_frame(), ModuleNotFoundError, "3.12", probed=not is_importing()
        ):
            return None
        for finder in old:
            loader = finder.find_module(name, path)
            if loader is not None:
                from .old.loaders import spec_for_old_loader

                self.edits.fired(f"{name} was found by {type(finder).__name__}.find_module")
                return spec_for_old_loader(name, loader)
        return None


@shims.patch(
    "python-old-finders",
    "python",
    ">=3.12",
    kind="restore",
    symptoms=["No module named ... six.moves"],
    cause="Python 3.12 ignores an import hook that has `find_module` but no `find_spec`, such as the one "
    "in six before 1.16, which many packages carry a copy of.",
    change="Such a hook is asked for the modules that nothing else finds.",
    limits="It cannot override a module that today's finders find.",
)
def old_finders(python: object, edits: Edits) -> None:
    """Import hooks that have only `find_module`."""
    finder = LastResort(edits)

    def leave() -> None:
        sys.meta_path[:] = [each for each in sys.meta_path if each is not finder]

    sys.meta_path.append(finder)
    edits.on_undo(leave)
