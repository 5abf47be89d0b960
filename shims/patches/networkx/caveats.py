from shims.support.releases import changed_in
from shims.tables import caveat


def changed(version: str, functions: str, summary: str, advice: str) -> None:
    apis = ["networkx." + function for function in functions.split()]
    caveat("networkx", summary=summary, advice=advice, apis=apis, **changed_in("networkx", version))


changed(
    "2.6",
    "square_clustering simrank_similarity degree_mixing_matrix",
    "`square_clustering`, `simrank_similarity` and `degree_mixing_matrix` follow corrected definitions",
    "networkx is pure Python: to get the old values, install the old release, which runs under shims.",
)
changed(
    "2.6",
    "community.greedy_modularity_communities",
    "`greedy_modularity_communities` treats edge weights differently",
    "For a weighted graph, install the old networkx, which runs under shims.",
)
changed(
    "3.6",
    "spring_layout community.kernighan_lin_bisection",
    "The same seed gives another spring layout and another Kernighan-Lin bisection",
    "Save the results once with the old networkx.",
)
changed(
    "3.1",
    "cycle_basis simple_cycles minimum_cycle_basis",
    "Cycles are listed in another order, and a cycle basis may hold other cycles",
    "Sort the cycles before you draw from them.",
)
changed(
    "3.7",
    "maximal_independent_set",
    "`maximal_independent_set` returns a set, where it returned a list in the order of choice",
    "Wrap it in `sorted`.",
)
changed(
    "3.7",
    "planted_partition_graph random_partition_graph",
    "The same seed gives another graph from the generators of planted partitions",
    "Save the graphs once with the old networkx.",
)
