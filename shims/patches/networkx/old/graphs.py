"""Removed functions and methods of networkx that need no matrix."""

import uuid
from typing import Any, Callable, Iterator, List, Optional

import networkx

from shims.tables import written_before

# In networkx 1 it was the dict itself, which code assigned to.
node = property(lambda graph: graph._node if written_before("networkx", "2.0") else graph.nodes)


def fresh_copy(graph: Any) -> Any:
    return type(graph)()


def _subgraphs_of(components: Callable[[Any], Any]) -> Callable[..., Any]:
    def subgraphs(G: Any, copy: bool = True) -> Iterator[Any]:
        views = map(G.subgraph, components(G))
        return (view.copy() if copy else view for view in views)

    return subgraphs


connected_component_subgraphs = _subgraphs_of(networkx.connected_components)
strongly_connected_component_subgraphs = _subgraphs_of(networkx.strongly_connected_components)
weakly_connected_component_subgraphs = _subgraphs_of(networkx.weakly_connected_components)
biconnected_component_subgraphs = _subgraphs_of(networkx.biconnected_components)
attracting_component_subgraphs = _subgraphs_of(networkx.attracting_components)


def info(G: Any, n: Any = None) -> str:
    if n is not None:
        neighbors = " ".join(map(str, G.neighbors(n)))
        return f"Node {n} has the following properties:\nDegree: {G.degree(n)}\nNeighbors: {neighbors}"
    nodes, edges = len(G), G.number_of_edges()
    text = f"Name: {G.name}\nType: {type(G).__name__}\nNumber of nodes: {nodes}\nNumber of edges: {edges}\n"
    if not nodes:
        return text
    if G.is_directed():
        return text + f"Average in degree: {edges / nodes:8.4f}\nAverage out degree: {edges / nodes:8.4f}"
    return text + f"Average degree: {2 * edges / nodes:8.4f}"


def coverage(G: Any, partition: Any) -> float:
    return networkx.community.partition_quality(G, partition)[0]


def performance(G: Any, partition: Any) -> float:
    if G.is_multigraph():
        raise networkx.NetworkXNotImplemented("not implemented for multigraph type")
    return networkx.community.partition_quality(G, partition)[1]


def edge_betweenness(
    G: Any, k: Optional[int] = None, normalized: bool = True, weight: Any = None, seed: Any = None
) -> Any:
    return networkx.edge_betweenness_centrality(G, k, normalized, weight, seed)


def _cliques(graph: Any, known: Any) -> List[Any]:
    return list(networkx.find_cliques(graph) if known is None else known)


def graph_clique_number(G: Any, cliques: Any = None) -> int:
    return max(map(len, _cliques(G, cliques)), default=min(len(G), 1))


def graph_number_of_cliques(G: Any, cliques: Any = None) -> int:
    return len(_cliques(G, cliques))


def cliques_containing_node(G: Any, nodes: Any = None, cliques: Any = None) -> Any:
    cliques = _cliques(G, cliques)

    def around(member: object) -> List[Any]:
        return [clique for clique in cliques if member in clique]

    if nodes is None or isinstance(nodes, list):
        return {member: around(member) for member in (G if nodes is None else nodes)}
    return around(nodes)


def random_tree(n: int, seed: Any = None, create_using: Any = None) -> Any:
    tree = networkx.random_labeled_tree(n, seed=seed)
    if create_using is None:
        return tree
    graph = networkx.empty_graph(0, create_using)
    graph.add_nodes_from(tree)
    graph.add_edges_from(networkx.dfs_edges(tree, 0) if graph.is_directed() else tree.edges)
    return graph


def is_string_like(obj: object) -> bool:
    return isinstance(obj, str)


def iterable(obj: object) -> bool:
    return hasattr(obj, "__iter__") or hasattr(obj, "__len__")


def is_list_of_ints(intlist: object) -> bool:
    return isinstance(intlist, list) and all(isinstance(item, int) for item in intlist)


def is_iterator(obj: object) -> bool:
    return isinstance(obj, Iterator)


def generate_unique_node() -> str:
    return str(uuid.uuid4())
