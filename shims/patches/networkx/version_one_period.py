from shims.support.failed_calls import installing
from shims.support.old_meanings import Meaning
from shims.support.releases import changed_in
from shims.tables import Default, Name, table

ONE = "._version_one:"
VIEWS = "networkx.classes.reportviews:"
GRAPHS = ("Graph", "DiGraph", "MultiGraph", "MultiDiGraph")
METHODS = {
    "Graph": "edge nodes_iter edges_iter neighbors_iter degree_iter adjacency_iter adjacency_list",
    "DiGraph": "successors_iter predecessors_iter in_edges_iter out_edges_iter in_degree_iter out_degree_iter",
}
WEIGHTED = """
    eigenvector_centrality eigenvector_centrality_numpy katz_centrality katz_centrality_numpy
    current_flow_closeness_centrality current_flow_betweenness_centrality edge_current_flow_betweenness_centrality
"""
# By their function in `_version_one`. Places with no module are in `networkx`.
MEANINGS = {
    "as_list": f"{VIEWS}NodeView.__call__ {VIEWS}OutEdgeView.__call__ {VIEWS}OutMultiEdgeView.__call__ "
    "Graph.neighbors DiGraph.neighbors DiGraph.successors DiGraph.predecessors nodes edges neighbors isolates "
    "selfloop_edges nodes_with_selfloops",
    "as_dict": f"{VIEWS}DiDegreeView.__call__ degree all_pairs_shortest_path all_pairs_shortest_path_length "
    "all_pairs_dijkstra_path all_pairs_dijkstra_path_length shortest_path_length bfs_successors bfs_predecessors",
    "add_node": "Graph.add_node DiGraph.add_node",
    "add_edge": " ".join(graph + ".add_edge" for graph in GRAPHS),
    "add_edges_from": "Graph.add_edges_from DiGraph.add_edges_from MultiGraph.add_edges_from",
    "deep_copy": "Graph.copy MultiGraph.copy",
    "subgraph": "Graph.subgraph subgraph",
    "set_attributes": "set_node_attributes set_edge_attributes",
    **{
        name: name
        for name in ("topological_sort", "closeness_centrality", "node_link_data", "node_link_graph")
    },
}

table(
    "networkx-1",
    "networkx",
    [
        *(
            Name(f"networkx:{graph}.{name}", ONE + name, "2.0", on_class=True)
            for graph, names in METHODS.items()
            for name in names.split()
        ),
        *(Default("networkx:" + name, "weight", "weight") for name in WEIGHTED.split()),
    ],
    function=installing(
        __package__,
        [
            Meaning(place if ":" in place else "networkx:" + place, ONE + target)
            for target, places in MEANINGS.items()
            for place in places.split()
        ],
    ),
    summary="The API of networkx 1: lists and dicts for views, `*_iter`, `attr_dict` and the old argument orders",
    symptoms=[
        "Graph' object has no attribute ... _iter'",
        "Graph' object has no attribute 'edge'",
        "DegreeView' object has no attribute 'values'",
        "object of type 'dict_keyiterator' has no len()",
        "add_edge() takes 3 positional arguments but 4 were given",
        "set_node_attributes ... unhashable type: 'dict'",
    ],
    cause="networkx 2 replaced lists and dicts with views and iterators, and reordered arguments.",
    change="Old code gets lists and dicts, deep copies, subgraphs that it can change, weighted centralities, the "
    "depth-first topological order, and node-link data whose links count nodes by position.",
    limits="The removed names need the period too, since code for both versions tells them apart by those names. "
    "The methods of a graph are wrapped, which slows loops over them. Layouts and random graphs keep today's "
    "results, and `G.adj` cannot be assigned to.",
    **changed_in("networkx", "2.0"),
)
