import sys
import warnings
from typing import Any

import shims
from shims.tables import Edits, is_shims_frame


def is_passed_over(frame: Any) -> bool:
    package, _, module = frame.f_globals.get("__name__", "").partition(".")
    is_own = package in ("matplotlib", "mpl_toolkits") and not module.startswith("tests.")
    return is_own or is_shims_frame(frame)


def warn_external(original: object, message: Any, category: Any = None) -> None:
    frame, level = sys._getframe(), 1
    while frame.f_back is not None and is_passed_over(frame):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


@shims.patch(
    "matplotlib-warning-lines",
    "matplotlib",
    ">=3.1",
    kind="restore",
    cause="matplotlib blames the first line outside itself, which may be in a wrapper that another patch added.",
    change="The search passes over the wrappers too.",
)
def warning_lines(matplotlib: Any, edits: Edits) -> None:
    """Warnings point at the same line as without shims."""
    if edits.release >= (3, 4):
        edits.wrap(matplotlib._api, "warn_external", warn_external)
    else:
        edits.wrap(matplotlib.cbook, "_warn_external", warn_external)
