from typing import Any

from shims.tables import Argument, Call, Edits, Module, Name, Unsupported, table

# By release, then by the module that defined them: the functions of `old.graphs`.
FUNCTIONS = {
    "2.4": {
        "algorithms.components.connected": "connected_component_subgraphs",
        "algorithms.components.strongly_connected": "strongly_connected_component_subgraphs",
        "algorithms.components.weakly_connected": "weakly_connected_component_subgraphs",
        "algorithms.components.biconnected": "biconnected_component_subgraphs",
        "algorithms.components.attracting": "attracting_component_subgraphs",
    },
    "3.0": {
        "classes.function": "info",
        "algorithms.community.quality": "coverage performance",
        "algorithms.centrality.betweenness": "edge_betweenness",
        "utils.misc": "is_string_like iterable is_list_of_ints is_iterator generate_unique_node",
    },
    "3.2": {"algorithms.clique": "graph_clique_number graph_number_of_cliques cliques_containing_node"},
    "3.4": {"generators.trees": "random_tree"},
}
# The same for `old.matrices`. They all went in 3.0.
MATRIX_FUNCTIONS = {
    "convert_matrix": "to_numpy_matrix from_numpy_matrix to_scipy_sparse_matrix",
    "linalg.graphmatrix": "adj_matrix",
    "algorithms.link_analysis.pagerank_alg": "pagerank_numpy pagerank_scipy",
    "algorithms.link_analysis.hits_alg": "hits_numpy hits_scipy hub_matrix authority_matrix",
}
RENAMED = (
    ("convert_matrix", "from_scipy_sparse_matrix", "from_scipy_sparse_array", "3.0"),
    ("algorithms.core", "find_cores", "core_number", "3.0"),
    ("algorithms.assortativity.connectivity", "k_nearest_neighbors", "average_degree_connectivity", "3.0"),
    ("algorithms.bipartite.projection", "project", "projected_graph", "3.0"),
    ("algorithms.d_separation", "d_separated", "is_d_separator", "3.5"),
    ("generators.random_graphs", "random_lobster", "random_lobster_graph", "3.7"),
    ("utils.decorators", "random_state", "utils.np_random_state", "3.0"),
)
GRAPHS = ("Graph", "DiGraph", "MultiGraph", "MultiDiGraph")
METHODS = "add_path add_cycle add_star selfloop_edges number_of_selfloops nodes_with_selfloops".split()
# Packages whose names their parents do not take over.
SELF_CONTAINED = ("utils", "algorithms.community")


def places(module: str, name: str) -> str:
    """The name in its module, and in each package above that offered it."""
    here = f"networkx.{module}".rstrip(".") + ":" + name
    return (
        here
        if not module or module in SELF_CONTAINED
        else f"{here} {places(module.rpartition('.')[0], name)}"
    )


def with_keys_as_keywords(call: Call, *args: Any, **kwargs: Any) -> Any:
    if "attrs" in kwargs or "link" in kwargs:
        keys = kwargs.pop("attrs", None) or {}
        links = kwargs.pop("link", None) or keys.get("link", "links")
        kwargs.update({key: keys[key] for key in ("source", "target", "name", "key") if key in keys})
        if "id" in keys:  # networkx 1
            kwargs.setdefault("name", keys["id"])
        kwargs["edges" if call.release >= (3, 4) else "link"] = links
    return call(*args, **kwargs)


table(
    "networkx-graph-methods",
    "networkx",
    [
        # On the class, since a `__getattr__` would slow every use of a graph.
        Name("networkx:Graph.node", ".old.graphs:node", "2.4", on_class=True),
        Name("networkx:Graph.fresh_copy", ".old.graphs:fresh_copy", "2.4", on_class=True),
        *(Name("networkx:Graph." + name, "networkx:" + name, "2.4", on_class=True) for name in METHODS),
    ],
    summary="`G.node`, `G.add_path`, `G.selfloop_edges` and their kin",
    cause="networkx 2.4 removed them.",
    limits="They show in `dir` of the class, though not in that of a graph.",
)

table(
    "networkx-matrix-functions",
    "networkx",
    [
        Name(places(module, name), ".old.matrices:" + name, "3.0")
        for module, names in MATRIX_FUNCTIONS.items()
        for name in names.split()
    ],
    summary="`to_numpy_matrix`, `to_scipy_sparse_matrix`, `pagerank_numpy` and their kin",
    cause="networkx 3 removed them in favour of arrays.",
    change="They return matrices, for which `*` is the matrix product.",
)

table(
    "networkx-names",
    "networkx",
    [
        *(
            Name(places(module, name), ".old.graphs:" + name, removed)
            for removed, modules in FUNCTIONS.items()
            for module, names in modules.items()
            for name in names.split()
        ),
        *(Name(places(module, old), "networkx:" + new, removed) for module, old, new, removed in RENAMED),
        *(Name(places("classes", "Ordered" + name), "networkx:" + name, "3.0") for name in GRAPHS),
        *(
            Name(places("convert_matrix", name), ".old.version_one:" + name, "2.1")
            for name in ("from_pandas_dataframe", "to_pandas_dataframe")
        ),
        Name(places("utils.misc", "make_str"), "builtins:str", "3.0"),
        Name("networkx.algorithms.community:LFR_benchmark_graph", "networkx:LFR_benchmark_graph", "2.4"),
        Module("networkx.classes.ordered", "networkx.classes", "3.0"),
        Unsupported("networkx:{read_shp,write_shp}", "use geopandas or momepy", "3.0"),
        Argument("networkx:{node_link_data,node_link_graph}", "attrs", "3.2", adapt=with_keys_as_keywords),
        Argument("networkx:{node_link_data,node_link_graph}", "link", "3.6", adapt=with_keys_as_keywords),
    ],
    summary="`connected_component_subgraphs`, `info`, `random_tree`, `OrderedGraph` and other removed names",
    cause="networkx 2.1 to 3.7 removed them.",
)


def log_full_loads(networkx: object, edits: Edits) -> None:
    def load_in_full(original: Any, file: object, reason: str) -> Any:
        edits.fired(f"loaded in full: {reason}")
        return original(file, reason)

    edits.on_import(
        f"{__package__}.old.gpickle",
        lambda gpickle, edits: edits.wrap(gpickle, "_load_in_full", load_in_full),
    )


table(
    "networkx-gpickle",
    "networkx",
    [
        *(
            Name(places("readwrite", name), ".old.gpickle:" + name, "3.0")
            for name in ("read_gpickle", "write_gpickle")
        ),
        Module("networkx.readwrite.gpickle", ".old.gpickle", "3.0"),
        Name("networkx:gpickle", ".old.gpickle", "3.0"),
    ],
    function=log_full_loads,
    summary="`read_gpickle`, safely, and `write_gpickle`",
    cause="networkx 3 removed them.",
    change="Graphs from any release are read if they hold plain data: standard containers, dates, and NumPy "
    "arrays and scalars. Anything else is refused, unless the file is named in SHIMS_TRUST.",
    limits="A file that is not trusted is read more slowly, and only up to a few million edges.",
)
