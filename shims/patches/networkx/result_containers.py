"""Functions whose results come in another container today."""

from typing import Any, Iterator

from shims.tables import Call, Default, Meaning, table


def common_in_order(call: Call, G: Any, u: Any, v: Any) -> Iterator[Any]:
    common = call(G, u, v)
    call.fired("common_neighbors returns an iterator")
    return (node for node in G[u] if node in common)


def others_in_order(call: Call, graph: Any, node: Any) -> Iterator[Any]:
    others = call(graph, node)
    call.fired("non_neighbors returns an iterator")
    return (other for other in graph if other in others)


table(
    "networkx-neighbor-iterators",
    "networkx",
    [
        Meaning("networkx:common_neighbors", common_in_order),
        Meaning("networkx:non_neighbors", others_in_order),
    ],
    changed="3.3",
    summary="`common_neighbors` and `non_neighbors` return iterators, in their old order",
    cause="networkx 3.3 returns sets, so a seeded draw from them picks other nodes.",
)


def as_dict(call: Call, *args: Any, **kwargs: Any) -> Any:
    result = call(*args, **kwargs)
    if not isinstance(result, Iterator):
        return result
    call.fired(f"{call.name} returns a dict")
    return dict(result)


def as_pairs(call: Call, *args: Any, **kwargs: Any) -> Iterator[Any]:
    call.fired(f"{call.name} returns pairs")
    return iter(dict(call(*args, **kwargs)).items())


table(
    "networkx-shortest-paths",
    "networkx",
    [
        Meaning("networkx:shortest_path", as_dict),
        Meaning("networkx:single_target_shortest_path_length", as_pairs),
    ],
    changed="3.5",
    summary="`shortest_path` between all pairs returns a dict, and the lengths to one target come as pairs",
    cause="networkx 3.5 swapped the two: the first gives pairs, and the second a dict.",
)

table(
    "networkx-links-key",
    "networkx",
    [Default("networkx:node_link_data", "edges", "links")],
    changed="3.6",
    summary='`node_link_data` lists the edges under "links"',
    cause='networkx 3.6 changed the key to "edges".',
)


def long_info(call: Call, G: Any, n: Any = None) -> str:
    from .old.graphs import info

    if n is not None:
        return call(G, n)
    call.fired("info lists the name, the type and the average degree")
    return info(G)


table(
    "networkx-info-text",
    "networkx",
    [Meaning("networkx:info", long_info)],
    versions=">=2.6,<3",
    changed="2.6",
    summary="`info` lists the name, the type, the sizes and the average degree",
    cause="networkx 2.6 cut it down to one line.",
)
