from typing import Any

import shims
from shims.tables import Edits, called_by_old_code


@shims.patch(
    "matplotlib-contour-levels",
    "matplotlib",
    ">=3.8,<3.10",
    kind="period",
    changed="3.8",
    cause="In matplotlib 3.8 and 3.9 a level has one path, which joins its lines.",
    change="Old code gets one path for each line, as it does where `matplotlib-artists` restores the attribute.",
    apis=["matplotlib.contour.ContourSet.collections"],
)
def contour_levels(matplotlib: object, edits: Edits) -> None:
    """Each of `ContourSet.collections` has one path for each line."""

    def install(contour: Any, edits: Edits) -> None:
        original = vars(contour.ContourSet)["collections"]

        def levels(contours: Any) -> Any:
            if not called_by_old_code():
                return original.__get__(contours)
            from .old.contour_levels import collections

            edits.fired("the levels of a contour plot have one path for each line")
            return collections.__get__(contours)

        edits.set(contour.ContourSet, "collections", property(levels))

    edits.on_import("matplotlib.contour", install)
