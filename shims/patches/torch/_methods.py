"""Gives `Tensor` its removed methods back."""

from shims.tables import Name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from shims.core.edits import Edits


def restore_as_methods(tensor: type, rows: "Sequence[Any]", edits: "Edits") -> None:
    """Each row is a function that was also a method.

    They are plain attributes. A `__getattr__` would slow every use of every tensor, and torch itself
    fetches all that is in `dir(Tensor)`, so a name there cannot hide from it.
    """
    for row in rows:
        name = row.place.rpartition(":")[2]
        if row.holds_in(edits.version) and (row.stub or not hasattr(tensor, name)):
            edits.set(tensor, name, _method(name, row, edits))


def _method(name: str, row: Name, edits: "Edits") -> "Any":
    def method(*args: "Any", **kwargs: "Any") -> "Any":
        edits.fired(f"torch.Tensor.{name}", row.removed)
        return row.resolve(row.target)(*args, **kwargs)

    method.__module__, method.__name__, method.__qualname__ = "torch", name, f"Tensor.{name}"
    return method
