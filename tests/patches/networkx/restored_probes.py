"""Calls that networkx 2.3 took and today's refuses."""

import networkx as nx
import numpy as np
from networkx.algorithms import bipartite, community
from scipy import sparse

EDGES = [(0, 1, 2), (1, 2, 1), (2, 0, 3), (2, 3, 5), (3, 4, 1), (4, 2, 4), (1, 4, 6)]


def _graph(kind=nx.Graph, more=()):
    graph = kind()
    graph.add_weighted_edges_from([*EDGES, *more])
    return graph


def _edges(graph):
    return [type(graph).__name__, list(graph.edges(data=True))]


def node_attributes():
    graph = _graph(nx.MultiDiGraph)
    graph.node[1]["label"] = "a"
    return graph.nodes[1], graph.subgraph([1, 2]).node[1], list(graph.node), _edges(graph.fresh_copy())


def paths_and_loops():
    graph = nx.DiGraph()
    graph.add_path([0, 1, 1], weight=2)
    graph.add_cycle([3, 4, 5])
    graph.add_star([6, 7, 8])
    loops = list(graph.selfloop_edges(data=True))
    return _edges(graph), loops, graph.number_of_selfloops(), list(graph.nodes_with_selfloops())


def component_subgraphs():
    plain, directed = (_graph(kind, [(7, 8, 1), (4, 5, 1)]) for kind in (nx.Graph, nx.DiGraph))
    found = [
        nx.connected_component_subgraphs(plain),
        nx.biconnected_component_subgraphs(plain),
        nx.weakly_connected_component_subgraphs(directed, copy=False),
        nx.strongly_connected_component_subgraphs(directed),
        nx.attracting_component_subgraphs(directed),
    ]
    return [[(sorted(part), part.size(), nx.is_frozen(part)) for part in parts] for parts in found]


def dense_matrices():
    matrix = nx.to_numpy_matrix(_graph())
    part = nx.to_numpy_matrix(_graph(nx.MultiGraph, [(0, 1, 4)]), [1, 2, 0], dtype=int)
    back = nx.from_numpy_matrix(matrix, create_using=nx.DiGraph())
    return matrix * matrix, matrix.sum(1), part, str(part.dtype), _edges(back)


def sparse_matrices():
    matrix = nx.to_scipy_sparse_matrix(_graph(nx.DiGraph), format="csc")
    plain = nx.adj_matrix(_graph(), weight=None)
    back = nx.convert_matrix.from_scipy_sparse_matrix(matrix)
    indexed = nx.from_numpy_matrix(sparse.csr_matrix(np.eye(2)).todense())
    return (matrix * matrix).toarray(), str(matrix.indices.dtype), plain.sum(0), _edges(back), _edges(indexed)


def page_rank():
    graph = _graph(nx.DiGraph, [(4, 5, 1)])
    return nx.pagerank_numpy(graph, 0.7, {0: 1, 3: 2}), nx.pagerank_scipy(graph, 0.9, None, 200, 1e-8, "none")


def hubs_and_authorities():
    graph = _graph(nx.DiGraph)
    scores = nx.hits_numpy(graph), nx.hits_scipy(graph), nx.hits_scipy(graph, normalized=False)
    return scores, nx.hub_matrix(graph), nx.authority_matrix(graph, [2, 1, 0])


def summaries():
    return nx.info(_graph()), nx.info(_graph(nx.DiGraph)), nx.info(_graph(), 2), nx.info(nx.Graph(name="a"))


def cliques():
    graph = _graph(more=[(4, 5, 1)])
    around = nx.cliques_containing_node(graph, 5), nx.cliques_containing_node(graph, [0, 3])
    return nx.graph_clique_number(graph), nx.graph_number_of_cliques(graph), around


def partition_quality():
    parts = [{0, 1}, {2, 3, 4}]
    return community.coverage(_graph(), parts), community.performance(_graph(), parts)


def renamed_algorithms():
    graph = _graph()
    projected = bipartite.project(nx.path_graph(5), [0, 2, 4])
    return nx.find_cores(graph), nx.k_nearest_neighbors(graph), nx.edge_betweenness(graph), _edges(projected)


def seeded_trees():
    return sorted(nx.random_tree(9, 3).edges), sorted(nx.random_lobster(5, 0.5, 0.5, seed=1).edges)[:3]


def ordered_graphs():
    from networkx.classes.ordered import OrderedDiGraph

    return list(nx.OrderedGraph([(3, 1), (2, 0)])), list(OrderedDiGraph([(3, 1)]).edges)


def helpers():
    from networkx.utils import generate_unique_node, is_list_of_ints, is_string_like, iterable, make_str

    tests = is_list_of_ints, is_string_like, iterable, nx.utils.is_iterator
    answers = [[test(value) for value in ([1], "a", [0.5], iter(()))] for test in tests]
    return answers, make_str(3), len(generate_unique_node())


def pickled_graph():
    graph = _graph(nx.MultiDiGraph)
    graph.add_node("x", features=np.arange(3.0), score=np.float32(2), tags={1})
    assert graph.edges and graph.degree and graph.adj, "today's views are cached, and so are pickled"
    nx.write_gpickle(graph, "graph.gpickle.gz")
    back = nx.read_gpickle("graph.gpickle.gz")
    return _edges(back), back.nodes["x"]


def json_with_other_keys():
    data = nx.node_link_data(nx.path_graph(2), attrs={"name": "key", "source": "from"})
    return data, _edges(nx.node_link_graph(data, attrs={"name": "key", "source": "from"}))
