"""Functions that returned matrices, and now return arrays."""

from typing import Any

from shims.tables import Call, Meaning, table


def matrix(call: Call, *args: Any, **kwargs: Any) -> Any:
    from .old.matrices import as_matrix

    result = call(*args, **kwargs)
    call.fired(f"{call.name} returns a matrix")
    return (as_matrix(result[0]), *result[1:]) if isinstance(result, tuple) else as_matrix(result)


table(
    "networkx-distance-matrix",
    "networkx",
    [Meaning("networkx:floyd_warshall_numpy", matrix)],
    changed="2.5",
    summary="`floyd_warshall_numpy` returns a `numpy.matrix`",
    cause="networkx 2.5 returns an array, whose rows have one dimension.",
)

table(
    "networkx-incidence-matrix",
    "networkx",
    [Meaning("networkx:{incidence_matrix,attr_sparse_matrix}", matrix)],
    changed="2.7",
    summary="`incidence_matrix` and `attr_sparse_matrix` return sparse matrices",
    cause="networkx 2.7 began to return sparse arrays, for which `*` and `**` work cell by cell.",
)

table(
    "networkx-matrices",
    "networkx",
    [
        Meaning(
            """networkx:{adjacency_matrix, laplacian_matrix, bethe_hessian_matrix, google_matrix, attr_matrix,
            modularity_matrix, directed_modularity_matrix, directed_laplacian_matrix,
            directed_combinatorial_laplacian_matrix, normalized_laplacian_matrix}
            networkx.algorithms.bipartite:biadjacency_matrix""",
            matrix,
        )
    ],
    changed="3.0",
    summary="`adjacency_matrix`, `laplacian_matrix` and their kin return matrices",
    cause="networkx 3 returns arrays, for which `*` and `**` work cell by cell and sums have one dimension.",
)


def weight_by_position(call: Call, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 3 or "weight" in kwargs:
        return call(*args, **kwargs)
    call.fired("adjacency_matrix takes the weight by position")
    return call(*args[:2], weight=args[2], **kwargs)


table(
    "networkx-adjacency-weight",
    "networkx",
    [
        Meaning("networkx:adjacency_matrix", weight_by_position),
        Meaning("networkx:adj_matrix", weight_by_position, versions="<3"),
    ],
    changed="2.6",
    summary="The third argument of `adjacency_matrix` is the weight",
    cause="networkx 2.6 put `dtype` in that place, so a `None` there no longer turns the weights off.",
)
