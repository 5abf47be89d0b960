from typing import Any

from shims.tables import Notice, caveat


def is_seeded(args: Any, kwargs: Any) -> bool:
    return kwargs.get("seed") is not None


caveat(
    "networkx",
    "2.6",
    summary="`square_clustering`, `simrank_similarity` and `degree_mixing_matrix` follow corrected definitions",
    advice="networkx is pure Python: to get the old values, install the old release, which runs under shims.",
    apis=["networkx.square_clustering", "networkx.simrank_similarity", "networkx.degree_mixing_matrix"],
    name="networkx-caveat-definitions",
    rows=[Notice("networkx:{square_clustering,degree_mixing_matrix}")],
)
caveat(
    "networkx",
    "2.6",
    summary="`greedy_modularity_communities` treats edge weights differently",
    advice="For a weighted graph, install the old networkx, which runs under shims.",
    apis=["networkx.community.greedy_modularity_communities"],
    name="networkx-caveat-modularity",
    rows=[
        Notice(
            "networkx.algorithms.community:greedy_modularity_communities",
            lambda args, kwargs: kwargs.get("weight"),
        )
    ],
)
caveat(
    "networkx",
    "3.6",
    summary="The same seed gives another spring layout and another Kernighan-Lin bisection",
    advice="Save the results once with the old networkx.",
    apis=["networkx.spring_layout", "networkx.community.kernighan_lin_bisection"],
    name="networkx-caveat-layouts",
    rows=[Notice("networkx:spring_layout networkx.algorithms.community:kernighan_lin_bisection", is_seeded)],
)
caveat(
    "networkx",
    "3.1",
    summary="Cycles are listed in another order, and a cycle basis may hold other cycles",
    advice="Sort the cycles before you draw from them.",
    apis=["networkx.cycle_basis", "networkx.simple_cycles", "networkx.minimum_cycle_basis"],
    name="networkx-caveat-cycles",
    rows=[Notice("networkx:{cycle_basis,simple_cycles,minimum_cycle_basis}")],
)
caveat(
    "networkx",
    "3.7",
    summary="`maximal_independent_set` returns a set, where it returned a list in the order of choice",
    advice="Wrap it in `sorted`.",
    apis=["networkx.maximal_independent_set"],
    name="networkx-caveat-independent-set",
    rows=[Notice("networkx:maximal_independent_set")],
)
caveat(
    "networkx",
    "3.7",
    summary="The same seed gives another graph from the generators of planted partitions",
    advice="Save the graphs once with the old networkx.",
    apis=["networkx.planted_partition_graph", "networkx.random_partition_graph"],
    name="networkx-caveat-partitions",
    rows=[Notice("networkx:{planted_partition_graph,random_partition_graph}", is_seeded)],
)
