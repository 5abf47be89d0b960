import shims
from shims.support.releases import changed_in
from shims.tables import called_by_old_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shims.core.edits import Edits


@shims.patch(
    "matplotlib-mesh-array",
    framework="matplotlib",
    kind="period",
    symptoms=["heatmap ... could not convert string to float: '--'"],
    cause="Since matplotlib 3.8 the array has rows, so a loop that annotates a heat map stops after one row.",
    change="Old code gets one value for each cell.",
    apis=["matplotlib.collections.QuadMesh.get_array"],
    **changed_in("matplotlib", "3.8"),
)
def mesh_array(matplotlib: "Any", edits: "Edits") -> None:
    """`get_array` of a `pcolormesh` or `pcolor` is flat."""

    def get_array(original: "Callable[..., Any]", mesh: "Any") -> "Any":
        values = original(mesh)
        if values is None or values.ndim != 2 or not called_by_old_code():
            return values
        edits.fired("the array of a mesh is flat")
        # `pcolor` makes no polygon for a masked cell.
        return values.compressed() if type(mesh).__name__ == "PolyQuadMesh" else values.ravel()

    def install(collections: "Any", edits: "Edits") -> None:
        for mesh in collections.QuadMesh, collections.PolyQuadMesh:
            edits.wrap(mesh, "get_array", get_array)

    edits.on_import("matplotlib.collections", install)


@shims.patch(
    "matplotlib-masked-cells",
    framework="matplotlib",
    kind="period",
    cause="Since matplotlib 3.10 the array keeps its masked cells.",
    change="Old code gets one value for each cell that is drawn.",
    **changed_in("matplotlib", "3.10"),
)
def masked_cells(matplotlib: "Any", edits: "Edits") -> None:
    """`get_array` of a `pcolor` leaves out the masked cells."""

    def get_array(original: "Callable[..., Any]", mesh: "Any") -> "Any":
        values = original(mesh)
        if not hasattr(values, "mask") or not values.mask.any() or not called_by_old_code():
            return values
        edits.fired("the array of a mesh has no masked cells")
        return values.compressed()

    edits.on_import(
        "matplotlib.collections",
        lambda module, edits: edits.wrap(module.PolyQuadMesh, "get_array", get_array),
    )
