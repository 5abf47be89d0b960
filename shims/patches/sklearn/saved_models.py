"""A model that needs a patch in order to predict refuses to load without it.

Saved pickles name this module and `require`, so neither may move.
"""

from typing import Any, Callable, Set

from shims import UnsupportedError
from shims.tables import Edits

FORMAT = 1
_applied: Set[str] = set()


def require(format_version: int, patch: str) -> None:
    if format_version != FORMAT:
        raise UnsupportedError("This model was saved by a newer shims. Upgrade shims to load it.")
    if patch not in _applied:
        raise UnsupportedError(
            f"This model was saved with the patch {patch}, and would predict other values without it. "
            f"Load it after `import shims.auto` and with the same period, or after shims.apply({patch!r})."
        )


class _Requirement:
    def __init__(self, patch: str) -> None:
        self.patch = patch

    def __reduce__(self) -> Any:
        return require, (FORMAT, self.patch)


def require_when_loaded(edits: Edits, module: str, name: str, is_affected: Callable[[Any], object]) -> None:
    """Make the pickles of a class's affected instances ask for the patch that `edits` belongs to."""
    patch = edits.patch.name
    key = "_needs_" + patch.replace("-", "_")

    def get_state(original: Any, model: Any) -> Any:
        state = {name: value for name, value in original(model).items() if name != key}
        return {**state, key: _Requirement(patch)} if is_affected(model) else state

    _applied.add(patch)
    edits.on_undo(lambda: _applied.discard(patch))
    edits.on_import(module, lambda home, edits: edits.wrap(getattr(home, name), "__getstate__", get_state))


def has_many_classes(model: Any) -> bool:
    return len(getattr(model, "classes_", ())) > 2
