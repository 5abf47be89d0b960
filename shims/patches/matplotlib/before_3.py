"""Names of matplotlib 1, which lasted until 2.1 or 2.2."""

from typing import Any

from shims import UnsupportedError
from shims.patches.matplotlib.names import now_at
from shims.tables import Argument, Name, table

_AXES = "matplotlib.axes._base:_AxesBase."
_COLORMAPS = {"spectral": "nipy_spectral", **{f"Vega{n}": f"tab{n}" for n in ("10", "20", "20b", "20c")}}


def set_color_cycle(axes: Any, clist: Any) -> None:
    axes.set_prop_cycle(*([None] if clist is None else ["color", clist]))


def hold(b: object = None) -> None:
    if not b:  # None switched it off too
        raise UnsupportedError("shims cannot restore hold(False): clear the axes with cla() before each plot")


_OF_AXES = [
    ("set_axis_bgcolor", now_at("set_facecolor"), "2.2"),
    ("get_axis_bgcolor", now_at("get_facecolor"), "2.2"),
    ("set_color_cycle", set_color_cycle, "3.0"),
    ("axesPatch", now_at("patch"), "3.0"),
    ("hold", staticmethod(hold), "3.0"),
    ("ishold", lambda axes: True, "3.0"),
]

table(
    "matplotlib-before-3",
    "matplotlib",
    [
        *(
            Name(_AXES + name, target, removed, public="matplotlib.axes.Axes." + name)
            for name, target, removed in _OF_AXES
        ),
        Argument(_AXES + "__init__", "axisbg", "2.2", "facecolor", through="matplotlib mpl_toolkits"),
        Name("matplotlib.figure:Figure.figurePatch", now_at("patch"), "3.0"),
        Name("matplotlib.figure:Figure.hold", staticmethod(hold), "3.0"),
        Name("matplotlib.pyplot:hold", hold, "3.0"),
        Name("matplotlib.pyplot:ishold", lambda: True, "3.0"),
        *(
            Name(f"matplotlib.cm:{old}{order}", f"matplotlib.cm:{new}{order}", "2.2")
            for old, new in _COLORMAPS.items()
            for order in ("", "_r")
        ),
    ],
    summary="`set_axis_bgcolor`, `axisbg=`, `set_color_cycle`, `hold(True)` and `cm.spectral`",
    cause="matplotlib 2.2 and 3.0 removed them.",
    limits="`hold(False)` raises. A colormap's old name works as an attribute of `cm`, and not as text.",
)
