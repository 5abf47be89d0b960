from typing import Any

from shims.tables import Call, Meaning, table


def from_a_star_around_m(call: Call, n: int, m: int, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 2 and set(kwargs) <= {"seed"} and 1 <= m < n:
        call.fired("barabasi_albert_graph starts from a star around node m")
        star = kwargs["initial_graph"] = call.owner.empty_graph(m)
        star.add_edges_from((m, leaf) for leaf in range(m))
    return call(n, m, *args, **kwargs)


table(
    "networkx-barabasi-albert",
    "networkx",
    [Meaning("networkx:barabasi_albert_graph", from_a_star_around_m)],
    changed="2.6",
    summary="`barabasi_albert_graph` grows the same graph from the same seed",
    cause="networkx 2.6 starts from a star around the first node, where the centre was node `m`.",
)


def unweighted(call: Call) -> Any:
    graph = call()
    for _, _, attributes in graph.edges(data=True):
        attributes.pop("weight", None)
    call.fired("karate_club_graph has no weights")
    return graph


table(
    "networkx-karate-club",
    "networkx",
    [Meaning("networkx:karate_club_graph", unweighted)],
    changed="2.7",
    summary="The karate club has no edge weights",
    cause="networkx 2.7 added weights, which change its matrices, PageRank and communities.",
)
