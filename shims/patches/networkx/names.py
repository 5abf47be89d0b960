from shims.tables import Argument, Module, Name, Unsupported, table

# By release, then by the module that defined them: functions whose old meaning is in `_functions`.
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
# The same for `_matrices`. They all went in 3.0.
MATRIX_FUNCTIONS = {
    "convert_matrix": "to_numpy_matrix from_numpy_matrix to_scipy_sparse_matrix",
    "linalg.graphmatrix": "adj_matrix",
    "algorithms.link_analysis.pagerank_alg": "pagerank_numpy pagerank_scipy",
    "algorithms.link_analysis.hits_alg": "hits_numpy hits_scipy hub_matrix authority_matrix",
}
RENAMED = (
    ("convert_matrix:from_scipy_sparse_matrix", "from_scipy_sparse_array", "3.0"),
    ("algorithms.core:find_cores", "core_number", "3.0"),
    ("algorithms.assortativity.connectivity:k_nearest_neighbors", "average_degree_connectivity", "3.0"),
    ("algorithms.bipartite.projection:project", "projected_graph", "3.0"),
    ("algorithms.d_separation:d_separated", "is_d_separator", "3.5"),
    ("generators.random_graphs:random_lobster", "random_lobster_graph", "3.7"),
    ("utils.decorators:random_state", "utils.np_random_state", "3.0"),
)
GRAPHS = ("Graph", "DiGraph", "MultiGraph", "MultiDiGraph")
METHODS = "add_path add_cycle add_star selfloop_edges number_of_selfloops nodes_with_selfloops".split()
# Packages whose names their parents do not take over.
SELF_CONTAINED = ("utils", "algorithms.community")


def exported(module: str, name: str, target: str, removed: str) -> "list[Name]":
    """The name in its module, and in each package above that offered it."""
    rows = []
    while True:
        rows.append(Name(f"networkx.{module}".rstrip(".") + ":" + name, target, removed))
        if not module or module in SELF_CONTAINED:
            return rows
        module = module.rpartition(".")[0]


def defined_in(file: str, functions: "dict[str, str]", removed: str) -> "list[Name]":
    return [
        row
        for module, names in functions.items()
        for name in names.split()
        for row in exported(module, name, f"{file}:{name}", removed)
    ]


table(
    "networkx-graph-methods",
    "networkx",
    [
        # On the class, since a `__getattr__` would slow every use of a graph.
        Name("networkx:Graph.node", "._functions:node", "2.4", on_class=True),
        Name("networkx:Graph.fresh_copy", "._functions:fresh_copy", "2.4", on_class=True),
        *(Name("networkx:Graph." + name, "networkx:" + name, "2.4", on_class=True) for name in METHODS),
    ],
    summary="`G.node`, `G.add_path`, `G.selfloop_edges` and their kin",
    cause="networkx 2.4 removed them.",
    limits="They show in `dir` of the class, though not in that of a graph.",
)

table(
    "networkx-matrix-functions",
    "networkx",
    defined_in("._matrices", MATRIX_FUNCTIONS, "3.0"),
    summary="`to_numpy_matrix`, `to_scipy_sparse_matrix`, `pagerank_numpy` and their kin",
    cause="networkx 3 removed them in favour of arrays.",
    change="They return matrices, for which `*` is the matrix product.",
)

table(
    "networkx-names",
    "networkx",
    [
        *(row for removed, names in FUNCTIONS.items() for row in defined_in("._functions", names, removed)),
        *(
            row
            for place, new, removed in RENAMED
            for row in exported(place.split(":")[0], place.split(":")[1], "networkx:" + new, removed)
        ),
        *(row for name in GRAPHS for row in exported("classes", "Ordered" + name, "networkx:" + name, "3.0")),
        *defined_in("._version_one", {"convert_matrix": "from_pandas_dataframe to_pandas_dataframe"}, "2.1"),
        *exported("utils.misc", "make_str", "builtins:str", "3.0"),
        Name("networkx.algorithms.community:LFR_benchmark_graph", "networkx:LFR_benchmark_graph", "2.4"),
        Module("networkx.classes.ordered", "networkx.classes", "3.0"),
        *(
            Unsupported("networkx:" + name, "use geopandas or momepy", "3.0")
            for name in ("read_shp", "write_shp")
        ),
        *(
            Argument("networkx:" + function, keyword, removed, adapt="._calls:node_link_keys")
            for function in ("node_link_data", "node_link_graph")
            for keyword, removed in (("attrs", "3.2"), ("link", "3.6"))
        ),
    ],
    summary="`connected_component_subgraphs`, `info`, `random_tree`, `OrderedGraph` and other removed names",
    cause="networkx 2.1 to 3.7 removed them.",
)

table(
    "networkx-gpickle",
    "networkx",
    [
        *defined_in("._gpickle", {"readwrite": "read_gpickle write_gpickle"}, "3.0"),
        Module("networkx.readwrite.gpickle", "._gpickle", "3.0"),
        Name("networkx:gpickle", "._gpickle", "3.0"),
    ],
    summary="`read_gpickle`, safely, and `write_gpickle`",
    cause="networkx 3 removed them.",
    change="Graphs from any release are read if they hold plain data: standard containers, dates, and NumPy "
    "arrays and scalars. Anything else is refused, unless the file is named in SHIMS_TRUST.",
    limits="A file that is not trusted is read more slowly, and only up to a few million edges.",
)
