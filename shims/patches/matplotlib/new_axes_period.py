import shims
from shims.support.failed_calls import entered_by_old_code
from shims.support.releases import changed_in
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "matplotlib-reuse-axes",
    framework="matplotlib",
    kind="period",
    cause="Since matplotlib 3.4 each such call makes new axes, which hide what was drawn before.",
    change="Old code gets the axes that the same arguments made earlier.",
    apis=["matplotlib.figure.Figure.add_subplot", "matplotlib.pyplot.axes"],
    **changed_in("matplotlib", "3.4"),
)
def reuse_axes(matplotlib: "Any", edits: "Edits") -> None:
    """`add_subplot` and `plt.axes()` with the same arguments return the same axes."""

    def add_subplot(original: "Callable[..., Any]", self: "Any", *args: "Any", **kwargs: "Any") -> "Any":
        by_numbers = all(isinstance(argument, int) for argument in args)
        if not by_numbers or not entered_by_old_code("matplotlib"):
            return original(self, *args, **kwargs)
        position = args if len(args) == 3 else tuple(map(int, str(args[0]))) if args else (1, 1, 1)
        request = position, repr(kwargs)
        for axes in self.axes:
            if vars(axes).get("_shims_request") == request:
                edits.fired("add_subplot returns the earlier axes")
                return self.sca(axes)
        axes = original(self, *args, **kwargs)
        axes._shims_request = request
        return axes

    edits.on_import(
        "matplotlib.figure", lambda module, edits: edits.wrap(module.Figure, "add_subplot", add_subplot)
    )


@shims.patch(
    "matplotlib-axes3d-adds-itself",
    framework="matplotlib",
    kind="period",
    cause="Since matplotlib 3.6 the axes are not added to the figure, which is then saved blank.",
    change="Axes that old code makes are added, unless it passes `auto_add_to_figure`.",
    apis=["mpl_toolkits.mplot3d.Axes3D"],
    **changed_in("matplotlib", "3.6"),
)
def axes3d_adds_itself(matplotlib: "Any", edits: "Edits") -> None:
    """`Axes3D(fig)` shows in the figure."""

    def make(original: "Callable[..., Any]", self: "Any", fig: "Any", *args: "Any", **kwargs: "Any") -> None:
        original(self, fig, *args, **kwargs)
        if "auto_add_to_figure" not in kwargs and called_by_old_code():
            edits.fired("Axes3D is added to its figure")
            fig.add_axes(self)

    edits.on_import(
        "mpl_toolkits.mplot3d.axes3d", lambda module, edits: edits.wrap(module.Axes3D, "__init__", make)
    )


@shims.patch(
    "matplotlib-subplot-overlap",
    framework="matplotlib",
    kind="period",
    cause="Since matplotlib 3.8 the earlier axes stay, and show behind the new ones.",
    change="They are removed for old code.",
    apis=["matplotlib.pyplot.subplot"],
    **changed_in("matplotlib", "3.8"),
)
def subplot_overlap(matplotlib: "Any", edits: "Edits") -> None:
    """`plt.subplot` removes the axes that it covers."""

    def subplot(original: "Callable[..., Any]", *args: "Any", **kwargs: "Any") -> "Any":
        axes = original(*args, **kwargs)
        if called_by_old_code():
            for other in axes.figure.axes:
                if other is not axes and axes.bbox.fully_overlaps(other.bbox):
                    edits.fired("plt.subplot removed the axes that it covers")
                    other.figure.delaxes(other)
        return axes

    edits.on_import("matplotlib.pyplot", lambda module, edits: edits.wrap(module, "subplot", subplot))
