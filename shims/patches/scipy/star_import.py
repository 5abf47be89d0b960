import builtins
from typing import Any

import shims
from shims.tables import Edits

from .numpy_aliases import ROWS

# These four shadowed Python's own; the others that share a name with a builtin were not exported.
NEVER_EXPORTED = {*dir(builtins), "long", "unicode"} - {"all", "any", "divmod", "sum"}


@shims.patch("scipy-star-import", "scipy", changed="1.9")
def star_import(scipy: Any, edits: Edits) -> None:
    """`from scipy import *` gives NumPy's names."""
    from shims.support.star_imports import export_to_old_code

    names = {row.place.partition(":")[2] for row in ROWS}
    # Among them are `io` and `signal`, which would hide Python's.
    submodules = set(scipy.submodules) - {"fft"}
    export_to_old_code(edits, scipy, names - NEVER_EXPORTED, submodules)
