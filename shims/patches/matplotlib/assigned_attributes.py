"""Attributes that old code assigns to. Today the assignment succeeds, and does nothing."""

from typing import Any

import shims
from shims.tables import Edits

TICK_PARTS = {
    "tick1On": "tick1line",
    "tick2On": "tick2line",
    "gridOn": "gridline",
    "label1On": "label1",
    "label2On": "label2",
}


@shims.patch(
    "matplotlib-tick-switches",
    "matplotlib",
    kind="period",
    symptoms=["Tick' object has no attribute 'label1On'", "Tick' object has no attribute 'tick1On'"],
    cause="matplotlib 3.3 removed them, so assigning to one hides nothing.",
    change="They get and set the visibility of the part.",
    changed="3.3",
)
def tick_switches(matplotlib: Any, edits: Edits) -> None:
    """`tick1On`, `label1On`, `gridOn` and their kin."""

    def switch(name: str, part: str) -> property:
        def show(tick: Any, visible: bool) -> None:
            edits.fired(f"Tick.{name}")
            getattr(tick, part).set_visible(visible)

        return property(lambda tick: getattr(tick, part).get_visible(), show)

    def install(axis: Any, edits: Edits) -> None:
        for name, part in TICK_PARTS.items():
            edits.set(axis.Tick, name, switch(name, part))

    edits.on_import("matplotlib.axis", install)


@shims.patch(
    "matplotlib-camera-distance",
    "matplotlib",
    kind="period",
    cause="matplotlib 3.8 removed the attribute, so assigning to it no longer zooms.",
    change="It sets the distance.",
    changed="3.8",
)
def camera_distance(matplotlib: Any, edits: Edits) -> None:
    """`ax.dist = 7` moves the camera of 3D axes."""

    def move(axes: Any, distance: float) -> None:
        edits.fired("Axes3D.dist")
        axes._dist = distance

    dist = property(lambda axes: axes._dist, move)
    edits.on_import(
        "mpl_toolkits.mplot3d.axes3d", lambda module, edits: edits.set(module.Axes3D, "dist", dist)
    )
