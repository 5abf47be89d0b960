import builtins
from typing import Any

import shims
from shims.tables import Edits, Unsupported

from .names import ROWS

NEVER_EXPORTED = {*dir(builtins), "unicode", "os", "sys", "warnings", "Tester"}
EXPORTED_SINCE_2 = ("abs", "bool", "long", "max", "min", "pow", "round")


@shims.patch(
    "numpy-star-import",
    "numpy",
    changed="2.0",
    cause="NumPy 2 exports `max`, `min`, `round`, `abs`, `pow` and `bool`, so `min(3, 0)` takes 0 for an axis.",
)
def star_import(numpy: Any, edits: Edits) -> None:
    """`from numpy import *` gives `mat` and `Inf`, and leaves Python's `max`, `min` and `round` alone."""
    from shims.support.star_imports import export_to_old_code

    places = [row.place.partition(":") for row in ROWS if not isinstance(row, Unsupported)]
    removed = {name for module, _, name in places if module == "numpy"}
    export_to_old_code(edits, numpy, removed - NEVER_EXPORTED, EXPORTED_SINCE_2)
