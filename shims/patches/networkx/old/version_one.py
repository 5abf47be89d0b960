"""The removed names of networkx 1, on today's graphs."""

from typing import Any, Callable, Iterator, List

import networkx

Function = Callable[..., Any]


def _iterating(method: str) -> Function:
    def iterate(graph: Any, *args: Any, **kwargs: Any) -> Iterator[Any]:
        return iter(getattr(graph, method)(*args, **kwargs))

    return iterate


def _iterating_degrees(method: str) -> Function:
    def iterate(graph: Any, nbunch: Any = None, weight: Any = None) -> Iterator[Any]:
        return iter(dict(getattr(graph, method)(list(graph.nbunch_iter(nbunch)), weight)).items())

    return iterate


edge = property(lambda graph: graph._adj)
nodes_iter, neighbors_iter, adjacency_iter = map(_iterating, ("nodes", "neighbors", "adjacency"))
edges_iter, in_edges_iter, out_edges_iter = map(_iterating, ("edges", "in_edges", "out_edges"))
successors_iter, predecessors_iter = map(_iterating, ("successors", "predecessors"))
degree_iter, in_degree_iter, out_degree_iter = map(_iterating_degrees, ("degree", "in_degree", "out_degree"))


def adjacency_list(graph: Any) -> List[List[Any]]:
    return [list(neighbors) for _, neighbors in graph.adjacency()]


def from_pandas_dataframe(
    df: Any, source: Any, target: Any, edge_attr: Any = None, create_using: Any = None
) -> Any:
    return networkx.from_pandas_edgelist(df, source, target, edge_attr or None, create_using)


def to_pandas_dataframe(
    G: Any,
    nodelist: Any = None,
    multigraph_weight: Any = sum,
    weight: Any = "weight",
    nonedge: float = 0.0,
) -> Any:
    return networkx.to_pandas_adjacency(G, nodelist, None, None, multigraph_weight, weight, nonedge)
