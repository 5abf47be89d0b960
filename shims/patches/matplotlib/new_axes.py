from typing import Any

from shims.tables import Call, Meaning, table


def earlier_axes(call: Call, figure: Any, *args: Any, **kwargs: Any) -> Any:
    if not all(isinstance(argument, int) for argument in args):
        return call(figure, *args, **kwargs)
    position = args if len(args) == 3 else tuple(map(int, str(args[0]))) if args else (1, 1, 1)
    request = position, repr(kwargs)
    for axes in figure.axes:
        if vars(axes).get("_shims_request") == request:
            call.fired("add_subplot returns the earlier axes")
            return figure.sca(axes)
    axes = call(figure, *args, **kwargs)
    axes._shims_request = request
    return axes


table(
    "matplotlib-reuse-axes",
    "matplotlib",
    [Meaning("matplotlib.figure:Figure.add_subplot", earlier_axes, through="matplotlib")],
    changed="3.4",
    summary="`add_subplot` and `plt.axes()` with the same arguments return the same axes",
    cause="Since matplotlib 3.4 each such call makes new axes, which hide what was drawn before.",
    change="Old code gets the axes that the same arguments made earlier.",
    apis=["matplotlib.pyplot.axes"],
)


def added_to_figure(call: Call, axes: Any, fig: Any, *args: Any, **kwargs: Any) -> None:
    call(axes, fig, *args, **kwargs)
    if "auto_add_to_figure" not in kwargs:
        call.fired("Axes3D is added to its figure")
        fig.add_axes(axes)


table(
    "matplotlib-axes3d-adds-itself",
    "matplotlib",
    [
        Meaning(
            "mpl_toolkits.mplot3d.axes3d:Axes3D.__init__",
            added_to_figure,
            public="mpl_toolkits.mplot3d.Axes3D",
        )
    ],
    changed="3.6",
    summary="`Axes3D(fig)` shows in the figure",
    cause="Since matplotlib 3.6 the axes are not added to the figure, which is then saved blank.",
    change="Axes that old code makes are added, unless it passes `auto_add_to_figure`.",
)


def in_place_of_covered(call: Call, *args: Any, **kwargs: Any) -> Any:
    axes = call(*args, **kwargs)
    for other in axes.figure.axes:
        if other is not axes and axes.bbox.fully_overlaps(other.bbox):
            call.fired("plt.subplot removed the axes that it covers")
            other.figure.delaxes(other)
    return axes


table(
    "matplotlib-subplot-overlap",
    "matplotlib",
    [Meaning("matplotlib.pyplot:subplot", in_place_of_covered)],
    changed="3.8",
    summary="`plt.subplot` removes the axes that it covers",
    cause="Since matplotlib 3.8 the earlier axes stay, and show behind the new ones.",
    change="They are removed for old code.",
)
