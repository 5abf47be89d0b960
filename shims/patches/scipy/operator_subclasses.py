from typing import Any, Callable

import shims
from shims.tables import Edits


class _WhenUnset:
    """An attribute that `LinearOperator.__init__` would have set. An instance's own value wins."""

    def __init__(self, name: str, value_of: Callable[[Any], object], edits: Edits) -> None:
        self.name, self.value_of, self.edits = name, value_of, edits

    def __get__(self, operator: Any, owner: type) -> object:
        if operator is None:
            raise AttributeError(f"type object {owner.__name__!r} has no attribute {self.name!r}")
        value = vars(operator)[self.name] = self.value_of(operator)
        self.edits.fired(f"{owner.__name__} did not call LinearOperator.__init__, which sets {self.name}")
        return value


@shims.patch(
    "scipy-operator-subclasses",
    "scipy",
    ">=1.18",
    kind="restore",
    symptoms=["object has no attribute '_xp'"],
    cause="SciPy 1.18 keeps an operator's array library and number of axes in attributes that `__init__` sets.",
    change="A subclass that only sets `shape` and `dtype` works on NumPy arrays again.",
)
def operator_subclasses(scipy: Any, edits: Edits) -> None:
    """A subclass of `LinearOperator` need not call its `__init__`."""
    edits.on_import("scipy.sparse.linalg._interface", _give_defaults)


def _give_defaults(interface: Any, edits: Edits) -> None:
    def state(original: Any, self: Any) -> Any:
        vars(self).setdefault("_xp", self._xp)
        return original(self)

    base = interface.LinearOperator
    edits.set(base, "_xp", _WhenUnset("_xp", lambda operator: interface.np_compat, edits))
    edits.set(base, "ndim", _WhenUnset("ndim", lambda operator: len(operator.shape), edits))
    edits.wrap(base, "__getstate__", state)
