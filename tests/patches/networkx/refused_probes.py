"""Input that networkx 2.3 took, and that today's refuses since it may be a mistake."""

import matplotlib.pyplot as plt
import networkx as nx

EDGES = [(0, 1, 2), (1, 2, 1), (2, 0, 3), (2, 3, 5), (3, 4, 1), (4, 2, 4), (1, 4, 6)]


def _graph(kind=nx.Graph, more=()):
    graph = kind()
    graph.add_weighted_edges_from([*EDGES, *more])
    return graph


def _edges(graph):
    return [type(graph).__name__, list(graph.edges(data=True))]


def json_with_links():
    data = {
        "multigraph": False,
        "nodes": [{"id": "a"}, {"id": "b"}],
        "links": [{"source": "a", "target": "b"}],
    }
    return _edges(nx.node_link_graph(data))


def stray_drawing_keywords():
    graph, axes = _graph(), plt.figure().gca()
    places = nx.circular_layout(graph)
    nx.draw(graph, places, ax=axes, edge_width=2, node_colour="red")
    nodes = nx.draw_networkx_nodes(graph, places, ax=axes, with_labels=True, font_size=3, node_size=7)
    return len(axes.collections), nodes.get_sizes(), len(nx.draw_networkx_labels(graph, places, node_size=2))


def listed_nodes_that_are_absent():
    graph = _graph()
    return (
        nx.to_numpy_array(graph, [0, 9, 1]),
        nx.adjacency_matrix(graph, nodelist=[9, 2, 3]).toarray(),
        len(graph),
    )


def centrality_of_a_disconnected_graph():
    return nx.eigenvector_centrality_numpy(_graph(more=[(7, 8, 1)]), weight="weight")
