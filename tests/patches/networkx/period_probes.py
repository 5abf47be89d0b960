"""Calls that work today, and gave something else in networkx 2.3."""

import networkx as nx
from networkx.algorithms import bipartite


def _graph(kind=nx.Graph):
    graph = kind()
    graph.add_weighted_edges_from(
        [(4, 1, 2), (1, 2, 1), (2, 4, 3), (2, 3, 5), (3, 0, 1), (0, 2, 4), (0, 1, 1)]
    )
    return graph


def _squared(matrix):
    square = matrix * matrix.T
    return type(matrix).__name__, square.toarray() if hasattr(square, "toarray") else square


def sparse_matrices():
    return [_squared(make(_graph())) for make in (nx.adjacency_matrix, nx.laplacian_matrix)]


def more_sparse_matrices():
    makers = nx.incidence_matrix, nx.normalized_laplacian_matrix
    two_sided = bipartite.biadjacency_matrix(nx.path_graph(4), [0, 2], [1, 3])
    return [_squared(make(_graph())) for make in makers], _squared(two_sided)


def dense_matrices():
    makers = nx.google_matrix, nx.directed_modularity_matrix, nx.directed_laplacian_matrix
    return [_squared(make(_graph(nx.DiGraph))) for make in makers], _squared(nx.attr_matrix(_graph())[0])


def distance_matrix():
    return nx.floyd_warshall_numpy(_graph())[0]


def weight_by_position():
    return nx.adjacency_matrix(_graph(), None, None).toarray()


def weight_by_position_under_the_short_name():
    return nx.adj_matrix(_graph(), None, None).toarray()


def karate_club():
    return nx.pagerank(nx.karate_club_graph())


def preferential_attachment():
    return list(nx.barabasi_albert_graph(30, 3, seed=5).edges), list(nx.barabasi_albert_graph(9, 1, 2).edges)


def neighbors_in_order():
    return next(nx.non_neighbors(_graph(), 4)), list(nx.common_neighbors(_graph(), 4, 0))


def all_shortest_paths():
    return nx.shortest_path(_graph())[4][3], sorted(nx.single_target_shortest_path_length(_graph(), 3))


def links_key():
    data = nx.node_link_data(_graph())
    return data["links"], list(nx.node_link_graph(data).edges)


def matrix_with_an_absent_node():
    return nx.to_numpy_matrix(_graph(), [1, 9, 0])
