from typing import Any

from shims.tables import Call, Meaning, table


def between_corners(call: Call, axes: Any, *args: Any, **kwargs: Any) -> Any:
    import numpy
    from matplotlib import rcParams

    unset = kwargs.get("shading") is None and rcParams["pcolor.shading"] == "auto"
    if unset and len(args) == 3 and "data" not in kwargs:
        x, y, values = args
        cells = numpy.shape(y)[0] - 1, numpy.shape(x)[-1] - 1
        surplus = set(numpy.subtract(numpy.shape(values)[:2], cells))
        if surplus in ({1}, {0, 1}):
            call.fired("the last row and column of a mesh are dropped")
            args = x, y, numpy.asanyarray(values)[: cells[0], : cells[1]]
    return call(axes, *args, **kwargs)


table(
    "matplotlib-flat-shading",
    "matplotlib",
    [Meaning("matplotlib.axes:Axes.{pcolor,pcolormesh}", between_corners, through="matplotlib")],
    changed="3.5",
    summary="`pcolor` and `pcolormesh` take X and Y for the corners of the cells",
    cause="When X, Y and C have one shape, matplotlib 3.5 takes X and Y for the centres of the cells.",
    change="They are the corners, and the last row and column of C are dropped.",
    apis=["matplotlib.pyplot.pcolor(!shading)", "matplotlib.pyplot.pcolormesh(!shading)"],
)


def flat(call: Call, mesh: Any) -> Any:
    values = call(mesh)
    if values is None or values.ndim != 2:
        return values
    call.fired("the array of a mesh is flat")
    # `pcolor` makes no polygon for a masked cell.
    return values.compressed() if call.owner.__name__ == "PolyQuadMesh" else values.ravel()


table(
    "matplotlib-mesh-array",
    "matplotlib",
    [Meaning("matplotlib.collections:{QuadMesh,PolyQuadMesh}.get_array", flat)],
    changed="3.8",
    summary="`get_array` of a `pcolormesh` or `pcolor` is flat",
    symptoms=["heatmap ... could not convert string to float: '--'"],
    cause="Since matplotlib 3.8 the array has rows, so a loop that annotates a heat map stops after one row.",
    change="Old code gets one value for each cell.",
)


def drawn_cells(call: Call, mesh: Any) -> Any:
    values = call(mesh)
    if not hasattr(values, "mask") or not values.mask.any():
        return values
    call.fired("the array of a mesh has no masked cells")
    return values.compressed()


table(
    "matplotlib-masked-cells",
    "matplotlib",
    [Meaning("matplotlib.collections:PolyQuadMesh.get_array", drawn_cells)],
    changed="3.10",
    summary="`get_array` of a `pcolor` leaves out the masked cells",
    cause="Since matplotlib 3.10 the array keeps its masked cells.",
    change="Old code gets one value for each cell that is drawn.",
)
