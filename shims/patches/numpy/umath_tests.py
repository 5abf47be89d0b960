import sys
from types import ModuleType
from typing import Any

import shims
from shims.tables import Edits

NAME = "numpy.core.umath_tests"


@shims.patch(
    "numpy-umath-tests",
    "numpy",
    ">=1.25,<2",
    kind="restore",
    symptoms=["cannot load _umath_tests module"],
    cause="NumPy 1.25 and 1.26 still ship the module, but its import raises.",
    change="The name leads to a module with these two functions.",
    apis=[NAME],
)
def umath_tests(numpy: Any, edits: Edits) -> None:
    """`inner1d` and `matrix_multiply` can be imported from `numpy.core.umath_tests`."""

    def look_up(name: str) -> Any:
        if name not in ("inner1d", "matrix_multiply"):
            raise AttributeError(f"module {NAME!r} has no attribute {name!r}")
        from .old import stacked_products

        edits.fired(f"{NAME}.{name}", "1.25")
        return getattr(stacked_products, name)

    # A module that is served would lose to the file that NumPy ships.
    module = ModuleType(NAME)
    vars(module)["__getattr__"] = look_up
    edits.set(sys.modules, NAME, module)
    edits.set(numpy.core, "umath_tests", module)
