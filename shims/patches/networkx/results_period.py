from shims.support.failed_calls import installing
from shims.support.old_meanings import Meaning
from shims.support.releases import changed_in
from shims.tables import Default, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def meanings(name: str, version: str, targets: "dict[str, str]", **details: "Any") -> None:
    """`targets` maps functions of `_results` to the functions of networkx that they serve."""
    rows = [
        Meaning("networkx:" + function if ":" not in function else function, "._results:" + target)
        for target, functions in targets.items()
        for function in functions.split()
    ]
    table(
        name,
        "networkx",
        [],
        function=installing(__package__, rows),
        apis=[row.api for row in rows],
        **changed_in("networkx", version),
        **details,
    )


meanings(
    "networkx-distance-matrix",
    "2.5",
    {"matrix": "floyd_warshall_numpy"},
    summary="`floyd_warshall_numpy` returns a `numpy.matrix`",
    cause="networkx 2.5 returns an array, whose rows have one dimension.",
)

meanings(
    "networkx-barabasi-albert",
    "2.6",
    {"barabasi_albert_graph": "barabasi_albert_graph"},
    summary="`barabasi_albert_graph` grows the same graph from the same seed",
    cause="networkx 2.6 starts from a star around the first node, where the centre was node `m`.",
)

meanings(
    "networkx-adjacency-weight",
    "2.6",
    {"weight_by_position": "adjacency_matrix adj_matrix"},
    summary="The third argument of `adjacency_matrix` is the weight",
    cause="networkx 2.6 put `dtype` in that place, so a `None` there no longer turns the weights off.",
)

meanings(
    "networkx-karate-club",
    "2.7",
    {"unweighted": "karate_club_graph"},
    summary="The karate club has no edge weights",
    cause="networkx 2.7 added weights, which change its matrices, PageRank and communities.",
)

meanings(
    "networkx-incidence-matrix",
    "2.7",
    {"matrix": "incidence_matrix attr_sparse_matrix"},
    summary="`incidence_matrix` and `attr_sparse_matrix` return sparse matrices",
    cause="networkx 2.7 began to return sparse arrays, for which `*` and `**` work cell by cell.",
)

meanings(
    "networkx-matrices",
    "3.0",
    {
        "matrix": "adjacency_matrix laplacian_matrix bethe_hessian_matrix google_matrix attr_matrix "
        "modularity_matrix directed_modularity_matrix directed_laplacian_matrix "
        "directed_combinatorial_laplacian_matrix normalized_laplacian_matrix "
        "networkx.algorithms.bipartite:biadjacency_matrix"
    },
    summary="`adjacency_matrix`, `laplacian_matrix` and their kin return matrices",
    cause="networkx 3 returns arrays, for which `*` and `**` work cell by cell and sums have one dimension.",
)

meanings(
    "networkx-neighbor-iterators",
    "3.3",
    {"common_neighbors": "common_neighbors", "non_neighbors": "non_neighbors"},
    summary="`common_neighbors` and `non_neighbors` return iterators, in their old order",
    cause="networkx 3.3 returns sets, so a seeded draw from them picks other nodes.",
)

meanings(
    "networkx-shortest-paths",
    "3.5",
    {"as_dict": "shortest_path", "as_pairs": "single_target_shortest_path_length"},
    summary="`shortest_path` between all pairs returns a dict, and the lengths to one target come as pairs",
    cause="networkx 3.5 swapped the two: the first gives pairs, and the second a dict.",
)

table(
    "networkx-links-key",
    "networkx",
    [Default("networkx:node_link_data", "edges", "links")],
    summary='`node_link_data` lists the edges under "links"',
    cause='networkx 3.6 changed the key to "edges".',
    **changed_in("networkx", "3.6"),
)
