from typing import Any

from shims.tables import Argument, Call, table


def as_density(call: Call, *args: Any, normed: object, **kwargs: Any) -> Any:
    if normed:
        kwargs["density"] = True
    return call(*args, **kwargs)


def as_marker(call: Call, *args: Any, verts: object, **kwargs: Any) -> Any:
    if verts is not None and kwargs.get("marker") is None:
        kwargs["marker"] = verts
    return call(*args, **kwargs)


def add_if_wanted(call: Call, grid: Any, *args: Any, add_all: object, **kwargs: Any) -> None:
    call(grid, *args, **kwargs)
    for axes in () if add_all else (*grid.axes_all, *grid.cbar_axes):
        axes.figure.delaxes(axes)


# pyplot passes on a default for the new name, so the old one must be renamed there too.
AXES_AND_PYPLOT = "matplotlib.{axes:Axes.,pyplot:}"

table(
    "matplotlib-arguments",
    "matplotlib",
    [
        Argument(AXES_AND_PYPLOT + "hist", "normed", "3.2", adapt=as_density),
        Argument(AXES_AND_PYPLOT + "hist2d", "normed", "3.3", adapt=as_density),
        Argument(AXES_AND_PYPLOT + "annotate", "s", "3.5", "text"),
        Argument(AXES_AND_PYPLOT + "boxplot", "labels", "3.11", "tick_labels"),
        Argument(AXES_AND_PYPLOT + "boxplot", "manage_xticks", "3.1", "manage_ticks"),
        Argument(AXES_AND_PYPLOT + "stem", "use_line_collection", "3.8"),
        Argument(AXES_AND_PYPLOT + "grid", "b", "3.7", "visible"),
        Argument("matplotlib.axis:Axis.grid", "b", "3.7", "visible"),
        Argument("matplotlib.axes:Axes.bxp", "manage_xticks", "3.1", "manage_ticks"),
        Argument("matplotlib.axes:Axes.imshow", "shape imlim", "3.3"),
        Argument("matplotlib.axes:Axes.scatter", "verts", "3.4", adapt=as_marker),
        Argument("matplotlib:use", "warn", "3.3"),
        Argument("matplotlib.figure:Figure.tight_layout", "renderer", "3.4"),
        Argument("matplotlib.ticker:LogLocator.__init__", "numdecs", "3.10"),
        Argument("matplotlib.scale:{LogScale,SymmetricalLogScale}.__init__", "basex basey", "3.5", "base"),
        Argument("matplotlib.scale:{LogScale,SymmetricalLogScale}.__init__", "subsx subsy", "3.5", "subs"),
        Argument("matplotlib.scale:LogScale.__init__", "nonposx nonposy", "3.5", "nonpositive"),
        Argument(
            "matplotlib.scale:SymmetricalLogScale.__init__", "linthreshx linthreshy", "3.5", "linthresh"
        ),
        Argument("matplotlib.scale:SymmetricalLogScale.__init__", "linscalex linscaley", "3.5", "linscale"),
        Argument("matplotlib.scale:LogitScale.__init__", "nonpos", "3.5", "nonpositive"),
        Argument("matplotlib.colorbar:Colorbar.{set_ticks,set_ticklabels}", "update_ticks", "3.7"),
        Argument(
            "mpl_toolkits.axes_grid1.axes_grid:ImageGrid.__init__", "add_all", "3.5", adapt=add_if_wanted
        ),
        Argument("matplotlib.offsetbox:TextArea.__init__", "minimumdescent", "3.6"),
    ],
    summary="`hist(normed=)`, `grid(b=)`, `boxplot(labels=)`, `basex=` and other removed keywords",
    cause="matplotlib 3.1 to 3.11 renamed or removed them.",
)
