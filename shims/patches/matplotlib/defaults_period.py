import math

import shims
from shims.support.failed_calls import entered_by_old_code
from shims.support.releases import changed_in
from shims.tables import Default, called_by_old_code, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


def _wrap_axes(edits: "Edits", name: str, wrapper: "Callable[..., Any]") -> None:
    edits.on_import("matplotlib.axes", lambda module, edits: edits.wrap(module.Axes, name, wrapper))


@shims.patch(
    "matplotlib-on-off",
    framework="matplotlib",
    kind="period",
    cause='Since matplotlib 3.1 the text "off" counts as true, so the ticks and labels show.',
    change='"on" and "off" mean True and False.',
    apis=["matplotlib.pyplot.tick_params", "matplotlib.axes.Axes.tick_params"],
    **changed_in("matplotlib", "3.1"),
)
def on_off(matplotlib: "Any", edits: "Edits") -> None:
    """`tick_params(bottom="off")` hides the ticks."""

    def tick_params(original: "Callable[..., Any]", *args: "Any", **kwargs: "Any") -> "Any":
        switches = {
            key: value == "on"
            for key, value in kwargs.items()
            if isinstance(value, str) and value in ("on", "off")
        }
        if switches and entered_by_old_code("matplotlib"):
            edits.fired('tick_params with "on" or "off"')
            kwargs.update(switches)
        return original(*args, **kwargs)

    _wrap_axes(edits, "tick_params", tick_params)


@shims.patch(
    "matplotlib-imshow-interpolation",
    framework="matplotlib",
    kind="period",
    cause="matplotlib 3.2 smooths an image unless it is enlarged by a whole or a large factor.",
    change="Old code that chooses none, in the call or in rcParams, gets the nearest neighbour.",
    apis=["matplotlib.pyplot.imshow(!interpolation)"],
    **changed_in("matplotlib", "3.2"),
)
def imshow_interpolation(matplotlib: "Any", edits: "Edits") -> None:
    """`imshow` defaults to the nearest neighbour."""

    def imshow(original: "Callable[..., Any]", *args: "Any", **kwargs: "Any") -> "Any":
        unset = kwargs.get("interpolation") is None and len(args) < 6
        automatic = matplotlib.rcParams["image.interpolation"] in ("auto", "antialiased")
        if unset and automatic and entered_by_old_code("matplotlib"):
            edits.fired("imshow(interpolation='nearest')")
            kwargs["interpolation"] = "nearest"
        return original(*args, **kwargs)

    _wrap_axes(edits, "imshow", imshow)


table(
    "matplotlib-symlog-base",
    "matplotlib",
    [Default("matplotlib.colors:SymLogNorm.__init__", "base", math.e)],
    summary="`SymLogNorm` uses the natural logarithm",
    cause="matplotlib 3.4 changed its default base to 10.",
    **changed_in("matplotlib", "3.4"),
)


@shims.patch(
    "matplotlib-flat-shading",
    framework="matplotlib",
    kind="period",
    cause="When X, Y and C have one shape, matplotlib 3.5 takes X and Y for the centres of the cells.",
    change="They are the corners, and the last row and column of C are dropped.",
    apis=["matplotlib.pyplot.pcolor(!shading)", "matplotlib.pyplot.pcolormesh(!shading)"],
    **changed_in("matplotlib", "3.5"),
)
def flat_shading(matplotlib: "Any", edits: "Edits") -> None:
    """`pcolor` and `pcolormesh` take X and Y for the corners of the cells."""

    def mesh(original: "Callable[..., Any]", *args: "Any", **kwargs: "Any") -> "Any":
        import numpy

        unset = kwargs.get("shading") is None and matplotlib.rcParams["pcolor.shading"] == "auto"
        if unset and len(args) == 4 and "data" not in kwargs and entered_by_old_code("matplotlib"):
            axes, x, y, values = args
            cells = numpy.shape(y)[0] - 1, numpy.shape(x)[-1] - 1
            surplus = set(numpy.subtract(numpy.shape(values)[:2], cells))
            if surplus in ({1}, {0, 1}):
                edits.fired("the last row and column of a mesh are dropped")
                args = axes, x, y, numpy.asanyarray(values)[: cells[0], : cells[1]]
        return original(*args, **kwargs)

    _wrap_axes(edits, "pcolor", mesh)
    _wrap_axes(edits, "pcolormesh", mesh)


@shims.patch(
    "matplotlib-partial-pie",
    framework="matplotlib",
    kind="period",
    cause="Since matplotlib 3.5 the shares always fill the circle.",
    change="Old code that does not pass `normalize` gets the partial pie.",
    apis=["matplotlib.pyplot.pie(!normalize)"],
    **changed_in("matplotlib", "3.5"),
)
def partial_pie(matplotlib: "Any", edits: "Edits") -> None:
    """Shares that add up to less than 1 leave a gap in a pie."""

    def pie(original: "Callable[..., Any]", *args: "Any", **kwargs: "Any") -> "Any":
        if "normalize" not in kwargs and "data" not in kwargs and called_by_old_code():
            import numpy

            shares = kwargs["x"] if "x" in kwargs else args[int(hasattr(args[0], "add_patch"))]
            if 0 < numpy.asarray(shares, "float32").sum() < 1:
                edits.fired("pie(normalize=False)")
                kwargs["normalize"] = False
        return original(*args, **kwargs)

    # pyplot passes `normalize` on, whether or not it was given one.
    edits.on_import("matplotlib.pyplot", lambda module, edits: edits.wrap(module, "pie", pie))
    _wrap_axes(edits, "pie", pie)
