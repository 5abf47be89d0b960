"""The API of networkx 1, on today's graphs."""

import copy
import numbers
from typing import Any, Callable, Dict, List

from shims.tables import Call, Default, Meaning, Name, table

REMOVED_METHODS = {
    "Graph": "edge nodes_iter edges_iter neighbors_iter degree_iter adjacency_iter adjacency_list",
    "DiGraph": "successors_iter predecessors_iter in_edges_iter out_edges_iter in_degree_iter out_degree_iter",
}


def as_list(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    call.fired("a list for a view or an iterator")
    return list(result)


def as_dict(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if isinstance(result, (numbers.Number, dict)):
        return result
    call.fired("a dict for a view or an iterator")
    return dict(result)


def take_attributes(call: Call, extra: Any, kwargs: Dict[str, Any]) -> Dict[Any, Any]:
    """`attr_dict` under the keywords. Its keys need not be text, so it cannot be passed as keywords."""
    if len(extra) > 1:
        raise TypeError("too many positional arguments: attr_dict is the last")
    given = extra[0] if extra else kwargs.pop("attr_dict", None)
    if given:
        call.fired("attr_dict")
    return {**(given or {}), **kwargs}


def add_node(call: Call, *args: Any, **kwargs: Any) -> None:
    graph, node = args[0], args[1] if len(args) > 1 else kwargs.pop("n")
    attributes = take_attributes(call, args[2:], kwargs)
    call(graph, node)
    graph._node[node].update(attributes)


def add_edge(call: Call, *args: Any, **kwargs: Any) -> None:
    graph, rest = args[0], list(args[1:])
    u, v = (rest.pop(0) if rest else kwargs.pop(end) for end in "uv")
    if graph.is_multigraph():
        key = rest.pop(0) if rest else kwargs.pop("key", None)
        attributes = take_attributes(call, rest, kwargs)
        key = call(graph, u, v, key)
        graph._adj[u][v][key].update(attributes)
    else:
        attributes = take_attributes(call, rest, kwargs)
        call(graph, u, v)
        graph._adj[u][v].update(attributes)


def add_edges_from(call: Call, *args: Any, **kwargs: Any) -> None:
    edges = args[1] if len(args) > 1 else kwargs.pop("ebunch")
    call(args[0], edges, **take_attributes(call, args[2:], kwargs))


def deep_copy(call: Call, graph: Any, *args: Any, **kwargs: Any) -> Any:
    if args or kwargs:
        return call(graph, *args, **kwargs)
    call.fired("Graph.copy is deep")
    return copy.deepcopy(call(graph) if getattr(graph, "frozen", False) else graph)


def subgraph(call: Call, graph: Any, nbunch: Any) -> Any:
    """A graph of its own, in the order of `nbunch`, that shares the attribute dicts."""
    call.fired("a subgraph is a graph, not a view")
    part = type(graph)()
    part.graph = graph.graph
    part.add_nodes_from(graph.nbunch_iter(nbunch))
    backward = part._pred if graph.is_directed() else part._adj
    for node in part:
        part._node[node] = graph._node[node]
    for node in part:
        for other, attributes in graph._adj[node].items():
            if other in part:
                shared = dict(attributes) if graph.is_multigraph() else attributes
                part._adj[node][other] = backward[other][node] = shared
    return part


def set_attributes(call: Call, G: Any, name: Any, values: Any) -> None:
    call.fired(f"{call.name} takes the name first")
    call(G, values, name)


def topological_sort(call: Call, G: Any, nbunch: Any = None, reverse: bool = False) -> List[Any]:
    """Depth first, and of a node's successors the last one first."""
    if not G.is_directed():
        raise call.owner.NetworkXError("Topological sort not defined on undirected graphs.")
    call.fired("topological_sort returns a list in depth-first order")
    finished: Dict[Any, None] = {}
    entered = set()
    path = [(None, iter(G if nbunch is None else nbunch))]
    while path:
        node = next((other for other in path[-1][1] if other not in finished), None)
        if node is None:
            finished[path.pop()[0]] = None
        elif node in entered:
            raise call.owner.NetworkXUnfeasible("Graph contains a cycle.")
        else:
            entered.add(node)
            path.append((node, reversed(list(G[node]))))
    del finished[None]
    return list(finished)[:: 1 if reverse else -1]


def closeness_centrality(
    call: Call,
    G: Any,
    u: Any = None,
    distance: Any = None,
    normalized: bool = True,
) -> Any:
    if G.is_directed():
        call.fired("closeness_centrality measures the distances from a node")
        G = G.reverse(copy=False)
    return call(G, u, distance, normalized)


def with_ends(data: Any, options: Dict[str, Any], convert: Callable[[Any], Any]) -> Any:
    keys = {**options, **(options.get("attrs") or {})}
    ends = keys.get("source", "source"), keys.get("target", "target")
    links = keys.get("edges", "links")
    return {**data, links: [{**link, **{end: convert(link[end]) for end in ends}} for link in data[links]]}


def node_link_data(call: Call, G: Any, **kwargs: Any) -> Any:
    call.fired("links count nodes by position")
    kwargs.update({} if "attrs" in kwargs or call.release < (3, 4) else {"edges": "links"})
    positions = {node: position for position, node in enumerate(G)}
    return with_ends(call(G, **kwargs), kwargs, positions.__getitem__)


def node_link_graph(call: Call, data: Any, *args: Any, **kwargs: Any) -> Any:
    call.fired("links count nodes by position")
    kwargs.update({} if "attrs" in kwargs or call.release < (3, 4) else {"edges": "links"})
    name = (kwargs.get("attrs") or {}).get("id", "id")
    nodes = [node.get(name, position) for position, node in enumerate(data["nodes"])]
    return call(with_ends(data, kwargs, nodes.__getitem__), *args, **kwargs)


table(
    "networkx-1",
    "networkx",
    [
        *(
            Name(f"networkx:{graph}.{name}", ".old.version_one:" + name, "2.0", on_class=True)
            for graph, names in REMOVED_METHODS.items()
            for name in names.split()
        ),
        Default(
            """networkx:{eigenvector,katz}_{centrality,centrality_numpy}
            networkx:{current_flow_closeness,current_flow_betweenness,edge_current_flow_betweenness}_centrality""",
            "weight",
            "weight",
        ),
        Meaning(
            """networkx.classes.reportviews:{NodeView,OutEdgeView,OutMultiEdgeView}.__call__
            networkx:Graph.neighbors networkx:DiGraph.{neighbors,successors,predecessors}
            networkx:{nodes,edges,neighbors,isolates,selfloop_edges,nodes_with_selfloops}""",
            as_list,
        ),
        Meaning(
            """networkx.classes.reportviews:DiDegreeView.__call__
            networkx:all_pairs_{shortest,dijkstra}_{path,path_length}
            networkx:{degree,shortest_path_length,bfs_successors,bfs_predecessors}""",
            as_dict,
        ),
        Meaning("networkx:{Graph,DiGraph}.add_node", add_node),
        Meaning("networkx:{Graph,DiGraph,MultiGraph,MultiDiGraph}.add_edge", add_edge),
        Meaning("networkx:{Graph,DiGraph,MultiGraph}.add_edges_from", add_edges_from),
        Meaning("networkx:{Graph,MultiGraph}.copy", deep_copy),
        Meaning("networkx:Graph.subgraph networkx:subgraph", subgraph),
        Meaning("networkx:set_{node,edge}_attributes", set_attributes),
        Meaning("networkx:topological_sort", topological_sort),
        Meaning("networkx:closeness_centrality", closeness_centrality),
        Meaning("networkx:node_link_data", node_link_data),
        Meaning("networkx:node_link_graph", node_link_graph),
    ],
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
    changed="2.0",
)
