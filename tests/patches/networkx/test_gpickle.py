import pytest

from tests.harness import Stack
from tools import stacks

pytestmark = pytest.mark.stack("today-science")

WRITE = """
    import networkx as nx, numpy as np
    graph = nx.DiGraph([(0, 1), (1, 2)])
    graph.add_node(0, features=np.arange(2.0), score=np.int64(3))
    nx.write_gpickle(graph, "graph.gpickle", 2)
"""
READ = """
    import json, networkx as nx
    graph = nx.read_gpickle("graph.gpickle")
    graph.add_edge(2, 3)
    first = graph.nodes[0]
    path = nx.shortest_path(graph, 0, 3)
    print(json.dumps([path, list(graph.pred[1]), first["features"].tolist(), int(first["score"])]))
"""
WITH_AN_OBJECT = """
    import fractions, networkx as nx
    nx.write_gpickle(nx.Graph(share=fractions.Fraction(1, 4)), "graph.gpickle.gz")
    print(float(nx.read_gpickle("graph.gpickle.gz").graph["share"]))
"""


@pytest.mark.parametrize("release", ["1.11", "2.3"])
def test_a_file_from_an_old_release(stack, release):
    old = stacks.packages("y2019", [f"networkx=={release}"])
    Stack("y2019", stack.folder).run(WRITE, shims=False, paths=[old]).ok()
    assert stack.run(READ).value == [[0, 1, 2, 3], [0], [0, 1], 3]


def test_other_objects_need_trust(stack):
    stack.run(WITH_AN_OBJECT).failed("asks for fractions.Fraction", "SHIMS_TRUST=", "graph.gpickle.gz")
    trusted = stack.run(WITH_AN_OBJECT, env={"SHIMS_TRUST": str(stack.folder)})
    assert trusted.value == 0.25
    assert any("loaded in full" in event["detail"] for event in trusted.fired("networkx-gpickle"))


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_graphs_of_each_kind_with_their_views(stack, protocol):
    script = f"""
        import datetime, networkx as nx
        for kind in nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph:
            graph = nx.grid_2d_graph(2, 3, create_using=kind)
            graph.graph.update(at=datetime.time(1, tzinfo=datetime.timezone.utc), seen={{1, 2}})
            views = lambda graph: [graph.graph, *map(list, (graph.nodes, graph.edges, graph.degree, graph.adj))]
            before = views(graph)
            nx.write_gpickle(graph, "graph.gpickle.bz2", {protocol})
            back = nx.read_gpickle("graph.gpickle.bz2")
            assert type(back) is kind and views(back) == before
    """
    stack.run(script).ok()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"cnetworkx.classes.graph\nGraph\n(N}Vadj\nNstb.", "a change to the state of a type"),
        (b"(" * 2000 + b"t" * 2000 + b".", "1,000 levels of nesting"),
    ],
    ids=["class", "nesting"],
)
def test_a_file_that_is_no_plain_graph(stack, data, reason):
    (stack.folder / "bad.gpickle").write_bytes(data)
    stack.run("import networkx as nx; nx.read_gpickle('bad.gpickle')").failed(reason, "SHIMS_TRUST=")
